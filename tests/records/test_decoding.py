import random
import subprocess
import sys

import pytest

from five_towers.records import read

NAMES = ["Zoë", "José", "Müller", "Émile", "João", "Weiß", "O’Neil", "Þór", "Niccolò", "RENÉ", "Òscar y João"]
PLAY = "0. +FWS +SSM\n1. F@a0 S@a1 look +WFA keep:A +FS\n"


def record(name, quotes='""', play=PLAY):
    left, right = quotes
    return f"[Format {left}1{right}]\n[Player1 {left}{name}{right}]\n[Result {left}*{right}]\n\n{play}"


def names_and_notes(data):
    notes = []
    return [found.players[0] for found in read(data, note=notes.append)], notes


def test_valid_utf8_is_utf8_however_short_and_whatever_the_name():
    chooser = random.Random(0)
    ranges = [(0xA1, 0x17F), (0x300, 0x4FF), (0x2100, 0x2BFF), (0x4E00, 0x9FFF), (0x1F300, 0x1FAFF)]
    odd = ["".join(chr(chooser.randint(*ends)) for _ in range(n)) for ends in ranges for n in range(1, 9)]
    for name in [*NAMES, *odd, "coding: cp1252 é"]:
        for text in (f'[Player1 "{name}"]', f'[Player1 "{name}"] ', record(name)):
            assert names_and_notes(text.encode()) == ([name], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_with_a_byte_order_mark_needs_no_length(encoding):
    for name in ["Ada", "Zoë", "李", "Иван", "😀"]:
        for text in (f'[Player1 "{name}"]', record(name)):
            assert names_and_notes(f"\ufeff{text}".encode(encoding)) == ([name], [])


@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_names_from_windows_are_kept(quotes):
    note = "line 1: this is not UTF-8, so it was read as Windows-1252"
    for name in NAMES:
        assert names_and_notes(record(name, quotes).encode("cp1252")) == ([name], [note])


def test_in_another_legacy_encoding_only_the_name_suffers():
    for name, encoding in [
        ("Иван", "cp1251"),
        ("Łukasz", "cp1250"),
        ("Müller", "cp437"),
        ("ゆき", "shift-jis"),
    ]:
        (found,) = read(record(name).encode(encoding))
        assert found.game.history == next(read(PLAY)).game.history


def test_the_rules_alone_load_nothing_but_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import five_towers;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["five_towers"]
