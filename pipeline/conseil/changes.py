"""What is new since a watch last looked, and whether it can wait for the weekly digest."""

from collections.abc import Iterator
from datetime import timedelta

from pipeline.conseil.foreign_changes import compare_abroad, word_moves
from pipeline.domain.annonces import Annonce, AnnonceKind, EtatLegal
from pipeline.domain.dossier import Dossier
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Found, Unavailable, value_of
from pipeline.domain.score import Niveau
from pipeline.domain.screening import list_parties
from pipeline.domain.source import Source
from pipeline.domain.veille import LATE_ANNONCE_DAYS, Change, VeilleState
from pipeline.rules.score import compute_score
from pipeline.text.formats import format_date, format_siren, prefix_de

URGENT_KINDS = {
    AnnonceKind.OUVERTURE,
    AnnonceKind.CONVERSION,
    AnnonceKind.PLAN,
    AnnonceKind.CLOTURE,
    AnnonceKind.UNREAD,
    AnnonceKind.CONCILIATION,
    AnnonceKind.RADIATION,
    AnnonceKind.DISSOLUTION,
    AnnonceKind.VENTE,
}
REASSURING = {Niveau.MODERE, Niveau.FAIBLE}


def list_changes(state: VeilleState, dossier: Dossier) -> tuple[Change, ...]:
    """`dossier` holds each source's last answer, so an outage differs from nothing."""
    before, after = state.dossier.public.faits, dossier.public.faits
    changes = (
        *_compare_bodacc(state, after),
        *_compare_registre(before, after),
        *compare_abroad(before, after),
        *_compare_lists(before, after),
        *_compare_comptes(before, after),
        *_compare_summaries(before, after),
    )
    return (*changes, *_compare_niveau(state.dossier, dossier, alone=not changes))


def _tell_annonce(annonce: Annonce, urgent: bool) -> Change:
    text = f"{annonce.libelle} : avis paru le {format_date(annonce.parue_le)}."
    return Change(cle=annonce.id, texte=text, source=Source.BODACC, url=annonce.url, urgent=urgent)


def _compare_bodacc(state: VeilleState, facts: Facts) -> Iterator[Change]:
    before, after = state.dossier.faits.history, facts.history
    if after is None:
        return
    known = {annonce.id: annonce for annonce in before.annonces} if before else {}
    # What is older is not news, unless it still sets the state.
    cutoff = state.debut - timedelta(days=LATE_ANNONCE_DAYS)
    etat_legal_changed = after.etat is not (before.etat if before else EtatLegal.AUCUNE)
    if before is None and after.etat is EtatLegal.TERMINEE:
        etat_legal_changed = False
    explained = False
    for annonce in after.annonces:
        if annonce.id in known:
            continue
        if etat_legal_changed and annonce == after.decisive:
            explained = True
            yield _tell_annonce(annonce, urgent=True)
        elif annonce.parue_le >= cutoff and annonce.id not in state.vues:
            corrected = known.get(annonce.remplace or "")
            repeated = corrected is not None and corrected.genre is annonce.genre
            yield _tell_annonce(annonce, urgent=annonce.genre in URGENT_KINDS and not repeated)
    if etat_legal_changed and not explained:  # A ruling was withdrawn.
        yield Change(
            cle=f"etat-{after.etat}",
            texte=f"Après correction du BODACC : {after.etat.label}.",
            source=Source.BODACC,
            url=after.decisive.url if after.decisive else Source.BODACC.site,
            urgent=True,
        )


def _compare_registre(facts: Facts, new_facts: Facts) -> Iterator[Change]:
    before, outcome = facts.entreprise, new_facts.registre
    if before is None or not isinstance(outcome, Found):
        return
    after = outcome.valeur

    def tell(key: str, text: str, *, urgent: bool = False) -> Change:
        return Change(cle=key, texte=text, source=Source.REGISTRE, url=outcome.url, urgent=urgent)

    if before.siren != after.siren:
        text = (
            f"Le registre tient le SIREN {format_siren(before.siren)} pour un doublon : "
            f"je surveille désormais le {format_siren(after.siren)}. Corrigez vos fichiers."
        )
        yield tell("doublon", text, urgent=True)
    if before.active and not after.active:
        when = f" le {format_date(after.cessee_le)}" if after.cessee_le else ""
        yield tell("cessation", f"L'entreprise a cessé son activité{when}.", urgent=True)
    elif after.active and not before.active:
        yield tell("reprise", "L'entreprise est de nouveau active au registre.")
    if after.diffusion_partielle:  # What it has since chosen to hide is not ours to repeat.
        return
    if before.nom != after.nom:
        yield tell("nom", f"Nouveau nom, au lieu {prefix_de(before.nom)}.")
    if after.siege.adresse and before.siege.adresse not in (None, after.siege.adresse):
        yield tell("siege", f"Nouvelle adresse du siège : {after.siege.adresse}.")
    if moves := word_moves(before.dirigeants, after.dirigeants):
        yield tell("dirigeants", moves)


