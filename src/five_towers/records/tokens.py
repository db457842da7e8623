"""From text to tags, turn numbers and actions, passing over comments, titles and code fences.

No pattern here backtracks over more than a bounded stretch, so the time is linear in the text.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from five_towers.records.errors import Note, RecordError, about
from five_towers.records.tags import KNOWN, MAX_VALUE, NAME, spelled
from five_towers.rules.actions import Action
from five_towers.rules.errors import NotationError, cause, cause_of, quoted


class Tag(NamedTuple):
    line: int
    name: str
    value: str

    def error(self, why: str) -> RecordError:
        return RecordError(self.line, about(f"[{self.name} {quoted(self.value, 80)}]", why))


class Number(NamedTuple):
    line: int
    turn: int


class Word(NamedTuple):
    line: int
    text: str
    actions: tuple[Action, ...]
    """Several for a draw such as `+FS`."""


Token = Tag | Number | Word

# What keyboards and word processors put in, each with the one character that was meant.
_MEANT = {
    **dict.fromkeys(map(ord, "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), " "),
    **dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)), " "),  # direction marks
    **dict.fromkeys((*range(0x2010, 0x2016), 0x2212), "-"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F) if chr(wide) not in "＂＼"},
}
_TYPOGRAPHIC = re.compile(f"[{''.join(map(chr, _MEANT))}]+")

_QUOTES = "\"“”„‟″＂«»'‘’‚‹›"
_TAG_HEAD = rf"\[\s*+({NAME})(\s*+)"
_PROPER_TAG = re.compile(rf'{_TAG_HEAD}(")((?:[^"\\\n]|\\.){{0,{MAX_VALUE}}})"\s*+\]')
_PASTED_TAG = re.compile(
    rf'{_TAG_HEAD}([{_QUOTES}])((?:(?!{_TAG_HEAD}[{_QUOTES}])[^"\\\n]|\\.){{0,{MAX_VALUE}}}?)[{_QUOTES}]\s*+\]'
)
_COMMENT = re.compile(r"\{[^{}]*+\}")
_PART = r"[^\s@:,+{}\[\]`]"
_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<number>[0-9]{{1,9}})\s*+\.
      | (?P<draw>\+\s*+{_PART}*+(?:\s++[FWSMAL]++(?!{_PART}|\s*+[@:])){{0,26}})
      | (?P<fence>(?:`++|~~~++)(?:(?!skip|stop|look)[a-z]++(?![^\s\[]|\s*+[@:]))?)
      | (?P<tag>\[)
      | (?P<comment>\{{)
      | (?P<word>\S{_PART}*+(?:\s*+[@:,]\s*+{_PART}*+){{0,26}})
    )""",
    re.VERBOSE | re.IGNORECASE,
)

