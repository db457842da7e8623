"""The refusals that only a server has. solo/problems.py has the rest, and every status."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from five_towers.match.names import BadName
from five_towers.match.refusals import Refused
from five_towers.server.store.errors import Unavailable
from five_towers.solo import problems

EXPECTED = (*problems.EXPECTED, Unavailable, RequestValidationError, ValidationError, HTTPException)


def as_refusal(error: Exception) -> Refused:
    """For one of the EXPECTED errors."""
    match error:
        case Unavailable():
            return Refused("database_unavailable")
        case HTTPException(status_code=status):
            return Refused({400: "bad_body", 405: "wrong_method"}.get(status, "not_found"))
        case RequestValidationError() | ValidationError():
            return _first_fault(error.errors())
    return problems.as_refusal(error)


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> Refused:
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return Refused("bad_json")
    if isinstance(cause := fault.get("ctx", {}).get("error"), BadName):
        return Refused(cause.code)
    field = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query", "path"))
    if not field:
        return Refused("body_not_an_object")
    return Refused("bad_field", field=field, cause=fault["msg"].removeprefix("Value error, "))
