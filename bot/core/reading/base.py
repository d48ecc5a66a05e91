"""Read a question about the team's suppliers as a whole.

Every word must be accounted for, so that « France Export » stays a name. After « mes
fournisseurs », the other words are looked for in the base, which says if it does not know one.
"""

import re
from dataclasses import replace

from bot.conversation.base_request import BaseRequest, Criterion, FileFormat
from bot.conversation.place import Place
from bot.conversation.request import Reply
from bot.store.threads import Thread
from pipeline.text.folding import fold

MAX_LENGTH = 160
MAX_NAME_WORDS = 2

_LEVEL = r"((risques?|niveau) )?"
# On folded text, and in this order: each takes its words out of it.
_CRITERIA = {
    Criterion.REDRESSEMENT: r"redress?e?ments?( judiciaires?)?|rj",
    Criterion.SAUVEGARDE: r"(procedures? de )?sauvegardes?",
    Criterion.LIQUIDATION: r"liquidations?( judiciaires?)?|liquide(e|s|es)?|lj",
    Criterion.PROCEDURE: r"procedures?( collectives?)?|faillites?|depots? de bilan|defaillants?",
    Criterion.UNRATED: r"(sans|(n ont |n a )?pas de) (notes?|niveaux?|scores?|notation|cotation)"
    r"|(non|pas) (note|evalue|cote|verifie|identifie)e?s?|indeterminee?s?|(dossiers? )?incomplets?",
    Criterion.CRITIQUE: rf"{_LEVEL}(critiques?|rouges?)",
    Criterion.ELEVE: rf"{_LEVEL}(elevee?s?|oranges?)",
    Criterion.MODERE: rf"{_LEVEL}(moderee?s?|jaunes?)",
    Criterion.FAIBLE: rf"{_LEVEL}(faibles?|verts?)",
    Criterion.AT_RISK: r"(a|plus) risques?|risque(e?s)|difficultes?|fragiles?|danger|v(ont|a) mal",
}
_EXPORT = r"export(s|e|er|ez)?|extraction|extrai[st]|extraire|telecharger?"
_FORMAT = r"csv|xlsx?|excel|tableur|classeur"
_LARGEST = r"(plus )?(gros|grosses|importants|grands)|principaux|premiers|top|depenses?"
_SUPPLIERS = r"fournisseurs|fourniseurs|frs|prestataires|sous traitants|portefeuille|panel|base"
_DETERMINERS = r"mes|nos|mon|notre|ma|les|des|quels?|lesquels|combien de|top"
_OURS = rf"\b({_DETERMINERS})( \w+){{0,3}} ({_SUPPLIERS})\b"
_WHICH = r"\b(qui|lesquels|lesquelles|ceux|combien (sont|en|ont)|(les|mes|nos)( \d+)? plus)\b"
_ABOUT_ONE = r"\b(leurs?|ses|son|sa|ils)\b|^(exporte[rz]?|telecharger?)( le| la| moi)?$"
_SMALL_WORDS = frozenset(
    fold(
        "le la les l un une des de du d mes mon ma nos notre ceux celles ce cette ces tous toutes "
        "tout toute qui que qu quel quels quelles lesquels lesquelles combien est sont ont ai a "
        "avons y t il ils en au aux et ou dans parmi pour par avec chez sur je j on nous tu vous "
        "me moi m ne n liste lister listes montre montrez donne donnez sors affiche voir fais "
        "faire faites envoie prepare peux pouvez veux voudrais faut stp svp s plait te merci "
        "bonjour salut actuellement aujourd hui moment encore deja cours fichier format erp sap "
        "complet codes code fournisseur entreprises societes acheteur acheteuse categorie famille "
        "criticite suivis geres classes tries"
    ).split()
)


def _take(pattern: str, text: str) -> tuple[bool, str]:
    """Whether the text has these words, and what is left without them."""
    rest, count = re.subn(rf"\b({pattern})\b", " ", text)
    return count > 0, rest


def read_base_request(text: str, *, names_base: bool = False) -> BaseRequest | None:
    """With `names_base`, the words must say that they are about several suppliers."""
    if len(text) > MAX_LENGTH or "\n" in text.strip() or ";" in text:
        return None
    rest = folded = fold(text)
    criteria = []
    for criterion, pattern in _CRITERIA.items():
        found, rest = _take(pattern, rest)
        criteria += [criterion] * found
    exports, rest = _take(_EXPORT, rest)
    has_format, rest = _take(_FORMAT, rest)
    largest, rest = _take(_LARGEST, rest)
    plural, rest = _take(_SUPPLIERS, rest)
    words = [word for word in rest.split() if word not in _SMALL_WORDS]
    limit = next((word for word in words if largest and re.fullmatch(r"[1-9]\d{0,2}", word)), None)
    words = [word for word in words if word != limit]
    if words:
        is_request = _names_ours(folded, bool(criteria or exports or largest))
    elif plural:
        is_request = bool(criteria or exports or largest or re.search(_OURS, folded))
    else:
        asks_which = (criteria or largest) and re.search(_WHICH, folded)
        is_request = bool(asks_which or (criteria if largest else exports))
        is_request &= largest or not names_base
    if not is_request or _has_name_word(folded):
        return None
    file_format: FileFormat = "csv" if "csv" in folded.split() else "xlsx"
    return BaseRequest(
        tuple(criteria),
        tuple(words),
        largest_first=largest or criteria == [Criterion.UNRATED],
        limit=int(limit) if limit else None,
        export=file_format if exports or has_format else None,
    )


def reads_as_name(text: str) -> bool:
    """Whether words that were read as a question could also be a company's name: « Export »."""
    words = fold(text).split()
    return (
        len(words) <= MAX_NAME_WORDS
        and _SMALL_WORDS.isdisjoint(words)
        and not re.search(rf"\?|\b({_FORMAT})\b", text, re.IGNORECASE)
    )


def _has_name_word(folded: str) -> bool:
    """« Orange Export » is a company: a colour is a level only in a phrase about suppliers."""
    is_phrase = re.search(
        rf"{_OURS}|{_WHICH}|\b(les|des|en|risques?|niveau|fournisseurs)\b", folded
    )
    return not is_phrase and bool(re.search(r"\b(rouge|orange|jaune|vert)\b", folded))


def _names_ours(folded: str, has_criterion: bool) -> bool:
    """« Les Fournisseurs Réunis » is a company, and « nos fournisseurs sont lents » a remark."""
    start = re.match(r"(mes|nos) fournisseurs\b(?! (sont|ont|ne|n|se|me|nous)\b)", folded)
    return bool(start or (has_criterion and re.search(_OURS, folded)))


def read_base_reply(reply: Reply, place: Place, thread: Thread) -> BaseRequest | None:
    """Under a dossier, « export » is its PDF, and a question is about that supplier."""
    under_dossier = bool(reply.cite or (thread.subject and not place.threadless))
    if thread.subject and re.search(_ABOUT_ONE, fold(reply.texte)):
        return None
    if (request := read_base_request(reply.texte, names_base=under_dossier)) is None:
        return None
    if not reply.interpelle and (under_dossier or request.words):
        return None  # Colleagues also talk of their suppliers.
    under_import = thread.subject is None and not place.threadless
    return replace(request, portefeuille=thread.portefeuille) if under_import else request
