"""Downloads that fail, storage that fails, upgrades, backups, and what goes up to a server."""

import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from five_towers.solo.history import saved
from tests.browser.screens import DESKTOP, NEARLY_WON
from tests.offline.hosts import BASE, IS_WHOLE, Device, FileServer
from tests.offline.test_contract import finished
from tests.servers import Server, eventually

PINNED = Path(__file__).with_name("store-1.json")


def test_a_download_that_is_cut_off_goes_on_from_that_file(device, files):
    def cut_short(request):
        if cut := request.path.endswith("python_stdlib.zip"):
            request.send_response(200)
            request.end_headers()
            request.wfile.write(b"PK half")
        return cut

    files.meddle = cut_short
    phone = device().visit("/")
    phone.click("Play the CPU")
    phone.click("Start")
    phone.says("The download was cut off", "#device-status")
    files.meddle = lambda request: False
    phone.page.wait_for_url("**/game/*")
    phone.settle()
    assert sum(path.endswith(".wasm") for path in files.asked) == 1


def test_easy_levels_need_no_search_and_master_has_no_stand_in(device, files):
    files.meddle = lambda request: request.path.endswith("search.zip") and not request.send_error(404)
    me = device().visit("/").wait_for_worker().client
    easy, hard = (me.create("cpu", level=level, seat=2)["id"] for level in ("casual", "master"))
    eventually(lambda: me.view(easy)["to_act"] == 2)
    assert me.get(f"/api/games/{easy}/hint").json()["code"] == "search_not_downloaded"
    assert (me.view(hard)["turn"], me.view(hard)["cpu_compiling"]) == (1, True)
    files.meddle = lambda request: False
    eventually(lambda: me.view(hard)["to_act"] == 2, 60)


def test_a_browser_that_cannot_run_it_is_told(device):
    phone = device()
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.visit("/").says("This browser cannot run the game here", "#device-status")


def test_with_storage_full_the_game_goes_on_and_is_saved_once_there_is_room(device, files):
    phone = device().install()
    phone.open(game := phone.client.create("cpu", level="novice")["id"])
    (worker,) = phone.context.service_workers
    worker.evaluate("""() => {
        const put = (self.put = IDBObjectStore.prototype.put);
        IDBObjectStore.prototype.put = function (...given) {
            put.apply(this, given);
            this.transaction.abort();
        };
    }""")
    phone.play("skip")
    phone.says("not saving your games", "#device-status")
    eventually(lambda: phone.client.view(game)["to_act"] == 1)
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    phone.client.create("local")
    expect(phone.page.locator("#device-status")).to_be_hidden()
    history = phone.history()
    phone.stop_worker()
    assert phone.history() == history


def test_an_upgrade_arrives_whole_between_games_and_keeps_them(device, built, tmp_path):
    site = shutil.copytree(built, tmp_path / "www") / BASE[1:]
    old, script = json.loads((site / "site.json").read_text())["build"], site / "service-worker.js"
    update = "async () => { await (await navigator.serviceWorker.ready).update(); }"
    waits = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
    with FileServer(site.parent) as files:
        phone = device(files).install()
        phone.open(game := phone.client.create("local")["id"])
        (site / "static" / old).rename(site / "static" / (new := "0" * len(old)))
        for path in (script, *site.rglob("*.html")):
            path.write_text(path.read_text().replace(old, new))
        files.meddle = lambda request: request.path.endswith("files.zip") and not request.send_error(404)
        phone.page.evaluate(update)
        eventually(
            lambda: phone.page.evaluate("async () => !(await navigator.serviceWorker.ready).installing")
        )
        assert not phone.page.evaluate(waits)
        files.meddle = lambda request: False
        phone.page.evaluate(update)
        eventually(lambda: phone.page.evaluate(waits), 60)
        assert old in phone.open(game).page.content()
        phone.visit("/")
        expect(phone.page.locator("[type=module]")).to_have_attribute("src", re.compile(new), timeout=60_000)
        assert new in phone.open(game).page.content()
        assert [name[-len(new) :] for name in phone.page.evaluate("caches.keys()")] == [new]


