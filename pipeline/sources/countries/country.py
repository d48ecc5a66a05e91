"""What a country's file gives: its register, how to ask it, and the papers to ask for."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import NamedTuple

from pipeline.domain.etranger import ForeignBilan, ForeignEntreprise, Registre, Statut
from pipeline.domain.outcome import Absent, Cause, Found
from pipeline.sources.client import Client, Fetched, SourceError
from pipeline.sources.policy import Policy

Hits = Fetched[tuple[ForeignEntreprise, ...]]


class PaperWording(NamedTuple):
    french: str  # for the buyer: "Extrait du Handelsregister de moins de trois mois"
    english: str  # for the supplier: "a Handelsregister extract under three months old"


@dataclass(frozen=True, kw_only=True)
class Reader:
    """A register's API. Each function raises `SourceError` when it has no usable reply."""

    policies: Mapping[str, Policy]  # by the `source` of its requests, one for each quota
    example: str  # a real company's number, for `doctor` and the live tests
    authorities: tuple[str, ...]  # this register's codes in GLEIF's list
    # The number as the register spells it, from any usual spelling. None if it cannot be one.
    parse_number: Callable[[str], str | None]
    fetch: Callable[[Client, str], Awaitable[Found[ForeignEntreprise] | Absent]]
    labels: tuple[str, ...] = ()  # typed before a number, these name the country: "KRS"
    forms: tuple[str, ...] = ()  # a name that ends in one is searched here, as `split_name` spells
    search: Callable[[Client, str], Awaitable[Hits]] | None = None  # each hit has its `numero`
    # From a VAT number without its prefix. None when it leads to no company.
    find_number: Callable[[Client, str], Awaitable[str | None]] | None = None
    # The latest year first.
    fetch_comptes: (
        Callable[[Client, str], Awaitable[Found[tuple[ForeignBilan, ...]] | Absent]] | None
    ) = None


@dataclass(frozen=True, kw_only=True)
class Country:
    code: str  # ISO 3166
    registre: Registre
    papers: tuple[
        PaperWording, ...
    ]  # its own: the register's extract first, then tax and insolvency
    reader: Reader | None = None  # without one, the buyer gets the link


def to_outcome(
    fetched: Fetched[ForeignEntreprise | HTTPStatus], numero: str, url: str
) -> Found[ForeignEntreprise] | Absent:
    """A reply about another number than the one asked is refused."""
    if isinstance(fetched.value, HTTPStatus):
        return Absent(url=url, consulte_le=fetched.at)
    if fetched.value.numero != numero:
        raise SourceError(Cause.UNREADABLE)
    return Found[ForeignEntreprise](valeur=fetched.value, url=url, consulte_le=fetched.at)


def strip_number(text: str) -> str:
    """Without the spaces, dots and dashes that group its digits."""
    return re.sub(r"[\s.-]", "", text).upper()


def pick_gravest(statuts: Iterable[Statut]) -> Statut:
    return min(statuts, key=list(Statut).index, default=Statut.ACTIVE)


def join_address(*parts: str | None) -> str | None:
    return ", ".join(text for part in parts if (text := " ".join((part or "").split()))) or None
