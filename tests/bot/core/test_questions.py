"""Buttons in place of guesses, and silence that costs nothing."""

import pytest
import sqlalchemy as sa

from bot.store.schema import dossiers, echanges
from tests.fakes.slack.workspace import GENERAL


@pytest.fixture
async def card(team, buyer):
    team.world.add_healthy("SCIERIE FICTIVE")
    _, card = await team.do(buyer.command(team.world.add_healthy("USINE FICTIVE")))
    return card


async def count(team, table):
    query = sa.select(sa.func.count()).select_from(table)
    return await team.services.store.database.run(lambda connection: connection.scalar(query))


async def test_a_miss_offers_topics_to_its_author_and_a_click_answers_in_the_thread(
    team, buyer, card
):
    (miss,) = await team.do(buyer.reply(card, "ils aiment le jazz ?"))
    (answer,) = await team.do(buyer.click(miss, "Derniers comptes"))

    assert miss.only_for == buyer.id
    assert "4,2" in answer.text and (answer.only_for, answer.root) == ("", card.root)


async def test_a_doubtful_action_waits_for_its_button(team, buyer, card):
    (offer,) = await team.do(buyer.reply(card, "tu les surveilles ?"))
    assert await team.services.store.veilles.list_after(["slack"], "", 10) == []

    (started,) = await team.do(buyer.click(offer, "Surveiller"))

    assert "est sous surveillance" in started.text


@pytest.mark.parametrize("to_colleague", ["", "tu as une minute ?", "on signe demain"])
async def test_an_order_among_colleagues_only_gets_its_button(team, buyer, card, to_colleague):
    colleague = team.slack.buyer("Acheteur B")
    if to_colleague:
        assert await team.do(buyer.reply(card, f"<@{colleague.id}> {to_colleague}")) == []
    else:
        assert await team.do(colleague.reply(card, "je prépare le comité de demain")) == []

    for author, text in ((buyer, "envoie le pdf"), (colleague, "surveille-les")):
        (offer,) = await team.do(author.reply(card, text))
        assert (offer.only_for, offer.files) == (author.id, [])
    assert await team.services.store.veilles.list_after(["slack"], "", 10) == []

    (file,) = await team.do(buyer.reply(card, "envoie le pdf", mention=True))
    (started,) = await team.do(colleague.reply(card, "surveille-les"))
    assert file.files and "est sous surveillance" in started.text


async def test_an_order_runs_after_thanks_one_s_own_remark_or_an_answer(team, buyer, card):
    colleague = team.slack.buyer("Acheteur B")
    await team.do(colleague.reply(card, "merci"))
    await team.do(buyer.reply(card, "je préviens la compta"))
    (first,) = await team.do(buyer.reply(card, "envoie le pdf"))
    await team.do(colleague.reply(card, "on en parle demain"))
    (answer,) = await team.do(buyer.reply(card, "leur CA ?"))
    (second,) = await team.do(colleague.reply(card, "envoie le pdf"))

    assert first.files and second.files and "4,2" in answer.text


async def test_among_colleagues_a_whole_list_is_watched_only_by_its_button(team, buyer):
    content = f"SIREN\n{team.world.add_healthy('USINE FICTIVE')}".encode()
    root, *_ = await team.do(buyer.share("a.csv", content, channel=GENERAL, mention=True))
    await team.do(team.slack.buyer("Acheteur B").reply(root, "on en parle demain"))

    (offer,) = await team.do(buyer.reply(root, "surveille-les"))
    assert await team.services.store.veilles.list_after(["slack"], "", 10) == []

    await team.do(buyer.click(offer, "Surveiller"))
    assert len(await team.services.store.veilles.list_after(["slack"], "", 10)) == 1


@pytest.mark.parametrize(("label", "expected"), [("Comparer", "Comparaison"), ("Passer", "Risque")])
async def test_another_company_gets_buttons(team, buyer, card, label, expected):
    (offer,) = await team.do(buyer.reply(card, "le CA de scierie fictive ?"))

    *_, result = await team.do(buyer.click(offer, label))

    assert "M€" not in offer.text
    assert expected in result.text and "SCIERIE FICTIVE" in result.text


async def test_asides_are_not_kept_and_do_not_use_up_the_hourly_limit(team, buyer, card):
    team.per_hour = 2
    for aside in ("je préviens la compta", "on en parle demain"):
        assert await team.do(buyer.reply(card, aside)) == []
    assert await count(team, echanges) == 0

    (answer,) = await team.do(buyer.reply(card, "leur CA ?"))

    assert "4,2" in answer.text
    assert await team.do(buyer.reply(card, "je préviens la compta")) == []


async def test_bank_details_sent_to_a_colleague_get_the_warning(team, buyer, card):
    colleague = team.slack.buyer("Acheteur B")
    (warning,) = await team.do(buyer.reply(card, f"<@{colleague.id}> they sent new bank details"))
    assert "aucun RIB" in warning.text


@pytest.mark.parametrize("text", ["les livraisons sont en retard", "joyeux noël", "Bof"])
async def test_free_text_in_a_direct_message_is_not_stored_as_a_dossier(team, buyer, text):
    (answer,) = await team.do(buyer.dm(text))
    assert "Donnez-moi le nom" in answer.text and await count(team, dossiers) == 0
