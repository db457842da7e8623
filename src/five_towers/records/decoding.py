"""From what was saved or pasted to text whose lines end in a line feed."""

from charset_normalizer import from_bytes

from five_towers.records.errors import Note, RecordError, about
from five_towers.rules.errors import cause

MAX_BYTES = 64 * 2**20

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac OS Roman"}
_MAC_QUOTE = "“".encode("mac_roman")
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
    """The format is UTF-8, so no guess overrules a line that is valid UTF-8."""
    if b"\0" not in data and _is_utf8(data):  # The zero bytes of UTF-16 are valid UTF-8 too.
        return data.decode()
    # A few names are too little to tell Mac OS Roman by: João from Windows would pass for it.
    legacy = ["cp1252", "mac_roman"] if _MAC_QUOTE in data else ["cp1252"]
    guess = from_bytes(data, cp_isolation=[*_WIDE, *legacy], threshold=1.0, preemptive_behaviour=False).best()
    encoding = guess.encoding if guess else "cp1252"
    if encoding in _WIDE:
        return str(guess)
    rows = data.splitlines(keepends=True)
    if line := next((line for line, row in enumerate(rows, 1) if not _is_utf8(row)), None):
        note(line, cause("this is not UTF-8, so it was read as {encoding}", encoding=_LEGACY[encoding]))
    return "".join(row.decode("utf-8" if _is_utf8(row) else encoding, "replace") for row in rows)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data


def _line_feeds(text: str) -> str:
    for end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(end, "\n")
    return text
