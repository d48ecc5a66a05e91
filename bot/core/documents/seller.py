"""From the number on a document to its supplier, in France or abroad."""

from contextlib import suppress
from dataclasses import replace

from bot.conversation.papers import Received
from pipeline.domain.company_id import TVA
from pipeline.domain.document import Facture
from pipeline.domain.dossier import Dossier
from pipeline.domain.identification import InvalidQuery
from pipeline.identification.etranger import list_keys, list_same_keys
from pipeline.identification.foreign_numbers import is_same_tva, read_tva
from pipeline.identification.query import parse_query


def has_number(dossier: Dossier, number: str) -> bool:
    """Whether this key, SIRET or foreign VAT number is that supplier's."""
    if etranger := dossier.faits.etranger:
        keys = {number, *list_same_keys(f"{TVA}:{read_tva(number)['tva']}")}
        own = {etranger.key, *list_keys(etranger)}
        return bool(keys & own) or is_same_tva(number, etranger.tva)
    return dossier.siren is not None and number.startswith(dossier.siren)


def add_seller_name(number: str, received: Received) -> str:
    """So that it is screened: VIES does not name a German or a Spanish seller."""
    document = received.document
    if isinstance(document, Facture) and (name := document.vendeur.nom):
        with suppress(InvalidQuery):
            query, named = parse_query(number), parse_query(text := f"{name} {number}")
            # A name that holds a number of its own could lead to another company.
            if query.tva and replace(named, text=query.text, name=None) == query:
                return text
    return number
