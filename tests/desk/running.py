"""A desk in a process of its own, on loopback, and one in this process."""

import json
import subprocess
import sys
import threading
import urllib.error
import urllib.request
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml
from organiser import answer_for, made_once, run, seating, start_event
from werkzeug import Response
from werkzeug.serving import make_server

from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Badge, Links, Role
from scatterkit.desk.state import Desk

TOKENS = count()


class Running(NamedTuple):
    process: subprocess.Popen
    link: str

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def link_for(self, role, table=""):
        key = Links(Path("cup")).key(Badge(role, table))
        return f"{self.link.rsplit('/', 2)[0]}/{key}/"

    def save(self, line):
        request = urllib.request.Request(
            self.link + "line", json.dumps(line).encode(), {"Content-Type": "application/json"}
        )
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request
            ) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            with error:
                return json.load(error) | {"status": error.code}


def start_desk(port=0, **options):
    command = [sys.executable, "-m", "scatterkit", "desk", "cup", "--no-browser", f"--port={port}"]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options
    )
    return Running(process, process.stdout.readline().strip())


def serve_here(desk):
    app = make_app(desk)

    def buffered(environ, start_response):
        # This server leaves a file open when the browser hangs up while it is being sent.
        return Response.from_app(app, environ, buffered=True)(environ, start_response)

    server = make_server("127.0.0.1", 0, buffered, threaded=True)
    desk.network.port = server.server_port
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    return server


class Visitor:
    def __init__(self, desk, role=Role.ORGANISER, table="", app=None):
        self.where = {"round": "1", "table": table or "1"}
        self.client = (app or make_app(desk)).test_client()
        self.base = f"/{desk.links.key(Badge(role, table))}/"

    def get(self, path, **options):
        return self.client.get(self.base + path, **options)

    def post(self, path, **options):
        return self.client.post(self.base + path, **options)

    def look(self, path, **fields):
        reply = self.get(path, query_string=self.where | fields)
        assert reply.status_code == 200, reply.text
        return reply.json or reply.text

    def do(self, path, **fields):
        """What the desk said to it."""
        reply = self.post(path, data=self.where | fields)
        assert reply.status_code == 200, reply.text
        return " ".join(reply.json.get("said", ()))

    def refused(self, path, **fields):
        reply = self.post(path, data=self.where | fields)
        assert 400 <= reply.status_code < 500, reply.text
        return " ".join(reply.json["problems"])

    def save(self, *where, **more):
        return self.post("line", json=line(*where, **more))


def line(player, card, slot, text, **more):
    usual = {"round": "1", "seen": "", "replaces": 0, "token": f"t{next(TOKENS)}"}
    return usual | {"player": player, "card": card, "slot": slot, "text": text} | more


def cards_of(label="1"):
    return yaml.safe_load(Path("cup/event.yaml").read_text("utf-8"))[f"round {label}"]


@made_once
def small_event(players=2, *options, cards=("Beach",), rounds=1, each=1, size=2, opened=True):
    deck = [{"category": card, "clue": f"Clue for {card}", "answers": ["Crab"]} for card in cards]
    Path("deck.yaml").write_text(json.dumps({"cards": deck}))
    plan = ["--rounds", rounds, "--cards", each, "--table-size", size]
    start_event(players, "--deck", "deck.yaml", *plan, *options)
    if opened:
        run("round", "open", 1, "--event=cup")


def desk_here():
    return Desk(Path("cup").resolve(), lan=False)


def pad_lines(player, answers, card="BEACH", **more):
    """`answers` has commas between its lines."""
    texts = enumerate(answers.split(","), 1)
    return [line(player, card, slot, text.strip(), **more) for slot, text in texts if text.strip()]


def game_lines(table, label="1", cards=slice(None)):
    """The first seat fills every line, and the others only each card's first."""
    return [
        line(player, card["category"], slot, answer_for(letter, f"{seat}{slot}"), round=label)
        for card in cards_of(label)[cards]
        for seat, player in enumerate(seating()[label][table])
        for slot, letter in enumerate(card["category"].replace(" ", "")[: 1 if seat else None], 1)
    ]


def type_in(visitor, lines):
    for one in lines:
        assert visitor.post("line", json=one).json.get("clash") is False, one
