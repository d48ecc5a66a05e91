"""The risk level and its reasons."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum

from pydantic import Field

from pipeline.domain.annonces import EtatLegal
from pipeline.domain.bilan import TRANSMIS, Perimetre
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.outcome import Cause
from pipeline.domain.source import Source, Theme
from pipeline.domain.value import Value

BILAN_SEUL = "sur bilan seul"


class Niveau(StrEnum):
    """In order of precedence: bad news beats an outage, and an outage beats good news."""

    CRITIQUE = "critique"
    ELEVE = "élevé"
    INDETERMINE = "indéterminé"
    MODERE = "modéré"
    FAIBLE = "faible"

    @property
    def rank(self) -> int:
        """0 for the level that needs attention first."""
        return list(Niveau).index(self)

    @property
    def is_serious(self) -> bool:
        return self in (Niveau.CRITIQUE, Niveau.ELEVE)


class Ratio(StrEnum):
    """What a line of the financial card measures."""

    LIQUIDITE = "liquidite"
    MARGE_EBE = "marge_ebe"
    MARGE_NETTE = "marge_nette"
    CAPITAUX_PROPRES = "capitaux_propres"
    ENDETTEMENT = "endettement"


MARGES = frozenset({Ratio.MARGE_EBE, Ratio.MARGE_NETTE})


class Motif(Value):
    """One reason. Logic reads its code and parameters; `texte` is only ever shown."""

    code: MotifCode = MotifCode.UNKNOWN
    niveau: Niveau
    texte: str  # the record of what the buyer was told, with its figure and date
    source: Source
    le: date  # for published accounts, their closing date
    url: str  # empty for transmitted accounts
    perimetre: Perimetre | None = None  # of the published accounts that it is about
    ratio: Ratio | None = None  # with GRILLE_LINE
    etat: EtatLegal | None = None  # of the proceeding that it is about
    cause: Cause | None = None  # with OUTAGE


class GrilleLine(Value):
    """One line of the financial card."""

    ratio: Ratio | None = None  # None for a stored line that no migration recognised
    nom: str  # "Liquidité"
    valeur: float | None  # %; None when it is not published
    points: int
    maximum: int
    seuil: str  # the last threshold crossed, else the first one: "alerte sous 200 %"


class Grille(Value):
    cloture: date
    perimetre: Perimetre
    lignes: tuple[GrilleLine, ...]
    abattement: int = 0  # taken off for size
    holding: bool = False  # rated on net income and equity alone
    transmis: bool = Field(default=False, exclude=True)

    @property
    def label(self) -> str:
        return "comptes transmis" if self.transmis else self.perimetre.label

    @property
    def points(self) -> int:
        return max(0, sum(line.points for line in self.lignes) - self.abattement)

    @property
    def bilan_only(self) -> bool:
        """Neither margin is known, as when the income statement is confidential."""
        unknown = {line.ratio for line in self.lignes if line.valeur is None}
        return unknown >= MARGES


class Score(Value):
    niveau: Niveau
    motifs: tuple[Motif, ...]  # the weightiest first
    version: str  # of the rules
    grille: Grille | None = None
    manquantes: tuple[Theme, ...] = ()

    @property
    def bilan_only(self) -> bool:
        return bool(self.grille and self.grille.bilan_only) and self._rests_on_comptes

    @property
    def on_transmitted(self) -> bool:
        return bool(self.grille and self.grille.transmis) and self._rests_on_comptes

    @property
    def _rests_on_comptes(self) -> bool:
        """And not on bad legal news."""
        if self.niveau is Niveau.ELEVE:
            return all(m.source is Source.FINANCES for m in self.motifs if m.niveau is self.niveau)
        return self.niveau in (Niveau.FAIBLE, Niveau.MODERE)

    @property
    def label(self) -> str:
        if self.on_transmitted:
            return f"{self.niveau} sur {TRANSMIS}"
        return f"{self.niveau} {BILAN_SEUL}" if self.bilan_only else str(self.niveau)

    @property
    def incomplete_message(self) -> str | None:
        """For programs, which get each theme as its value."""
        return self.word_incomplete(str)

    def word_incomplete(self, name: Callable[[Theme], str]) -> str | None:
        if self.niveau is not Niveau.INDETERMINE:
            return None
        if self.manquantes:
            themes = ", ".join(map(name, self.manquantes))
            return f"Dossier incomplet : données manquantes : {themes}"
        if self.motifs and self.motifs[0].code is MotifCode.ROLES_UNKNOWN:
            return "Dossier incomplet : fonction des dirigeants inconnue"
        return "Dossier incomplet : correspondance à vérifier au registre des gels"
