"""What a watch says: that it starts, stops, has found something, or cannot read a source."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.conversation.achat import Achat
from bot.conversation.place import Platform
from bot.conversation.request import Action
from bot.conversation.team_record import TeamRecord
from bot.conversation.veille import Alert, StoppedVeilles
from bot.conversation.views import (
    Button,
    Entry,
    Link,
    NoticeView,
    ReportView,
    Section,
    Sentence,
    Tone,
)
from bot.wording.achat import word_achat, word_depense
from bot.wording.disclaimers import INDICATIVE
from bot.wording.identity import word_identity, word_name
from bot.wording.sections import word_echeance
from bot.wording.truncate import MAX_NAME, keep_first, shorten
from bot.wording.verdict import word_conclusion, word_niveau
from pipeline.conseil.echeances import list_echeances
from pipeline.conseil.letters import list_letters
from pipeline.conseil.reserves import has_reserve
from pipeline.domain.alternatives import explain_no_search
from pipeline.domain.dossier import Dossier
from pipeline.domain.source import Source
from pipeline.domain.veille import MAX_DAILY, VeilleState
from pipeline.text.formats import format_date, format_key, format_list, format_plural

MAX_CHANGES = 12
ROTATION = (
    f" Votre équipe surveille plus de {MAX_DAILY} fournisseurs : le registre n'est relu chaque "
    "jour que pour ses listes les plus courtes, dans cette limite. Pour les autres, il l'est "
    "chaque semaine, et dès qu'une autre source a du nouveau : une cessation ou un changement de "
    "dirigeant que lui seul indique peut être signalé avec une semaine de retard."
)

NO_ENTREPRISE = NoticeView(
    "Je ne peux surveiller qu'une entreprise identifiée au registre français, ou étrangère. "
    "Refaites le dossier avec son SIREN, ou avec son pays.",
    Tone.WARNING,
)


def _word_watched_abroad(state: VeilleState) -> str:
    events = {
        Source.REGISTRE_ETRANGER: "un changement de statut à son registre",
        Source.LEI: "une fermeture déclarée à la GLEIF",
        Source.VIES: "un numéro de TVA qui cesse d'être valide",
        Source.GELS: "une inscription de son nom sur une liste de sanctions",
    }
    watched = [text for source, text in events.items() if source in state.sources]
    if Source.REGISTRE_ETRANGER in state.sources:
        return f"{format_list(watched)}."
    return f"{format_list(watched)}. Je ne verrai pas une insolvabilité."


def _word_coverage(platform: Platform, abroad: VeilleState | None = None) -> str:
    when = (
        "Lancez « fournisseur veille check » chaque jour : je vous y signalerai"
        if platform == "terminal"
        else "Je consulte les sources chaque jour et je signalerai ici"
    )
    if abroad:
        return f"{when} {_word_watched_abroad(abroad)}"
    return (
        f"{when} une procédure collective, une cessation, une vente, un gel des avoirs ou un "
        "changement de niveau. Le reste ira dans un résumé hebdomadaire."
    )


def word_started(state: VeilleState, veille_id: str, platform: Platform) -> NoticeView:
    coverage = _word_coverage(platform, state if state.dossier.faits.etranger else None)
    return NoticeView(
        f"{word_name(state.dossier)} est sous surveillance. {coverage}",
        buttons=(Button.of(Action.UNWATCH, veille_id),),
    )


def word_portefeuille_started(
    count: int, portefeuille_id: str, platform: Platform, *, rotation: bool
) -> NoticeView:
    if not count:
        return NO_ENTREPRISE
    subject = format_plural(count, "fournisseur identifié est", "fournisseurs identifiés sont")
    return NoticeView(
        f"{subject} sous surveillance ; les autres lignes ne le sont pas. "
        f"{_word_coverage(platform)}{ROTATION if rotation else ''}",
        buttons=(Button.of(Action.UNWATCH_PORTEFEUILLE, portefeuille_id),),
    )


def word_rotation_entry(list_name: str) -> str:
    return f"Liste « {shorten(list_name, MAX_NAME)} » : le registre est relu une fois par semaine."


def word_in_rotation(list_name: str) -> NoticeView:
    return NoticeView(word_rotation_entry(list_name) + ROTATION, Tone.WARNING)


def word_stopped(stopped: StoppedVeilles) -> NoticeView:
    names, sentences = stopped.names, []
    if len(names) == 1:
        sentences.append(f"Je ne surveille plus {shorten(names[0], MAX_NAME)}.")
    elif names:
        sentences.append(f"Je ne surveille plus {format_plural(len(names), 'fournisseur')}.")
    if stopped.kept:
        subject = format_plural(
            stopped.kept, "fournisseur de cette liste reste", "fournisseurs de cette liste restent"
        )
        sentences.append(f"{subject} sous surveillance, au titre d'une autre demande.")
    return NoticeView(
        " ".join(sentences) or "Cette surveillance n'est pas, ou n'est plus, en cours ici."
    )


def word_alert(alert: Alert, dossier: Dossier, today: date, record: TeamRecord) -> ReportView:
    changes = [
        Sentence(change.texte, Link(change.source.label, change.url) if change.url else None)
        for change in alert.changements
    ]
    sections = [Section("Ce qui a changé", keep_first(changes, MAX_CHANGES, 400))]
    if achats := word_achat(record.achat, dossier, today):
        sections.append(Section("Vos achats", achats))
    if echeances := list_echeances(dossier.faits, today, record.done):
        sections.append(Section("À faire", tuple(map(word_echeance, echeances))))
    fictional = "Données fictives. " if dossier.fictif else ""
    offers_others = (
        dossier.score.niveau.is_serious and explain_no_search(dossier.faits.entreprise) is None
    )
    return ReportView(
        f"Alerte : {word_name(dossier)}",
        word_identity(dossier),
        word_conclusion(dossier),
        tuple(sections),
        buttons=(
            *([Button.of(Action.LETTERS, alert.id)] if list_letters(dossier.faits, today) else []),
            Button.of(Action.ALTERNATIVES if offers_others else Action.PIECES, alert.id),
            Button.of(Action.PDF, alert.id),
            Button.of(Action.UNWATCH, alert.veille),
        ),
        footer=f"{fictional}Contrôle du {format_date(alert.le)}. Posez vos questions en réponse. "
        f"{INDICATIVE}",
    )


def word_sources_down(alerts: Sequence[Alert]) -> NoticeView:
    since: dict[Source, date] = {}
    for alert in alerts:
        for source, day in alert.muettes.items():
            since[source] = min(day, since.get(source, day))
    names = {alert.siren: alert.nom for alert in alerts}
    subject = (
        shorten(alerts[0].nom, MAX_NAME)
        if len(names) == 1
        else format_plural(len(names), "fournisseur")
    )
    sources = [f"{source.label} (depuis le {format_date(day)})" for source, day in since.items()]
    return NoticeView(
        f"Surveillance incomplète pour {subject}. Je n'ai pas pu consulter : "
        f"{format_list(sources)}. L'absence d'alerte ne prouve donc rien. Je réessaie chaque "
        "jour, et je signalerai ce qui aura été publié entre-temps.",
        Tone.UNCHECKED,
    )


def word_digest(
    alerts: Sequence[Alert],
    achats: Mapping[str, Achat],
    per_page: int,
    papers: Section | None = None,
) -> list[ReportView]:
    entries = [
        Entry(
            shorten(alert.nom, MAX_NAME),
            " · ".join(
                (
                    format_key(alert.siren),
                    *word_depense(achats.get(alert.siren)),
                    shorten(change.texte),
                )
            ),
            link=Link(change.source.label, change.url) if change.url else None,
        )
        for alert in alerts
        for change in alert.changements
    ]
    since = min((alert.le for alert in alerts), default=None)
    changes = format_plural(len(entries), "changement")
    first_page = ReportView(
        "Résumé hebdomadaire de la surveillance" if since else "Résumé hebdomadaire",
        f"{changes} sans urgence, depuis le {format_date(since)}." if since else "",
        sections=(papers,) if papers else (),
        entries_title="Changements" if papers and entries else "",
        entries=tuple(entries[:per_page]),
    )
    return [
        first_page,
        *(
            ReportView(
                "Résumé hebdomadaire (suite)", entries=tuple(entries[start : start + per_page])
            )
            for start in range(per_page, len(entries), per_page)
        ),
    ]


def _word_last_check(state: VeilleState) -> str:
    complete = f"dernier contrôle complet le {format_date(state.checked_on)}"
    if state.up_to_date_on > state.checked_on:
        return f"annonces et listes lues le {format_date(state.up_to_date_on)}, {complete}"
    return complete


def word_list(states: Sequence[VeilleState]) -> ReportView:
    entries = tuple(
        Entry(
            word_name(state.dossier),
            f"Risque {word_niveau(state.dossier.score)} · "
            f"{format_key(state.dossier.key or '')} · "
            f"{_word_last_check(state)}",
            state.dossier.score.niveau,
            has_reserve=has_reserve(state.dossier.score),
        )
        for state in sorted(states, key=lambda state: state.dossier.score.niveau.rank)
    )
    return ReportView(
        f"{format_plural(len(entries), 'fournisseur')} sous surveillance", entries=entries
    )
