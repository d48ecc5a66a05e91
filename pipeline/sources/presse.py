"""Headlines from GDELT DOC 2.0. The match is on the name alone: they are never scored."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from urllib.parse import urlsplit

from pipeline.domain.background import Article
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.outcome import NOT_ASKED, Absent, Cause, Found, Unavailable
from pipeline.domain.source import Source
from pipeline.sources.client import Client, SourceError, SourceRequest
from pipeline.sources.reply import SourceReply
from pipeline.text.entreprise_names import split_name, strip_form

URL = "https://api.gdeltproject.org/api/v2/doc/doc"
MAX_ARTICLES = 5
MAX_TITLE = 200
# GDELT refuses a shorter keyword, a shorter phrase, or a long query.
MIN_WORD, MIN_PHRASE, MAX_PHRASE = 3, 5, 60

_TITLE = re.compile(r'("title"\s*:\s*")(.*?)("\s*,\s*"seendate")', re.DOTALL)
_ESCAPE = re.compile(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})?')
_LINK = re.compile(r"https?://[^\s<>|\"\\\x00-\x1f]+", re.IGNORECASE)


class _Page(SourceReply):
    articles: list[object]


class _Row(SourceReply):
    url: str
    title: str
    seendate: str


async def fetch_presse(
    client: Client, entreprise: Entreprise
) -> Found[tuple[Article, ...]] | Absent | Unavailable:
    if entreprise.nom_masque or entreprise.is_sole_trader or entreprise.diffusion_partielle:
        return NOT_ASKED
    names = (entreprise.nom, *entreprise.noms_usage[:1])
    return await search_presse(client, [strip_form(name) for name in names])


async def search_presse(
    client: Client, names: Sequence[str]
) -> Found[tuple[Article, ...]] | Absent | Unavailable:
    """The latest French headlines of the last three months."""
    if not (terms := _write_terms(names)):
        return NOT_ASKED
    params = (
        ("query", f"{terms} sourcelang:french"),
        ("mode", "artlist"),
        ("format", "json"),
        ("timespan", "3m"),
        ("sort", "datedesc"),
        ("maxrecords", "50"),
    )
    try:
        fetched = await client.read(SourceRequest(Source.PRESSE, URL, params), parse_articles)
    except SourceError as error:
        return Unavailable(cause=error.cause)
    if not fetched.value:
        return Absent(url=Source.PRESSE.site, consulte_le=fetched.at)
    # The match is on the whole text: a headline that names the company is less often a stray.
    spelled = [f" {' '.join(split_name(name))} " for name in names]
    articles = sorted(
        fetched.value,
        key=lambda a: not any(n in f" {' '.join(split_name(a.titre))} " for n in spelled),
    )
    return Found[tuple[Article, ...]](
        valeur=tuple(articles[:MAX_ARTICLES]), url=Source.PRESSE.site, consulte_le=fetched.at
    )


def _write_terms(names: Sequence[str]) -> str | None:
    terms: dict[str, None] = {}
    for name in names:
        # Letters and digits only, in lower case: anything else can be an operator.
        text = " ".join(re.findall(r"[^\W_]+", name.lower()))
        if len(text) > MAX_PHRASE:
            text = text[: MAX_PHRASE + 1].rsplit(" ", 1)[0]
        if len(text) >= MIN_PHRASE:
            terms[f'"{text}"'] = None
        elif len(text) >= MIN_WORD and " " not in text:
            terms[text] = None
    return f"({' OR '.join(terms)})" if len(terms) > 1 else next(iter(terms), None)


def parse_articles(body: bytes) -> tuple[Article, ...]:
    """Errors come as a sentence with status 200: only `{}` or an empty list is "nothing"."""
    text = body.decode("utf-8-sig", errors="replace")
    if text.lstrip().startswith("Please limit requests"):
        raise SourceError(Cause.QUOTA)
    response = _load(text)
    if response == {} or not (rows := _Page.model_validate(response).articles):
        return ()
    distinct: dict[tuple[str, ...], Article] = {}
    for article in _read_articles(rows):
        distinct.setdefault(split_name(article.titre), article)
    if not distinct:
        raise ValueError("no readable article")
    return tuple(sorted(distinct.values(), key=lambda article: article.vu_le, reverse=True))


def _load(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except ValueError:
        # GDELT leaves stray backslashes and bare quotes in its titles.
        text = _ESCAPE.sub(lambda found: found[0] if found[1] else "", text)
        text = _TITLE.sub(lambda found: found[1] + re.sub(r'\\?"', "'", found[2]) + found[3], text)
        return json.loads(text, strict=False)


def _read_articles(rows: list[object]) -> Iterator[Article]:
    for raw in rows:
        try:
            row = _Row.model_validate(raw)
            url, title = row.url, _tidy(row.title)
            # From the link itself, so that the site shown is the one that it opens.
            site = (urlsplit(url).hostname or "").removeprefix("www.")
            seen_on = date.fromisoformat(row.seendate[:8])
        except ValueError:
            continue
        if title and site and _LINK.fullmatch(url):
            yield Article(titre=title, url=url, site=site, vu_le=seen_on)


def _tidy(title: str) -> str:
    """GDELT puts spaces around punctuation."""
    title = "".join(c for c in " ".join(title.split()) if c.isprintable())
    title = re.sub(
        r"(?<=[0-9]) ?, (?=[0-9]{1,2}\b)| (?=[,.)])|(?<=\() ", lambda found: found[0].strip(), title
    )
    return title if len(title) <= MAX_TITLE else f"{title[: MAX_TITLE - 1]}…"
