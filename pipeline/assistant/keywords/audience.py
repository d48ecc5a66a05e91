"""Signs that a message is for a colleague, or for nobody."""

import re

from pipeline.assistant.keywords.clauses import split_clauses
from pipeline.assistant.keywords.cues import has_cue, is_known_word, remove_cues, simplify
from pipeline.assistant.keywords.lexicon import FILLERS, FIRST_NAMES

_THANKS = """merci* beaucoup/bien/infiniment/encore? a/pour _ $, merci* beaucoup/bien/infiniment?,
    thank you, d accord, c est? tres? bon/clair/note/parfait/top, tres bien, bien recu/note/vu,
    cela marche/roule, cela me va, bonne journee/soiree, bon week end, a plus/bientot/demain,
    ok/okay/oki/dac/super/top/parfait/genial/nickel/cool/impec*/excellent/bravo/entendu/compris,
    recu/vu/lol/mdr/haha/ah/oh/mille/encore, au revoir, de rien, un grand, ^ note $"""
# What people do and say among themselves, and not with a bot.
_AMONG_PEOPLE = """m/t/s/vous en? occupe*/charge*, les/l/m/t/me/te appel*/rappelle*/joindre,
    en parle*/reparle*/discute*/cause*, un point _ demain/lundi/mardi/mercredi/jeudi/vendredi/avec,
    se voit/voir/cale/appelle/retrouve/capte, es/etes/est/suis dispo*, cafe, dejeun*, dej, visio,
    ^ quelqu un, les gars/amis/filles/collegues, ^ l? equipe, tout le monde, l un de vous,
    tu/t/vous les/l/leur/lui? as/avez _ eu/recu/appele/relance/envoye/lu/repondu/parle/signe/mis,
    tu/t/vous as/avez _ vu/pu/prevenu/contacte/valide/demande/retour/temps,
    c est toi/vous qui, qui _ occupe/charge/prend/suit/veut/vient/contacte/appelle, au tel,
    qui gere _ compte/dossier/fournisseur/sujet/cela/nous, qui a _ valide/demande/choisi/signe/eu,
    de ton/votre cote, je te/vous laisse, quel heure/salle, drive, en copie, vous en pensez,
    tu/vous t/te/vous souvien*/souvenez/rappelles, tu/vous les connais*, chez nous $"""
_DEAL = "virement/paiement/reglement/acompte/commande/contrat/devis/facture/avenant/bdc/marche"
_COMMITS = f"""signe/signes/signer/signons/signez/signera*, renouvelle/renouveler/recondui*,
    je/on/nous/tu/vous/leur/les ~ paie/paye/payer/payons/paiera*/regle/regler/commande/commander,
    lanc*/valid*/pass*/envo*/fais/fait/faire/programm*/verse*/confirm*/mets/libere* ~ {_DEAL},
    {_DEAL} ~ part/parti/partira/prevu/programme/valide/lance, bon a payer, vire/virer/verse* ~ €,
    signature ~ demain/prevu/lundi/mardi/mercredi/jeudi/vendredi/semaine/aprem/matin,
    sign/signing/signed/pay/paying/wire/wiring, send*/releas*/approv* ~ payment/transfer/order"""
_HOLDS_BACK = """pas !de/d, jamais/rien/aucun/interdit*/not/don, ne/n _ plus, hors de question,
    bloqu*/suspend*/annul*/stopp*/gele*/arret*/attend*, bon/mauvais signe, fais/faites _ signe"""
_SEND = "envoi*/envoy*/renvoi*/renvoy*/transmet*/transfer*/send/forward"
_SENDS_TO_OTHER = f"""lui/leur {_SEND}, {_SEND} le/la/les? lui/him/her/them, {_SEND} le/la/les leur,
    {_SEND} leur le/la/les/l/un/une/ce, {_SEND} _ _ a/au/aux/to !format/jour/moi/nous/me/us"""
_NOT_CALLS = f"de/d/a/avec/chez/pour/sur/par/que prenom, {'/'.join(sorted(FILLERS))}/dis/top/super"
_CALLS = """prenom $, ^ prenom prenom? tu/t/te/vous/peux/pourrais/as/est/fais/regarde/on/je/j/c,
    ^ prenom _ moi/nous"""


def is_thanks(text: str) -> bool:
    """It asks for nothing: "merci", "ok", an emoji."""
    return "?" not in text and not remove_cues(_THANKS, simplify(text))


def announces_commitment(text: str) -> bool:
    """Somebody signs, orders or pays: "on lance le virement demain"."""
    parts = (clause.words for clause in split_clauses(text))
    return any(has_cue(_COMMITS, words) and not has_cue(_HOLDS_BACK, words) for words in parts)


def sends_to_other(text: str) -> bool:
    """The bot only writes in its thread: "envoie-leur le pdf" is for a person to do."""
    return any(has_cue(_SENDS_TO_OTHER, clause.words) for clause in split_clauses(text))


def is_among_people(words: str) -> bool:
    return has_cue(_AMONG_PEOPLE, words)


def names_colleague(words: str) -> bool:
    return not FIRST_NAMES.isdisjoint(words.split())


def calls_colleague(text: str) -> bool:
    """A clause opens or ends on a name, as in "Paul tu regardes ?" and not "Paul veut leur CA"."""
    called = re.match(r"\W*([A-ZÉ][a-zà-ÿ]+),? (?:tu|t|vous)\b", text)
    if called and not all(map(is_known_word, simplify(called[1]).split())):
        return True
    parts = (clause.words.split() for clause in split_clauses(text))
    marked = (" ".join("prenom" if w in FIRST_NAMES else w for w in words) for words in parts)
    return any(has_cue(_CALLS, remove_cues(_NOT_CALLS, words)) for words in marked)
