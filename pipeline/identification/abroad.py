"""What its register, GLEIF and VIES say of a foreign supplier whose number is known."""

import asyncio

from pipeline.domain.etranger import Etranger, ForeignEntreprise, TvaCheck
from pipeline.domain.facts import Facts
from pipeline.domain.identification import Unidentified
from pipeline.domain.outcome import NOT_ASKED, Absent, Found, Unavailable, value_of
from pipeline.identification.by_number import word_other_name
from pipeline.identification.etranger import build_etranger, list_name_words
from pipeline.sources import gleif, vies
from pipeline.sources.client import Client, or_unavailable
from pipeline.sources.countries import READERS

ForeignIdentity = Found[ForeignEntreprise] | Absent | Unavailable


async def read_identity(client: Client, etranger: Etranger) -> Facts:
    """Each number may lead to another: an LEI or a VAT number to the register's, and back."""
    lei: ForeignIdentity = NOT_ASKED
    if etranger.lei:
        lei = await or_unavailable(gleif.fetch_lei(client, etranger.lei))
        etranger = _complete(etranger, value_of(lei))
    (etranger, registre), check = await asyncio.gather(
        _read_registre(client, etranger), _check_tva(client, etranger.tva)
    )
    etranger = _complete(etranger, value_of(registre))
    if check == NOT_ASKED:
        check = await _check_tva(client, etranger.tva)
    if lei == NOT_ASKED and etranger.pays and etranger.numero and isinstance(registre, Unavailable):
        lei = await or_unavailable(gleif.find_lei(client, etranger.pays, etranger.numero))
        etranger = _complete(etranger, value_of(lei))
    return Facts(etranger=etranger, registre_etranger=registre, lei=lei, vies=check)


def conclude(facts: Facts) -> Unidentified:
    typed = facts.etranger.nom if facts.etranger else None
    remarks = []
    name_matches = not (typed and facts.name) or is_same_name(typed or "", facts)
    if facts.name and not name_matches:
        remarks.append(word_other_name(typed, facts.name))
    elif typed and not facts.name and facts.etranger and not facts.etranger.by_name:
        remarks.append("Aucune source ne confirme que ce numéro est bien celui de ce nom.")
    return Unidentified(
        registre=NOT_ASKED,
        name=typed,
        foreign=True,
        abroad=facts,
        remarks=tuple(remarks),
        name_matches=name_matches,
    )


def is_same_name(typed: str, facts: Facts) -> bool:
    """One name opens with a word of the other."""
    entreprise = facts.foreign_entreprise
    names = (entreprise.nom or "", *entreprise.autres_noms) if entreprise else ()
    words = list_name_words(typed)
    return typed in names or any(
        set(words[:1]) & set(known) or set(known[:1]) & set(words)
        for known in map(list_name_words, names)
    )


def _complete(etranger: Etranger, entreprise: ForeignEntreprise | None) -> Etranger:
    if entreprise is None:
        return etranger
    return build_etranger(
        etranger.pays if etranger.numero or etranger.tva else entreprise.pays,
        etranger.nom,
        etranger.numero or entreprise.numero,
        etranger.tva or entreprise.tva,
        etranger.lei or entreprise.lei,
    )


async def _read_registre(client: Client, etranger: Etranger) -> tuple[Etranger, ForeignIdentity]:
    """The number that a VAT number leads to is kept, even if the register is then down."""
    if (reader := READERS.get(etranger.pays or "")) is None:
        return etranger, NOT_ASKED
    if not etranger.numero and etranger.tva and reader.find_number:
        numero = await or_unavailable(reader.find_number(client, etranger.tva[2:]))
        if isinstance(numero, Unavailable):
            return etranger, numero
        etranger = build_etranger(etranger.pays, etranger.nom, numero, etranger.tva, etranger.lei)
    if not etranger.numero:
        return etranger, NOT_ASKED
    return etranger, await or_unavailable(reader.fetch(client, etranger.numero))


async def _check_tva(client: Client, tva: str | None) -> Found[TvaCheck] | Unavailable:
    return (
        await or_unavailable(vies.check_tva(client, tva)) if tva and vies.covers(tva) else NOT_ASKED
    )
