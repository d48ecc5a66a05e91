"""A public class or type alias has one meaning in the whole source."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
SURFACES = {"slack", "teams", "terminal"}
PUBLIC_TYPE = re.compile(r"[A-Z][A-Za-z0-9]*[a-z][A-Za-z0-9]*")


def list_types(path):
    """Each type's name, with its meaning: an alias's value, or the file that holds a class."""
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        match node:
            case ast.ClassDef(name, bases) if not any(extends(base, name) for base in bases):
                yield name, str(path.relative_to(ROOT))
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                yield name, value and ast.unparse(value)


def extends(base, name):
    """The bot's `Settings` adds fields to the pipeline's."""
    return isinstance(base, ast.Attribute) and base.attr == name


def test_no_name_has_two_meanings_except_on_surfaces_that_mirror_each_other():
    meanings = defaultdict(set)
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("pipeline/**/*.py")]:
        on_surface = path.relative_to(ROOT).parts[1] in SURFACES
        for name, meaning in list_types(path):
            if PUBLIC_TYPE.fullmatch(name):
                meanings[name].add("a surface's" if on_surface else meaning)

    assert "Dossier" in meanings
    assert {name: found for name, found in meanings.items() if len(found) > 1} == {}