def _find_repeats(facts: Facts, new_facts: Facts) -> Iterator[str]:
    """The keys of matches that only add another country's list to a party already told of."""
    seen = {match.cle for match in facts.matches}
    for party in list_parties(new_facts.screenings):
        (_, first), *others = sorted(party, key=lambda pair: pair[1].cle not in seen)
        for source, match in others:
            if not source.spec.scored and (first.confirmed or not match.confirmed):
                yield match.cle


def _compare_lists(facts: Facts, new_facts: Facts) -> Iterator[Change]:
    repeats = set(_find_repeats(facts, new_facts))
    for source, new in new_facts.screenings.items():
        old = facts.screenings[source]
        if new is None:
            continue
        # The entry's page names it; its key also changes when the entry is merely edited.
        known = {(c.url, c.nom_cherche, c.confirmed) for c in old.retained} if old else set()
        keys = {c.cle for c in old.correspondances} if old else set()
        list_label = f"{source.label} du {format_date(new.liste_du)}"
        for c in new.retained:
            if c.cle not in keys:
                finding = "est inscrit" if c.confirmed else "porte un nom proche, à vérifier,"
                text = f"{list_label} : {c.nom_cherche} {finding} sous « {c.nom_inscrit} »."
                urgent = (c.url, c.nom_cherche, c.confirmed) not in known and c.cle not in repeats
                yield Change(cle=c.cle, texte=text, source=source, url=c.url, urgent=urgent)
        if known and not new.correspondances:
            text = f"{list_label} : la correspondance signalée n'y figure plus."
            yield Change(
                cle=f"{source}-sortie", texte=text, source=source, url=source.site, urgent=False
            )


def _compare_comptes(facts: Facts, new_facts: Facts) -> Iterator[Change]:
    if isinstance(facts.finances, Unavailable) or not isinstance(new_facts.finances, Found):
        return
    known = {s.perimetre: s.latest.cloture for s in facts.comptes.series} if facts.comptes else {}
    for series in new_facts.finances.valeur.series:
        cloture = series.latest.cloture
        if series.perimetre not in known or cloture > known[series.perimetre]:
            yield Change(
                cle=f"comptes-{series.perimetre}-{cloture}",
                texte=f"Nouveaux {series.perimetre.label}, clos le {format_date(cloture)}.",
                source=Source.FINANCES,
                url=new_facts.finances.url,
                urgent=False,
            )


def _compare_summaries(facts: Facts, new_facts: Facts) -> Iterator[Change]:
    for source in Source:
        old, new = facts.summarize(source), new_facts.summarize(source)
        outcome = new_facts.outcome(source)
        if old not in (None, new) and not isinstance(outcome, Unavailable):
            key, text = f"{source}-{outcome.consulte_le.date()}", f"{source.label} : {new}."
            yield Change(cle=key, texte=text, source=source, url=outcome.url, urgent=False)


def _list_values(dossier: Dossier) -> list[object]:
    facts = dossier.faits
    abroad = [facts.foreign_entreprise, value_of(facts.comptes_etrangers)]
    return [facts.entreprise, facts.comptes, facts.history, facts.matches, *abroad]


def _is_due_to_rules(old: Dossier, new: Dossier) -> bool:
    """Bad news is, only if today's rules find it in what was already known."""
    if old.score.version == new.score.version:
        return False
    niveau = new.score.niveau
    bad_news = niveau.rank <= Niveau.ELEVE.rank
    return not bad_news or compute_score(old.faits, old.etabli_le.date()).niveau is niveau


def _compare_niveau(old: Dossier, new: Dossier, *, alone: bool) -> Iterator[Change]:
    """`alone` is true when nothing else has changed."""
    before, after = old.score.niveau, new.score.niveau
    if before is after:
        return
    # The end of an outage, or a match that the team dismissed, is no event in the supplier's life.
    doubt = old.faits.is_partial or any(c.to_check for c in old.faits.matches)
    resolved = before is Niveau.INDETERMINE and after in REASSURING and doubt
    # Most accounts close on one day, and grow old together: that is no flood of alerts.
    aged = after.rank > Niveau.ELEVE.rank and _list_values(old) == _list_values(new)
    revised = alone and _is_due_to_rules(old, new)
    subject = "Avec les nouvelles règles de notation, le risque" if revised else "Le risque"
    motif = new.score.motifs[0]
    yield Change(
        cle=f"niveau-{after}",
        texte=f"{subject} passe du niveau {old.score.label} au niveau {new.score.label}. "
        f"{motif.texte}",
        source=motif.source,
        url=motif.url,
        urgent=not (resolved or aged or revised),
    )
