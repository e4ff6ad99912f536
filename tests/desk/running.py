"""A desk in a process of its own, on loopback, and one in this process with no socket at all."""

import json
import subprocess
import sys
import urllib.error
import urllib.request
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Badge, Links, Role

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


class Visitor:
    def __init__(self, desk, role=Role.ORGANISER, table="", app=None):
        self.client = (app or make_app(desk)).test_client()
        self.base = f"/{desk.links.key(Badge(role, table))}/"

    def get(self, path, **options):
        return self.client.get(self.base + path, **options)

    def post(self, path, **options):
        return self.client.post(self.base + path, **options)

    def save(self, *where, **more):
        return self.post("line", json=line(*where, **more))


def line(player, card, slot, text, **more):
    usual = {"round": "1", "seen": "", "replaces": 0, "token": f"t{next(TOKENS)}"}
    return usual | {"player": player, "card": card, "slot": slot, "text": text} | more


def cards_of(label="1"):
    return yaml.safe_load(Path("cup/event.yaml").read_text("utf-8"))[f"round {label}"]
