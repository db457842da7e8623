"""From what was saved or pasted to text whose lines end in a line feed."""

from five_towers.records.errors import Note, RecordError, about
from five_towers.rules.errors import cause

MAX_BYTES = 64 * 2**20

_NOT_PLAIN = cause("this is not plain text, or it is damaged: save the record as a text file")


def decode(data: bytes | str, note: Note) -> str:
    """Raises RecordError."""
    if len(data) > MAX_BYTES:
        raise RecordError(
            1,
            cause(
                "the input is over the limit of {limit} MiB: split it between games", limit=MAX_BYTES >> 20
            ),
        )
    text = _line_feeds(data if isinstance(data, str) else _characters(data, note))
    if text.startswith(("{\\rtf", "%PDF-")):
        raise RecordError(1, _NOT_PLAIN)
    if (null := text.find("\0")) >= 0:
        raise RecordError(text.count("\n", 0, null) + 1, about(repr("\0"), _NOT_PLAIN))
    return text


def _characters(data: bytes, note: Note) -> str:
    from bs4 import UnicodeDammit  # A program that only writes records never loads it.

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if read.original_encoding == "windows-1252":
        note(1, cause("this is not UTF-8, so it was read as {encoding}", encoding="Windows-1252"))
    return read.unicode_markup or ""


def _line_feeds(text: str) -> str:
    for end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(end, "\n")
    return text
