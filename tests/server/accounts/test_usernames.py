"""Names that look alike, and names that are reserved."""

import hashlib
from contextlib import closing

import pytest

from five_towers.match.confusables import prototypes
from five_towers.match.names import BadName
from five_towers.match.refusals import Refused
from five_towers.server.accounts import queries as account_queries
from five_towers.server.accounts.reserved_names import in_every_language
from five_towers.server.store import players
from five_towers.server.store.database import Database
from five_towers.server.usernames import check_unreserved, look_of
from five_towers.words.languages import Languages
from tests.hosting.test_old_databases import unpack


@pytest.mark.parametrize(
    "pair", ["Yara Үara", "Walt Ԝalt", "joe ϳoe", "Tim Tirn", "Milo mil0", "Eve ᎬᏙᎬ", "力 カ"]
)
def test_names_that_look_alike(pair):
    one, other = pair.split()
    assert look_of(one) == look_of(other)


def test_names_that_do_not():
    names = ["Zoe", "Zoë", "Ali", "All", "Гера", "Уера", "李明", "李朋", "علي", "عمر"]
    assert len(set(map(look_of, names))) == len(names)


def test_the_data_is_that_of_the_stored_keys():
    """If the library's data changes, add a migration that makes each `name_look` again."""
    assert hashlib.sha256(ascii(sorted(prototypes().items())).encode()).hexdigest()[:12] == "eefccc3d7fe2"


def test_stored_names_get_new_keys_and_two_that_collide_both_stay(tmp_path):
    unpack(2, tmp_path)
    with (
        closing(Database(f"sqlite:///{tmp_path}/games.sqlite")) as database,
        database.engine.connect() as link,
    ):
        assert [players.by_username(link, name).name for name in ("yara", "үara")] == ["Yara", "Үara"]
        with pytest.raises(Refused, match="username_looks_taken"):
            account_queries.check_free(link, "Ꭹara", but=players.by_username(link, "Yara").id)


def test_every_catalogue_reserves_its_names(tmp_path):
    (tmp_path / "fr.po").write_text('msgid "Guest {number}"\nmsgstr "{number}e visiteur"\n')
    reserved = in_every_language(Languages(tmp_path))
    for name in (
        "Аnonym",
        "Anónimo",
        "Gast",
        "Gast1",
        "Gаst-4821",
        "GastlOOl",
        "CPU_master",
        "Minerva-CPU",
        "12e-visiteur",
    ):
        with pytest.raises(BadName, match="username_reserved"):
            check_unreserved(name, reserved)
    for name in ("Gaston", "Gasto", "Anonyma", "Sonne", "Meister"):
        check_unreserved(name, reserved)
