"""`stud school` as a process of its own."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import httpx2

from stud.school.database import FILE_NAME

HOUSE = Path(__file__).with_name("house.toml")


class Server:
    """Each start after the first is on the same port."""

    def __init__(self, data, *words, house=HOUSE, languages="en,ru", python=sys.executable):
        self.words = ["--data", data, "--rules", house, "--languages", languages, *words]
        self.data, self.python, self.port = data, python, 0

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

    def wait_until_built(self):
        """The school keeps a copy of the drills once the site is whole, and in the cache."""
        with closing(sqlite3.connect(self.data / FILE_NAME)) as db:
            while not db.execute("SELECT 1 FROM drills").fetchone():
                assert self.process.poll() is None
                time.sleep(0.2)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def browser(self, **options):
        return httpx2.Client(
            base_url=self.url, follow_redirects=True, timeout=300, trust_env=False, **options
        )
