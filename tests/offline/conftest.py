import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.screens import launch
from tests.offline.hosts import Device, FileServer, build


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """One build, for all of pytest's processes."""
    if not shutil.which("npm"):
        pytest.skip("Building the site needs Node.")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "www"
    with FileLock(folder.with_suffix(".lock")):
        return folder if folder.exists() else build(folder)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def files(built):
    with FileServer(built) as server:
        yield server


@pytest.fixture
def device(browser, files):
    """Makes phones. A script error, or a request to another origin, fails the test."""
    made, foreign = [], []

    def make(on=files, **options):
        made.append(Device(browser, on, **options))
        made[-1].context.on("request", lambda it: f":{on.port}/" in it.url or foreign.append(it.url))
        return made[-1]

    yield make
    faults = [fault for each in made for fault in each.faults]
    for each in made:
        each.close()
    assert (faults, foreign) == ([], [])
