"""One record of the dataset, read into a notice and what the replay needs to know of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum, auto
from typing import Any

from pipeline.domain.annonces import Annonce, AnnonceKind
from pipeline.sources.bodacc.jugement import JugementEffect, is_appeal, read_jugement
from pipeline.sources.bodacc.parties import mark_parties
from pipeline.sources.bodacc.row import (
    BodaccRow,
    Filing,
    Jugement,
    PreviousAnnonce,
    list_names,
    list_strings,
)
from pipeline.sources.bodacc.text import (
    find_administrateur,
    find_mandataire,
    fold_label,
    parse_date,
)

ANNONCE_URL = "https://www.bodacc.fr/pages/annonces-commerciales-detail/?q.id=id:"
# A ruling is published within days, rarely months: an older date is a typing slip.
MAX_PUBLICATION_DELAY = timedelta(days=730)
EARLIEST_DATE = date(1990, 1, 1)
MAX_LABEL = 200
_COURT_FAMILIES = ("collective", "retablissement_professionnel")
_OTHER_FAMILIES = (
    *("conciliation", "radiation", "modification", "vente"),
    *("creation", "immatriculation", "dpc", "divers"),
)

_ENDING = (
    r"(?:dissolution|dissoute|trans(?:mission|fert) universel(?:le)? d[ue] (?:son )?patrimoine)"
)
_DISSOLUTION = re.compile(rf"\b{_ENDING}\b")
# Denied, or plainly not this company's. The denial must bear on the word itself.
_NOT_DISSOLVED = re.compile(
    r"\b(?:non|sans|pas|absence|refus\w*|rejet\w*|ecart\w*)"
    rf"(?:[ -](?:a|de|la|sa|eu|ete|lieu|proced\w+|prononc\w+|decid\w+|vot\w+))*[ -]{_ENDING}"
    rf"|{_ENDING}(?: anticipee| de la societe| est| a ete)* "
    r"(?:ecartee|rejetee|refusee|non prononcee)"
    rf"|{_ENDING}(?: anticipee| sans liquidation|,? (?:et|avec|par) {_ENDING})*"
    r" d(?:e la communaute|u mariage|u regime|u pacs|(?:e sa|e la|'une|e ses) filiales?)"
)
# It may be denied in other words, or be that of the other party to a merger.
_DOUBTFUL_DISSOLUTION = re.compile(
    rf"\b(?:non|pas|refus\w*|rejet\w*|ecart\w*|projet)\b[^.;,]{{0,40}}{_ENDING}"
    rf"|{_ENDING}[^.;,]{{0,40}}\b(?:pas|ecartee|rejetee|refusee)\b"
    r"|filiale|absorption de|societe absorbee|absorbante(?! ?:)"
)
_RELOCATION = re.compile(
    r"transfert (?:(?:du|de|de son) siege|(?:de l'|d'|de son )etablissement"
    r"|(?:hors|dans|vers) (?:\w+ ){0,2}(?:ressort|greffe))"
)
_DISSOLUTION_CANCELLED = re.compile(r"(?:annulation|nullite|revocation) de la dissolution")
_DORMANT = re.compile(r"cessation (?:totale )?d(?:'|e l')activite(?! de l'etabl)|mise en sommeil")
_RESUMED = re.compile(r"reprise d(?:'|e l')activite")


class TradingStatus(Enum):
    """What a notice says of whether the company goes on."""

    ACTIVE = auto()  # registered, restored to the register, or trading again
    UNCERTAIN = auto()  # a dissolution that may not be its own, or may not have happened
    UNSTATED = auto()  # a modification with no text, which could be a dissolution
    DORMANT = auto()
    DISSOLUTION_CANCELLED = auto()


@dataclass(frozen=True)
class BodaccRecord:
    annonce: Annonce
    family: str
    sirens: frozenset[str]  # every party
    subjects: frozenset[str] = frozenset()  # those that it is about; in a sale, the buyers
    sellers: frozenset[str] = frozenset()
    operators: frozenset[str] = frozenset()  # former operators
    effect: JugementEffect | None = None
    trading: TradingStatus | None = None
    is_cancellation: bool = False

    def seen_by(self, siren: str) -> "BodaccRecord":
        """`registre` mixes the parties, and one company's purchase is another's sale."""
        if self.is_cancellation or self.effect:
            return self
        if siren in self.sellers and (self.family == "vente" or siren not in self.subjects):
            return self._as(AnnonceKind.VENTE, "Cession d'un fonds ou d'un établissement")
        if siren in self.operators - self.subjects:
            return self._as(AnnonceKind.OTHER, "Fin de l'exploitation d'un fonds")
        if self.family == "vente" and siren in self.subjects and (self.sellers or self.operators):
            return self._as(AnnonceKind.ACHAT, "Achat d'un fonds ou d'un établissement")
        return self

    def _as(self, kind: AnnonceKind, label: str) -> "BodaccRecord":
        annonce = self.annonce.model_copy(update={"genre": kind, "libelle": label})
        return replace(self, annonce=annonce, trading=None)


def parse_record(raw: Mapping[str, Any]) -> BodaccRecord:
    """Raises `ValueError` on a record that could be anything."""
    row = BodaccRow.model_validate(raw)
    jugement = Jugement.read(row.jugement)
    is_cancellation = row.typeavis == "annulation" or jugement.type == "annule"
    fields: dict[str, Any] = {}
    effect, trading = None, None
    if is_cancellation:
        # It repeats the label that it cancels, and would read as a new event.
        fields = {"genre": AnnonceKind.OTHER, "libelle": "Annulation d'une annonce antérieure"}
    elif row.familleavis in _COURT_FAMILIES or (
        row.jugement and row.familleavis not in _OTHER_FAMILIES
    ):
        effect, fields = _read_procedure(jugement, row)
    elif row.familleavis == "dpc":
        fields = _read_filing(Filing.read(row.depot), row.dateparution)
    else:
        kind, label, trading = _read_registre(row)
        fields = {"genre": kind, "libelle": label}
    if is_cancellation or row.typeavis == "rectificatif":
        previous = PreviousAnnonce.read(row.parutionavisprecedent)
        if is_cancellation and previous.id is None:
            raise ValueError("it cancels an unknown notice")
        fields["remplace"] = previous.id
        fields["premiere_parution"] = _read_date(previous.date, EARLIEST_DATE, row.dateparution)

    subjects = _find_sirens(row.listepersonnes)
    numbers = row.registre.split(",") if isinstance(row.registre, str) else row.registre or ()
    return BodaccRecord(
        annonce=Annonce(
            id=row.id,
            parue_le=row.dateparution,
            url=ANNONCE_URL + row.id,
            tribunal=row.tribunal or None,
            **fields,
        ),
        family=row.familleavis,
        sirens=subjects | {"".join(number.split()) for number in numbers},
        subjects=subjects,
        sellers=_find_sirens(row.listeprecedentproprietaire),
        operators=_find_sirens(row.listeprecedentexploitant),
        effect=effect,
        trading=trading,
        is_cancellation=is_cancellation,
    )


def _read_procedure(jugement: Jugement, row: BodaccRow) -> tuple[JugementEffect, dict[str, Any]]:
    nature, details = jugement.nature or "", jugement.details or ""
    effect = read_jugement(nature, mark_parties(details, list_names(row.listepersonnes)))
    published_on = row.dateparution
    ruled_on = _read_date(jugement.date, published_on - MAX_PUBLICATION_DELAY, published_on)
    appoints = effect.kind in (AnnonceKind.OUVERTURE, AnnonceKind.CONVERSION) or "organes" in nature
    return effect, {
        "genre": effect.kind,
        "libelle": effect.label or nature[:MAX_LABEL] or "Décision de justice",
        "etat": effect.state,
        # On an appeal, the date can be that of the overturned ruling.
        "jugee_le": None if is_appeal(nature) else ruled_on,
        "mandataire": find_mandataire(details) if appoints else None,
        "administrateur": find_administrateur(details) if appoints else None,
    }


def _read_filing(filing: Filing, published_on: date) -> dict[str, Any]:
    return {
        "genre": AnnonceKind.DEPOT_DES_COMPTES,
        "libelle": "Dépôt des comptes",
        "exercice": _read_date(filing.cloture, EARLIEST_DATE, published_on),
        "confidentiel": "confidentialite" in fold_label(filing.descriptif or ""),
    }


def _read_registre(row: BodaccRow) -> tuple[AnnonceKind, str, TradingStatus | None]:
    match row.familleavis:
        case "radiation":
            comment = _flatten(row.radiationaurcs)
            if "rapport de radiation" in comment or "rapport de la radiation" in comment:
                return AnnonceKind.MODIFICATION, "Radiation d'office annulée", TradingStatus.ACTIVE
            if _RELOCATION.search(comment) and not _DISSOLUTION.search(comment):
                return AnnonceKind.MODIFICATION, "Transfert dans un autre ressort", None
            return AnnonceKind.RADIATION, "Radiation du registre du commerce", None
        case "modification":
            return _read_modification(_flatten(row.modificationsgenerales))
        case "conciliation":
            return AnnonceKind.CONCILIATION, "Procédure de conciliation", None
        case "creation" | "immatriculation":
            return AnnonceKind.OTHER, "Immatriculation", TradingStatus.ACTIVE
        case "vente":
            return AnnonceKind.OTHER, "Vente, apport ou fusion", None
        case "divers":
            return AnnonceKind.OTHER, "Annonce diverse", None
    raise ValueError("an unknown family of notices")


def _read_modification(text: str) -> tuple[AnnonceKind, str, TradingStatus | None]:
    if _DISSOLUTION_CANCELLED.search(text):
        return AnnonceKind.MODIFICATION, "Dissolution annulée", TradingStatus.DISSOLUTION_CANCELLED
    if _DISSOLUTION.search(affirmed := _NOT_DISSOLVED.sub(";", text)):
        if _DOUBTFUL_DISSOLUTION.search(affirmed):
            return (
                AnnonceKind.MODIFICATION,
                "Modification qui mentionne une dissolution",
                TradingStatus.UNCERTAIN,
            )
        return AnnonceKind.DISSOLUTION, "Dissolution de la société", None
    if _RESUMED.search(text):
        return AnnonceKind.MODIFICATION, "Reprise d'activité", TradingStatus.ACTIVE
    if _DORMANT.search(text):
        return AnnonceKind.MODIFICATION, "Cessation d'activité", TradingStatus.DORMANT
    status = None if re.search("[a-z]{3}", text) else TradingStatus.UNSTATED
    return AnnonceKind.MODIFICATION, "Modification au registre du commerce", status


def _read_date(text: str | None, start: date, end: date) -> date | None:
    day = parse_date(text or "")
    return day if day and start <= day <= end else None


def _flatten(field: str | None) -> str:
    return " ".join(fold_label(text) for _, text in list_strings(field))


def _find_sirens(parties: str | None) -> frozenset[str]:
    return frozenset(
        "".join(text.split())
        for key, text in list_strings(parties)
        if key.startswith("numeroIdentification")
    )
