from itertools import count

import pytest
from desk.running import desk_here, serve_here, start_desk
from desk.visiting import LAPTOP, UNHURRIED


@pytest.fixture
def open_desk():
    started = []

    def start(*args, **options):
        started.append(start_desk(*args, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def serve():
    """A desk in this process, which starts far sooner than one of its own."""
    started = []

    def start():
        desk = desk_here()
        server = serve_here(desk)
        started.append((desk, server))
        return desk

    yield start
    for desk, server in started:
        server.shutdown()
        desk.closing.close()


@pytest.fixture
def visit(browser):
    """Each visit is from a new device. A script's error, or a request elsewhere, fails the test."""
    faults, contexts = [], []

    def open_page(link, device=LAPTOP, script="", using=browser):
        contexts.append(context := using.new_context(**device))
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on(
            "request",
            lambda r: r.url.startswith(("http://127.0.0.1", "data:")) or faults.append(r.url),
        )
        context.on("dialog", lambda dialog: dialog.accept())
        context.add_init_script(UNHURRIED + script)
        page = context.new_page()
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(autouse=True)
def the_same_cards(monkeypatch):
    """The desk's first page has no field for a seed."""
    monkeypatch.setattr("scatterkit.jobs.new_event.new_seed", count(1).__next__)
