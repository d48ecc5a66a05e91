"""A company's legal notices, and the state they lead to."""

from collections import Counter
from collections.abc import Container
from datetime import date
from enum import StrEnum
from typing import Self

from pipeline.domain.value import Value

MAX_OF_A_KIND = 150  # notices kept: a bank has thousands, and each dossier stores its own copy


class EtatLegal(StrEnum):
    AUCUNE = "aucune"
    SAUVEGARDE = "sauvegarde"
    REDRESSEMENT = "redressement"
    SORTIE_DE_CRISE = "sortie_de_crise"
    LIQUIDATION = "liquidation"
    PLAN_DE_SAUVEGARDE = "plan_de_sauvegarde"
    PLAN_DE_REDRESSEMENT = "plan_de_redressement"
    PLAN_DE_CESSION = "plan_de_cession"
    PLAN_RESOLU = "plan_resolu"
    INSUFFISANCE_D_ACTIF = "insuffisance_d_actif"
    TERMINEE = "terminee"
    A_VERIFIER = "a_verifier"

    @property
    def label(self) -> str:
        return f"{self.noun} en cours" if self in _ONGOING else self.noun

    @property
    def noun(self) -> str:
        return {
            EtatLegal.AUCUNE: "aucune procédure collective publiée",
            EtatLegal.SAUVEGARDE: "sauvegarde",
            EtatLegal.REDRESSEMENT: "redressement judiciaire",
            EtatLegal.SORTIE_DE_CRISE: "traitement de sortie de crise",
            EtatLegal.LIQUIDATION: "liquidation judiciaire",
            EtatLegal.PLAN_DE_SAUVEGARDE: "plan de sauvegarde",
            EtatLegal.PLAN_DE_REDRESSEMENT: "plan de redressement",
            EtatLegal.PLAN_DE_CESSION: "plan de cession arrêté",
            EtatLegal.PLAN_RESOLU: "plan résolu, suite à vérifier",
            EtatLegal.INSUFFISANCE_D_ACTIF: "liquidation clôturée pour insuffisance d'actif",
            EtatLegal.TERMINEE: "procédure collective terminée",
            EtatLegal.A_VERIFIER: "procédure collective à vérifier",
        }[self]


NO_OPEN_PROCEDURE = frozenset({EtatLegal.AUCUNE, EtatLegal.TERMINEE})
LIQUIDATED = frozenset({EtatLegal.LIQUIDATION, EtatLegal.INSUFFISANCE_D_ACTIF})
UNDER_PLAN = frozenset({EtatLegal.PLAN_DE_SAUVEGARDE, EtatLegal.PLAN_DE_REDRESSEMENT})
_ONGOING = UNDER_PLAN | {
    EtatLegal.SAUVEGARDE,
    EtatLegal.REDRESSEMENT,
    EtatLegal.SORTIE_DE_CRISE,
    EtatLegal.LIQUIDATION,
}


class AnnonceKind(StrEnum):
    """What a notice is, for this company."""

    OUVERTURE = "ouverture"
    CONVERSION = "conversion"
    PLAN = "plan"
    CLOTURE = "cloture"
    ACTE_DE_PROCEDURE = "acte_de_procedure"  # paperwork, or a sanction on a manager
    UNREAD = "a_lire"  # a ruling that we could not read: never good news
    CONCILIATION = "conciliation"
    RADIATION = "radiation"
    DISSOLUTION = "dissolution"
    VENTE = "vente"  # the company sold a business
    ACHAT = "achat"
    MODIFICATION = "modification"
    DEPOT_DES_COMPTES = "depot_des_comptes"
    OTHER = "autre"


class Annonce(Value):
    """One notice. Its free text names people, so none of it is kept but the court's agents."""

    id: str
    genre: AnnonceKind
    libelle: str
    parue_le: date
    url: str
    jugee_le: date | None = None
    tribunal: str | None = None
    etat: EtatLegal | None = None  # the state that it sets, if any
    mandataire: str | None = None  # to whom claims go: name and address
    administrateur: str | None = None  # name and address
    remplace: str | None = None  # id of the notice that it corrects
    premiere_parution: date | None = None  # of the notice that it corrects
    exercice: date | None = None  # closing date of the accounts filed
    confidentiel: bool = False

    @property
    def first_published_on(self) -> date:
        """When the event was first published: a correction does not make it new."""
        return self.premiere_parution or self.parue_le

    @property
    def occurred_on(self) -> date:
        """The day of the ruling, or else of its first publication."""
        return self.jugee_le or self.first_published_on


class History(Value):
    annonces: tuple[Annonce, ...] = ()  # oldest first, corrections applied
    etat: EtatLegal = EtatLegal.AUCUNE
    decisive: Annonce | None = None  # the notice that set `etat`
    ouverture: Annonce | None = None  # the opening of that proceeding, which starts the deadlines
    fin: Annonce | None = None  # a radiation or dissolution that still stands
    dernier_depot: Annonce | None = None
    concluant: bool = True  # False where BODACC does not index this kind of entity by SIREN
    cessation: Annonce | None = None  # trading declared stopped, the company still registered
    doute: Annonce | None = None  # it mentions a dissolution, perhaps not this company's
    depots_consultes: bool = True  # False when `dernier_depot` was not looked for, or not had
    omitted: dict[AnnonceKind, int] = {}  # noqa: RUF012 - older notices, read and not kept

    @property
    def total(self) -> int:
        return len(self.annonces) + self.count_omitted(set(AnnonceKind))

    def count_omitted(self, kinds: Container[AnnonceKind]) -> int:
        return sum(count for kind, count in self.omitted.items() if kind in kinds)

    def omit_oldest(self) -> Self:
        """Keeps the latest notices of each kind, and those that the state rests on."""
        cited = (self.decisive, self.ouverture, self.fin, self.cessation, self.doute)
        cited_ids = {annonce.id for annonce in (*cited, self.dernier_depot) if annonce}
        kept, seen, omitted = [], Counter[AnnonceKind](), Counter(self.omitted)
        for annonce in reversed(self.annonces):
            seen[annonce.genre] += 1
            if seen[annonce.genre] <= MAX_OF_A_KIND or annonce.id in cited_ids:
                kept.append(annonce)
            else:
                omitted[annonce.genre] += 1
        return self.model_copy(update={"annonces": tuple(kept[::-1]), "omitted": dict(omitted)})
