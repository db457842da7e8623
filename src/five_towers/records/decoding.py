"""From what was saved or pasted to text whose lines end in a line feed."""

import codecs
import re

from five_towers.records.errors import Note, RecordError

MAX_BYTES = 64 * 2**20

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_MAC_QUOTES = re.compile(rb"\[\w{1,64}[ \xca]\xd2")
_NOT_PLAIN = "this is not plain text: save the record as a text file"


def decode(data: bytes | str, note: Note) -> str:
    """Raises RecordError."""
    if len(data) > MAX_BYTES:
        raise RecordError(1, f"the input is over the limit of {MAX_BYTES >> 20} MiB: split it between games")
    text = _line_feeds(data if isinstance(data, str) else _characters(data, note))
    if text.startswith(("{\\rtf", "%PDF-")):
        raise RecordError(1, _NOT_PLAIN)
    if (null := text.find("\0")) >= 0:
        raise RecordError(text.count("\n", 0, null) + 1, f"'\\x00': {_NOT_PLAIN}")
    return text


def _characters(data: bytes, note: Note) -> str:
    encoding = _wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = _line_feeds(data[: error.start].decode(encoding or "utf-8")).count("\n") + 1
        if b"\0" in data and not encoding:
            raise RecordError(1, _NOT_PLAIN) from None
        if encoding:
            raise RecordError(line, f"the {encoding.upper()} text is damaged or cut short") from None
    name, legacy = ("Mac OS Roman", "mac-roman") if _MAC_QUOTES.search(data) else ("Windows-1252", "cp1252")
    note(line, f"this is not UTF-8, so it was read as {name}")
    # Line by line, since a file may have been joined from records in both encodings.
    return "".join([_either(row, legacy) for row in data.splitlines(keepends=True)])


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its byte-order mark or else by where the zero bytes lie."""
    for encoding in _WIDE:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    head = data[:4096]
    if b"\0" not in head or data.startswith(codecs.BOM_UTF8):
        return None
    for encoding in _WIDE:
        ascii_share = sum(" " <= c <= "~" for c in head.decode(encoding, "ignore")) / len(head)
        if ascii_share * len(" ".encode(encoding)) > 0.3:
            return encoding
    return None


def _either(row: bytes, legacy: str) -> str:
    try:
        return row.decode()
    except UnicodeDecodeError:
        return row.decode(legacy, "replace")


def _line_feeds(text: str) -> str:
    for end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(end, "\n")
    return text
