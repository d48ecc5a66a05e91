"""Fictional suppliers, each with a name of its own and a known truth."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto

from dateutil.relativedelta import relativedelta

from benchmarks.registers import CZ, GB, IE, PL, Registers
from pipeline.demo import World
from pipeline.domain.score import Niveau
from pipeline.domain.source import Source
from tests.builders import TODAY

DUE_ON = TODAY + timedelta(days=7 - TODAY.weekday())  # of every reminder: a Monday, for the digest
REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
# About the size of the real lists in 2026: they weigh on memory, and on each screening.
GELS, BYTES_PER_GEL, OFAC = 8_200, 1_800, 18_000


class Kind(StrEnum):
    """Each bad kind is given away by one source alone."""

    HEALTHY = auto()
    LOSS_MAKING = auto()
    IN_REDRESSEMENT = auto()
    CEASED = auto()
    UNDER_GEL = auto()
    UNDER_OFAC = auto()
    UNDER_UK = auto()
    NO_COMPTES = auto()
    UNKNOWN = auto()
    NORWEGIAN = auto()
    BANKRUPT_NORWEGIAN = auto()
    BELGIAN = auto()
    INVALID_TVA = auto()
    CZECH_IN_LIQUIDATION = auto()
    BRITISH_IN_LIQUIDATION = auto()
    IRISH_IN_LIQUIDATION = auto()
    POLISH_IN_LIQUIDATION = auto()
    DISSOLVED_AT_GLEIF = auto()


# Each with the source that says so.
ENDED_ABROAD: dict[Kind, str] = {
    Kind.BANKRUPT_NORWEGIAN: Source.REGISTRE_ETRANGER,
    Kind.CZECH_IN_LIQUIDATION: CZ,
    Kind.BRITISH_IN_LIQUIDATION: GB,
    Kind.IRISH_IN_LIQUIDATION: IE,
    Kind.POLISH_IN_LIQUIDATION: PL,
    Kind.DISSOLVED_AT_GLEIF: Source.LEI,
}
FOREIGN_KINDS = (Kind.NORWEGIAN, Kind.BELGIAN, Kind.INVALID_TVA, *ENDED_ABROAD)
NIVEAUX = {
    Kind.HEALTHY: Niveau.FAIBLE,
    Kind.LOSS_MAKING: Niveau.ELEVE,
    Kind.IN_REDRESSEMENT: Niveau.CRITIQUE,
    Kind.CEASED: Niveau.CRITIQUE,
    Kind.UNDER_GEL: Niveau.CRITIQUE,
    Kind.NO_COMPTES: Niveau.INDETERMINE,
    Kind.UNKNOWN: Niveau.INDETERMINE,
    Kind.NORWEGIAN: Niveau.FAIBLE,
    **dict.fromkeys(ENDED_ABROAD, Niveau.CRITIQUE),
    Kind.BELGIAN: Niveau.INDETERMINE,
    Kind.INVALID_TVA: Niveau.INDETERMINE,
}


@dataclass(frozen=True)
class Fournisseur:
    name: str
    kind: Kind
    siren: str = ""
    foreign_number: str = ""  # with its country

    @property
    def query(self) -> str:
        """What the buyer types. By its name, a ceased company would have to be confirmed first."""
        return self.siren if self.kind is Kind.CEASED else self.foreign_number or self.name


class FournisseurFactory:
    """Fills a `World`. Add a listed supplier before the product downloads the lists."""

    def __init__(self, seed: int = 0) -> None:
        self.world, self.registers = World(TODAY), Registers()
        self._rng = random.Random(seed)
        self._words: set[str] = set()

    def new_word(self) -> str:
        """A word that nothing else bears, so that no cache knows it."""
        while True:
            word = "".join(map(self._rng.choice, ("BDFGKLMNPRSTVZ", "AEIOU") * 4))
            if word not in self._words:
                self._words.add(word)
                return word

    def fill_lists(self) -> None:
        self.world.gels = [entry for entry in self.world.gels if entry["Nature"] != "Navire"]
        while len(self.world.gels) < GELS:
            fields = {
                "PRENOM": [{"Prenom": self.new_word()}],
                "ALIAS": [{"Alias": f"{self.new_word()} {self.new_word()}"} for _ in range(2)],
                "MOTIFS": [{"Motifs": "Motif fictif. " * ((BYTES_PER_GEL - 330) // 14)}],
            }
            details = [{"TypeChamp": name, "Valeur": value} for name, value in fields.items()]
            kind = "Personne physique" if len(self.world.gels) % 4 else "Personne morale"
            self.world.add_gel(self.new_word(), Nature=kind, RegistreDetail=details)
        while len(self.world.ofac) < OFAC:
            self.world.ofac.append(f"{self.new_word()} {self.new_word()} {self.new_word()}")

    def add(self, kind: Kind = Kind.HEALTHY) -> Fournisseur:
        """With three officers, five years of accounts and a dozen routine notices."""
        world, name = self.world, f"{self.new_word()} {self.new_word()} FICTIVE"
        if kind is Kind.UNKNOWN:
            return Fournisseur(name.title(), kind)
        if kind in FOREIGN_KINDS:
            return Fournisseur(name.title(), kind, foreign_number=self._add_abroad(name, kind))
        dirigeants = [
            {"nom": "FICTIF", "prenoms": self.new_word(), "qualite": role}
            | {"type_dirigeant": "personne physique"}
            for role in ("Président de SAS", "Directeur Général", "Administrateur")
        ]
        state = "C" if kind is Kind.CEASED else "A"
        siren = world.add_entreprise(name, dirigeants=dirigeants, etat_administratif=state)
        if kind is not Kind.NO_COMPTES:
            self._add_comptes(siren, loss_making=kind is Kind.LOSS_MAKING)
        for _ in range(2):
            published_on = TODAY - timedelta(days=self._rng.randrange(1, 1_500))
            change = {"descriptif": "Modification survenue sur l'administration."}
            world.add_annonce(siren, "modification", published_on, modificationsgenerales=change)
        match kind:
            case Kind.IN_REDRESSEMENT:
                # A claim's first reminder is due when 30 days are left to declare it.
                published_on = DUE_ON + timedelta(days=30) - relativedelta(months=2)
                world.add_jugement(siren, REDRESSEMENT, published_on)
            case Kind.UNDER_GEL:
                world.add_gel(name, siren)
            case Kind.UNDER_OFAC:
                world.ofac.append(name)
            case Kind.UNDER_UK:
                world.uk.append(name)
        return Fournisseur(name.title(), kind, siren)

    def _add_abroad(self, name: str, kind: Kind) -> str:
        abroad = self.world.abroad
        if kind in (Kind.BELGIAN, Kind.INVALID_TVA):
            digits = self._rng.randrange(1_000_000, 2_000_000)  # below any that was issued
            tva = f"BE0{digits}{97 - digits % 97:02}"
            if kind is Kind.BELGIAN:
                abroad.tva[tva] = name
            return tva
        if kind not in (Kind.NORWEGIAN, Kind.BANKRUPT_NORWEGIAN):
            return self.registers.add(ENDED_ABROAD[kind], name)
        number = abroad.add_norwegian(name, konkurs=kind is Kind.BANKRUPT_NORWEGIAN)
        abroad.add_comptes(number, date(TODAY.year - 1, 12, 31), 90_000_000, 6_000_000, 40_000_000)
        return f"NO {number}"

    def _add_comptes(self, siren: str, *, loss_making: bool) -> None:
        latest = self._rng.randrange(1_000_000, 20_000_000)
        bad_ratios = (
            {"ratio_de_liquidite": 82.5, "autonomie_financiere": -12.0} if loss_making else {}
        )
        for years_back in range(10):
            year, chiffre_d_affaires = TODAY.year - 1 - years_back, round(latest * 0.94**years_back)
            if years_back < 5:
                net = -chiffre_d_affaires // 9 if loss_making else chiffre_d_affaires // 20
                self.world.add_bilan(siren, year, chiffre_d_affaires, net, **bad_ratios)
            filing = {"dateCloture": f"{year}-12-31", "typeDepot": "Comptes annuels et rapports"}
            self.world.add_annonce(siren, "dpc", TODAY.replace(year + 1, 7, 15), depot=filing)

    def add_mix(self, count: int) -> list[Fournisseur]:
        """A supplier list: seven in ten are sound."""
        kinds = [Kind.LOSS_MAKING, Kind.IN_REDRESSEMENT, Kind.NO_COMPTES] + [Kind.HEALTHY] * 7
        return [self.add(kinds[index % len(kinds)]) for index in range(count)]
