"""Whatever it is given, a card is valid, fits a message, and a stranger's words stay words."""

import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.conversation import views as m
from bot.exports.chart import draw_chart
from bot.teams.activities import build_message
from bot.teams.cards.fit import MAX_SIZE, REDUCED_SIZE, TRUNCATED
from bot.teams.cards.messages import draw
from bot.wording.comparison import word_comparison
from bot.wording.dossier import word_dossier
from pipeline.domain.score import Niveau
from tests.bot.slack.test_blocks import URL, VIEWS, homes
from tests.builders import TODAY
from tests.dossiers import CASES
from tests.fakes.teams import cards
from tests.shared import needs_shared

MARKUP = "[clic](https://piege.example) **a** <at>Tous</at> {{{DATE(2017-02-14T06:00:00Z, SHORT)}}"


@pytest.mark.parametrize("kind", [*VIEWS, "accueil"])
@settings(max_examples=15)
@given(data=st.data(), room=st.sampled_from([MAX_SIZE, REDUCED_SIZE]))
def test_any_view_is_a_valid_card_that_fits(kind, data, room):
    view = data.draw(VIEWS.get(kind, homes))

    activity = build_message(view, room).model_dump(by_alias=True, exclude_none=True)

    card = activity["attachments"][0]["content"]
    assert cards.check_card(card) == []
    assert cards.measure(activity) <= room
    assert json.dumps(activity, ensure_ascii=False).encode()
    assert all(url.startswith(URL) for url in cards.read_links(card))


def test_markup_is_shown_as_it_was_written():
    links = m.Link(MARKUP, "javascript:alert(1)"), m.Link("BODACC", URL)

    drawing = draw(m.NoticeView(MARKUP, sources=links))

    assert cards.check_card(drawing.card) == []
    assert cards.read_text(drawing.card).replace("\u2060", "").count(MARKUP) == 2
    assert cards.read_links(drawing.card) == [URL]
    assert "<" not in drawing.summary


@pytest.mark.parametrize("case", CASES)
def test_a_dossier_is_shown_whole_and_keeps_its_first_screen_when_shortened(case):
    view = word_dossier(CASES[case], dossier_id="d1", today=TODAY)

    whole, reduced = draw(view).card, draw(view, REDUCED_SIZE).card

    assert cards.check_card(whole) == []
    assert TRUNCATED not in cards.read_text(whole)
    for section in view.detail:
        assert all(sentence.text in cards.read_text(whole) for sentence in section.sentences)
    for text in (view.verdict.label, view.unchecked, *(p.text for p in view.checks)):
        assert text in cards.read_text(reduced)
    assert cards.read_buttons(reduced) == cards.read_buttons(whole)
    assert [b.label for b in cards.read_buttons(whole) if b.menu] == [b.label for b in view.menu]


@pytest.mark.parametrize(
    ("risk", "badge"), [("faible", "🟢"), ("faible, sous réserve : sanctions US", "⚠️")]
)
def test_a_low_level_with_a_reservation_is_never_green(risk, badge):
    faible, label, has_reserve = Niveau.FAIBLE, f"Risque {risk}", risk != "faible"
    verdict = m.Verdict(faible, label, has_reserve=has_reserve)
    views = (
        m.ProgressView("DUPONT", verdict=verdict),
        m.ReportView("Liste", entries=(m.Entry("DUPONT", label, faible, has_reserve=has_reserve),)),
        m.ComparisonView("Deux", ("A", "B"), (verdict,) * 2, (("Risque", (risk,) * 2),)),
    )

    cards = [json.dumps(draw(view).card, ensure_ascii=False) for view in views]

    assert all(badge in card for card in cards)
    assert ('"good"' in cards[0]) is any("🟢" in card for card in cards) is (badge == "🟢")


def test_the_chart_is_in_the_card_or_gives_way_to_its_figures():
    chart = draw_chart(CASES["charge"])

    whole, reduced = draw(chart).card, draw(chart, REDUCED_SIZE).card

    assert cards.find(whole, "Image")[0]["url"].startswith("data:image/png;base64,iVBOR")
    assert not cards.find(reduced, "Image")
    assert chart.description in cards.read_text(reduced)


def test_a_picture_does_not_count_towards_a_card_s_size():
    chart = replace(draw_chart(CASES["charge"]), png=bytes(MAX_SIZE))

    card = draw(chart).card

    assert cards.find(card, "Image")
    assert chart.description in cards.read_text(card)


def test_every_button_of_the_summary_carries_data():
    buttons = cards.read_buttons(draw(m.HomeView("Vos fournisseurs", "…")).card)

    assert [bool(button.data) for button in buttons] == [True, True]


@pytest.mark.parametrize("count", [2, 3, 5])
def test_a_comparison_too_wide_for_a_phone_can_be_read_as_a_list(count):
    comparison = word_comparison(list(CASES.values())[:count], TODAY)

    card = draw(comparison).card

    rows = cards.find(card, "ColumnSet")
    assert [len(r["columns"]) for r in rows] == [count] * (len(comparison.rows) + 1)
    assert bool(cards.find(card, "Action.ToggleVisibility")) is (count > 3)


@needs_shared
@pytest.mark.parametrize("invalid", [{"wieght": "bolder"}, {"text": 3}, {"size": "géant"}], ids=str)
def test_the_schema_check_can_fail(invalid):
    card = copy.deepcopy(draw(m.NoticeView("Bonjour")).card)
    card["body"].append(
        {"type": "Container", "items": [{"type": "TextBlock", "text": ""} | invalid]}
    )

    assert any("against the schema" in fault for fault in cards.check_card(card))
