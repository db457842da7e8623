"""Refusals about notifications, by status and code."""

from typing import Any

from five_towers.words.language import _

REFUSALS: dict[int, dict[str, Any]] = {
    409: {
        "push_is_off": lambda: _("Whoever runs this server has turned notifications off."),
        "push_expired": lambda: _("Notifications are not on for this device. Turn them off and on again."),
        "not_subscribed": lambda: _("Notifications are not on for this device. Turn them off and on again."),
    },
    422: {
        "unknown_push_service": lambda: _(
            "This server does not send to this browser's push service. "
            "Whoever runs it can add the service to FIVE_TOWERS_PUSH_SERVICES."
        ),
        "bad_push_keys": lambda: _(
            "A subscription's keys are a P-256 point and 16 bytes, each in base64url."
        ),
    },
}
