"""What a release left behind: its databases as SQL, and the Slack workspace that it wrote in."""

import json
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import psycopg

from tests.fakes.postgres import find_programs
from tests.fakes.slack.buyer import Buyer
from tests.fakes.slack.workspace import Channel, Posted, User, Version

SAMPLES = Path(__file__).with_name("samples")
FIRST_RELEASE = "9e24723"
SLACK_URL = "http://slack.invalid"  # stands for the fake's address, which changes at each run


class Sample:
    def __init__(self, release, database_url):
        self.folder = SAMPLES / release / ("postgresql" if database_url else "sqlite")
        self._database_url = database_url

    def save(self, data_dir, slack, messages):
        """`messages` names those that the test goes back to."""
        self.folder.mkdir(parents=True)
        for name, sql in self._dump(data_dir).items():
            (self.folder / f"{name}.sql").write_text(sql.replace(slack.url, SLACK_URL), "utf-8")
        workspace = {
            "users": [asdict(user) for user in slack.users.values()],
            "channels": [asdict(channel) for channel in slack.channels.values()],
            "messages": [_dump_message(message) for message in slack.by_ts.values()],
            "named": {name: [message.channel, message.ts] for name, message in messages.items()},
        }
        text = json.dumps(workspace, ensure_ascii=False)
        (self.folder / "slack.json").write_text(f"{text}\n", "utf-8")

    def _dump(self, data_dir):
        if self._database_url:
            command = [find_programs() / "pg_dump", "--inserts", "--no-owner", self._database_url]
            lines = subprocess.check_output(command, text=True).splitlines()
            kept = (line for line in lines if line and not line.startswith(("--", "\\")))
            return {"fournisseur": "\n".join(kept) + "\n"}
        dumps = {}
        for file in data_dir.glob("*.sqlite"):
            with closing(sqlite3.connect(file)) as connection:
                dumps[file.stem] = "\n".join(connection.iterdump()) + "\n"
        return dumps

    def restore(self, data_dir, slack):
        """Gives the named messages, and the buyers by name."""
        for file in self.folder.glob("*.sql"):
            sql = file.read_text("utf-8").replace(SLACK_URL, slack.url)
            if self._database_url:
                with psycopg.connect(self._database_url) as connection:
                    connection.execute(sql)
            else:
                with closing(sqlite3.connect(data_dir / f"{file.stem}.sqlite")) as connection:
                    connection.executescript(sql)
        workspace = json.loads((self.folder / "slack.json").read_bytes())
        slack.number_from(100_000)  # past the ids that the sample holds
        slack.users |= {user["id"]: User(**user) for user in workspace["users"]}
        slack.channels |= {channel["id"]: Channel(**channel) for channel in workspace["channels"]}
        for fields in workspace["messages"]:
            version = Version(fields.pop("fallback"), fields.pop("blocks"))
            slack.keep(Posted(versions=[version], **fields))
        messages = {name: slack.by_ts[tuple(key)] for name, key in workspace["named"].items()}
        return messages, {user.name: Buyer(slack, user) for user in slack.users.values()}


def _dump_message(message):
    fields = ("channel", "ts", "thread_ts", "user", "metadata")
    last = message.versions[-1]
    return {name: getattr(message, name) for name in fields} | {
        "fallback": last.fallback,
        "blocks": last.blocks,
    }
