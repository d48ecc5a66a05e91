"""The zip that an administrator uploads."""

import json
from io import BytesIO
from zipfile import ZipFile

import jsonschema
import pytest
from PIL import Image

from bot.conversation.request import Command
from bot.core.reading.command import read_command
from bot.core.reading.kinds import Keyword
from bot.teams.package import build_package
from pipeline.settings import SettingsError
from tests.fakes.teams.tenant import CLIENT_ID
from tests.shared import DATA, needs_shared


@pytest.fixture
def package():
    return ZipFile(BytesIO(build_package(CLIENT_ID.upper())))


@pytest.fixture
def manifest(package):
    return json.loads(package.read("manifest.json"))


@needs_shared
def test_the_manifest_follows_its_schema(manifest):
    schema = DATA / f"schemas/teams-manifest-{manifest['manifestVersion']}.json"
    # Not `jsonschema.validate`: a part of the schema that we do not use is no Python pattern.
    validator = jsonschema.Draft4Validator(json.loads(schema.read_bytes()))

    assert list(validator.iter_errors(manifest)) == []
    assert not validator.is_valid(manifest | {"packageName": "fournisseur"})


def test_the_manifest_asks_for_what_the_bot_uses(manifest):
    (bot,) = manifest["bots"]
    (permission,) = manifest["authorization"]["permissions"]["resourceSpecific"]

    assert "${" not in json.dumps(manifest)
    assert manifest["id"] == bot["botId"] == manifest["webApplicationInfo"]["id"] == CLIENT_ID
    assert bot["supportsFiles"]
    assert permission["name"] == "ChannelMessage.Read.Group"
    for command in bot["commandLists"][0]["commands"]:
        assert isinstance(read_command(Command(texte=command["title"])), Keyword)


def test_the_zip_is_flat_and_its_icons_are_as_teams_wants(package):
    assert sorted(package.namelist()) == ["color.png", "manifest.json", "outline.png"]
    color, outline = (Image.open(package.open(name)) for name in ("color.png", "outline.png"))

    assert (color.size, outline.size) == ((192, 192), (32, 32))
    pixels = [pixel for _, pixel in outline.convert("RGBA").getcolors(1024)]
    assert {pixel[:3] for pixel in pixels if pixel[3]} == {(255, 255, 255)}
    assert any(pixel[3] == 0 for pixel in pixels)


@pytest.mark.parametrize("arguments", [("fournisseur",), (CLIENT_ID, "http://fictif.example")])
def test_what_teams_would_refuse_is_refused_first(arguments):
    with pytest.raises(SettingsError):
        build_package(*arguments)
