"""Each model letter is offered only where it applies, and goes to the right addressee."""

from datetime import date

import pytest

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
CONVERSION = "Jugement de conversion en liquidation judiciaire"
PUBLISHED = date(2026, 12, 10)
BOTH = (
    "Jugement prononçant l'ouverture d'une procédure de redressement judiciaire, désignant "
    "administrateur SELARL GESTION FICTIVE 2 rue du Modèle 44000 Nantes avec les pouvoirs : "
    "assister le débiteur, mandataire judiciaire SCP CREANCES FICTIVES 3 quai Témoin 44000 Nantes."
)


@pytest.fixture
def reply(team, buyer, siren):
    async def reply(words):
        _, card = await team.do(buyer.command(siren))
        (answer,) = await team.do(buyer.reply(card, words))
        return answer.text

    return reply


async def test_the_dossier_offers_three_letters_filled_from_the_notice(team, buyer, siren):
    team.world.add_jugement(siren, REDRESSEMENT, PUBLISHED, BOTH)
    _, card = await team.do(buyer.command(siren))
    (offer,) = await team.do(buyer.click(card, "Courriers"))

    claim, goods, notice = [
        (await team.do(buyer.click(offer, label)))[0].text
        for label in ("Déclaration de créance", "Revendication", "Mise en demeure")
    ]

    assert "Au mandataire judiciaire : SCP CREANCES FICTIVES 3 quai Témoin 44000 Nantes" in claim
    assert "GESTION" not in claim
    assert "10/02/2027" in claim
    for letter in (goods, notice):
        assert (
            "administrateur judiciaire : SELARL GESTION FICTIVE 2 rue du Modèle 44000 Nantes\n"
            in letter
        )
        assert "Copie au mandataire judiciaire : SCP CREANCES FICTIVES" in letter
    for letter in (claim, goods, notice):
        assert "jugement du 30/11/2026" in letter
        assert "publié au BODACC le 10/12/2026" in letter
        assert "pas un conseil juridique" in letter


@pytest.mark.parametrize(
    ("details", "addressee"),
    [
        ("Conversion, désignant liquidateur SAS VENTE FICTIVE 44000 Nantes.", "SAS VENTE FICTIVE"),
        ("Jugement prononçant la liquidation judiciaire.", "[nom et adresse"),
    ],
)
async def test_after_a_conversion_it_goes_to_the_liquidateur(
    team, siren, reply, details, addressee
):
    team.world.add_jugement(siren, REDRESSEMENT, PUBLISHED, BOTH)
    team.world.add_jugement(siren, CONVERSION, date(2026, 12, 22), details)

    letter = await reply("prépare la mise en demeure")

    assert f"Au liquidateur : {addressee}" in letter
    assert "L. 641-11-1" in letter
    assert "GESTION" not in letter


async def test_an_administrateur_that_was_not_read_is_not_taken_for_none(team, siren, reply):
    team.world.add_jugement(siren, REDRESSEMENT, PUBLISHED)

    letter = await reply("rédige le courrier de revendication")

    assert "[S'il en a un :] À l'administrateur" in letter
    assert "[Sinon :] À USINE FICTIVE" in letter


@pytest.mark.parametrize(
    ("published_on", "frozen", "reason"),
    [
        (None, False, "aucune procédure collective publiée"),
        (date(2026, 9, 1), False, "relevé de forclusion"),
        (PUBLISHED, True, "gel des avoirs"),
    ],
)
async def test_where_it_does_not_apply_the_buyer_is_told_why(
    team, siren, reply, published_on, frozen, reason
):
    if published_on:
        team.world.add_jugement(siren, REDRESSEMENT, published_on)
    if frozen:
        team.world.add_gel("Usine Fictive", siren)
        await team.services.pipeline.refresh_lists()

    answer = await reply("fais-moi la déclaration de créance")

    assert "Je ne prépare pas ce courrier" in answer
    assert reason in answer