_ACTION = r"(?:\b[FWSMAL]\s*+@|\+\s*+[FWSMAL?]++(?!\w)|\b(?:skip|stop|look)\b|\b(?:x|keep|trade|swap)\s*+:)"
_ANY_ACTION = re.compile(_ACTION, re.IGNORECASE)
_KNOWN = f"(?:{'|'.join(KNOWN)})"
# A broken opening counts too, so that it is refused and not taken for a title.
_OPENING = re.compile(
    rf"""{_TAG_HEAD}(?!(?<=\w)['’])[{_QUOTES}]  # a tag, but not [Ada's game]
      | (?<![\w.])0\s*+\.\s*+\+
      | (?P<deal>\+[FWSMAL]{{3}}\s*+\+[FWSMAL]{{3}}\b)
      | ^[^\S\n]*+(?P<first>
            \{{ | \[\s*+{_KNOWN}\b | {_KNOWN}\s*+"[^"\n]*+"\]
          | 0\.(?![0-9]) | [0-9]{{1,9}}\s*+\.\s*+{_ACTION}
        )""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


def plain(text: str) -> str:
    """The text without typographic dashes, wide letters and invisible marks. Its length stays the same."""
    return _TYPOGRAPHIC.sub(lambda found: found[0].translate(_MEANT), text)


class Scanner:
    """Iterate once for the tokens. Raises RecordError."""

    def __init__(self, text: str, note: Note) -> None:
        self._typed, self._text, self._note = text, plain(text), note
        self._counted, self._line = 0, 1

    def __iter__(self) -> Iterator[Token]:
        at = self._opening(0)
        self._pass_over(0, at)
        playing = fenced = False
        while found := _TOKEN.match(self._text, at):
            kind = found.lastgroup or ""
            text, start, at = found[kind], found.start(kind), found.end()
            line = self._line_of(start)
            if kind == "number":
                playing = True
                yield Number(line, int(text))
            elif kind == "tag":
                playing = False
                tag, at = self._tag(start)
                yield tag
            elif kind == "comment":
                at = self._comment_end(start)
            elif kind == "fence":
                self._note(line, cause("passed over a code fence"))
            else:
                try:
                    actions = _actions(text)
                except NotationError as error:
                    apart = fenced or self._text.count("\n", found.start(), start) > 1
                    if not (playing and apart and (at := self._title_end(start))):
                        raise RecordError(line, cause_of(error)) from None
                    self._pass_over(start, at)
                else:
                    playing = True
                    yield Word(line, text, actions)
            fenced = kind == "fence"

    def _line_of(self, at: int) -> int:
        """The line of this offset, which is never before the last one asked about."""
        self._line += self._text.count("\n", self._counted, at)
        self._counted = at
        return self._line

    def _opening(self, at: int) -> int:
        """Where the next game starts, or else the end of the text."""
        while found := _OPENING.search(self._text, at):
            if found["deal"]:
                why = cause("a deal starts with the number 0 and a full stop")
                raise RecordError(self._line_of(found.start()), about(quoted(found[0]), why))
            if found["first"] != "{":
                return found.start()
            at = self._comment_end(found.start("first"))
        return len(self._text)

    def _title_end(self, start: int) -> int:
        """Where the game starts that this text stands above, or 0 if it may belong to the game before."""
        end = self._opening(start)
        opens = self._text[end : end + 1000].lstrip().startswith(("[", "0"))
        return end if opens and not _ANY_ACTION.search(self._text, start, end) else 0

    def _pass_over(self, start: int, end: int) -> None:
        text = self._text[start:end]
        if _COMMENT.sub("", text).strip():
            line = self._line_of(end - len(text.lstrip()))
            text = text.strip()
            last = line + text.count("\n")
            first = quoted(text.partition("\n")[0])
            if last > line:
                self._note(
                    line, cause("passed over {text} and the text down to line {last}", text=first, last=last)
                )
            else:
                self._note(line, cause("passed over {text}", text=first))

    def _comment_end(self, start: int) -> int:
        if found := _COMMENT.match(self._text, start):
            return found.end()
        # To let it run on to a later comment's brace would swallow the actions in between.
        if self._text.find("{", start + 1) >= 0:
            raise self._error(
                start,
                cause("this comment is not closed with {end} before the next {start}", end="}", start="{"),
            )
        raise self._error(start, cause("this comment is not closed with {end}", end="}"))

    def _tag(self, start: int) -> tuple[Tag, int]:
        found = _PROPER_TAG.match(self._text, start) or _PASTED_TAG.match(self._text, start)
        if not found:
            why = cause(
                'a tag is [Name "value"], with \\" for a quote and up to {limit} characters on one line',
                limit=format(MAX_VALUE, ","),
            )
            raise self._error(start, why)
        name, space, quote = found[1], found[2], found[3]
        value = self._typed[found.start(4) : found.end(4)]
        # Whatever replaced the tag's own quotes or space has replaced those in its value too.
        escapable = '"' if found.re is _PROPER_TAG else _QUOTES
        value = re.sub(rf"\\(?:(\\)|[{escapable}])", lambda escape: escape[1] or '"', value)
        if len(space) == 1:
            value = value.replace(space, " ")
        if quote in "«‹":
            value = value.strip()
        return Tag(self._line_of(start), spelled(name), value), found.end()

    def _error(self, start: int, why: str) -> RecordError:
        token = self._typed[start : start + 100].partition("\n")[0]
        return RecordError(self._line_of(start), about(quoted(token), why))


@lru_cache(maxsize=4096)
def _actions(word: str) -> tuple[Action, ...]:
    if len(word) > 1000:
        raise NotationError(cause("{text} is too long to be an action", text=quoted(word)))
    if re.fullmatch(r"\+[\sFWSMALfwsmal?]+", word) and (stones := "".join(word[1:].split())):
        return tuple(Action("+" + stone) for stone in stones)
    return (Action(word),)
