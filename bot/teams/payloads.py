"""Teams' activities, read as requests. Pure: nothing here may delay the HTTP answer."""

import html
import re
from typing import Any

from microsoft_teams.api.activities import AdaptiveCardInvokeActivity, MessageActivity
from microsoft_teams.api.models import ActivityBase, Attachment, MentionEntity
from pydantic import ValidationError

from bot.conversation.home import OPEN
from bot.conversation.place import Author, Place
from bot.conversation.request import (
    Action,
    Click,
    Command,
    Content,
    Reply,
    Request,
    Submission,
    Upload,
)
from bot.teams.cards.form import FIELD_PREFIX, SUBMIT
from bot.teams.places import THREAD_SEPARATOR, is_channel, is_direct
from bot.teams.quotes import read_quoted
from pipeline.documents.ibans import find_ibans

REPLY_PRIVATELY = "prive"  # as a request's `retour`: it comes from a shared channel

FILE_TYPE = "application/vnd.microsoft.teams.file.download.info"
TAG = re.compile(r"<at(?: [^<>]*)?>[^<>]*</at>|<quoted [^<>]*/>")
ENTITY = re.compile(r"&#?\w{1,10};")
COMMAND = re.compile(r"/fournisseur\b\s*", re.IGNORECASE)
TYPED_MENTION = re.compile(r"@fournisseur(?:[\s,:]+|$)", re.IGNORECASE)  # typed, or pasted
# Outside the personal chat Teams tells a bot nothing of a file: only the words show one.
FILE_WORDS = re.compile(
    r"\bci[- ]joint|\bpi[eè]ces? jointes?\b|\ben pj\b|\w\.(?:csv|ods|xlsx?|pdf|xml)\b"
    r"|\b(?:(?:voici|voil[aà]|joins) (?:l[ae]|les|une?)"
    r"|(?:voici|voil[aà]|joins|(?:analys|import|cribl|v[eé]rifi)e[rz]?)"
    r" (?:ma|mon|mes|notre|nos|ce|cette|ces)) (?:liste|fichier|classeur|tableau)s?\b"
    r"|\b(?:voici|voil[aà]|joins) (?:\w+['’ ]){1,3}(?:facture|liasse|attestation|k-?bis|rib)s?\b",
    re.IGNORECASE,
)
ASKS_FOR_PDF = re.compile(r"(?!.*\b(?:ci[- ]joint|voici)).*(?<!\.)\bpdf\b", re.IGNORECASE)
LIST_WORDS = re.compile(r"\b(?:liste|fichier)s?\b|^(?:Liste|Fichier)s? .*fournisseurs\b")


def read_text(text: str) -> str:
    """What the author typed, without mentions or quotations. `Print&copy` holds no entity."""
    text = ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub(" ", text))
    # Line ends and tabs stay: they tell a pasted list from one name.
    lines = re.sub(r"[^\S\r\n\t]+", " ", text.encode(errors="replace").decode()).splitlines()
    return "\n".join(filter(None, (line.strip(" ") for line in lines))).strip()


def read_channel_kind(activity: ActivityBase) -> str | None:
    """A channel's kind: standard, private or shared. None elsewhere, or if Teams does not say."""
    data = activity.channel_data
    if data is None or data.channel is None:
        return None
    return data.channel.type or ("standard" if data.team else None)


def read_team(activity: ActivityBase) -> str:
    team = activity.channel_data.team if activity.channel_data else None
    return (team.id if team else None) or ""


def read_place(activity: ActivityBase) -> Place:
    channel, _, thread = activity.conversation.id.partition(THREAD_SEPARATOR)
    is_standard = read_channel_kind(activity) == "standard"
    return Place(
        plateforme="teams",
        equipe=read_tenants(activity).pop(),
        canal=channel,
        fil=thread,
        prive=not is_standard,
        adresse=activity.service_url or "",
        team_id=read_team(activity) if is_standard else "",
    )


def read_tenants(activity: ActivityBase) -> set[str]:
    tenant = activity.channel_data.tenant if activity.channel_data else None
    tenant_ids = (activity.conversation.tenant_id, tenant.id if tenant else None)
    return {tenant_id.lower() for tenant_id in tenant_ids if tenant_id}


