"""What only Teams has to say."""

from bot.conversation.views import NoticeView
from bot.wording.problems import refuse
from bot.wording.truncate import MAX_NAME, shorten

RECEIVED = "Demande reçue."
UNKNOWN_BUTTON = "Ce bouton n'est plus pris en charge."
UNREADABLE_CLICK = "Je n'ai pas pu lire ce clic : écrivez-moi votre demande."
PLACEHOLDER = NoticeView("Message à suivre.")
REPEAT = "Si ce message apparaît deux fois, il s'agit du même."
SHARED_PLACE = NoticeView(
    "Des personnes d'une autre organisation peuvent lire la conversation d'origine : "
    "je vous écris donc ici."
)
CANNOT_WRITE = NoticeView(
    "Je ne peux pas écrire dans la conversation d'origine : je vous écris donc ici."
)
NO_DIRECT_CHAT = refuse(
    "Je ne peux pas vous écrire en privé. Ajoutez l'application Fournisseur pour vous-même, "
    "depuis « Applications », puis refaites votre demande."
)
HOME_ELSEWHERE = NoticeView("Votre résumé vous attend dans notre conversation personnelle.")
FILE_ELSEWHERE = NoticeView(
    "Teams ne me laisse envoyer un fichier qu'en privé : il vous attend dans notre conversation "
    "personnelle."
)
CONSENT = "Acceptez pour enregistrer ce fichier dans votre OneDrive."
FILE_EXPIRED = refuse("Ce fichier n'est plus conservé. Redemandez-le.")
UPLOAD_ELSEWHERE = (
    "Teams ne me laisse lire un fichier que dans notre conversation personnelle : joignez-le "
    "là-bas, depuis votre appareil."
)
UPLOAD_INACCESSIBLE = (
    "Teams ne me laisse pas lire ce fichier : joignez-le de nouveau, depuis votre appareil."
)


def word_file_not_delivered(name: str) -> NoticeView:
    return refuse(
        f"« {shorten(name, MAX_NAME)} » n'a pas pu être enregistré dans votre OneDrive. Vérifiez "
        "qu'il y reste de la place, puis acceptez-le de nouveau ou redemandez-le."
    )
