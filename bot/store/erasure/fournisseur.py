"""Erasing a supplier: what is stored under its SIREN, and what only names it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.store import schema as t
from bot.store.erasure.steps import SqlCondition, Step, edit_json, select_row
from bot.store.home_index import BY_NAME
from bot.store.identifiants import select_linked
from pipeline.domain.company_id import LEI, TVA, CompanyId
from pipeline.domain.etranger import Etranger
from pipeline.text.entreprise_names import split_name, strip_form

SortedName = tuple[str, ...]  # its words, sorted: a person's come in either order

_NAME_COLUMNS = (  # those that hold companies as the registry describes them
    *(t.dossiers.c.contenu, t.veilles.c.contenu, t.fils.c.candidats),
    *(t.lignes.c.resultat, t.lignes.c.dossier),
)


def _to_name(text: str) -> SortedName:
    return tuple(sorted(split_name(strip_form(text))))


def _to_names(texts: set[str]) -> frozenset[SortedName]:
    return frozenset(filter(None, map(_to_name, texts)))


@dataclass(frozen=True)
class ErasedFournisseur:
    siren: str  # or a foreign supplier's key
    legal_names: frozenset[SortedName]
    # Trade names and what buyers typed. They can be common words, so they only count whole.
    aliases: frozenset[SortedName]

    def has_number_in(self, text: str) -> bool:
        number = CompanyId.from_key(self.siren).value
        return re.search(r"\W?".join(number), text, re.I) is not None

    def is_named_in(self, text: str) -> bool:
        words = split_name(text)
        return (
            self.has_number_in(text)
            or _to_name(text) in self.aliases
            or any(
                tuple(sorted(words[start : start + len(name)])) == name
                for name in self.legal_names
                for start, word in enumerate(words)
                if word in name
            )
        )


def _walk(value: object) -> Iterator[Any]:
    """A JSON value, and all those inside it."""
    yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _walk(child)


def _list_records(connection: sa.Connection, number: str) -> Iterator[dict[str, Any]]:
    """Each JSON object of the stored values that hold this number."""
    for column in _NAME_COLUMNS:
        for content in connection.scalars(sa.select(column).where(column.contains(number))):
            yield from (value for value in _walk(json.loads(content)) if isinstance(value, dict))


def _read_etranger(record: dict[str, Any]) -> Etranger | None:
    """Of a dossier's facts, or of a namesake."""
    stored = record.get("etranger")
    return Etranger.model_validate(stored) if isinstance(stored, dict) else None


def find_keys(connection: sa.Connection, key: str) -> list[str]:
    """A foreign supplier is stored under one of its numbers, and may be named by another."""
    company_id, keys = CompanyId.from_key(key), {key, *connection.scalars(select_linked(key))}
    if company_id.scheme in (TVA, LEI):
        for etranger in map(_read_etranger, _list_records(connection, company_id.value)):
            if etranger and company_id.value in (etranger.tva, etranger.lei):
                keys.add(etranger.key)
    return sorted(keys)


def find_fournisseur(connection: sa.Connection, siren: str) -> ErasedFournisseur:
    """Its names are those that are stored beside its SIREN."""
    legal_names: set[str] = set()
    aliases: set[str] = set()
    placeholders: set[str] = set()
    for value in _list_records(connection, CompanyId.from_key(siren).value):
        if value.get("siren") == siren:
            (placeholders if value.get("nom_masque") else legal_names).add(value.get("nom") or "")
            aliases.update([value.get("saisie") or "", *value.get("noms_usage", ())])
        elif (etranger := _read_etranger(value)) and siren in (etranger.key, etranger.id.key):
            aliases.add(etranger.nom or "")
            legal_names.update(v.get("nom") or "" for v in _walk(value) if _is_company(v))
    for content in connection.scalars(sa.select(t.lignes.c.contenu).filter_by(siren=siren)):
        aliases.add(json.loads(content).get("nom", ""))
    return ErasedFournisseur(siren, _to_names(legal_names - placeholders), _to_names(aliases))


def _is_company(value: object) -> bool:
    """A foreign one, as a register or VIES describes it."""
    return isinstance(value, dict) and bool({"statut", "valide"} & value.keys())


def has_siren(table: sa.Table, fournisseur: ErasedFournisseur) -> SqlCondition:
    return table.c.siren == fournisseur.siren


def may_be_about(table: sa.Table, fournisseur: ErasedFournisseur) -> SqlCondition:
    """Its rows of the summary, and those of suppliers that have only a name."""
    return has_siren(table, fournisseur) | table.c.siren.startswith(BY_NAME)


def _list_texts(stored: str | None, keys: tuple[str, ...]) -> list[str]:
    """A column's text or, in a JSON object, the texts under `keys`."""
    if not stored or not keys:
        return [stored or ""]
    content = json.loads(stored)
    return [text for text in _walk([content.get(key) for key in keys]) if isinstance(text, str)]


def _select_naming(
    connection: sa.Connection,
    table: sa.Table,
    fournisseur: ErasedFournisseur,
    where: SqlCondition,
    columns: Mapping[str, tuple[str, ...]],
) -> list[SqlCondition]:
    statement = sa.select(*table.primary_key, *table.c[tuple(columns)]).where(where)
    return [
        select_row(table, row)
        for row in connection.execute(statement.execution_options(yield_per=200)).mappings()
        if any(
            fournisseur.is_named_in(text)
            for name, keys in columns.items()
            for text in _list_texts(row[name], keys)
        )
    ]


def delete_naming(
    *, unidentified_only: bool = False, **columns: tuple[str, ...]
) -> Step[ErasedFournisseur]:
    """The rows that have its SIREN, or that name it.

    Each keyword is a column to read, with the keys to read in its JSON, or `()` for plain text.
    """

    def step(connection: sa.Connection, table: sa.Table, fournisseur: ErasedFournisseur) -> int:
        where = table.c.siren.is_(None) if unidentified_only else sa.true()
        rows = _select_naming(connection, table, fournisseur, where, columns)
        if "siren" in table.c:
            rows.append(has_siren(table, fournisseur))
        return sum(connection.execute(table.delete().where(row)).rowcount for row in rows)

    return step


def forget_candidates(
    connection: sa.Connection, table: sa.Table, fournisseur: ErasedFournisseur
) -> int:
    """The thread stays, and no longer waits for a choice."""
    where, columns = (
        table.c.candidats.is_not(None),
        {"candidats": ("saisie", "entreprises", "etrangers")},
    )
    rows = _select_naming(connection, table, fournisseur, where, columns)
    return sum(
        connection.execute(table.update().where(r), {"candidats": None}).rowcount for r in rows
    )


def forget_mentions(column_name: str) -> Step[ErasedFournisseur]:
    """Take it out of the namesakes and remarks of the other companies' records in a column."""

    def step(connection: sa.Connection, table: sa.Table, fournisseur: ErasedFournisseur) -> int:
        def edit(content: dict[str, Any]) -> None:
            record = content.get("dossier") or content
            for key in record.keys() & {"homonymes", "homonymes_etrangers", "remarques"}:
                record[key] = [v for v in record[key] if not fournisseur.has_number_in(str(v))]

        column, siren = table.c[column_name], CompanyId.from_key(fournisseur.siren).value
        in_groups = f"%{siren[:3]}_{siren[3:6]}_{siren[6:]}%"
        edit_json(connection, column, column.contains(siren) | column.like(in_groups), edit)
        return 0

    return step
