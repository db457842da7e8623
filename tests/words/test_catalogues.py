"""The catalogues against the code, and how a translation is chosen and filled in."""

import pytest
from babel.messages import Catalog

from five_towers.words.language import _, listed, ngettext, speaking
from five_towers.words.languages import CATALOGUES, Languages, read
from scripts import catalogues


@pytest.fixture(scope="module")
def template():
    return catalogues.template()


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.name)
def test_a_catalogue_is_current_and_whole(path, template):
    catalogue = catalogues.updated(path, template)
    assert list(catalogues.faults(catalogue)) == []
    assert catalogues.text_of(catalogue) == path.read_bytes(), "run python -m scripts.catalogues"


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("You won.", "", "missing"),
        (("{count} day", "{count} days"), ("ein Tag", ""), "missing"),
        ("{name} won.", "{nombre} gana.", "wrong placeholder"),
        ("{name} won.", "Gana.", "wrong placeholder"),
        ("{name} won.", "{name} gana}.", "wrong placeholder"),
        (("{count} day", "{count} days"), ("ein Tag", "Tage"), "wrong placeholder"),
        ("With {stone}.", "Mit {stone:dative}.", "no phrase has the form dative"),
        ("a Farmer", "ein Bauer|einen Bauern", "a | must begin a form, as in |dative="),
        ("<b>Skip</b>", "<b>Passen", "wrong HTML"),
    ],
)
def test_each_kind_of_fault_is_found(english, translation, fault):
    catalogue = Catalog("de")
    catalogue.add(english, translation)
    assert [found.split(": ")[0] for found in catalogues.faults(catalogue)] == [fault]


def test_forms_pass_through_lists_and_phrases_and_plurals_are_the_languages_own(tmp_path):
    catalogue = Catalog("pl")
    catalogue.add(
        ("a Seer", "{count} Seers"), ("mag|acc=maga", "{count} magowie|acc={count} magów", "{count} magów")
    )
    catalogue.add("{stone} on {space}", "{stone} na {space}")
    catalogue.add("{name} placed {stones}.", "{name:acc} kładzie {stones:acc}.")
    catalogue.add("Unsure", "Niepewne", flags=["fuzzy"])
    catalogue.add("{name} won.", "{imię} wygrywa.")
    (tmp_path / "pl.po").write_bytes(catalogues.text_of(catalogue))
    with speaking(read(tmp_path / "pl.po")):
        seers = [ngettext("a Seer", "{count} Seers", count) for count in (1, 3, 5)]
        stones = listed([_("{stone} on {space}", stone=seers[0], space="a0"), seers[1]])
        assert (seers, stones) == (["mag", "3 magowie", "5 magów"], "mag na a0 i 3 magowie")
        told = _("{name} placed {stones}.", name="{stones}|acc=x", stones=stones)
        assert told == "{stones}|acc=x kładzie maga na a0 i 3 magów."
        assert (_("Unsure"), _("{name} won.", name="Bo")) == ("Unsure", "Bo won.")


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de", "de"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("fr-CH, fr;q=0.9, DE_at ; q=0.8, en;q=0.7", "de"),
        ("en;q=0.2,es;q=0.5", "es"),
        ("en-US,de;q=0.9", "en"),
        ("de;q=0", None),
        ("*", None),
        ("../de.po\x00;;;", "de"),
    ],
)
def test_the_best_language_for_a_header(header, code):
    assert Languages().best_for(header) == code


@pytest.mark.parametrize("names", [("zh_Hans", "zh_Hant"), ("zh_CN", "zh_TW"), ("zh", "zh_Hant")])
def test_chinese_is_chosen_by_its_script(tmp_path, names):
    for name in names:
        (tmp_path / f"{name}.po").touch()
    languages = Languages(tmp_path)
    simplified, traditional = languages.codes[-2:]
    assert {languages.best_for(wish) for wish in ("zh-TW", "zh-HK", "zh-Hant", "zh-TW,zh;q=0.9")} == {
        traditional
    }
    assert {languages.best_for(wish) for wish in ("zh", "zh-CN", "zh-SG", "zh-Hans-HK")} == {simplified}
