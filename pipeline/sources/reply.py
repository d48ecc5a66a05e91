"""The base of the models that a source's reply is read into."""

from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field


class SourceReply(BaseModel):
    """No value is converted to another type, and a field with no default must be there.

    New keys are ignored. Give a default only where losing the value cannot lower a level.
    """

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


def refuse_lookalikes(model: type[SourceReply], data: Any, prefix: str) -> Any:
    """For keys that only a troubled company has: one that is new or null may hide its trouble."""
    known = {field.alias or name for name, field in model.model_fields.items()}
    for key, value in data.items() if isinstance(data, dict) else ():
        if key.startswith(prefix) and (value is None if key in known else value):
            raise ValueError("a state that cannot be read")
    return data


def _parse_day(value: object) -> object:
    return date.fromisoformat(value[:10]) if isinstance(value, str) else value


Day = Annotated[date, BeforeValidator(_parse_day)]
Siren = Annotated[str, Field(pattern=r"^[0-9]{9}$")]
Name = Annotated[str, Field(pattern=r"\S")]
