"""`stud school` as a process of its own."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx2

HOUSE = Path(__file__).with_name("house.toml")


class Server:
    """Each start after the first is on the same port."""

    def __init__(self, data, *words, house=HOUSE, languages="en,ru", python=sys.executable):
        self.words = ["--data", data, "--rules", house, "--languages", languages, *words]
        self.python, self.port = python, 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def start(self):
        words = ["school", "--json", "--port", self.port, *self.words]
        command = [self.python, "-m", "stud", *map(str, words)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        said = json.loads(self.process.stdout.readline())
        self.url, self.instructor = said["url"], said["instructor"]
        self.port = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def browser(self, **options):
        return httpx2.Client(
            base_url=self.url, follow_redirects=True, timeout=300, trust_env=False, **options
        )
