"""A stand-in for the desk: one page and its version, on loopback, under the strictest policy."""

import re
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from browser import COUNT_REQUESTS

STALLED = object()  # a file that never comes
NOTE_REFUSALS = """
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
"""
WITHOUT_WHAT_SAFARI_15_LACKS = """
    delete AbortSignal.timeout;
    delete Object.hasOwn;
    delete window.structuredClone;
    delete Navigator.prototype.wakeLock;
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.exitFullscreen;
    delete Document.prototype.fullscreenElement;
    for (const name of ["at", "findLast", "findLastIndex"]) delete Array.prototype[name];
"""
FAKE_WAKE_LOCK = """
    window.locks = [];
    const request = async () => {
        const lock = { released: false, async release() { this.released = true; } };
        locks.push(lock);
        return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    window.setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        if (value) locks.forEach((lock) => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def locks_held(page):
    return page.evaluate("locks.filter((lock) => !lock.released).length")


def policy_for(html):
    def hashes(tag):
        texts = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html, re.S)
        return " ".join(
            f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in texts
        )

    inline = f"script-src {hashes('script')}; style-src {hashes('style')}"
    return f"default-src 'none'; connect-src 'self'; img-src data:; {inline}"


class Site:
    def __init__(self, tab):
        self.tab, self.files, self.asked, self.url = tab, {}, [], ""

    def publish(self, version, html):
        self.files = {"/room/": html, "/room/version": f"{version}\n"}

    def open(self, html, address=""):
        self.publish("1", html)
        self.tab.goto(f"{self.url}#{address}")

    def wait(self, seconds):
        """Time passes on the tab's fake clock, and every request is answered at once."""
        for _ in range(round(seconds * 10)):
            self.tab.clock.run_for(100)
            while self.tab.evaluate("underWay"):
                pass


@contextmanager
def serving(browser):
    """Fails on a script's error, and on anything that the policy refuses."""
    tab = browser.new_context(viewport={"width": 1280, "height": 720}).new_page()
    site, faults, over = Site(tab), [], Event()
    tab.add_init_script(COUNT_REQUESTS + NOTE_REFUSALS + WITHOUT_WHAT_SAFARI_15_LACKS)
    tab.on("pageerror", lambda fault: faults.append(fault))
    tab.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            text = site.files.get(self.path)
            if text is STALLED:
                over.wait()
            elif text is not None:  # or else the line just goes dead
                self.send_response(200 if text else 500)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.send_header("Content-Security-Policy", policy_for(text))
                self.end_headers()
                self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        site.url = f"http://127.0.0.1:{server.server_port}/room/"
        try:
            yield site
            faults += tab.evaluate("refused")
        finally:
            over.set()
            server.shutdown()
    assert faults == []
