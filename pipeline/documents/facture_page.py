"""An invoice as its pages print it, and how they differ from the XML that they carry."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from pipeline.documents.amounts import find_amounts, parse_amount
from pipeline.documents.dates import parse_date
from pipeline.documents.ibans import find_ibans, mask_ibans
from pipeline.documents.identifiers import list_sirens
from pipeline.documents.layout import Layout, take_only
from pipeline.documents.parties import choose_parties, list_mentions
from pipeline.documents.totals import list_labelled_ttc, read_amount_due, read_totals
from pipeline.domain.document import Facture, FactureFormat, PageDifference
from pipeline.domain.iban import Iban
from pipeline.text.entreprise_names import split_name, strip_form

_NO = r"(?:n[o.]|num(?:ero|ber)?\.?|nr\.?|#)"
_AVOIR = r"(?:facture d' ?)?avoir|note de credit|credit note"
_FACTURE = r"facture(?: d' ?acompte| de solde| de situation)?|(?:tax )?invoice|note d' ?honoraires"
_OTHER = (
    r"(?:facture |invoice )?pro ?-?forma|devis|bon de (?:commande|livraison)|relance|rappel"
    r"|mise en demeure|releve de (?:compte|factures)|quot(?:e|ation)|purchase order|contrat"
)
_KIND = rf"(?:{_AVOIR}|{_FACTURE})"
_TITLE = re.compile(
    rf"(?:votre |{_NO} ?(?:de |d')?(?:la )?)?"
    rf"(?:(?P<other>{_OTHER})|(?P<avoir>{_AVOIR})|{_FACTURE})\b(?! a\b)",
    re.I,
)
_NUMBER = rf"^(?:votre )?{_KIND}\b(?: ?{_NO}(?![a-z]))?|\b{_NO} ?(?:de |d' ?)?(?:la )?{_KIND}\b"
# Each is tried only if those before it found nothing.
_ISSUED = (
    rf"\bdate (?:de |d' ?)?(?:la |l')?(?:{_KIND}|facturation|emission)\b|\b(?:invoice|issue) date"
    r"|\bdate of issue|\bemise? le\b",
    rf"^{_KIND}\b.{{0,40}}?\b(?:du|le)\b|^date\b",
    r"^(?:[\w' -]+, )?le\b",
)
_DUE = r"\becheance\b|\bdate limite de \w+|\b(?:regler|payer|payable) avant\b|\bdue date|\bdate due"
_FACTORED = re.compile(r"\b(subrogat|affacturage|factoring|cedee? a\b)", re.I)
_DEBITED = re.compile(r"\b(prelev\w+ sur|debit\w* (de|du|sur)|votre (compte|iban))\b", re.I)
_CURRENCIES = re.compile(r"\b(EUR|USD|GBP|CHF)\b")


def read_facture_page(layout: Layout, text: str) -> Facture | None:
    """None unless its largest title is an invoice's, and it shows an amount."""
    titles = [(cell.height, m) for cell in layout.cells if (m := _TITLE.match(cell.text))]
    if not titles or not _list_amounts(layout):
        return None
    _, title = max(titles, key=lambda title: (round(title[0]), not title[1]["other"]))
    if title["other"]:
        return None
    seller, buyer, sirens = choose_parties(list_mentions(layout))
    ht, ttc = read_totals(layout, text)
    to_pay = read_amount_due(layout)
    parse = _parse_english_date if re.search("invoice|credit note", title[0], re.I) else parse_date
    issued = next(filter(None, (layout.read(label, parse) for label in _ISSUED)), [])
    return Facture(
        genre="avoir" if title["avoir"] or (ttc or 0) < 0 else "facture",
        format=FactureFormat.PDF,
        siren=seller.siren,
        sirens=sirens,
        ibans=_list_ibans(text),
        numero=_read_number(layout, avoir=bool(title["avoir"])),
        emise_le=take_only(issued),
        echeance=take_only(layout.read(_DUE, parse)),
        vendeur=seller,
        acheteur=buyer,
        affacturage=bool(_FACTORED.search(text)),
        total_ht=ht and abs(ht),
        total_ttc=ttc and abs(ttc),
        a_payer=to_pay and abs(to_pay),
        devise=take_only(_CURRENCIES.findall(text)),
        words=" ".join(split_name(mask_ibans(text))),
    )


