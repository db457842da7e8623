import io
import random
import re
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from five_towers.records import MAX_BYTES, RecordError, read

SAMPLE = Path(__file__).with_name("format-1.ftg").read_text(encoding="utf-8")
ONE = """\
[Format "1"]
[Player1 "Zoë \\"Z\\" O’Neil"]
[Player2 "CPU (master)"]
[Result "*"]

0. +FWS +SSM
1. F@a0 S@a1 look +WFA keep:A +FS
2. S@b0 stop +WW
3. W@c0 x:b0 +FF
"""
TWO = """\
[Format "1"]
[Position "1FW/2S/-/-/- FSM/WWL 2 200 0"]
[Result "draw"]
[Termination "turn-limit"]

200. W@b1 x:a1,b0 +FF
"""
CLEAN = f"{ONE}\n{TWO}"
DEAL = "0. +FWS +SSM\n"
WON = '[Position "1F/1F/1F/1F/- W/S 1 9 0"]\n9. W@e0\n'


def rewritten(data, note=None):
    return "\n".join(map(str, read(data, note=note)))


def quoted_with(left, right):
    return re.sub(r' "(.*)"\]', rf" {left}\1{right}]", CLEAN)


def but_names(change):
    return "".join(row if "Player" in row else change(row) for row in CLEAN.splitlines(keepends=True))


