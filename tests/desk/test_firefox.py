"""A phone's pages in Firefox, which Playwright can drive only in a build of its own."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from itertools import count

import pytest
from browser import FONTS
from desk.running import Visitor, small_event
from desk.visiting import UNHURRIED, link
from organiser import ROOT, score, typed
from websockets.sync.client import connect

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER = "\ue007"
PREFS = {
    "network.dns.disabled": True,  # stay offline
    "dom.ipc.processPrelaunch.enabled": False,  # one tab needs no spare processes
    "security.sandbox.content.read_path_whitelist": f"{ROOT}/scatterkit/drawing/fonts/",
}


class Firefox:
    """One tab, over WebDriver BiDi."""

    def __init__(self, socket):
        self.socket, self.numbers = socket, count()
        self.ask("session.new", capabilities={})
        self.ask("script.addPreloadScript", functionDeclaration=f"() => {{{UNHURRIED}}}")
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}
        self.ask("browsingContext.setViewport", **self.tab, viewport={"width": 390, "height": 760})

    def ask(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(120))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.ask("browsingContext.navigate", **self.tab, url=url, wait="complete")

    def value(self, script):
        said = self.ask("script.evaluate", expression=script, target=self.tab, awaitPromise=True)
        return said.get("result", {}).get("value")

    def perform(self, kind, actions):
        device = {"type": kind, "id": kind, "actions": actions}
        self.ask("input.performActions", **self.tab, actions=[device])


@pytest.fixture
def firefox(tmp_path):
    if not PROGRAM and "CI" not in os.environ:
        pytest.skip("no Firefox on PATH")
    (profile := tmp_path / "profile").mkdir()
    prefs = (f"user_pref({json.dumps(name)}, {json.dumps(to)});\n" for name, to in PREFS.items())
    (profile / "user.js").write_text("".join(prefs))
    command = [PROGRAM, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    env = os.environ | FONTS | {"HOME": str(profile)}
    options = {"stderr": subprocess.PIPE, "text": True, "env": env}
    with subprocess.Popen(command, **options) as process, ExitStack() as stack:
        stack.callback(process.terminate)
        address = next(said for said in process.stderr if "BiDi listening" in said).split()[-1]
        yield Firefox(stack.enter_context(connect(f"{address}/session", proxy=None)))


def until(tab, script):
    for _ in range(600):
        if found := tab.value(script):
            return found
        time.sleep(0.1)
    raise AssertionError(f"{script}: {tab.value('document.body.innerText')}")


def see(tab, text):
    until(tab, f"document.body?.innerText.includes({json.dumps(text)})")
    assert tab.value("document.documentElement.scrollWidth <= innerWidth")


def press(tab, text):
    """Once the page has loaded, has had its answers, and has stopped moving."""
    middle = f"""(async () => {{
        const named = (one) => (one.ariaLabel ?? one.textContent).includes({json.dumps(text)});
        const found = [...document.querySelectorAll("a, button")].find(named);
        if (!found) return;
        const where = () => {{
            const {{ x, y, width, height }} = found.getBoundingClientRect();
            return `${{Math.round(x + width / 2)}} ${{Math.round(y + height / 2)}}` }};
        found.scrollIntoView({{ block: "center" }});
        const before = where();
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        if (document.readyState !== "complete" || window.left || underWay) return;
        if (where() !== before) return;
        window.left = found.matches("a") && found.pathname !== location.pathname;
        return before }})()"""
    x, y = map(int, until(tab, middle).split())
    clicks = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    tab.perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *clicks])


def type_keys(tab, text):
    keys = text.replace("\n", ENTER)
    tab.perform("key", [{"type": kind, "value": k} for k in keys for kind in ("keyDown", "keyUp")])


def play_a_table(tab, desk):
    tab.go(link(desk, "", "1"))
    tab.value("""(() => {
        const chosen = new DataTransfer(), input = document.querySelector("[multiple]");
        chosen.items.add(new File(["a photo"], "pad.jpg"));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true })) })()""")
    see(tab, "Reading")
    press(tab, "Type the pads")
    until(tab, "document.activeElement.matches('.line input')")
    Visitor(desk).save("Guest 0", "BEACH", 1, "Bat")
    type_keys(tab, "Bun\nE=mc2\nAsterix*\n")
    press(tab, "Mine: “Bun”")
    see(tab, "All saved")
    press(tab, "Guest 1")
    type_keys(tab, "=\nEel\n")
    see(tab, "after 1 card")
    Visitor(desk).do("change/pens-down")
    for label in ("Table 1", "Read out the game", "Begin", "Eel", "Hands against +", "Record"):
        press(tab, label)
    see(tab, "Rejected by a vote")
    press(tab, "The result")
    press(tab, "We agree")
    see(tab, "This table has agreed")
    assert sorted(typed(score("cup")).values()) == ["Asterix*", "Bun", "Bun", "E=mc2", "Eel"]


def test_a_table_sends_types_and_reads_out(firefox, serve, monkeypatch):
    monkeypatch.setattr("scatterkit.jobs.inbox.Inbox._read", lambda *_: None)
    monkeypatch.setattr("scatterkit.desk.typing_in.model_problem", lambda: None)
    small_event()
    play_a_table(firefox, serve())
