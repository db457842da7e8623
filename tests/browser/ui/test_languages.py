"""A pseudo-language of long words, with no plain letter in it, and the choice of a real one."""

import re

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from five_towers.cli import app
from five_towers.words.languages import Languages
from scripts import catalogues
from tests.browser.screens import MIDGAME, NEARLY_WON, TINY
from tests.servers import Server, eventually
from tests.tournaments import Club, ends

LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
FAULTS = r"""() => {
    const found = [];
    const shown = element => element.checkVisibility({visibilityProperty: true});
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const allowed = /Five Towers|English|Deutsch|Español|\S*[/]\S*/g;
    const opponents = /Pip|Hazel|Bruno|Mochi|Cleo|Rico|Felix|Kira|Minerva/g;
    const plain = text => /[A-Za-z]{2}/.test(text.replace(allowed, "").replace(opponents, ""));
    const holders = "html, dialog, button, .button, .site a, .chips span";
    // Names end in an ellipsis, and so does the last move, which opens the whole log.
    const mayBeCut = ".unseen, #last-move, bdi, .name, .game-card b, .stone-name";
    const clips = (box, text) => {
        const style = getComputedStyle(box), edge = box.getBoundingClientRect();
        const over = Math.max(edge.left - text.left, text.right - edge.right) > 1;
        const under = style.overflowY === "hidden" && text.bottom - edge.bottom > 4;
        const holds = box.matches(holders) || style.overflowX !== "visible";
        return holds && (over || (under && !box.matches("html, body")));
    };
    const scrolls = box => /auto|scroll/.test(getComputedStyle(box).overflowX) && !box.matches("dialog");
    for (const element of [root, ...root.querySelectorAll("*")].filter(shown)) {
        const texts = [...element.childNodes].filter(node => node.nodeType === 3 && node.data.trim());
        const all = [
            ...["aria-label", "title", "placeholder", "aria-valuetext"].map(n => element.getAttribute(n)),
            ...texts.map(node => node.data),
            ...[...(element.options ?? [])].map(option => option.text),
        ];
        found.push(...all.filter(text => text && plain(text)).map(text => `English: ${text}`));
        for (const node of element.closest(mayBeCut) ? [] : texts) {
            const range = document.createRange();
            range.selectNode(node);
            const text = range.getBoundingClientRect();
            for (let box = element; box && text.width && !scrolls(box); box = box.parentElement)
                if (clips(box, text)) found.push(`cut by ${box.cloneNode().outerHTML}: ${node.data}`);
        }
    }
    return [...found, ...(plain(document.title) ? [document.title] : [])];
}"""


