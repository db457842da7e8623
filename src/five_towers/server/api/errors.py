"""Turning every kind of refusal into a status and one readable sentence."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from five_towers.rules.errors import NotationError
from five_towers.server.play.errors import Refused
from five_towers.server.store.errors import Unavailable

EXPECTED = (Refused, Unavailable, NotationError, RequestValidationError, ValidationError)


def as_refusal(error: Exception) -> Refused:
    """For one of the EXPECTED errors."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, Unavailable):
        return Refused(
            503, "The server cannot use its database just now. Nothing is lost: try again shortly."
        )
    if isinstance(error, RequestValidationError | ValidationError):
        return Refused(422, _first_fault(error.errors()))
    return Refused(422, str(error))


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return "This is not valid JSON."
    field = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query", "path"))
    if not field and fault["type"] != "value_error":
        return "The body should be a JSON object, sent as application/json."
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}."
