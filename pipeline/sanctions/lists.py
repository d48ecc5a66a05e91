"""Every list, behind the one object that the rest of the pipeline uses."""

import asyncio
from collections.abc import Mapping
from typing import Self

from pipeline.domain.background import Mere
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.etranger import Etranger, ForeignEntreprise
from pipeline.domain.outcome import NOT_ASKED, Found, Unavailable, value_of
from pipeline.domain.screening import Screening
from pipeline.domain.source import Source
from pipeline.sanctions.current_list import CurrentList, ListDelays, ListReader
from pipeline.sanctions.screen import find_matches
from pipeline.sanctions.screened_names import (
    ScreenedName,
    list_foreign_subjects,
    list_subjects,
    read_mere,
)
from pipeline.settings import Settings
from pipeline.sources.client import Client


class SanctionsLists:
    """`client` must neither read nor fill a cache: a cached reply confirms nothing."""

    def __init__(
        self,
        client: Client,
        settings: Settings,
        readers: Mapping[Source, ListReader],
        delays: ListDelays | None = None,
    ) -> None:
        self._lists = {
            source: CurrentList(source, reader, client, settings, delays or ListDelays())
            for source, reader in readers.items()
        }
        self._fictional = settings.fictional
        self._tasks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        await asyncio.gather(*(current.load() for current in self._lists.values()))
        self._tasks = [asyncio.create_task(c.keep_current()) for c in self._lists.values()]
        if self._fictional:  # the demo's lists are small and local: nothing in it should come late
            await asyncio.gather(*(current.get() for current in self._lists.values()))
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def pending(self, source: Source) -> bool:
        """Whether `screen` would wait for a first download."""
        return self._lists[source].pending

    async def refresh(self, *, unless_recent: bool = False) -> None:
        """Ask every source now or, with `unless_recent`, those that have not just answered."""
        lists = self._lists.values()
        await asyncio.gather(*(current.refresh(unless_recent=unless_recent) for current in lists))

    async def screen(
        self,
        source: Source,
        *,
        entreprise: Entreprise | None,
        name: str | None = None,
        siren: str | None = None,
    ) -> Found[Screening] | Unavailable:
        """Screen a company and its officers or, without one, the `name` and `siren` typed."""
        return await self._screen(source, list_subjects(entreprise, name, siren))

    async def screen_etranger(
        self, source: Source, etranger: Etranger, entreprise: ForeignEntreprise | None
    ) -> Found[Screening] | Unavailable:
        if entreprise is None or entreprise.nom is None:
            return await self.screen(source, entreprise=None, name=etranger.nom)
        subjects = list_foreign_subjects(etranger.key, entreprise, etranger.nom)
        return await self._screen(source, subjects)

    async def screen_mere(self, mere: Mere) -> Mere:
        """The same parent, with what each list that could be read says of it."""
        subjects = [read_mere(mere)]
        screenings = {s.value: value_of(await self._screen(s, subjects)) for s in self._lists}
        return mere.model_copy(update=screenings)

    async def _screen(
        self, source: Source, subjects: list[ScreenedName]
    ) -> Found[Screening] | Unavailable:
        if not subjects:
            return NOT_ASKED
        copy = await self._lists[source].get()
        if isinstance(copy, Unavailable):
            return copy
        # A portfolio screens thousands of rows in a row, and nothing else here would yield.
        await asyncio.sleep(0)
        screening = Screening(
            liste_du=copy.dated,
            noms_cherches=tuple(
                dict.fromkeys(subject.name for subject in subjects if subject.name)
            ),
            siren_cherche=subjects[0].siren,
            correspondances=find_matches(copy.indexed, subjects),
        )
        return Found[Screening](valeur=screening, url=source.site, consulte_le=copy.confirmed_at)
