"""The company behind a SIREN or a SIRET."""

from pipeline.domain.identification import Identified, Unidentified
from pipeline.domain.outcome import Absent
from pipeline.domain.source import Source
from pipeline.identification.closeness import agrees, list_other_names
from pipeline.sources.client import Client
from pipeline.sources.registre import follow_duplicate, search_number
from pipeline.text.formats import format_list, format_siren, prefix_de


async def identify_by_number(
    client: Client, number: str, name: str | None
) -> Identified | Unidentified:
    siren = number[:9]
    fetched = await search_number(client, number)
    if fetched.value is None and number != siren:
        fetched = await search_number(client, siren)
    if (hit := fetched.value) is None:
        absent = Absent(url=Source.REGISTRE.site, consulte_le=fetched.at)
        return Unidentified(registre=absent, name=name, siren=siren)

    registre = await follow_duplicate(client, hit, fetched.at)
    entreprise = registre.valeur
    sites = (*hit.etablissements, hit.entreprise.siege)
    etablissement = next((site for site in sites if site.siret == number), None)
    # A hidden name cannot be compared, and saying whether a guess is right would unmask it.
    name_agrees = not name or entreprise.nom_masque or agrees(name, hit)
    remarks = []
    if entreprise.siren != siren:
        remarks.append(
            f"Le SIREN {format_siren(siren)} est un doublon : "
            f"le registre le remplace par le {format_siren(entreprise.siren)}."
        )
    if number != siren and etablissement is None:
        remarks.append(
            f"L'établissement {format_siren(number)} est introuvable au registre : "
            "ce dossier porte sur la société, vérifiez le SIRET."
        )
    if not name_agrees:
        remarks.append(word_other_name(name, entreprise.nom))
    elif name and entreprise.nom_masque:
        remarks.append("Le nom saisi n'a pas pu être vérifié : le registre ne diffuse pas ce nom.")
    elif name and (others := [f"« {other} »" for other in list_other_names(name, hit)]):
        remarks.append(
            f"Non vérifié : {format_list(others)}. Ce numéro désigne seulement {entreprise.nom} : "
            "indiquez à part tout autre fournisseur."
        )
    return Identified(
        registre=registre,
        etablissement=etablissement,
        remarks=tuple(remarks),
        name_matches=name_agrees,
    )


def word_other_name(typed: str | None, registered: str) -> str:
    return (
        f"Le nom saisi, « {typed} », ne correspond pas à ce numéro, qui est celui "
        f"{prefix_de(registered)}."
    )
