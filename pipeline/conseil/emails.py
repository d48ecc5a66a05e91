"""The e-mail that asks a supplier for papers: in French or, abroad, in English."""

from collections.abc import Sequence

from pipeline.conseil.foreign_pieces import list_papers
from pipeline.conseil.pieces import Piece, explain_no_contact, list_pieces
from pipeline.domain.dossier import Dossier
from pipeline.domain.facts import Facts
from pipeline.domain.value import Value
from pipeline.text.formats import format_siren

FRENCH_CLOSING = "Avec nos remerciements et nos meilleures salutations,\n\nLe service achats"
ENGLISH_CLOSING = "Kind regards,\n\nThe procurement team"


class Email(Value):
    subject: str
    body: str


def write_email(dossier: Dossier, pieces: Sequence[Piece] = ()) -> Email | None:
    """None when `explain_no_contact` has a reason not to write. It asks for all by default."""
    if explain_no_contact(dossier.faits):
        return None
    if dossier.faits.etranger:
        return _write_in_english(dossier.faits)
    entreprise = dossier.faits.entreprise
    # What the buyer typed may hold a typo or a remark: only the registry's name is sent.
    name = entreprise.nom if entreprise and not entreprise.nom_masque else None
    siren = entreprise.siren if entreprise else dossier.siren
    about = (name or "votre entreprise") + (f" (SIREN {format_siren(siren)})" if siren else "")
    asked = pieces or list_pieces(dossier)
    items = "\n".join(f"{n}. {piece.name}" for n, piece in enumerate(asked, 1))
    return Email(
        subject="Pièces pour votre dossier fournisseur" + (f" : {name}" if name else ""),
        body="Madame, Monsieur,\n\n"
        f"Afin de tenir à jour notre dossier fournisseur concernant {about}, pourriez-vous nous "
        f"transmettre les pièces suivantes ?\n\n{items}\n\n"
        "Nous vous serions reconnaissants de nous les adresser sous quinze jours. Si l'une d'elles "
        "ne s'applique pas à votre situation, il suffit de nous l'indiquer.\n\n"
        f"{FRENCH_CLOSING}",
    )


def _write_in_english(facts: Facts) -> Email:
    """Only a source's name is sent: what was typed may hold a typo."""
    numero = facts.etranger.numero if facts.etranger and facts.name else None
    about = (facts.name or "your company") + (f" (registration no. {numero})" if numero else "")
    items = "\n".join(
        f"{n}. {paper.english[0].upper()}{paper.english[1:]}"
        for n, (paper, _) in enumerate(list_papers(facts), 1)
    )
    return Email(
        subject="Documents for your supplier file" + (f": {facts.name}" if facts.name else ""),
        body="Dear Sir or Madam,\n\n"
        f"To keep our supplier file on {about} up to date, could you please send us the "
        f"following?\n\n{items}\n\n"
        "We would be grateful to receive them within two weeks. If one does not apply to you, "
        f"just let us know.\n\n{ENGLISH_CLOSING}",
    )
