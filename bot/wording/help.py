"""How to use the bot: help, the welcome, and the answer to words that name no supplier."""

from typing import NamedTuple

from bot.conversation.place import Platform
from bot.conversation.views import NoticeView, ReportView, Section, Sentence


class Instructions(NamedTuple):
    """The words that tell how to do each thing on one platform."""

    prefix: str  # what to type before a name
    command: str  # what is always read as a name
    question: str
    portefeuille: str
    document: str
    tips: tuple[str, ...] = ()


USAGE: dict[Platform, Instructions] = {
    "slack": Instructions(
        prefix="/fournisseur ",
        command="/fournisseur Nom",
        question="Répondez dans le fil du dossier",
        portefeuille="Envoyez-moi un fichier CSV, Excel, ODS ou FEC en message direct",
        document="Déposez dans le fil du dossier, ou en message direct,",
    ),
    "teams": Instructions(
        prefix="@Fournisseur ",
        command="/fournisseur Nom",
        question="Répondez sous le dossier (en me mentionnant, dans un canal ou un groupe)",
        portefeuille="Envoyez-moi un fichier CSV, Excel, ODS ou FEC dans notre conversation "
        "personnelle",
        document="Déposez dans notre conversation personnelle",
        tips=("Dans notre conversation personnelle, inutile de me mentionner : le nom suffit.",),
    ),
    "terminal": Instructions(
        prefix="",
        command="fournisseur dossier Nom",
        question="Écrivez à la suite du dossier",
        portefeuille="Lancez « fournisseur portefeuille FICHIER »",
        document="Donnez le chemin d'un fichier :",
    ),
}
TAGLINE = "Le dossier de risque d'un fournisseur, tiré des données publiques et sourcé."
LIMITS = (
    "Vous parlez à un assistant automatique, qui peut recourir à une IA. Il ne vérifie ni "
    "l'authenticité d'un document, ni le titulaire d'un IBAN, ni les actionnaires."
)


def word_help(platform: Platform, title: str = "Comment m'utiliser") -> ReportView:
    usage = USAGE[platform]
    prefix = usage.prefix
    sections = {
        "Demander un dossier": (
            f"{prefix}855 200 507",
            *usage.tips,
            "C'est le SIREN de Michelin. Un nom, avec ou sans ville, un SIRET ou un numéro de TVA "
            "conviennent aussi.",
        ),
        "Poser une question": (
            f"{usage.question} : « pourquoi ce niveau ? », « leur CA sur 3 ans ? », "
            "« sors le PDF », « préviens-moi si ça bouge ».",
        ),
        "Contrôler un document": (
            f"{usage.document} une liasse, une facture, un RIB ou une attestation.",
            "Sans fichier, collez un IBAN ou écrivez « urssaf reçue le 15/12 ».",
        ),
        "Décider et garder une trace": (
            "Sous un dossier, choisissez « Demander validation », ou écrivez « note : livre en "
            "retard ».",
            f"{prefix}journal",
        ),
        "Voir plusieurs fournisseurs": (
            f"{prefix}comparer 855 200 507 ; 552 032 534",
            f"{prefix}résumé",
            f"{prefix}mes fournisseurs en redressement",
            f"{prefix}export",
            f"{usage.portefeuille} pour passer toute votre liste en revue.",
        ),
    }
    return ReportView(
        title,
        TAGLINE,
        sections=tuple(
            Section(name, tuple(map(Sentence, lines))) for name, lines in sections.items()
        ),
        footer=LIMITS,
    )


def word_welcome(platform: Platform) -> ReportView:
    return word_help(platform, "Bonjour, je suis Fournisseur")


def word_no_name(platform: Platform) -> NoticeView:
    usage = USAGE[platform]
    return NoticeView(
        f"Donnez-moi le nom ou le SIREN d'un fournisseur. {usage.question} pour poser une "
        f"question. Si votre message était bien un nom, tapez « {usage.command} »."
    )
