"""The type of an object that is sent as JSON."""

from typing import Any

Json = dict[str, Any]
