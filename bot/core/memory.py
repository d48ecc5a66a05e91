"""The team's rulings on matches, as one person in one place may see them."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.conversation.place import Author, Place
from bot.conversation.surface import Surface
from bot.store.dossiers import TeamMemory
from pipeline.domain.dossier import Dossier, Writing
from pipeline.domain.screening import MatchDecision


class ReaderMemory:
    """The pipeline's `Memory`. In private, a guest, who may be the supplier, learns of no ruling.

    Those that the `shown` dossiers already hold stay: they are no secret there.
    """

    def __init__(
        self,
        team: TeamMemory,
        surface: Surface,
        place: Place,
        reader: Author,
        shown: Iterable[Dossier] = (),
    ) -> None:
        self._team = team
        self._surface = surface
        self._place = place
        self._reader = reader
        self._shown = {m.cle: m.decision for d in shown for m in d.faits.matches if m.decision}
        self._is_guest: bool | None = None

    async def decisions(self, keys: Sequence[str]) -> Mapping[str, MatchDecision]:
        decisions = await self._team.decisions(keys)
        shown = {key: self._shown[key] for key in keys if key in self._shown}
        if decisions == shown or not self._place.prive:
            return decisions
        if self._is_guest is None:  # Asked this late, it costs most dossiers no call.
            self._is_guest = await self._surface.is_guest(self._place, self._reader)
        return shown if self._is_guest else decisions

    async def writing(self, fingerprint: str) -> Writing | None:
        """A fingerprint covers the rulings, so a text that rests on one is not found without it."""
        return await self._team.writing(fingerprint)

    async def list_linked(self, key: str) -> Sequence[str]:
        return await self._team.list_linked(key)

    async def link(self, key: str, keys: Collection[str]) -> str:
        return await self._team.link(key, keys)
