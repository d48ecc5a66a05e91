"""Whose numbers a page shows: the supplier's, the buyer's or a third party's."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from pipeline.documents.identifiers import PrintedIdentifier, find_identifiers, list_sirens
from pipeline.documents.layout import Layout, PageCell
from pipeline.domain.document import Party

_FOOTER = 80  # points from the bottom of the page
_BLOCK_LINES = 7  # a heading, a name, an address and its numbers


class PartyRole(Enum):
    BUYER = auto()
    THIRD_PARTY = auto()
    SELLER = auto()


_ROLES = {
    PartyRole.BUYER: r"\b(client|acheteur|destinataire|factur\w+ a|adresse de (factur|livr)\w+"
    r"|votre|customer|buyer|(bill|ship|sold)\w* to|your)\b",
    PartyRole.THIRD_PARTY: r"\b(assur(eur|ance)|factor|affactur|subrog|mediat|representant fiscal)",
    PartyRole.SELLER: r"\b(vendeur|emetteur|fournisseur|prestataire|seller|supplier|notre)\b",
}
# « Code client : 411 » or « Service client » heads nobody's address.
_NOT_A_HEADING = re.compile(r"\d|@|\b(service|espace|code|compte|ref\w*|no)\b", re.I)
# The law has the seller print these, and not the buyer's.
_LEGAL_NOTICE = re.compile(r"\b(capital|r\.?c\.?s|ape|naf)\b", re.I)


@dataclass(frozen=True)
class PrintedNumber:
    identifier: PrintedIdentifier
    role: PartyRole | None
    in_legal_notice: bool  # where whoever made the document gives their own


def list_mentions(layout: Layout) -> list[PrintedNumber]:
    return [
        PrintedNumber(identifier, _find_role(layout, cell), _is_legal_notice(cell))
        for cell in layout.cells
        if sum(map(str.isdigit, cell.text)) >= 7
        for identifier in find_identifiers(cell.text, _find_label(layout, cell))
    ]


def find_sirens(layout: Layout, text: str) -> tuple[str, ...]:
    """Whoever's they are. In a sentence, a number and its label may be on different lines."""
    by_position = [mention.identifier for mention in list_mentions(layout)]
    return list_sirens(by_position + find_identifiers(text))


def choose_parties(mentions: list[PrintedNumber]) -> tuple[Party, Party, tuple[str, ...]]:
    """The seller, the buyer, and every SIREN that may be the seller's. In doubt, no party."""
    companies: dict[str | None, list[PrintedNumber]] = {}
    for mention in mentions:
        companies.setdefault(mention.identifier.siren or mention.identifier.tva, []).append(mention)
    by_role: dict[PartyRole | None, list[list[PrintedIdentifier]]] = {
        role: [] for role in (*PartyRole, None)
    }
    for company in companies.values():
        roles = {mention.role for mention in company} - {None}
        by_role[roles.pop() if len(roles) == 1 else None].append([m.identifier for m in company])
    sellers, others = by_role[PartyRole.SELLER], by_role[None]
    sirens = list_sirens([found for company in sellers + others for found in company])
    return _to_party(sellers or others), _to_party(by_role[PartyRole.BUYER]), sirens


def _to_party(companies: list[list[PrintedIdentifier]]) -> Party:
    if len(companies) != 1:
        return Party()
    found = companies[0]
    sirets = {identifier.siret for identifier in found} - {None}
    tva = next((identifier.tva for identifier in found if identifier.tva), None)
    return Party(
        siren=found[0].siren,
        siret=sirets.pop() if len(sirets) == 1 else None,
        tva=tva,
        pays="FR" if found[0].siren else (tva or "")[:2].replace("EL", "GR").replace("XI", "GB"),
    )


def _list_before(layout: Layout, cell: PageCell) -> list[PageCell]:
    """The cell on its left, if it can only be a label."""
    left = [other for other in layout.list_line(cell) if other.left < cell.left][-1:]
    is_bare = not re.search(r"[a-z]{3}", cell.text, re.I)
    return [other for other in left if is_bare and not re.search(r"\d{3}", other.text)]


def _find_label(layout: Layout, cell: PageCell) -> str:
    over = islice(layout.walk_column(cell, upwards=True), 1)
    return " ".join(other.text for other in (*over, *_list_before(layout, cell)))


def _find_role(layout: Layout, cell: PageCell) -> PartyRole | None:
    """By its own words, then by the nearest heading over it, then by its place."""
    labels = _list_before(layout, cell)
    own = " ".join(other.text for other in (*labels, cell))
    block = islice(layout.walk_column((*labels, cell)[0], upwards=True), _BLOCK_LINES)
    headings = (other.text for other in block if not _NOT_A_HEADING.search(other.text))
    in_footer = cell.middle < _FOOTER
    for text in (own, *(() if in_footer else headings)):
        for role, words in _ROLES.items():
            if re.search(words, text, re.I):
                return role
    return PartyRole.SELLER if _is_legal_notice(cell) else None


def _is_legal_notice(cell: PageCell) -> bool:
    return cell.middle < _FOOTER or bool(_LEGAL_NOTICE.search(cell.text))
