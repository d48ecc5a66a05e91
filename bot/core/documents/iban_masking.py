"""Replace whole IBANs by keyed hashes, before anything is recorded."""

import hmac
from collections.abc import Sequence

from bot.conversation.ibans import HashedIban
from bot.conversation.request import Command, Content, Reply, Request, Submission, Upload
from bot.core.context import Services
from pipeline.documents.ibans import find_ibans, mask_ibans
from pipeline.domain.iban import Iban


async def hash_ibans(services: Services, ibans: Sequence[Iban]) -> tuple[HashedIban, ...]:
    if not ibans:
        return ()
    key = (services.iban_key or await services.store.ibans.load_key()).encode()
    key_id = hmac.new(key, b"key id", "sha256").hexdigest()[:16]
    return tuple(
        HashedIban(iban=iban, fingerprint=iban.fingerprint(key), key_id=key_id) for iban in ibans
    )


async def mask_request(services: Services, request: Request) -> Request:
    """The IBANs of a message go to `Request.ibans`. Those of a form or a filename are dropped."""
    content = request.contenu
    text = content.texte if isinstance(content, Command | Reply | Upload) else ""
    ibans = await hash_ibans(services, find_ibans(text))
    return request.model_copy(update={"contenu": _mask(content), "ibans": ibans})


def mask_filename(name: str) -> str:
    masked = mask_ibans(spaced := name.replace("_", " "))
    return name if masked == spaced else masked


def _mask(content: Content) -> Content:
    match content:
        case Command() | Reply():
            return content.model_copy(update={"texte": mask_ibans(content.texte)})
        case Upload():
            masked = {"texte": mask_ibans(content.texte), "nom": mask_filename(content.nom)}
            return content.model_copy(update=masked)
        case Submission():
            typed = {name: mask_ibans(text) for name, text in content.typed.items()}
            return content.model_copy(update={"typed": typed})
    return content
