"""The rule for a name."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_towers.match.names import MAX_NAME, BadName, clean_name, shown_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
REAL = [
    "Zoë",
    "李",
    "O'Neil-Smith",
    "Nguyễn Thị",
    "می\u200cخواهم",
    "བསྒྲུབས",
    "ကျော်",
    "👩\u200d👩\u200d👧",
    "❤\ufe0f",
]
REAL += [SCOTLAND, "W" * 40, "CPU Slayer", "Cpulos", "You", "<b>"]


@pytest.mark.parametrize("name", REAL)
def test_real_names_and_emoji_pass_as_they_are(name):
    assert clean_name(name) == shown_name(name) == name


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("שרה\u200f", "שרה"),
        ("\u202aAda\u202c", "Ada"),
        (" Ada \n\u3164 L\u200bi ", "Ada Li"),
        ("\ufeffBo", "Bo"),
    ],
)
def test_what_a_keyboard_leaves_behind_is_dropped(typed, stored):
    assert clean_name(typed) == stored


@pytest.mark.parametrize(
    ("code", "names"),
    [
        (
            "name_is_blank",
            ["", " ", "\u3164", "\u2800\uffa0", "\u200d", "\u0301", "\ufe0f", "\u200f", "\U000e0080"],
        ),
        ("name_has_controls", ["A\x00", "\u202eadA", "\x1b[31mA", "A\ud800"]),
        ("name_too_long", ["W" * 41, "A" + "\u0301" * 6, "A" + "\u0301\u200d" * 6]),
        (
            "name_is_the_cpus",
            [
                "CPU (master)",
                "cpu",
                "CPU master",
                "ＣＰＵ（novice）",
                "СРU (master)",
                "C\u200dPU [x]",
                "ĊPU_expert",
                "ᴄᴘᴜ",
                "ꓚꓑꓴ ＭＡＳＴＥＲ",
                "ⲤⲢՍ",
            ],
        ),
    ],
)
def test_blank_deceptive_and_endless_names_are_refused(code, names):
    for name in names:
        with pytest.raises(BadName, match=code):
            clean_name(name)


def test_a_name_that_could_not_be_refused_is_mended_or_not_shown():
    assert [shown_name(name) for name in ("CPU (master)", "\u3164", "\u202eAda")] == [None, None, "Ada"]
    assert shown_name("CPU (master)", from_record=True) == "CPU (master)"
    assert shown_name("W" * 5000) == "W" * (MAX_NAME - 1) + "…"


@settings(max_examples=300)
@given(st.text(st.characters() | st.sampled_from("CPU( \u0301\u200d\u200f\u202e\u3164"), max_size=60))
def test_whatever_is_shown_would_also_be_accepted(name):
    if shown := shown_name(name):
        assert clean_name(shown) == shown
