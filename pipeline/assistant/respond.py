"""Words the answer to a `Reading`. Every sentence is code's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pipeline.assistant.actions import TypedAction
from pipeline.assistant.amounts import has_amount
from pipeline.assistant.answers import entreprises, groupe, limits
from pipeline.assistant.answers.citations import combine
from pipeline.assistant.answers.etranger import FOREIGN_ANSWERS
from pipeline.assistant.answers.niveau import tell_state
from pipeline.assistant.keywords.cues import has_cue, simplify
from pipeline.assistant.question import Question
from pipeline.assistant.reading import Reading, Stance
from pipeline.assistant.topics import Topic
from pipeline.conseil.echeances import NOTHING_DONE
from pipeline.domain.conversation import OTHER_ENTREPRISE, UNKNOWN, Answer, Suggestion
from pipeline.domain.dossier import Dossier
from pipeline.text.formats import format_siren, prefix_de

MAX_SUGGESTIONS = 3
_USUAL_TOPICS = (Topic.NIVEAU, Topic.COMPTES)
# Whatever topic was read, a message with one of these is told of a gel or a procédure.
_COMMITTING = """pay*/paie*/paid/regler/reglement/vire*/wire/verse*/facture/invoice/acompte/deposit,
    signe*/sign/signing/commande*/order/devis/quote/contrat/contract/renouvel*/renew*"""


async def respond(question: Question, reading: Reading) -> Answer:
    takes_names = any(action.spec.prepare for action in reading.actions)
    if question.quoted.names and not takes_names and not _holds_for_any(reading, question):
        return _tell_not_this_one(question, reading.topics)
    if (
        reading.actions.get(TypedAction.BASCULER) is Stance.WANTED
        and Topic.RIB not in reading.topics
    ):
        # Whatever else is asked is about the other company, whose dossier is not here yet.
        return entreprises.switch(question)
    about_mere = question.quoted.mere and not takes_names and not _holds_for_any(reading, question)
    told = await (_tell_about_mere if about_mere else tell_topics)(question, reading.topics)
    definitions = (Answer(texte=s.text, topics=(s.topic,)) for s in reading.statements)
    answer = combine(*definitions, told, separator="\n\n")
    answer = _add_actions(answer, question, reading.actions)
    if not (answer.texte or answer.suites):
        answer = _suggest(reading.nearest)
    commits = any(topic.spec.commits for topic in reading.topics) and not about_mere
    if answer.texte and (commits or _may_commit(question.text, answer)):
        return combine(tell_state(question.dossier), answer)
    return answer


async def tell_topics(question: Question, topics: Sequence[Topic]) -> Answer:
    answers = []
    for topic in topics:
        abroad = FOREIGN_ANSWERS.get(topic.id) if question.facts.etranger else None
        told = (abroad or topic.spec.tell)(question)
        answer = told if isinstance(told, Answer) else await told
        answers.append(answer.model_copy(update={"topics": (topic.id,)}))
    return combine(*answers, separator="\n\n")


def _may_commit(text: str, answer: Answer) -> bool:
    """A message that was not understood may be about paying, and so may any sum."""
    return UNKNOWN in answer.topics or has_amount(text) or has_cue(_COMMITTING, simplify(text))


def _holds_for_any(reading: Reading, question: Question) -> bool:
    """These answers are true of any company, or check the number themselves."""
    checks_siret = reading.topics == (Topic.ETABLISSEMENT,) and question.quoted.siret
    is_private = bool(reading.topics) and all(topic.spec.private for topic in reading.topics)
    return bool(checks_siret) or is_private or Topic.RIB in reading.topics


def _add_actions(
    answer: Answer, question: Question, actions: Mapping[TypedAction, Stance]
) -> Answer:
    for action, stance in actions.items():
        if stance is Stance.REFUSED:
            continue
        prepare = action.spec.prepare
        asked = prepare(question) if prepare else entreprises.request(action.id)
        if stance is Stance.DOUBTFUL:
            asked = asked.model_copy(update={"suites": (), "offers": asked.suites})
        answer = combine(answer, asked, separator="\n\n")
    if answer.texte or not actions or (answer.suites and not answer.offers):
        return answer
    return combine(limits.CONFIRM if answer.offers else limits.NO_CHANGE, answer)


def _suggest(nearest: Sequence[Topic]) -> Answer:
    topics = [*dict.fromkeys((*nearest, *_USUAL_TOPICS))][:MAX_SUGGESTIONS]
    return Answer(
        texte="Je ne sais pas répondre à cela. Voulez-vous l'un de ces sujets ?",
        topics=(UNKNOWN,),
        suggestions=_to_suggestions((*topics, Topic.HELP)),
    )


def _to_suggestions(topics: Sequence[Topic]) -> tuple[Suggestion, ...]:
    return tuple(Suggestion(topic=topic.id, label=topic.spec.label) for topic in topics)


def _tell_not_this_one(question: Question, topics: Sequence[Topic]) -> Answer:
    """Words that could not be checked may name no company: a button then gives the answer."""
    dossier, name = question.dossier, question.quoted.names[0]
    if name not in question.quoted.unchecked:
        return entreprises.tell_other_entreprise(dossier, name)
    return Answer(
        texte=f"Le registre ne répond pas : je n'ai pas pu vérifier si « {name} » est une autre "
        f"société. Si c'en est une, réessayez plus tard. Si vous parlez bien "
        f"{prefix_de(dossier.name)}, choisissez un sujet :",
        topics=(OTHER_ENTREPRISE,),
        suggestions=_to_suggestions((topics or _USUAL_TOPICS)[:MAX_SUGGESTIONS]),
        unchecked=True,
    )


async def _tell_about_mere(question: Question, topics: Sequence[Topic]) -> Answer:
    """From the parent's own dossier: the supplier's figures must never pass for the parent's."""
    relation = await tell_topics(question, [Topic.MERE])
    if not (topics := [topic for topic in topics if topic is not Topic.MERE]):
        return relation
    siren = groupe.find_mere_siren(question.facts)
    mere = await question.lookups.assess(siren) if siren else None
    if not siren or not isinstance(mere, Dossier):
        return combine(relation, Answer(texte="Je ne peux donc pas répondre pour sa maison mère."))
    heading = Answer(texte=f"Pour la société mère (SIREN {format_siren(siren)}) :")
    told = await tell_topics(replace(question, dossier=mere, done=NOTHING_DONE), topics)
    return combine(relation, heading, tell_state(mere), told)
