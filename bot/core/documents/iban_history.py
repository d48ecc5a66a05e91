"""Compare a document's IBANs with those seen before, and remember them."""

from collections.abc import Sequence

from bot.conversation.ibans import (
    HashedIban,
    IbanComparison,
    IbanStatus,
    SeenIban,
    Signature,
    compare_iban,
)
from bot.conversation.journal import EntryKind
from bot.conversation.papers import Received
from bot.core.context import RequestContext, make_id
from bot.store.audience import find_scope
from bot.store.documents import StoredDocument
from bot.wording.ibans import word_seen
from pipeline.domain.company_id import SIREN, CompanyId
from pipeline.domain.document import Facture
from pipeline.identification.etranger import list_name_words


async def compare_ibans(
    context: RequestContext, stored: StoredDocument, key: str, name: str
) -> tuple[IbanComparison, ...]:
    """A document is never compared with itself, so a second attempt says what the first did."""
    if not stored.received.accounts:
        return ()
    place = context.place
    scope = find_scope(place, context.request.auteur.id)
    everywhere = await context.store.ibans.list_seen(place.tenant, None, key)
    histories = (
        await context.store.ibans.list_seen(place.tenant, scope, key),
        everywhere,
        await _list_of_namesakes(context, stored.received, key, name),
    )
    earlier = [[one for one in seen if one.document_id != stored.id] for seen in histories]
    return tuple(_compare(hashed, *earlier) for hashed in stored.received.accounts)


def _compare(
    hashed: HashedIban,
    visible: Sequence[SeenIban],
    everywhere: Sequence[SeenIban],
    namesakes: Sequence[SeenIban],
) -> IbanComparison:
    """A change must not pass as a first account by being sent elsewhere, or under another number.

    What the reader may not see only raises a doubt: no account, person or date of it is given.
    """
    comparison, status = compare_iban(hashed, visible), compare_iban(hashed, everywhere).status
    is_first, harmless = not visible, (IbanStatus.NEVER_SEEN, IbanStatus.SAME)
    if (is_first and status not in harmless) or (
        comparison.status is IbanStatus.SAME and status is IbanStatus.DENIED
    ):
        return IbanComparison(hashed, IbanStatus.DOUBTED_ELSEWHERE)
    if not everywhere and compare_iban(hashed, namesakes).status not in harmless:
        return IbanComparison(hashed, IbanStatus.NAMESAKE)
    return comparison


async def _list_of_namesakes(
    context: RequestContext, received: Received, key: str, name: str
) -> list[SeenIban]:
    """Abroad, one company may have numbers that no source links, and so several records."""
    if CompanyId.from_key(key).scheme == SIREN:
        return []
    own = _list_names(name, received)
    abroad = await context.store.ibans.list_abroad(context.place.tenant)
    return [seen for seen, document in abroad if own & _list_names(seen.nom, document)]


def _list_names(name: str, received: Received | None) -> set[tuple[str, ...]]:
    """The supplier's, and the name and VAT number of the seller on its invoice."""
    document = received and received.document
    seller = (document.vendeur.nom, document.vendeur.tva) if isinstance(document, Facture) else ()
    return {list_name_words(text) or (text,) for text in (name, *seller) if text}


async def record_ibans(
    context: RequestContext, stored: StoredDocument, key: str, name: str
) -> list[tuple[IbanComparison, SeenIban]]:
    """Each with the row that a call-back or a confirmation applies to."""
    recorded = []
    for comparison in await compare_ibans(context, stored, key, name):
        hashed = comparison.hashed
        seen_id = make_id(stored.id, hashed.fingerprint)
        entry = await context.build_entry(
            EntryKind.IBAN,
            f"iban-{seen_id}",
            (key, name),
            word_seen(comparison),
            details={"iban_fin": hashed.iban.fin, "comparaison": comparison.status.value},
        )
        seen = SeenIban(
            id=seen_id,
            document_id=stored.id,
            siren=key,
            nom=name,
            place=context.place,
            hashed=hashed,
            seen=Signature(entry.auteur, entry.le),
            needs_confirmation=_needs_confirmation(comparison.status, stored.received),
        )
        await context.store.ibans.add(seen, entry)
        earlier = comparison.earlier
        recorded.append((comparison, earlier if earlier and earlier.awaits_second_person else seen))
    return recorded


def _needs_confirmation(status: IbanStatus, received: Received) -> bool:
    """A first account is the reference at once, unless it came with a sign of a change."""
    if status is not IbanStatus.NEVER_SEEN:
        return status is not IbanStatus.SAME
    document = received.document
    return received.announces_change or (
        isinstance(document, Facture)
        and bool(document.differences or document.beneficiaire or document.affacturage)
    )
