"""Words that any organisation's name may bear."""

from pipeline.sanctions.names.words import Word

# Trades, bodies, places and boasts, which open many names and single out none.
_COMMON_WORDS = frozenset(
    """
    advanced african agence agency agricultural airlines airways alliance american arabian asian
    assurance atelier atlantic authority automotive aviation bank banque british bureau business
    cabinet caisse capital center central centre chemical comite commerce commercial commission
    committee communication comptoir conseil construction consultant consulting continental
    cooperative corporate council credit defence defense department design deutsche development
    developpement digital direction distribution eastern ecole electric electrique electronic
    energie energy engineering enterprise equipment euro european exchange export express factory
    federal federation finance financial financiere first fondation foundation future general
    generale gestion global golden import industrial industrie industries industry ingenierie
    institut institute insurance investment laboratoire logistic logistique machine machinery
    maison management marine maritime materiaux medical metal mining ministry modern motor
    mouvement national nationale network northern nouvelle ocean office organisation oriental
    pacific partner petroleum pharma power precision premier product production research reseau
    resource royal school securite security service shipping smart software solution southern
    special standard steel supply system systeme technical technique technologie technologies
    technology telecom trade trading transport travaux union united universal university western
    world
    """.split()  # noqa: SIM905
)


def is_specific(word: Word) -> bool:
    letters = word.letters
    return letters.isalpha() and _COMMON_WORDS.isdisjoint((letters, letters.removesuffix("s")))