def stretched(english):
    """Each word is about a third longer."""
    parts = re.split(r"(\{\w+\}|<[^>]*>|&\w+;)", english)
    parts[::2] = [
        re.sub("[A-Za-z]+", lambda word: word[0] + word[0][: len(word[0]) // 3].lower(), part).translate(
            LETTERS
        )
        for part in parts[::2]
    ]
    return "".join(parts)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The pseudo-language passes for Greek, whose dates and lists have no plain letters."""
    folder = tmp_path_factory.mktemp("languages")
    catalogue = catalogues.updated(folder / "el.po", catalogues.template())
    for message in filter(lambda message: message.id, catalogue):
        message.string = tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)
    (folder / "el.po").write_bytes(catalogues.text_of(catalogue))
    (folder / "he.po").write_bytes(b"")
    with Server(folder, catalogues=folder) as server:
        yield server


@pytest.fixture
def walk(screen, site):
    """Gives a small phone, whose `look` notes the faults of what it shows."""
    faults = {}

    def make(player):
        phone = screen(TINY, site, player=player, locale="el")

        def look(ready=None, dialogs=()):
            if ready:
                phone.page.locator(ready).first.wait_for()
            for dialog in (None, *dialogs):
                if dialog:
                    phone.page.locator(f"#{dialog}").evaluate("dialog => dialog.showModal()")
                for fault in phone.page.evaluate(FAULTS):
                    faults.setdefault(fault, phone.page.url)
                if dialog:
                    phone.keys("Escape")
            return phone

        phone.look = look
        return phone

    yield make
    assert not faults, "\n".join(f"{url}: {fault}" for fault, url in faults.items())


def test_the_pages(walk, site):
    me, rival = site.account("Ζωή"), site.account("Ωμέγα")
    CliRunner().invoke(app, ["admin", "grant", "Ζωή", "--database", site.database])
    lost = me.create("cpu", level="novice", rated=True)["id"]
    me.command(lost, "resign")
    me.create("cpu")
    me.post("/api/players/Ωμέγα/follow")
    rival.post("/api/players/Ζωή/report", json={"reason": "name"})
    site.player().create("online", public=True, clock="1d", variants="capture swaps=1")
    phone = walk(me)
    for path, ready in {
        "/rules": ".example button",
        "/rules/variants": ".board",
        "/sharing": "h1",
        "/nowhere": "h1",
        "/puzzles": "#today li",
        "/history": "#games li",
        "/ladder": "#rungs li",
        "/habits": "main p",
        "/strategy": "h1",
        "/lobby": "#challenges a, #challenges button",
        "/players": "#following li",
        "/players/Ζωή": "#graph svg",
        "/players/Ωμέγα": "#player-actions button",
        "/leaderboard": "#leaders td",
        "/me": ".devices li",
        "/sign-up": "h1",
        "/recover": "h1",
        "/admin": "#log li",
        "/analysis/editor": "#hands button",
    }.items():
        phone.visit(path).look(ready)
    rival.create("online", opponent="Ζωή", clock="5+3", rated=True)
    phone.visit("/").look("#first li", ["settings"])
    for way in ("cpu", "local", "online"):
        phone.page.locator(f"[data-facts*={way}]").first.dispatch_event("click")
        phone.page.locator("#new-game").evaluate(
            "all => all.querySelector('details')?.setAttribute('open', '')"
        )
        phone.look("#new-game[open]").keys("Escape")


def test_a_game_its_review_and_the_exercises(walk, site):
    me = site.player()
    phone = walk(me)
    phone.open(site.plant(MIDGAME, [me, "novice"])).look(dialogs=["menu", "stones", "keys"])
    for stone in "WSMAL":
        phone.press(f"hand:{stone}")
        phone.look().press("space:a3")
        phone.look().open(site.plant(MIDGAME, [me, "novice"]))
    phone.keys("h")
    phone.look("dialog[open]").page.locator("dialog[open] :is(.main, .danger)").click()
    phone.look("#hint:not([hidden])")
    phone.open(won := site.plant(NEARLY_WON, [me, site.player("Βο")])).look().play("F@center")
    phone.look("#stage[data-result]", ["log"])
    eventually(lambda: me.command(won, "review").json()["review"], 120)
    phone.visit(f"/game/{won}/replay").settle()
    phone.look(dialogs=["review", "menu", "play-on"])
    phone.visit(f"/game/{me.create('online', clock='5+3')['id']}").look("#sheet svg")
    phone.visit(f"/game/{me.create('local')['id']}").look("[data-key=reveal]")
    for path in ("/learn", "/learn/center", "/puzzles/1", "/analysis"):
        phone.visit(path).settle()
        phone.look(dialogs=["menu"])


def test_a_tournament(walk, site):
    club = Club(site, "Άδα Βο Γη", site.player("Όλγα"), name="Λέσχη", rounds=1)
    phone, page = walk(club.organiser), f"/tournaments/{club.id}"
    phone.visit("/tournaments").look(".games li").page.locator("#make").click()
    phone.look("dialog[open]").visit(page).look("text=Άδα")
    club.organise("start")
    phone.visit(page).look("text=Άδα")
    club.finish_round()
    ends(club)
    phone.visit(page).look("text=Άδα")
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.visit(f"{page}/projector").look("text=Άδα")


def test_a_choice_in_settings_rewords_a_game_in_play(screen, site):
    german, me = Languages().get("de").translations, site.player()
    player = screen(on=site, player=me, locale="es-ES").open(site.plant(MIDGAME, [me, "novice"]))
    player.play("F@e0")
    player.keys("m", "s")
    player.page.locator("[name=language]").select_option(label="Deutsch")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    player.says("einen Bauern auf e0", "#last-words")
    player.says(german["Stones"][0], "#stage")
    expect(screen(on=site, locale="he").visit("/").page.locator("html")).to_have_attribute("dir", "rtl")


def test_right_to_left_mirrors_arrows_but_not_the_timeline(screen, site):
    me = site.player()
    me.act(won := site.plant(NEARLY_WON, [me, "novice"]), "F@center")
    page = (reader := screen(TINY, site, player=me, locale="he")).visit("/").page
    expect(page.locator(".way.main > .icon")).to_have_css("scale", "-1 1")
    reader.visit(f"/game/{won}/replay").settle()
    expect(page.locator("#slider")).to_have_css("direction", "ltr")
    expect(page.locator("#step-back .icon")).to_have_css("scale", "none")
    assert page.locator("#step-back").bounding_box()["x"] < page.locator("#step-forward").bounding_box()["x"]
