"""Check each watched supplier once a day, then send the alerts and reminders that are due."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from typing import Any

from bot.conversation.surface import SurfaceUnavailable
from bot.conversation.veille import Alert, AlertKind, Veille
from bot.core.context import Services, make_id
from bot.core.memory import ReaderMemory
from bot.core.record.echeances import list_deadlines
from bot.core.record.journal_entries import DailyChecks, describe_alert
from bot.core.record.reviews import flag_worsened
from bot.core.record.transmitted import load_transmitted
from bot.core.veille.alerts import list_outages, list_urgent
from bot.core.veille.delivery import Delivery, deliver_all
from bot.core.veille.digest import list_digests
from bot.core.veille.reminders import list_reminders
from bot.core.veille.rotation import list_rotation_notices
from bot.core.veille.subscriptions import page_veilles
from pipeline.conseil.changes import list_changes
from pipeline.domain.veille import VeilleState

logger = logging.getLogger(__name__)

DAYS_BETWEEN_WARNINGS = 7


async def run_daily_veille(services: Services) -> bool:
    """Safe to run again: a watch that is up to date is skipped. True if all is done."""
    today, complete, lists_fresh = services.today, True, False
    checks = DailyChecks(services)
    rotating = await services.store.veilles.list_in_rotation()
    async for stored in page_veilles(services):
        page = [replace(v, state=v.state.schedule(in_rotation=v.id in rotating)) for v in stored]
        due = [v for v in page if v.state.passage != today or v.state.up_to_date_on < today]
        if due and not lists_fresh:  # A process that has just started is already reading them.
            await services.pipeline.refresh_lists(unless_recent=True)
            lists_fresh = True
        latest = {veille.id: veille for veille in page}
        for veilles in _group_by_audience(due):
            try:
                for veille, state in zip(veilles, await _recheck(services, veilles), strict=True):
                    await _record(services, veille, state, today)
                    latest[veille.id] = replace(veille, state=state)
                    complete &= state.up_to_date_on >= today
            except SurfaceUnavailable:  # One person's private watches hold up nobody else's.
                logger.warning("check postponed: the platform did not say who is a guest")
                complete = False
        checks.count(latest.values())
        if due:
            await _tell(services, list_urgent)
    await checks.record()
    lists = (list_urgent, list_reminders, list_outages, list_rotation_notices, list_digests)
    told = [await _tell(services, list_due) for list_due in lists]
    logger.info("round done", extra={"complete": complete and all(told)})
    return complete and all(told)


def _group_by_audience(veilles: list[Veille]) -> list[list[Veille]]:
    """Those of one team's open channels, or one person's private ones."""
    groups = defaultdict(list)
    for veille in veilles:
        groups[veille.place.tenant, veille.author.id if veille.place.prive else None].append(veille)
    return list(groups.values())


async def _recheck(services: Services, veilles: list[Veille]) -> list[VeilleState]:
    place, author, states = veilles[0].place, veilles[0].author, [v.state for v in veilles]
    team, surface = services.store.memory(place.tenant), services.surfaces[place.plateforme]
    memory = ReaderMemory(team, surface, place, author, (state.dossier for state in states))
    states = await services.pipeline.recheck(states, memory)
    await flag_worsened(services, place, author, (state.dossier for state in states))
    return states


async def _record(services: Services, veille: Veille, state: VeilleState, today: date) -> None:
    known, siren = veille.state, state.dossier.siren
    # On both sides: accounts that a colleague gave are no news.
    transmitted = await load_transmitted(services, veille.place, veille.author, siren)
    known = known.model_copy(update={"dossier": transmitted.add_to(known.dossier)})
    state = state.model_copy(update={"dossier": transmitted.add_to(state.dossier)})
    changes = list_changes(known, state.dossier)
    dossier, alerts = state.dossier, []

    def add(kind: AlertKind, **fields: Any) -> None:
        keys = [change.cle for change in fields.get("changements", ())]
        alerts.append(
            Alert(
                id=make_id(veille.id, kind, today.isoformat(), *keys),
                urgence=kind,
                veille=veille.id,
                lieu=veille.place.in_thread(""),
                auteur=veille.author,
                nom=dossier.name,
                siren=dossier.key or "",
                le=today,
                **fields,
            )
        )

    if urgent := tuple(change for change in changes if change.urgent):
        add(AlertKind.URGENT, changements=urgent, dossier=dossier)
    if others := tuple(change for change in changes if not change.urgent):
        add(AlertKind.DIGEST, changements=others)
    silent_sources = state.list_unanswered(today)
    told_on = state.aveugle_dit_le if silent_sources else None
    if silent_sources and (told_on is None or (today - told_on).days >= DAYS_BETWEEN_WARNINGS):
        add(AlertKind.OUTAGE, muettes={source: state.read_on(source) for source in silent_sources})
        told_on = today
    state = state.model_copy(update={"aveugle_dit_le": told_on})
    await services.store.veilles.record(
        replace(veille, state=state),
        alerts,
        services.timestamp,
        [describe_alert(services, alert, dossier) for alert in alerts],
        list_deadlines(services, veille.place, veille.author, dossier),
    )


async def _tell(
    services: Services, list_due: Callable[[Services, str], Awaitable[list[Delivery]]]
) -> bool:
    told = [await deliver_all(await list_due(services, name)) for name in services.surfaces]
    return all(told)
