"""The words that reports and the administrators' log are stored with."""

from typing import Literal

Act = Literal[
    "grant",
    "revoke",
    "rename",
    "mute",
    "unmute",
    "ban",
    "unban",
    "reset_password",
    "refund",
    "abort",
    "rename_tournament",
    "end_tournament",
    "answer_report",
    "open",
    "close",
    "invite_only",
    "shut_out",
    "new_invitation",
]


Reason = Literal["name", "cheating", "pestering", "other"]