def read_author(activity: ActivityBase) -> Author:
    return Author(id=activity.from_.id, nom=activity.from_.name or "")


def build_request(activity: ActivityBase, content: Content, key: str = "") -> Request:
    return Request(
        id=f"teams:{activity.conversation.id}:{key or activity.id}",
        lieu=read_place(activity),
        auteur=read_author(activity),
        contenu=content,
        retour=REPLY_PRIVATELY if read_channel_kind(activity) == "shared" else "",
    )


def read_upload(attachment: Attachment, text: str) -> Upload:
    content = attachment.content if isinstance(attachment.content, dict) else {}
    reference = str(content.get("downloadUrl") or "")
    return Upload(
        nom=attachment.name or "fichier", reference=reference, interpelle=True, texte=text
    )


def mentions_file(text: str, *, new_thread: bool) -> bool:
    """Whether words present a file. Under a dossier, a list may be one of sanctions."""
    if ASKS_FOR_PDF.match(text) or find_ibans(text):
        return False
    return bool(FILE_WORDS.search(text) or (new_thread and LIST_WORDS.search(text)))


def read_message(activity: MessageActivity) -> list[Request]:
    """Empty for all that is not for the bot: with its consent, it hears a whole channel."""
    place, text = read_place(activity), read_text(activity.text)
    mentions = {e.mentioned.id for e in activity.entities or () if isinstance(e, MentionEntity)}
    addressed = activity.recipient.id in mentions or is_direct(place)
    if typed := TYPED_MENTION.match(text):
        text, addressed = text[typed.end() :], True
    new_thread = is_channel(place) and place.fil in ("", activity.id)
    if addressed:
        text = text.lstrip(",: ")
        # Every message also carries its own text as an attachment, which is not a file.
        attachments = [p for p in activity.attachments or () if p.content_type == FILE_TYPE]
        if attachments:  # The words that come with a file present it: they are not a name.
            return [
                build_request(activity, read_upload(attachment, text), f"{activity.id}:{index}")
                for index, attachment in enumerate(attachments)
            ]
    content: Command | Reply | Upload
    if not activity.text:  # a picture, or another kind of card's button
        return []
    if command := COMMAND.match(text):
        content = Command(texte=text[command.end() :])
    elif addressed and not is_direct(place) and mentions_file(text, new_thread=new_thread):
        content = Upload(nom="fichier", reference="", interpelle=True)
    elif new_thread:
        if not addressed:
            return []
        content = Command(texte=text, libre=True)
    elif addressed or place.fil:
        for_others = bool(mentions) and not addressed
        quoted = read_quoted(activity) if place.threadless else ""
        content = Reply(texte=text, interpelle=addressed, pour_autrui=for_others, cite=quoted)
    else:
        return []
    return [build_request(activity, content)]


def read_field(data: dict[str, Any], name: str) -> str:
    value = data.get(name)
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def read_click(activity: AdaptiveCardInvokeActivity) -> Request | None:
    """None for a button that this release does not know."""
    verb, data = activity.value.action.verb or "", activity.value.action.data
    value = read_field(data, "valeur")
    if verb == OPEN:
        return build_request(activity, Command(texte=value, bouton=True))
    if verb == SUBMIT:
        return read_submission(activity)
    if verb not in set(Action):
        return None
    click = Click(
        action=Action(verb),
        valeur=value,
        message=activity.reply_to_id or "",
        depuis_accueil=bool(data.get("accueil")) and is_direct(read_place(activity)),
    )
    return build_request(activity, click)


def read_submission(activity: AdaptiveCardInvokeActivity) -> Request | None:
    data = activity.value.action.data
    try:
        click = Click.model_validate_json(read_field(data, SUBMIT))
    except ValidationError:
        return None
    keys = (key for key in data if key.startswith(FIELD_PREFIX))
    typed = {key.removeprefix(FIELD_PREFIX): read_field(data, key) for key in keys}
    card = activity.reply_to_id or ""
    return build_request(activity, Submission(click=click, typed=typed, card=card))
