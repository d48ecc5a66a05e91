"""The supplier base: what imports keep, what it answers, and what a new import changes."""

import csv
import io

import openpyxl
import pytest

from bot.conversation.base_request import BaseRequest, Criterion
from bot.core.reading.base import read_base_request
from pipeline.domain.source import Source
from tests.bot.core.test_lists import join_texts
from tests.bot.core.test_threads import read_home
from tests.fakes.slack import GENERAL
from tests.fakes.sources import SourceFault

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
HEADER = "Code fournisseur;Fournisseur;SIREN;Achats 2026;Acheteur;Famille d'achats;Criticité"


@pytest.fixture
def sirens(team):
    names = ("USINE FICTIVE", "FORGE FICTIVE", "SCIERIE FICTIVE")
    sirens = {name: team.world.add_healthy(name, ca=6_200_000) for name in names}
    return sirens | {"TOITURE FICTIVE": team.world.add_entreprise("TOITURE FICTIVE")}


def write_list(sirens, **depenses):
    rows = [
        f"00{n};{name} FICTIVE;{sirens[f'{name} FICTIVE']};{depense};Claire Exemple;Usinage;A"
        for n, (name, depense) in enumerate(depenses.items(), 1)
    ]
    return "\n".join((HEADER, *rows)).encode()


def say(messages):
    return " ".join(join_texts(messages).split())


def find_button(messages, label):
    return next(message for message in messages if message.button(label))


async def test_a_dossier_and_an_alert_give_the_spend_and_the_buyer(team, buyer, sirens):
    result = await team.do(buyer.share("a.csv", write_list(sirens, USINE=1_900_000)))
    await team.do(buyer.click(find_button(result, "Surveiller"), "Surveiller"))
    team.world.add_jugement(sirens["USINE FICTIVE"], REDRESSEMENT, team.day)

    alert = await team.check()
    private = await team.do(buyer.dm("Usine Fictive"))
    public = await team.do(buyer.command("Usine Fictive"))

    line = "Vous leur achetez 1,9 M€ (31 % de leur CA). Acheteur : Claire Exemple."
    assert line in say(alert) and line in say(private)
    assert "Catégorie : Usinage. Criticité : A." in say(private)
    assert "achetez" not in say(public)
    assert find_button(alert, "Autres sources")


async def test_a_digest_gives_the_spend_only_where_the_list_can_be_seen(team, buyer, sirens):
    result = await team.do(buyer.share("a.csv", write_list(sirens, USINE=1_900_000)))
    await team.do(buyer.click(find_button(result, "Surveiller"), "Surveiller"))
    public = await team.do(buyer.command("Usine Fictive"))
    await team.do(buyer.click(find_button(public, "Surveiller"), "Surveiller"))
    team.world.entreprises[sirens["USINE FICTIVE"]]["dirigeants"][0]["prenoms"] = "SUCCESSEUR"

    await team.check()
    digests = await team.check(after_days=2)

    has_spend = {m.channel == buyer.dm_channel: "1,9 M€ d'achats" in say([m]) for m in digests}
    assert has_spend == {True: True, False: False}


async def test_home_ranks_by_level_then_by_the_reader_s_own_spend(team, buyer, sirens):
    for name in ("USINE FICTIVE", "FORGE FICTIVE"):
        team.world.add_jugement(sirens[name], REDRESSEMENT, team.day)
    await team.do(buyer.share("a.csv", write_list(sirens, FORGE=9_000, USINE=50, TOITURE=10**6)))
    await team.do(buyer.command("Forge Fictive"))
    await team.do(buyer.command("Usine Fictive"))

    home, colleague = await read_home(buyer), await read_home(team.slack.buyer())

    assert home.index("FORGE") < home.index("USINE") < home.index("TOITURE")
    assert "3 fournisseurs étudiés" in home and "d'achats" in home
    assert "2 fournisseurs étudiés" in colleague and "d'achats" not in colleague


@pytest.mark.parametrize("gesture", ["command", "dm", "reply"])
async def test_a_question_gets_the_current_state_and_makes_no_dossier(team, buyer, sirens, gesture):
    content = write_list(sirens, USINE=100, FORGE=200, TOITURE=300)
    result = await team.do(buyer.share("a.csv", content, channel=GENERAL, mention=True))
    team.world.add_jugement(sirens["USINE FICTIVE"], REDRESSEMENT, team.day)
    team.wait(1)
    dossier = await team.do(buyer.command("Usine Fictive"))
    await team.do(buyer.click(dossier[-1], "Actualiser"))
    before = (await read_home(buyer)).partition("Affiché le")[0]

    async def ask(text):
        return say(
            await team.do(getattr(buyer, gesture)(*result[-1:] * (gesture == "reply"), text))
        )

    failing, unrated = (
        await ask("mes fournisseurs en redressement"),
        await ask("les plus gros sans note"),
    )

    assert "1 sur vos 3" in failing and "USINE FICTIVE" in failing and "FORGE" not in failing
    assert "TOITURE FICTIVE" in unrated and "USINE" not in unrated
    assert (await read_home(buyer)).partition("Affiché le")[0] == before


async def test_an_outage_is_said_in_an_answer(team, buyer, sirens):
    team.sources.faults[Source.BODACC] = SourceFault.HTML_PAGE
    await team.do(buyer.share("a.csv", write_list(sirens, USINE=1, FORGE=2)))

    answer = say(await team.do(buyer.dm("qui est en redressement ?")))

    assert "Procédures non vérifiées pour 2 fournisseurs" in answer


