"""Where a conversation takes place, and who writes."""

import hashlib
from typing import Literal

from pipeline.domain.value import Value

Platform = Literal["slack", "teams", "terminal"]


class Place(Value):
    plateforme: Platform
    equipe: str  # the tenant
    canal: str
    fil: str = ""  # the thread's root; empty outside a thread, and in chats that have none
    prive: bool = True  # False only for a channel known to be open to the whole team
    adresse: str = ""  # where the platform wants its calls (Teams' service URL)
    team_id: str = ""  # in Teams, for a standard channel: the team through which it is searched

    @property
    def tenant(self) -> str:
        return f"{self.plateforme}:{self.equipe}"

    @property
    def key(self) -> str:
        """The conversation's key, and its ADK session id. Teams ids are too long to use whole."""
        return hashlib.sha256(f"{self.tenant}\n{self.canal}\n{self.fil}".encode()).hexdigest()

    @property
    def threadless(self) -> bool:
        """One supplier follows another here, with no thread to keep them apart."""
        return not self.fil or self.plateforme == "terminal"

    def in_thread(self, thread: str) -> "Place":
        return self.model_copy(update={"fil": thread})


class Author(Value):
    id: str
    nom: str = ""


class Message(Value):
    """A message of ours. `lieu` is the conversation that it belongs to, or has just opened."""

    lieu: Place
    id: str
