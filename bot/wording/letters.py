"""The model letters for a supplier in a procédure collective, or why there is none."""

from datetime import date

from bot.conversation.request import Action
from bot.conversation.views import Button, NoticeView, PiecesView, Section, Sentence, Tone
from bot.wording.disclaimers import NOT_TO_SEND
from bot.wording.identity import word_name
from bot.wording.sections import word_echeance
from pipeline.conseil.echeances import NOTHING_DONE, DoneSteps, LegalStep, list_echeances
from pipeline.conseil.letters import list_letters, write_letter
from pipeline.conseil.pieces import explain_no_contact
from pipeline.domain.dossier import Dossier
from pipeline.text.formats import format_date

STEPS = {
    Action.DECLARATION: LegalStep.DECLARE,
    Action.REVENDICATION: LegalStep.RECLAIM,
    Action.MISE_EN_DEMEURE: LegalStep.GIVE_FORMAL_NOTICE,
}
MODEL = "Ceci est un modèle, pas un conseil juridique : faites-le relire si l'enjeu le justifie."

_PURPOSES = {
    Action.DECLARATION: "s'il vous doit un acompte, un avoir ou des pénalités",
    Action.REVENDICATION: "s'il détient votre outillage ou votre stock",
    Action.MISE_EN_DEMEURE: "pour savoir si un contrat continue",
}


def word_letters(
    dossier: Dossier, dossier_id: str, today: date, done: DoneSteps = NOTHING_DONE
) -> NoticeView:
    letters = list_letters(dossier.faits, today, done)
    if not (actions := [action for action, step in STEPS.items() if step in letters]):
        return _word_no_letter(dossier, today, done)
    lines = [f"Modèles de courrier pour {word_name(dossier)}, à compléter :"]
    for action in actions:
        due_on, done_on = letters[STEPS[action]].due_on, letters[STEPS[action]].done_on
        deadline = f", d'ici le {format_date(due_on)} (date indicative)" if due_on else ""
        if done_on:
            deadline = f" : c'est fait, noté le {format_date(done_on)}"
        lines.append(f"• {action.label}, {_PURPOSES[action]}{deadline}.")
    return NoticeView("\n".join(lines), buttons=tuple(Button.of(a, dossier_id) for a in actions))


def word_letter(
    action: Action, dossier: Dossier, today: date, done: DoneSteps = NOTHING_DONE
) -> PiecesView | NoticeView:
    facts, step = dossier.faits, STEPS[action]
    echeance = list_letters(facts, today, done).get(step)
    if not (echeance and facts.entreprise and facts.history):
        return _word_no_letter(dossier, today, done, step)
    letter = write_letter(step, facts.entreprise, facts.history)
    check = (
        "Complétez les crochets, et vérifiez le destinataire sur l'annonce : ce dossier date du "
        f"{format_date(dossier.etabli_le)}."
    )
    notes = (
        Sentence("Données fictives. " * dossier.fictif + MODEL),
        word_echeance(echeance),
        *map(Sentence, (*letter.advice, check)),
    )
    return PiecesView(
        f"Modèle de {action.label.lower()} : {word_name(dossier)}",
        letter.subject,
        letter.body,
        Section(NOT_TO_SEND, notes),
    )


def _word_no_letter(
    dossier: Dossier, today: date, done: DoneSteps, step: LegalStep | None = None
) -> NoticeView:
    facts = dossier.faits
    related = {
        LegalStep.INQUIRE,
        step,
        LegalStep.SEEK_RELIEF if step is LegalStep.DECLARE else None,
    }
    reason = explain_no_contact(facts) or " ".join(
        echeance.text for echeance in list_echeances(facts, today, done) if echeance.step in related
    )
    if facts.etranger:
        reason = (
            "Mes modèles suivent le droit français, et ce fournisseur est étranger : "
            "voyez un conseil de son pays."
        )
    elif not reason and not (facts.history and facts.history.concluant and facts.entreprise):
        reason = "Je n'ai pas pu vérifier s'il est en procédure collective."
    elif not reason and facts.history:
        reason = (
            "Il ne sert que pendant une sauvegarde, un redressement ou une liquidation. Au "
            f"{format_date(dossier.etabli_le)} : {facts.history.etat.label}."
        )
    refusal = f"Je ne prépare pas ce courrier pour {word_name(dossier)}."
    return NoticeView(f"{refusal} {reason}", Tone.WARNING)
