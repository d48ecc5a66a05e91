"""Lists that are pasted, or too long to be handled in the process."""

import io

import openpyxl
import pytest

from bot.conversation.portefeuille import Portefeuille, Row
from bot.core.portefeuille.screen import MAX_ROWS_IN_PROCESS
from bot.store.portefeuilles import PAGE_SIZE


def join_texts(messages):
    return "\n".join(message.text for message in messages)


@pytest.mark.parametrize("gesture", ["command", "dm", "reply"])
async def test_a_pasted_list_is_screened(team, buyer, gesture):
    team.world.add_healthy("TRANSPORTS FICTIFS")
    siren = team.world.add_healthy("ATELIERS FICTIFS")
    thread = (await team.do(buyer.command(siren)))[:1] if gesture == "reply" else ()

    messages = await team.do(
        getattr(buyer, gesture)(*thread, f"Transports Fictifs\nAteliers Fictifs {siren}")
    )

    assert "2 lignes, 2 entreprises identifiées" in join_texts(messages)


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("Transports Fictifs, sous-traitant de Ateliers Fictifs", "à confirmer"),
        ("Velmora (ex Ateliers Fictifs)", "à confirmer"),
        ("Transports Fictifs", "à confirmer"),
        ("Ateliers Fictifs agence Velmora", "identifiée"),
        ("Fictifs Ateliers", "identifiée"),
    ],
)
async def test_a_number_does_not_vouch_for_another_company_s_name(team, buyer, name, status):
    siren = team.world.add_healthy("ATELIERS FICTIFS")

    text = f"{name} {siren}\nDivers"

    assert f"1 ligne {status}" in join_texts(await team.do(buyer.dm(text)))


async def test_a_long_list_gets_its_summary_and_all_its_rows(team, buyer):
    siren, count = team.world.add_healthy("USINE FICTIVE"), max(MAX_ROWS_IN_PROCESS, PAGE_SIZE) + 1
    lines = "".join(f"{siren};{n}\n" for n in range(count))

    messages = await team.do(buyer.share("liste.csv", f"SIREN;Achats\n{lines}".encode()))

    assert f"{count} lignes, 1 entreprise identifiée" in join_texts(messages)
    workbook = openpyxl.load_workbook(io.BytesIO(messages[-1].files[0].content))
    assert workbook["Fournisseurs"].max_row == count + 1


async def test_a_list_that_was_half_stored_is_not_found_and_is_then_completed(team):
    repository = team.services.store.portefeuilles
    rows = tuple(Row(rang=n, numero=n) for n in range(1, PAGE_SIZE + 3))
    whole = Portefeuille(nom="liste.csv", lignes=rows)
    failing = whole.model_copy(update={"lignes": (*rows[:-1], None)})

    with pytest.raises(AttributeError):
        await repository.add("id", failing, "tenant", "author", 0)
    assert await repository.find("id", "tenant") is None
    await repository.add("id", whole, "tenant", "author", 0)
    assert await repository.find("id", "tenant") == whole
