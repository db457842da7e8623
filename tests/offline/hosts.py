"""The app that needs no server: built, served as plain files, and opened in a browser."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.browser.screens import PHONE, Screen, launch_options
from tests.servers import Client

ROOT = Path(__file__).parents[2]
BASE = "/towers"
FETCH = """async ([url, method, body, headers]) => {
    const answer = await fetch(url, {method, headers, body: body && new Uint8Array(body)});
    return [answer.status, Object.fromEntries(answer.headers), await answer.text()];
}"""
IS_WHOLE = """() => new Promise(resolve => {
    navigator.serviceWorker.addEventListener("message", ({data}) => data.type === "whole" && resolve());
    navigator.serviceWorker.ready.then(({active}) => active.postMessage({type: "hello"}));
})"""


def build(folder):
    """Under BASE in this folder."""
    command = [sys.executable, "-m", "scripts.site_builder", folder / BASE[1:], "--base", BASE]
    subprocess.run(command, cwd=ROOT, check=True)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.server.meddle(self):
            super().do_GET()

    def send_error(self, code, *_):
        """As GitHub Pages does."""
        page = (Path(self.directory) / BASE[1:] / "404.html").read_bytes()
        self.send_response(code)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """It sets no header but a file's type and size."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.port, self.asked, self.meddle = self.server_address[1], [], lambda request: False
        self.url = f"http://127.0.0.1:{self.port}{BASE}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class DeviceClient(Client):
    """The API, as a page reaches it."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def request(self, method, path, headers=None, **more):
        request = httpx.Request(method, self.url + path, headers=headers, **more)
        sent = [str(request.url), method, list(request.read()) or None, headers or {}]
        status, told, text = self.page.evaluate(FETCH, sent)
        return httpx.Response(status, headers=told, text=text, request=request)


class Device(Screen):
    """A phone. Loopback is a secure context, as a service worker needs."""

    def __init__(self, browser, files, size=PHONE, **options):
        super().__init__(browser, files, size, **options)
        self.url = files.url
        self.context.set_default_timeout(60_000)

    @property
    def client(self):
        return DeviceClient(self.page, self.url)

    @classmethod
    def lasting(cls, browser, files, profile):
        """In a browser of its own, which keeps its storage in this folder."""

        def start(**options):
            return browser.browser_type.launch_persistent_context(profile, **launch_options(), **options)

        return cls(SimpleNamespace(new_context=start), files)

    def kill(self):
        """The whole browser, with no warning."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with self.context.expect_event("close"):
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)

    def stop_worker(self):
        session = self.context.new_cdp_session(self.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")

    def wait_for_worker(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def install(self):
        """Visit Home, and stay until all is downloaded."""
        self.visit("/").page.evaluate(IS_WHOLE)
        return self


def searches(built):
    """What searches.py finds natively, and in WebAssembly."""
    script, (engine,) = Path(__file__).with_name("searches.py"), built.glob("*/static/*/engine")
    commands = (
        [sys.executable, script],
        ["node", ROOT / "scripts/site_builder/in_pyodide.mjs", engine, script],
    )
    return [json.loads(subprocess.check_output(command)) for command in commands]