def test_a_backup_brings_everything_back_on_another_device_or_a_server(device, server):
    old = device(size=DESKTOP).install()
    me = old.client
    games = [finished(me), me.create("local", position=NEARLY_WON, names=["Ada", "Bo"])["id"]]
    me.post("/api/training/solved", json={"solved": ["7", "8"]})
    old.page.evaluate("localStorage.setItem('five-towers:lessons', '[\"claim\"]')")
    with old.page.expect_download() as download:
        old.visit("/history").click("Save a backup", "link")
    records, scores = me.get("/api/history/record").text, me.get("/api/history/scores").json()

    new = device(size=DESKTOP).install().visit("/history")
    new.page.set_input_files("#file", download.value.path())
    new.says("2", "#imported")
    assert new.client.get("/api/history/record").text == records
    assert [game["id"] for game in new.client.get("/api/games").json()["games"]] == games[1:]
    assert new.client.get("/api/training").json()["solved"] == 2
    assert new.page.evaluate("localStorage.getItem('five-towers:lessons')") == '["claim"]'

    online = server.player()
    answers = [
        online.post("/api/history", content=download.value.path().read_bytes()).json() for _ in range(2)
    ]
    assert (answers[0]["known"], answers[1]["known"], answers[0]["puzzles"]) == (
        [],
        answers[0]["games"],
        ["7", "8"],
    )
    assert online.get("/api/history/scores").json() == scores


def test_an_erased_games_first_result_outlasts_its_return_in_a_backup(device):
    me = device().install().client
    game = me.create("cpu", level="novice", seat=1)["id"]
    unfinished = me.get("/api/backup").text
    me.request("DELETE", f"/api/games/{game}")
    lost, backup = me.get("/api/me/ladder").json(), me.get("/api/backup").text
    assert lost["rungs"][0]["lost"] == 1

    assert me.post("/api/history", content=unfinished).json()["games"] == [game]
    me.get(f"/api/games/{game}/hint")
    assert me.view(game)["assisted"]
    me.request("DELETE", f"/api/games/{game}")
    assert me.get("/api/me/ladder").json() == lost
    assert me.post("/api/history", content=backup.replace('"lost"', '"won"')).is_success
    assert me.get("/api/me/ladder").json() == lost


def test_the_store_of_format_1_opens(device):
    phone, pinned = device().install(), json.loads(PINNED.read_text("utf-8"))
    assert pinned["five_towers"] == 1 <= saved.FORMAT
    put = """rows => new Promise(done => {
        indexedDB.open("five-towers /towers/", 1).onsuccess = ({target: {result}}) => {
            const writing = result.transaction("rows", "readwrite");
            for (const [key, row] of Object.entries(rows)) writing.objectStore("rows").put(row, key);
            writing.oncomplete = () => done(result.close());
        };
    })"""
    phone.page.evaluate(put, pinned["rows"])
    phone.stop_worker()
    assert phone.client.get("/api/history/record").text == pinned["records"]
    assert phone.client.get("/api/training").json()["solved"] == 1
    assert len(phone.client.get("/api/games").json()["games"]) == 1


def test_a_server_s_app_plays_on_with_no_network_and_sends_its_games_up_once(browser, built, tmp_path):
    with Server(tmp_path, site=built / BASE[1:], push_services="none") as server:
        me = server.player("Ada")
        phone = Device(browser, server)
        phone.context.add_cookies([{"name": server.cookie, "value": me.token, "url": server.url}])
        phone.visit("/me").page.evaluate("async () => void (await navigator.serviceWorker.ready)")
        phone.click("Keep the game on this device", "link")
        phone.says("Back to playing online", "#play-a-friend")
        phone.page.evaluate(IS_WHOLE)
        server.kill()

        phone.visit("/").says("Back to playing online", "#play-a-friend")
        phone.url += "/solo"
        finished(phone.client, "expert")
        phone.client.create("cpu")
        phone.client.post("/api/training/solved", json={"solved": ["7"]})
        scores = phone.client.get("/api/history/scores").json()
        server.start()
        phone.click("Back to playing online", "link")
        eventually(lambda: me.get("/api/training").json()["solved"] == 1)
        phone.page.evaluate("localStorage.removeItem('five-towers:sent-up')")
        with phone.page.expect_response("**/api/history") as again:
            phone.page.reload()
        (game,) = me.get("/api/history").json()["games"]
        assert (again.value.json()["known"], game["rated"]) == ([game["id"]], False)
        assert (me.get("/api/history/scores").json(), phone.faults) == (scores, [])
        phone.close()


def test_a_server_hands_out_the_build_and_nothing_beside_it(built, server, tmp_path):
    assert server.visitor().get("/solo/").status_code == 404
    (wasm,) = (built / BASE[1:]).glob("static/*/engine/*.wasm")
    with Server(tmp_path, site=built / BASE[1:]) as host:
        answer = host.visitor().get(
            f"/solo/{wasm.relative_to(built / BASE[1:])}", headers={"accept-encoding": "gzip"}
        )
        assert (answer.headers["content-encoding"], answer.content) == ("gzip", wasm.read_bytes())
        for path in ("static/%2e%2e/%2e%2e/%2e%2e/www.lock", "static/none", "static/%00"):
            assert host.visitor().get(f"/solo/{path}").status_code == 404
