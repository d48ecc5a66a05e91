"""What the report keeps of a row's dossier."""

from collections.abc import Mapping

from bot.conversation.portefeuille import RowResult, RowStatus
from bot.portefeuille.lookup import RowLookup
from bot.wording.checks import BlockingCheck, list_checks
from bot.wording.etranger import describe_etranger
from bot.wording.identity import word_cessation, word_city
from bot.wording.matches import word_match_state
from bot.wording.sources import list_outages, word_source_status
from pipeline.conseil.dependance import compute_dependance
from pipeline.conseil.echeances import NOTHING_DONE, DoneSteps, LegalStep, list_echeances
from pipeline.conseil.reserves import has_gel_to_check
from pipeline.conseil.situation import is_under_gel
from pipeline.domain.bilan import TRANSMIS
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.etranger import ForeignCandidate
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.score import Niveau
from pipeline.domain.source import COLUMNS, LISTS, Source
from pipeline.text.formats import format_date, format_siren

MAX_MOTIFS = 3
_FOREIGN_WARNINGS = (MotifCode.TVA_INVALID, MotifCode.TRADE_BANS)


def build_result(lookup: RowLookup, dossier: Dossier) -> RowResult:
    facts, score = dossier.faits, dossier.score
    checks = {check.source: check for check in list_checks(dossier)}
    columns = {
        source.value: checks[source].result
        if source in checks
        else word_source_status(dossier, source)
        for source in COLUMNS
    }
    alerts = tuple(
        f"{LISTS[source].check} : correspondance avec « {match.nom_inscrit} », "
        f"{word_match_state(match)}."
        for source, screening in facts.screenings.items()
        if screening
        for match in screening.retained[:MAX_MOTIFS]
    )
    result = RowResult(
        rang=lookup.row.rang,
        statut=lookup.status,
        alertes=alerts,
        indisponibles=list_outages(dossier),
        candidats=tuple(map(_name_candidate, lookup.candidates)),
        remarques=lookup.remarks,
        fictif=dossier.fictif,
    ).model_copy(update=columns)
    if facts.etranger:
        return result.model_copy(update=_word_abroad(result, dossier, checks))
    entreprise = facts.entreprise
    if lookup.status is not RowStatus.IDENTIFIED or entreprise is None:
        # BODACC can know a number that the registry did not give: bad news is never held back.
        serious = [
            motif
            for motif in score.motifs
            if motif.source is Source.BODACC and motif.niveau.is_serious
        ]
        evidence_urls = [c.url for c in facts.matches if not c.dismissed] + [m.url for m in serious]
        alerts += tuple(motif.texte for motif in serious)
        if is_under_gel(facts):  # A freeze binds the buyer, whoever the supplier is.
            texts = (score.motifs[0].texte,)
            result = result.model_copy(update={"niveau": score.niveau, "motifs": texts})
        return result.model_copy(
            update={"alertes": alerts, "preuve": next(iter(evidence_urls), "")}
        )

    today = dossier.etabli_le.date()
    # The rate waits for the spend of all the company's rows; its base does not depend on it.
    base = compute_dependance(1, facts, today)
    # Beside a worse reason, a reassuring one only makes the row longer.
    motifs = [
        m
        for m in score.motifs
        if m.niveau is not Niveau.FAIBLE or m.code is MotifCode.TRANSMITTED_GAP
    ] or score.motifs[:1]
    site, remarks = lookup.etablissement, lookup.remarks
    # Who gave the transmitted accounts is left out: erasing a user does not reach these rows.
    if facts.comptes and facts.comptes.societe and facts.comptes.societe.latest.transmis:
        remarks = (f"Chiffres des {TRANSMIS}.", *remarks)
    if site and site.ouvert is False:
        when = f" le {format_date(site.ferme_le)}" if site.ferme_le else ""
        hint = " : demandez le SIRET à jour" if entreprise.active else ""
        remarks = (f"Établissement fermé{when}{hint}.", *remarks)
    return result.model_copy(
        update={
            "siren": entreprise.siren,
            "nom": entreprise.nom,
            "niveau": score.niveau,
            "sur_bilan_seul": score.bilan_only,
            "sur_comptes_transmis": score.on_transmitted,
            "gel_a_verifier": has_gel_to_check(score),
            "ville": word_city(entreprise.siege) or "",
            "activite": entreprise.activite or "",
            "motifs": tuple(motif.texte for motif in motifs[:MAX_MOTIFS]),
            "preuve": score.motifs[0].url if score.motifs else "",
            **word_deadline(dossier),
            "procedure": checks[Source.BODACC].result,
            "chiffre_d_affaires": base and base.chiffre_d_affaires,
            "cloture": base and base.cloture,
            "etablissement_ferme": site is not None and site.ouvert is False,
            "remarques": remarks,
        }
    )


def word_deadline(dossier: Dossier, done: DoneSteps = NOTHING_DONE) -> dict[str, object]:
    """The fields of a `RowResult` that say what to do in a procédure collective."""
    steps = list_echeances(dossier.faits, dossier.etabli_le.date(), done)
    echeances = [e for e in steps if e.on_first_screen]
    due = (e for e in echeances if e.step is LegalStep.DECLARE and not (e.passed or e.done_on))
    return {
        "echeance": echeances[0].text if echeances else "",
        "limite": next((e.due_on for e in due), None),
    }


def _word_abroad(
    result: RowResult, dossier: Dossier, checks: Mapping[Source, BlockingCheck]
) -> dict[str, object]:
    """With no source that knows it, it has a level only under a freeze."""
    facts, score = dossier.faits, dossier.score
    motifs = [m for m in score.motifs if m.niveau is not Niveau.FAIBLE] or score.motifs[:1]
    entreprise = facts.foreign_entreprise
    has_niveau = bool(entreprise) or is_under_gel(facts)
    tva = (f"{checks[Source.VIES].sentence.text}.",) if Source.VIES in checks else ()
    warnings = (motif.texte for motif in score.motifs if motif.code in _FOREIGN_WARNINGS)
    return {
        "cle_etrangere": dossier.key,
        "pays": (facts.etranger and facts.etranger.pays) or "",
        "nom": facts.name,
        "niveau": score.niveau if has_niveau else None,
        "gel_a_verifier": has_niveau and has_gel_to_check(score),
        "ville": (entreprise and entreprise.ville) or "",
        "motifs": tuple(motif.texte for motif in motifs[:MAX_MOTIFS]),
        "preuve": next((m.url for m in facts.matches if not m.dismissed), motifs[0].url),
        "procedure": checks[Source.BODACC].result,
        "remarques": (*result.remarques, *tva),
        "alertes": (*result.alertes, *warnings),
    }


def _name_candidate(entreprise: Entreprise | ForeignCandidate) -> str:
    if isinstance(entreprise, ForeignCandidate):
        return f"{entreprise.name}, {describe_etranger(entreprise.etranger, entreprise.entreprise)}"
    parts = (
        entreprise.nom,
        f"SIREN {format_siren(entreprise.siren)}",
        word_city(entreprise.siege),
        None if entreprise.active else word_cessation(entreprise),
    )
    return ", ".join(filter(None, parts))