def compare_page(
    facture: Facture, payer_ibans: tuple[Iban, ...], layout: Layout, text: str
) -> Facture:
    """People pay the page and software the XML, so both are read."""
    shown = tuple(iban for iban in _list_ibans(text) if iban not in payer_ibans)
    unread = not _list_amounts(layout)
    differences = () if unread else tuple(_list_differences(facture, shown, layout, text))
    return facture.model_copy(
        update={
            "format": FactureFormat.FACTUR_X,
            "ibans": tuple(dict.fromkeys(facture.ibans + shown)),
            "affacturage": facture.affacturage or bool(_FACTORED.search(text)),
            "differences": differences,
            "page_unread": unread,
        }
    )


def _list_differences(
    facture: Facture, shown: tuple[Iban, ...], layout: Layout, text: str
) -> Iterator[PageDifference]:
    if not _shows_seller(facture, layout, text):
        yield PageDifference.VENDEUR
    printed = list_labelled_ttc(layout)
    if facture.total_ttc and facture.total_ttc not in (
        {abs(amount) for amount in printed} or _list_amounts(layout)
    ):
        yield PageDifference.TOTAL
    if facture.ibans and not shown:
        yield PageDifference.IBAN_NOT_SHOWN
    elif facture.ibans and set(facture.ibans) != set(shown):
        yield PageDifference.IBAN


def _shows_seller(facture: Facture, layout: Layout, text: str) -> bool:
    seller, mentions = facture.vendeur, list_mentions(layout)
    if seller.siren in list_sirens([mention.identifier for mention in mentions]):
        return True
    others = (facture.acheteur.siren, facture.beneficiaire and facture.beneficiaire.siren, None)
    if seller.siren and choose_parties(mentions)[0].siren not in others:
        return False
    letters = "".join(split_name(text))
    signs = filter(None, (seller.siren, seller.tva, strip_form(seller.nom or "")))
    return any("".join(split_name(sign)) in letters for sign in signs)


def _list_amounts(layout: Layout) -> set[Decimal]:
    return {amount for cell in layout.cells for amount in find_amounts(cell.text)}


def _list_ibans(text: str) -> tuple[Iban, ...]:
    """Less the buyer's, which a direct debit shows."""
    debited = [find_ibans(text[m.start() : m.end() + 60])[:1] for m in _DEBITED.finditer(text)]
    return tuple(iban for iban in find_ibans(text) if (iban,) not in debited)


def _parse_english_date(text: str) -> date | None:
    """In English, 11/03 may be in March or in November."""
    day = parse_date(text)
    in_figures = re.match(r"\D*\d\d? ?[/.-] ?\d", text)
    return None if day and in_figures and day.month != day.day <= 12 else day


def _read_number(layout: Layout, *, avoir: bool) -> str | None:
    """A credit note also cites the invoice that it corrects."""
    own = _NUMBER.replace(_KIND, f"(?:{_AVOIR})") if avoir else _NUMBER
    numbers = layout.read(own, _parse_number) or layout.read(rf"^{_NO}(?![a-z])", _parse_number)
    return take_only(numbers)


def _parse_number(text: str) -> str | None:
    text = re.sub(rf"^{_NO}(?![a-z])[ :]*", "", mask_ibans(text), flags=re.I)
    match = re.match(r"(?:[A-Z]{1,4} )?[\w/.-]*\d[\w/-]*", text)
    return match[0][:40] if match and not (parse_date(text) or parse_amount(match[0])) else None
