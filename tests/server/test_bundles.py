"""A page's scripts and styles, each as one file. The browser tests run them."""

import re

import pytest

from five_towers.web import bundles
from five_towers.web.build import WEB

FILES = re.compile(r'(?:src|href)="(/static/[^"]+\.(?:js|css))"')


def test_every_script_is_written_in_the_way_that_bundling_needs():
    for script in WEB.glob("static/js/*/*.js"):
        code = bundles.text_of(bundles.path_of([script.relative_to(WEB / "static").as_posix()]))
        assert re.findall(r"^(?:import|export) .*", code, re.MULTILINE) == [code.splitlines()[-1]], script
        source = script.read_text("utf-8")
        assert not re.search(r"^(const .*= )?await |[\"`][^\"`\n*]*/\*(?!\*)", source, re.MULTILINE), script


def test_a_game_s_page_has_three_files_and_home_names_them(server):
    visitor = server.visitor()
    theme, *files = FILES.findall(visitor.get(f"/game/{server.player().create('local')['id']}").text)
    assert (theme.endswith("theme.js"), len(files)) == (True, 2)
    assert f'data-files="{" ".join(files)}"' in visitor.get("/").text
    for file, kind in zip(files, ("text/css", "text/javascript"), strict=True):
        packed, plain = (visitor.get(file, headers={"accept-encoding": way}) for way in ("gzip", "identity"))
        assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
        assert packed.text == plain.text
        assert packed.headers["content-type"].startswith(kind)
        assert "immutable" in packed.headers["cache-control"]


@pytest.mark.parametrize(
    "name", ["", "lib.none.js", "lib.dom.css", "......build.py", "lib.dom~" * 16 + "lib.dom.js"]
)
def test_any_other_name_is_not_found(server, name):
    assert server.visitor().get(f"/static/any/js/bundles/{name}").status_code == 404
