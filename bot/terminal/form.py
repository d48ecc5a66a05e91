"""A form as one prompt for each field."""

from collections.abc import Awaitable, Callable

from bot.conversation.form import CANCEL_LABEL, Field, FormView
from bot.conversation.views import NoticeView, View
from bot.core.reading.form_values import InvalidField, read_field, read_form
from bot.wording.problems import refuse


async def fill_form(
    form: FormView, show: Callable[[View], None], read_line: Callable[[], Awaitable[str | None]]
) -> dict[str, str] | None:
    """What was typed in each field, once all is valid. None if the buyer gives up."""
    typed: dict[str, str] = {}
    remaining = list(form.fields)
    while remaining:
        field = remaining[0]
        show(NoticeView(_word_prompt(field)))
        if (line := await read_line()) is None or line.strip().lower() == CANCEL_LABEL.lower():
            show(NoticeView("Formulaire annulé : rien n'est enregistré."))
            return None
        numbered = {str(number): value for number, (value, _) in enumerate(field.options, 1)}
        typed[field.name] = numbered.get(line.strip(), line.strip() or field.initial)
        try:
            read_field(field, typed[field.name])
        except InvalidField as error:
            show(refuse(str(error)))
            continue
        remaining.pop(0)
        if not remaining and (errors := read_form(form, typed)[1]):
            show(refuse("\n".join(form.list_errors(errors))))
            remaining = [field for field in form.fields if field.name in errors]
    return typed


def _word_prompt(field: Field) -> str:
    default = dict(field.options).get(field.initial, field.initial)
    on_enter = f" (Entrée : {default})" if default else "" if field.required else " (facultatif)"
    options = (f"{number}. {label}" for number, (_, label) in enumerate(field.options, 1))
    return "\n".join(filter(None, (f"{field.label}{on_enter} ?", field.hint, *options)))
