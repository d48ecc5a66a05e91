"""Send the alerts that a daily check has stored: urgent changes, and sources that stay down."""

from functools import partial

from bot.conversation.surface import PlaceLost, SendKey
from bot.conversation.veille import AlertKind
from bot.core.context import Services
from bot.core.record.team_record import load_team_record
from bot.core.record.transmitted import load_transmitted
from bot.core.veille.delivery import Delivery, make_subject, post_unasked, stop_unreachable
from bot.store.veilles import AlertBatch
from bot.wording.veille import word_alert, word_sources_down


async def _list_alerts(kind: AlertKind, services: Services, platform: str) -> list[Delivery]:
    batches = await services.store.veilles.list_batches(platform, kind, float("inf"))
    return [partial(_deliver, services, alert_ids) for alert_ids in batches.values()]


list_urgent = partial(_list_alerts, AlertKind.URGENT)
list_outages = partial(_list_alerts, AlertKind.OUTAGE)


async def _deliver(services: Services, alert_ids: list[str]) -> None:
    batch = await services.store.veilles.take_batch(alert_ids)
    try:
        if batch.alerts:
            await _send(services, batch)
    except PlaceLost:
        await stop_unreachable(services, batch.alerts)
    await services.store.veilles.drop_batch(alert_ids)


async def _send(services: Services, batch: AlertBatch) -> None:
    first = batch.alerts[0]
    key = SendKey(first.id, batch.retried)
    if first.dossier is None:
        await post_unasked(services, first.lieu, first.auteur, word_sources_down(batch.alerts), key)
        return
    transmitted = await load_transmitted(services, first.lieu, first.auteur, first.siren)
    record = await load_team_record(services, first.lieu, first.auteur, first.dossier)
    view = word_alert(first, transmitted.add_to(first.dossier), services.today, record)
    message = await post_unasked(services, first.lieu, first.auteur, view, key)
    await make_subject(services, message, first.auteur, first.id, first.dossier)