async def test_a_private_list_answers_nobody_else_and_nowhere_else(team, buyer, sirens):
    await team.do(buyer.share("a.csv", write_list(sirens, USINE=1)))

    for gesture in (buyer.command("export"), team.slack.buyer().dm("export")):
        messages = await team.do(gesture)
        assert "aucun de vos fournisseurs" in say(messages)
        assert not any(message.files for message in messages)


async def test_the_export_has_a_row_for_each_vendor_code(team, buyer, sirens):
    siren = sirens["USINE FICTIVE"]
    content = write_list(sirens, USINE=100) + f"\n=9;Usine Fictive;{siren};50;;;".encode()
    result = await team.do(buyer.share("a.csv", content))

    as_csv = (await team.do(buyer.dm("export csv")))[-1].files[0].content
    as_xlsx = await team.do(buyer.click(find_button(result, "Export"), "Export"))

    rows = list(csv.DictReader(io.StringIO(as_csv.decode("utf-8-sig")), delimiter=";"))
    columns = ("Code fournisseur", "SIREN", "Niveau", "Dépense de l'entreprise")
    assert [[row[column] for column in columns] for row in rows] == [
        ["001", siren, "faible", "150"],
        ["'=9", siren, "faible", ""],
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx[-1].files[0].content)).active
    assert [cell.value for cell in sheet[2]][:4] == ["001", siren, None, "USINE FICTIVE"]


async def test_a_name_made_of_keywords_gets_both_the_base_and_the_company(team, buyer, sirens):
    team.world.add_healthy("EXPORT")
    await team.do(buyer.share("a.csv", write_list(sirens, USINE=100)))
    label = "Chercher la société « Export »"

    answer = await team.do(buyer.dm("Export"))
    dossier = await team.do(buyer.click(find_button(answer, label), label))

    assert answer[-1].files and "EXPORT" in say(dossier) and "faible" in say(dossier).lower()
    assert "Chercher la société" not in say(await team.do(buyer.dm("export csv")))


async def test_a_new_import_says_what_changed_and_replaces_the_watch(team, buyer, sirens):
    first = await team.do(buyer.share("t1.csv", write_list(sirens, USINE=1, FORGE=2)))
    await team.do(buyer.click(find_button(first, "Surveiller"), "Surveiller"))
    team.world.add_jugement(sirens["USINE FICTIVE"], REDRESSEMENT, team.day)

    second = await team.do(buyer.share("t2.csv", write_list(sirens, USINE=1, SCIERIE=3)))
    offer = find_button(second, "Remplacer")
    replaced = await team.do(buyer.click(offer, "Remplacer"))

    assert "1 dégradé, 1 nouveau et 1 sorti" in say([offer])
    assert "faible → critique" in say([offer])
    assert "Je ne surveille plus 1 fournisseur sorti" in say(replaced)
    watched = await team.services.store.veilles.list_after(["slack"], "", 10)
    assert {veille.state.dossier.name for veille in watched} == {"USINE FICTIVE", "SCIERIE FICTIVE"}
    assert "FORGE" not in say(await team.do(buyer.dm("mes fournisseurs")))
    assert "USINE FICTIVE" in say(await team.check())  # Its watch went on from what it knew.


@pytest.mark.parametrize("source", [Source.REGISTRE, Source.BODACC])
async def test_an_outage_improves_nothing_and_stops_no_watch(team, buyer, sirens, source):
    team.world.add_jugement(sirens["USINE FICTIVE"], REDRESSEMENT, team.day)
    content = write_list(sirens, USINE=1, FORGE=2)
    first = await team.do(buyer.share("a.csv", content))
    await team.do(buyer.click(find_button(first, "Surveiller"), "Surveiller"))
    team.wait(1)
    team.sources.faults[source] = SourceFault.HTML_PAGE
    renumbered = content.replace(b"FICTIVE;", b"FICTIVE SAS;")

    offer = find_button(await team.do(buyer.share("a.csv", renumbered)), "Remplacer")
    await team.do(buyer.click(offer, "Remplacer"))

    assert not any(word in offer.text for word in ("amélior", "sorti", "nouveau"))
    assert len(await team.services.store.veilles.list_after(["slack"], "", 10)) == 2
    assert "USINE FICTIVE" in say(await team.do(buyer.dm("mes fournisseurs en redressement")))


async def test_erasing_a_user_leaves_nothing_of_their_private_list(team, buyer, sirens):
    await team.do(buyer.share("a.csv", write_list(sirens, USINE=1, FORGE=2)))
    await team.do(team.slack.buyer().command("Usine Fictive"))

    await team.services.store.erasure.erase_author(buyer.user.id)

    assert "1 fournisseur étudié." in await read_home(buyer)
    assert "achetez" not in say(await team.do(buyer.dm("Usine Fictive")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Quels fournisseurs sont en RJ ?", BaseRequest((Criterion.REDRESSEMENT,))),
        ("qui est en procédure collective", BaseRequest((Criterion.PROCEDURE,))),
        ("top 5 sans niveau", BaseRequest((Criterion.UNRATED,), largest_first=True, limit=5)),
        ("exporte mes fournisseurs en CSV", BaseRequest(export="csv")),
        ("fais-moi un export pour l'ERP stp", BaseRequest(export="xlsx")),
        ("mes fournisseurs de Claire à risque", BaseRequest((Criterion.AT_RISK,), ("claire",))),
        *((name, None) for name in ("France Export", "Top Export", "Les Fournisseurs Réunis")),
        *((name, None) for name in ("Orange Export", "Top Vert", "Base Rouge", "Export Services")),
        ("export des fournisseurs en rouge", BaseRequest((Criterion.CRITIQUE,), export="xlsx")),
        *((text, None) for text in ("Sauvegarde 42", "ils sont en redressement ?", "Excel")),
    ],
)
def test_a_question_is_told_from_a_name(text, expected):
    assert read_base_request(text) == expected
