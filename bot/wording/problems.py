"""Refusals, failures and short confirmations. Each says what to do next."""

from bot.conversation.form import FormErrors, FormView
from bot.conversation.place import Author
from bot.conversation.views import (
    NoticeView,
    ProgressView,
    Sentence,
    Tone,
)
from bot.wording.truncate import MAX_NAME, shorten
from pipeline.domain.dossier import Dossier
from pipeline.text.formats import format_datetime, format_number, prefix_de


def refuse(sentence: str) -> NoticeView:
    return NoticeView(sentence, Tone.WARNING)


FAILURE = NoticeView(
    "Je n'ai pas pu traiter cette demande à cause d'une erreur de mon côté : n'en concluez rien "
    "sur le fournisseur. Réessayez et, si cela se reproduit, prévenez votre administrateur.",
    Tone.UNCHECKED,
)
TRY_AGAIN = refuse("Je n'ai pas pu enregistrer votre demande : réessayez dans un instant.")
FORM_NOT_OPENED = refuse("Le formulaire n'a pas pu s'ouvrir : cliquez de nouveau sur le bouton.")
HOME_UNAVAILABLE = NoticeView(
    "Le résumé est indisponible pour le moment : réessayez dans un instant.", Tone.UNCHECKED
)
PLACE_LOST = refuse(
    "Je ne peux plus écrire là où vous m'avez sollicité. Refaites votre demande ailleurs, ou "
    "en privé."
)
SHARED_CHANNEL = refuse(
    "La conversation où vous m'avez sollicité est partagée avec une autre organisation, peut-être "
    "le fournisseur : je n'y publie rien. Envoyez-moi son nom en privé."
)
EXPIRED = refuse("Ce dossier n'est plus conservé, ou a changé depuis. Redemandez-le.")
NOT_IDENTIFIED = refuse("Il faut d'abord identifier l'entreprise : donnez-moi son SIREN.")
MEMBERS_ONLY = refuse("Cette action est réservée aux membres de l'organisation.")
CHOOSE_FIRST = NoticeView(
    "Dites-moi d'abord de quelle entreprise il s'agit : choisissez-la dans la liste s'il y en a "
    "une, ou donnez son SIREN, ou son nom et sa ville."
)
NO_DOSSIER = NoticeView(
    "Il n'y a pas de dossier en cours ici. Donnez-moi le nom ou le SIREN d'un fournisseur."
)


def word_form_errors(form: FormView, errors: FormErrors) -> NoticeView:
    return refuse("\n".join(("Ce formulaire n'est pas enregistré.", *form.list_errors(errors))))


def word_form_sent(author: Author) -> NoticeView:
    return NoticeView(f"Formulaire rempli par {author.nom or 'un collègue'}.")


def word_no_homonyme(dossier: Dossier) -> NoticeView:
    return NoticeView(
        f"Entendu, j'écarte {shorten(dossier.name, MAX_NAME)}. Répondez ici avec le SIREN de la "
        "bonne entreprise, qui figure sur ses factures, ou avec son nom et sa ville."
    )


def word_unknown_quote(dossier: Dossier) -> NoticeView:
    return refuse(
        "Je ne sais pas de quel fournisseur parle le message cité. Le dossier en cours est celui "
        f"{prefix_de(shorten(dossier.name, MAX_NAME))} : reposez votre question sans citation, "
        "ou donnez d'abord le nom d'un autre fournisseur."
    )


def word_not_refreshed(dossier: Dossier) -> NoticeView:
    return NoticeView(
        f"Je n'ai pas pu actualiser le dossier {prefix_de(shorten(dossier.name, MAX_NAME))} : "
        f"je m'en tiens à celui du {format_datetime(dossier.etabli_le)}. Réessayez plus tard.",
        Tone.UNCHECKED,
    )


def word_reading_file(filename: str) -> ProgressView:
    reading = Sentence("Lecture du fichier…", tone=Tone.PENDING)
    return ProgressView(shorten(filename, MAX_NAME) or "Fichier", status=reading)


def word_file_too_large(max_bytes: int) -> str:
    size = format_number(max_bytes / 2**20, 1)
    return f"Ce fichier dépasse {size} Mo : envoyez-le en plusieurs parties."


def word_too_many_requests(per_hour: int) -> NoticeView:
    return refuse(
        f"Vous avez atteint la limite de {format_number(per_hour)} demandes par heure : celle-ci "
        "n'a pas été traitée. Réessayez plus tard ou, pour une liste, envoyez-moi un fichier."
    )


def word_question_too_long(limit: int) -> NoticeView:
    return refuse(f"Ce message dépasse {format_number(limit)} caractères : raccourcissez-le.")


def word_no_chart(dossier: Dossier) -> NoticeView:
    return NoticeView(
        f"Ce dossier ne contient pas de comptes à tracer pour {shorten(dossier.name, MAX_NAME)}."
    )
