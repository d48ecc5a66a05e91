"""The messages posted on a platform that cannot always be asked whether it has them."""

import sqlalchemy as sa

from bot.conversation.place import Message
from bot.store.database import Repository, insert_new, transaction
from bot.store.schema import sent_messages


class SentMessages(Repository):
    @transaction
    def add(self, connection: sa.Connection, key: str, message: Message, timestamp: float) -> None:
        insert_new(
            connection, sent_messages, id=key, message=message.model_dump_json(), le=timestamp
        )

    @transaction
    def find(self, connection: sa.Connection, key: str) -> Message | None:
        stored = connection.scalar(sa.select(sent_messages.c.message).filter_by(id=key))
        return Message.model_validate_json(stored) if stored else None
