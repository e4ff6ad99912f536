"""The host that the screen's tests share: a real browser on a fake clock."""

import re
from pathlib import Path

from scatterkit.game.cards import Card
from scatterkit.printing.screen import screen_html

WEDDING = Card("MARRIAGE", "Something found at a wedding")
ROUNDS = {
    "1": [WEDDING, Card("CAMPING TRIP", "Something to pack"), Card("ZOO", "An animal")],
    "2": [Card("GARDEN", "A flower"), Card("SCHOOL", "A lesson")],
    "final": [Card("OCEAN", "Something wet")],
}
SPARES = [Card("KITCHEN", "A utensil"), Card("CIRCUS", "An act")]
NOON = 1_800_000_000
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
"""
SEE = """() => {
    const text = (id) => {
        const element = document.getElementById(id);
        return element.checkVisibility() ? element.textContent : "";
    };
    const ids = ["category", "time", "status", "message", "asking", "notice"];
    const focused = document.activeElement;
    return {
        ...Object.fromEntries(ids.map((id) => [id, text(id)])),
        focus: focused.matches("button") ? focused.innerText.split("\\n")[0] : "",
        all: document.body.innerText,
    };
}"""


class Host:
    def __init__(self, page, **event):
        self.page = page
        page.clock.install(time=NOON - 3600)
        page.clock.pause_at(NOON)
        page.context.add_init_script(COUNT_TONES)
        self.open(**event)

    def open(self, title="Spring Cup", rounds=ROUNDS, spares=SPARES, seconds=120, language="en"):
        path = Path("screen.html").resolve()
        path.write_text(screen_html(title, rounds, spares, seconds, language), encoding="utf-8")
        self.page.goto(path.as_uri())

    def afresh(self):
        self.page.evaluate("localStorage.clear()")
        self.page.reload()

    def wait(self, seconds):
        self.page.clock.fast_forward(round(seconds * 1000))

    def tap(self, *keys):
        """Keys with no time between them."""
        for key in keys:
            self.page.keyboard.press(key)

    def do(self, *steps):
        """Deliberate steps: a number waits, [Name] clicks, and anything else is a key.

        A key or a click comes a second after the step before it.
        """
        for step in steps:
            self.wait(1 if isinstance(step, str) else step)
            if isinstance(step, str):
                self.now(step)
        return self

    def now(self, step):
        if step.startswith("["):
            self.page.mouse.click(*self.middle(step))
        else:
            self.tap(step)

    def middle(self, step):
        box = self.page.get_by_role(
            "button", name=re.compile(f"^{re.escape(step[1:-1])}")
        ).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def see(self):
        return self.page.evaluate(SEE)

    @property
    def showing(self):
        seen = self.see()
        if seen["category"]:
            return "{category} {time} {status}".format(**seen)
        return f"{seen['message'] or seen['asking']} [{seen['focus']}]"

    @property
    def notice(self):
        return self.see()["notice"]

    @property
    def text(self):
        return self.see()["all"]

    @property
    def tones(self):
        return self.page.evaluate("tones")
