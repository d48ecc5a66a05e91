"""What is new in a foreign supplier's register, VAT number and accounts."""

from collections.abc import Iterable, Iterator

from pipeline.conseil.etranger import word_listing, word_tva
from pipeline.domain.entreprise import Dirigeant
from pipeline.domain.etranger import Statut
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Found, value_of
from pipeline.domain.source import Source
from pipeline.domain.veille import Change
from pipeline.text.formats import format_date, format_list, prefix_de


def compare_abroad(before: Facts, after: Facts) -> Iterator[Change]:
    yield from _compare_identity(before, after)
    if isinstance(after.vies, Found):
        check, previous = after.vies.valeur, value_of(before.vies)
        if check.valide != (previous.valide if previous else True):
            yield Change(
                cle=f"tva-{check.valide}",
                texte=f"Numéro de TVA {word_tva(after)}.",
                source=Source.VIES,
                url=after.vies.url,
                urgent=not check.valide,
            )
    comptes, known = after.comptes_etrangers, value_of(before.comptes_etrangers)
    if isinstance(comptes, Found) and known and comptes.valeur[0].cloture > known[0].cloture:
        cloture = comptes.valeur[0].cloture
        yield Change(
            cle=f"comptes-{cloture}",
            texte=f"Nouveaux comptes, clos le {format_date(cloture)}.",
            source=Source.COMPTES_ETRANGERS,
            url=comptes.url,
            urgent=False,
        )


def _compare_identity(before: Facts, after: Facts) -> Iterator[Change]:
    if after.foreign_identity is None:
        return
    source, outcome = after.foreign_identity
    new, old = outcome.valeur, value_of(getattr(before, source.value))

    def tell(key: str, text: str, *, urgent: bool = False) -> Change:
        return Change(cle=key, texte=text, source=source, url=outcome.url, urgent=urgent)

    if new.statut is not (old.statut if old else Statut.ACTIVE):
        text = word_listing(after, source, new)
        yield tell(f"statut-{new.statut}", text, urgent=new.statut is not Statut.ACTIVE)
    if old is None:
        return
    if new.comptes_dus_le and not old.comptes_dus_le:
        day = format_date(new.comptes_dus_le)
        yield tell("retard", f"Comptes en retard : ils étaient à déposer le {day}.")
    if old.nom and new.nom not in (None, old.nom):
        yield tell("nom", f"Nouveau nom, au lieu {prefix_de(old.nom)}.")
    if old.adresse and new.adresse not in (None, old.adresse):
        yield tell("siege", f"Nouvelle adresse du siège : {new.adresse}.")
    if old.dirigeants and (moves := word_moves(old.dirigeants, new.dirigeants or ())):
        yield tell("dirigeants", moves)


def word_moves(before: Iterable[Dirigeant], after: Iterable[Dirigeant]) -> str | None:
    """None when no officer has changed, or none is known any more."""
    former, current = ({dirigeant.full_name for dirigeant in each} for each in (before, after))
    moves = [
        f"{move} de {format_list(sorted(names))}"
        for move, names in (("arrivée", current - former), ("départ", former - current))
        if names
    ]
    return f"Dirigeants : {' ; '.join(moves)}." if current and moves else None
