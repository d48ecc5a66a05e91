"""The parts of a dossier, whole. A message then bounds them; the PDF does not."""

from collections import defaultdict
from collections.abc import Iterator

from bot.conversation.views import Link, Sentence, Tone
from bot.wording.etranger import word_foreign_entreprise
from bot.wording.figures import word_method, word_value
from bot.wording.truncate import MAX_NAME, shorten
from pipeline.conseil.echeances import Echeance
from pipeline.domain.annonces import Annonce, AnnonceKind, History
from pipeline.domain.background import Mere
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Cause, Found, Unavailable
from pipeline.domain.score import Grille
from pipeline.domain.source import LISTS, Source
from pipeline.text.formats import format_date, format_list, format_plural, format_siren

TO_DO = "À faire (à titre indicatif)"
TO_ASK = "À demander au fournisseur"

_ROUTINE = {AnnonceKind.DEPOT_DES_COMPTES, AnnonceKind.MODIFICATION, AnnonceKind.OTHER}
MAX_EVENTS = 130  # listed, in about three pages of the PDF; the older ones are counted


def word_echeance(echeance: Echeance) -> Sentence:
    link = Link("BODACC", echeance.url) if echeance.url else None
    is_due = echeance.due_on and not echeance.done_on
    return Sentence(echeance.text, link, Tone.WARNING if is_due else Tone.NEUTRAL)


def word_grille(grille: Grille) -> Iterator[Sentence]:
    for line in grille.lignes:
        points = f"{format_plural(line.points, 'point')} sur {line.maximum}"
        if line.valeur is None and not line.points:
            yield Sentence(f"{line.nom} : {word_value(line)}")
        else:
            yield Sentence(f"{line.nom} : {word_value(line)} ({line.seuil}), {points}")
    yield from map(Sentence, word_method(grille))


def word_comptes_caveats(facts: Facts) -> Iterator[str]:
    """The figures that were set aside, each reason once, with its years."""
    for series in facts.series:
        years_by_caveat = defaultdict(list)
        for bilan in series.bilans:
            for caveat in bilan.reserves:
                years_by_caveat[caveat].append(str(bilan.cloture.year))
        for caveat, years in years_by_caveat.items():
            comptes = f"{series.perimetre.label.capitalize()} {format_list(years)}"
            yield f"{comptes}, {caveat[0].lower()}{caveat[1:].rstrip('.')}."


def is_routine(annonce: Annonce) -> bool:
    return annonce.genre in _ROUTINE and annonce.etat is None


def list_annonces(facts: Facts) -> list[Annonce]:
    """The latest first."""
    return list(reversed(facts.history.annonces)) if facts.history else []


def pick_annonces(facts: Facts, room: int) -> list[Annonce]:
    """The latest events; routine filings only fill the room that these leave."""
    annonces = list_annonces(facts)
    routine = [annonce for annonce in annonces if is_routine(annonce)]
    kept = routine[: max(0, room - len(annonces) + len(routine))]
    return [a for a in annonces if not is_routine(a) or a in kept][:MAX_EVENTS]


def count_older_events(history: History) -> int:
    """Those that `pick_annonces` leaves out."""
    events = sum(not is_routine(annonce) for annonce in history.annonces)
    return max(0, events - MAX_EVENTS) + history.count_omitted(set(AnnonceKind) - _ROUTINE)


def word_older_events(count: int) -> str:
    events = format_plural(count, "événement plus ancien", "événements plus anciens")
    return f"{events}, à lire sur le BODACC"


def word_annonce(annonce: Annonce) -> str:
    # A ruling is labelled in BODACC's own words.
    jugement = "rendu le" if annonce.libelle.startswith("Jugement") else "jugement du"
    details = (
        annonce.jugee_le and f"{jugement} {format_date(annonce.jugee_le)}",
        annonce.exercice and f"exercice clos le {format_date(annonce.exercice)}",
        "confidentiels" if annonce.confidentiel else None,
        "rectificatif" if annonce.remplace else None,
    )
    detail = ", ".join(p for p in details if p and p not in annonce.libelle.lower())
    return f"{annonce.libelle} ({detail})" if detail else annonce.libelle


def word_dirigeants(facts: Facts) -> Iterator[str]:
    has_roles = facts.entreprise and not facts.entreprise.is_sole_trader
    for dirigeant in facts.dirigeants:
        role = dirigeant.qualite or (has_roles and "fonction non publiée")
        yield dirigeant.full_name + (f" ({role})" if role else "")


def word_entreprise(facts: Facts) -> Iterator[Sentence]:
    """What the first screen leaves out of the company's identity."""
    if facts.etranger:
        yield from word_foreign_entreprise(facts)
        yield from _word_groupe(facts) if Source.GLEIF in facts.sources else ()
    if (entreprise := facts.entreprise) is None:
        return
    if entreprise.siege.adresse:
        yield Sentence(f"Siège : {entreprise.siege.adresse}")
    if entreprise.tva:
        yield Sentence(f"TVA : {', '.join(entreprise.tva)}")
    if entreprise.labels is None:
        yield Sentence("Labels : non vérifiés", tone=Tone.UNCHECKED)
    elif entreprise.labels:
        yield Sentence(f"Labels : {', '.join(entreprise.labels)}")
    yield from _word_groupe(facts)


def word_entreprise_in_full(facts: Facts) -> Iterator[Sentence]:
    """A document that is filed also records what was looked for and not found."""
    if (entreprise := facts.entreprise) is None:
        yield from word_entreprise(facts)
        return
    if entreprise.creee_le:
        yield Sentence(f"Création : {format_date(entreprise.creee_le)}")
    yield from word_entreprise(facts)
    if not entreprise.tva:
        yield Sentence("TVA : aucun numéro publié par le registre")
    if entreprise.labels == ():
        yield Sentence("Labels : aucun au registre")
    if not facts.meres and not isinstance(facts.gleif, Unavailable):
        yield Sentence("Maison mère : aucune déclarée à la GLEIF")


def _word_groupe(facts: Facts) -> Iterator[Sentence]:
    if isinstance(facts.gleif, Unavailable):
        status = "pas encore" if facts.gleif.cause is Cause.PENDING else "non"
        yield Sentence(f"Maison mère : {status} vérifiée", tone=Tone.UNCHECKED)
        return
    groupe = facts.gleif.valeur if isinstance(facts.gleif, Found) else None
    direct, ultimate = (groupe.mere_directe, groupe.mere_ultime) if groupe else (None, None)
    link = Link("GLEIF", facts.gleif.url)
    if direct:
        yield _word_mere("Maison mère", direct, link)
    if ultimate and (direct is None or ultimate.lei != direct.lei):
        yield _word_mere("Tête de groupe", ultimate, link)


def _word_mere(label: str, mere: Mere, link: Link) -> Sentence:
    detail = f"SIREN {format_siren(mere.siren)}" if mere.siren else mere.pays
    text = f"{label} : {shorten(mere.nom, MAX_NAME)}" + (f" ({detail})" if detail else "")
    if matched := [
        LISTS[s].check
        for s, screening in mere.screenings.items()
        if screening and screening.correspondances
    ]:
        text += f" ; correspondance à vérifier : {format_list(matched)}"
    if unscreened := [
        LISTS[s].check for s, screening in mere.screenings.items() if screening is None
    ]:
        text += f" ; non criblée : {format_list(unscreened)}"
    return Sentence(text, link, Tone.WARNING if matched else Tone.NEUTRAL)
