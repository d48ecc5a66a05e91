"""Monday's digest for each place: the changes that could wait, and the papers about to lapse."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial

from bot.conversation.achat import Achat
from bot.conversation.place import Author, Place
from bot.conversation.reminder import Reminder, ReminderKind
from bot.conversation.surface import PlaceLost, SendKey, SurfaceUnavailable
from bot.conversation.veille import Alert, AlertKind
from bot.conversation.views import View
from bot.core.context import Services, make_id
from bot.core.record.achat import load_achats
from bot.core.veille.delivery import Delivery, post_unasked, stop_unreachable
from bot.core.veille.reminders import mark_told
from bot.wording import attestations as wording
from bot.wording.veille import word_digest
from pipeline.conseil.emails import Email
from pipeline.conseil.pieces import explain_no_contact
from pipeline.domain.clock import PARIS
from pipeline.domain.source import Source

PAGE_SIZE = 20
MAX_EMAIL_MESSAGES = 5  # more come as one file


async def list_digests(services: Services, platform: str) -> list[Delivery]:
    """Those of this week that are not told yet."""
    store, today = services.store, services.today
    monday = today - timedelta(days=today.weekday())
    before = datetime.combine(monday, time(), PARIS).timestamp()
    alert_ids = await store.veilles.list_batches(platform, AlertKind.DIGEST, before)
    papers = defaultdict(list)
    for paper in await store.reminders.list_due(
        platform, {ReminderKind.ATTESTATION}, monday, before
    ):
        papers[paper.lieu.in_thread("").key].append(paper)
    return [
        partial(_deliver, services, alert_ids.get(place_key, []), papers[place_key])
        for place_key in dict.fromkeys((*alert_ids, *papers))
    ]


async def _deliver(services: Services, alert_ids: list[str], papers: list[Reminder]) -> None:
    store = services.store
    batch = await store.veilles.take_batch(alert_ids)
    papers, retried = await store.reminders.take(papers)
    if not (batch.alerts or papers):
        return
    emails, excluded = await _write_emails(services, papers)
    section = wording.word_lapsing(papers, excluded, services.today) if papers else None
    achats = await _load_achats(services, batch.alerts)
    views: list[View] = [*word_digest(sorted(batch.alerts, key=_rank), achats, PAGE_SIZE, section)]
    if len(emails) <= MAX_EMAIL_MESSAGES:
        views += (wording.word_email(name, email) for name, email in emails)
    first = batch.alerts[0] if batch.alerts else papers[0]
    name = make_id(first.id, *(f"{p.id} {p.echeance}" for p in papers)) if papers else first.id
    key = SendKey(name, batch.retried or retried)
    try:
        place = await _send(services, first.lieu, first.auteur, views, key)
    except PlaceLost:
        await stop_unreachable(services, batch.alerts)
        await mark_told(services, papers, reached=False)
    else:
        if len(emails) > MAX_EMAIL_MESSAGES:
            file = wording.write_emails(emails, services.today)
            surface, file_key = services.surfaces[place.plateforme], f"{key.key}-courriels"
            with suppress(PlaceLost):
                await surface.upload(place, first.auteur, file, SendKey(file_key, key.retried))
        await mark_told(services, papers)
    await store.veilles.drop_batch(alert_ids)


async def _load_achats(services: Services, alerts: Sequence[Alert]) -> dict[str, Achat]:
    """As an alert of its own would give them: from the lists that the watch's author may see."""
    keys = defaultdict(set)
    for alert in alerts:
        keys[alert.lieu.in_thread(""), alert.auteur].add(alert.siren)
    achats: dict[str, Achat] = {}
    for (place, author), watched in keys.items():
        achats |= await load_achats(services, place, author, watched)
    return achats


def _rank(alert: Alert) -> tuple[bool, str]:
    """Routine notices are most of a large base's changes, and would hide the others."""
    return all(change.source is Source.BODACC for change in alert.changements), alert.nom


async def _send(
    services: Services, place: Place, author: Author, views: Sequence[View], key: SendKey
) -> Place:
    place = (await post_unasked(services, place, author, views[0], key)).lieu
    surface = services.surfaces[place.plateforme]
    try:
        for position, view in enumerate(views[1:]):
            await surface.post(place, view, SendKey(f"{key.key}-{position}", key.retried))
    except PlaceLost as error:  # Only a first message can tell that nobody is left to write to.
        raise SurfaceUnavailable from error
    return place


async def _write_emails(
    services: Services, papers: Sequence[Reminder]
) -> tuple[list[tuple[str, Email]], set[str]]:
    """One for each supplier, with its name; and the keys of those that must not be written to."""
    by_fournisseur = defaultdict(list)
    for paper in papers:
        by_fournisseur[paper.siren].append(paper)
    emails, excluded = [], set()
    for key, own in by_fournisseur.items():
        known = await services.store.reminders.list_known_dossiers(own[0])
        if known and explain_no_contact(known[0].faits):
            excluded.add(key)
        else:
            emails.append((own[0].nom, wording.write_email(own, services.today)))
    return emails, excluded