def zipped(text):
    """As a word processor saves."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("word/document.xml"), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


SAVED = {
    **{code: CLEAN.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")},
    **{code: ("\ufeff" + CLEAN).encode(code) for code in ("utf-16-be", "utf-32-be")},
    **{repr(end): CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\u2028", "\n\n", " \t\n  ")},
    **{repr(space): CLEAN.replace(" ", space) for space in "\t\xa0\u202f\u3000"},
    **{pair: quoted_with(*pair) for pair in ("“”", "„“", "””", "‘’", "''", '"”', "«»")},
    "French quotes": quoted_with("«\xa0", "\xa0»"),
    "every quote curled": CLEAN.replace('"', "”"),
    "joined files": ONE.encode("utf-8-sig") + TWO.encode("utf-8-sig"),
    "one line": CLEAN.replace("\n", " "),
    "one line, curled": quoted_with("“", "”").replace("\n", " "),
    "upper case": but_names(str.upper),
    "lower case": but_names(str.lower).replace("Player", "player"),
    "dashes": CLEAN.replace("-", "–"),
    "wide letters": CLEAN.replace("F@a0", "Ｆ＠ａ０"),
    "invisible marks": CLEAN.replace("\n", "\u200b\n") + "\x1a",
    "loose": but_names(lambda row: re.sub(r"([@:,+.\[\]/])", r" \1 ", row)),
    "tight": CLEAN.replace(". ", ".").replace(" +", "+").replace("]\n", "]"),
    "stones apart": CLEAN.replace("+FWS", "+F +W +S").replace("+WFA", "+W F A"),
    "targets in any order": CLEAN.replace("a1,b0", "b0,a1"),
    "comments": '{0. +FFF\n[Result "1"]}\n' + CLEAN.replace("look", "{hm}look{2. skip\n}"),
}
PASTED = {
    "title": f"Friday's game: look, F@a0 wins {{sic\n=====\n\n{CLEAN}",
    "numbered title": f"1. Round one\n25.12.2026\n{CLEAN}",
    "bracketed title": f"[Ada's game]\n[Draft] two games\n{CLEAN}",
    "title on the one line": "Here it is: " + CLEAN.replace("\n", " "),
    "a title each": f"Game 1\n{ONE}\nGame 2\n\n{TWO}",
    "fence": f"```ftg\n{CLEAN}```\n",
    "fence on one line": "```" + " ".join(CLEAN.split()) + "```",
    "a fence each": f"~~~\n{ONE}~~~\nAnd then:\n```text\n{TWO}```",
}


@pytest.mark.parametrize("form", SAVED)
def test_however_it_was_saved_it_reads_as_the_clean_one(form):
    notes = []
    assert rewritten(SAVED[form], notes.append) == CLEAN
    assert bool(notes) == (form == "cp1252")


@pytest.mark.parametrize("form", PASTED)
def test_text_around_games_is_passed_over_with_a_note(form):
    notes = []
    assert rewritten(PASTED[form], notes.append) == CLEAN
    assert notes[0].startswith("line 1: passed over")


def test_a_deal_starts_the_next_game_and_each_knows_its_line():
    records = list(read(f"Title\n\n{DEAL}{DEAL}1. skip\n\n{WON}{DEAL}"))
    assert [(r.line, len(r.game.history)) for r in records] == [(3, 6), (4, 7), (7, 1), (9, 6)]


def test_a_fence_does_not_take_an_action_for_its_language():
    assert next(read(f"{DEAL}1. ```skip\n")).game.history[-1] == "skip"


def test_games_come_one_at_a_time():
    games = read(f"{DEAL}{DEAL}1. nonsense")
    assert next(games).line == 1
    with pytest.raises(RecordError):
        next(games)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("", 1, "no game found"),
        ("Just words\n{and a comment}", 1, "no game found"),
        (f"{DEAL}1. F@z9", 2, "'F@z9' is not an action"),
        (f"{DEAL}1. skip +FX", 2, "'+FX' is not an action"),
        (f"{DEAL}1. skip +", 2, "'+' is not an action"),
        (f"{DEAL}1. skip +???", 2, "'+???': the stone that was drawn must be named"),
        (f"{DEAL}\r\n1. L@a0", 3, "'L@a0': you have no Alchemist"),
        (f"{DEAL}1. skip +FFFF", 2, "'+FFFF': no stone is due"),
        (f"{DEAL}1. skip +FF\n2. skip", 3, "'2.': turn 1 is not over: seat 1 must take 1 more"),
        (f"{DEAL}1. F@a0\n2. skip", 3, "'2.': turn 1 is not over"),
        (f"{DEAL}2. skip", 2, "'2.': turn 1 comes next"),
        (f"{DEAL}1. 1. skip", 2, "numbered twice"),
        (f"{DEAL}\nThanks!", 3, "'Thanks!' is not an action"),
        (f"{DEAL}skpi\n{DEAL}", 2, "'skpi' is not an action"),
        (f"{DEAL}\nl. skip +FFF\n{DEAL}", 3, "'l.' is not an action"),
        (f"{DEAL}{{open\n1. skip", 2, "'{open': this comment is not closed"),
        (f"{DEAL}{{open\n1. skip {{shut}}", 2, "not closed with } before the next {"),
        (f"O. +FWS +SSM\n{DEAL}", 1, "a deal starts with the number 0"),
        (f"1. F@a0\n{DEAL}", 1, "a game starts with its deal"),
        (f"{WON}10. skip", 3, "'10.': the game is over"),
        (f"{WON}skip", 3, "'skip': the game is over"),
        ('[Format "2"]\n<new>', 1, "[Format '2']: this version of Five Towers reads only format 1"),
        (f'[Format "1"]\n\n[Format "1"]\n{DEAL}', 3, "already has that tag, on line 1"),
        (f'[Format "1"]\nwords\n{DEAL}', 2, "'words' is not an action"),
        (f'[Format "1"]\n\nwords\n{DEAL}', 3, "'words' is not an action"),
        (f"[Variants capture]\n{DEAL}", 1, "a tag is"),
        (f'Variants "capture"]\n{DEAL}', 1, "'Variants' is not an action"),
        (f"[Player1 “Ada] [Variants “capture”] {DEAL}", 1, "a tag is"),
        (f'[Variants "fog"]\n{DEAL}', 1, "'fog' is not a variant"),
        (f'[Variants "capture"]\n{WON}', 1, "the Position on line 2 is for the standard game"),
        ('[Position "-/- F/F 1 1 0"]', 1, "5 towers"),
        (WON.replace("9. W@e0", DEAL), 2, "has no deal"),
        (f'[Result "3"]\n{DEAL}', 1, "a seat from 1 to 2"),
        (f'[Result "1"]\n{DEAL}', 1, "no Termination tag"),
        (f'[Result "2"]\n{WON}', 1, "a win for seat 1"),
        (f'[Result "*"]\n{WON}', 1, "a win for seat 1"),
        (f'[Termination "center"]\n{WON}', 1, "by control"),
        (f'[Result "1"]\n[Termination "timeout"]\n{WON}', 2, "by control"),
        (f'[Termination "center"]\n{DEAL}', 1, "not over"),
        (f'[Termination "rain"]\n{DEAL}', 1, "one of center"),
        (f'[Termination "resignation"]\n{DEAL}', 1, "who won"),
        (f'[Result "draw"][Termination "resignation"]\n{DEAL}', 1, "has a winner"),
        (f'[Result "*"][Termination "timeout"]\n{DEAL}', 1, "not the Result"),
        (f'[Result "draw"][Termination "aborted"]\n{DEAL}', 1, "not the Result"),
        (f'[Result "1"][Termination "agreement"]\n{DEAL}', 1, "no winner"),
        (DEAL.encode("utf-16")[:-1], 1, "damaged"),
        (zipped(CLEAN), 1, "not plain text"),
        (f"{{\\rtf1 {DEAL}}}", 1, "not plain text"),
    ],
)
def test_a_broken_record_is_refused_with_its_line_and_cause(data, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{re.escape(cause)}") as caught:
        list(read(data))
    assert caught.value.line == line


def test_damage_is_refused_or_harmless_and_never_a_crash():
    chooser, data = random.Random(0), SAMPLE.encode()
    for _ in range(400):
        at = chooser.randrange(len(data))
        damaged = data[:at] + chooser.randbytes(chooser.randrange(3)) + data[at + chooser.randrange(3) :]
        with suppress(RecordError):
            assert len(list(read(damaged))) == 11


def test_input_past_the_limit_is_refused():
    with pytest.raises(RecordError, match="limit of 64 MiB"):
        next(read(b" " * (MAX_BYTES + 1)))


@pytest.mark.parametrize("start", ["", DEAL, f"{DEAL}\ntitle", '[A "', "[A “", f"{DEAL}+"])
def test_repetitive_input_takes_linear_time(start):
    for unit in (*' \n[{"”\\0+F@`~', "[a ", "F ", "a,", "{}\n", "0 ", "[a “", "” ", "Date "):
        began = time.process_time()
        with suppress(RecordError):
            list(read(start + unit * 50_000))
        assert time.process_time() - began < 2, unit
