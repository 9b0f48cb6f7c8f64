"""Commands, each as a whole process."""

import json
import os
import subprocess
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import combinations
from tempfile import mkdtemp
from time import perf_counter, sleep
from urllib.parse import urlsplit

import treys

import stud
from stud.i18n.language import languages
from stud.site.build import write_project
from stud.site.content import gather
from stud.site.variant import Variant
from tests.bench.timing import STUD, beside, process, seconds

BARE = """
import sys
from mkdocs.commands.build import build
from mkdocs.config import load_config
for config in sys.argv[1:]:
    build(load_config(config))
"""


def odds(_):
    peaks = []

    def ours():
        taken, peak = process(*STUD, "odds")
        peaks.append(peak)
        return taken

    def twice():
        deck, evaluate = [treys.Card.new(repr(c)) for c in stud.DECK], treys.Evaluator().evaluate
        for _ in range(2):
            for hand in combinations(deck, 5):
                evaluate(hand, ())

    return beside(ours, "treys", partial(seconds, twice)) + f" ({max(peaks):.0f} MB)"


def hand(_):
    return beside(
        lambda: process(*STUD, "hand", "Qc Qd 7h 7s 2c", "Qh Qs 4c 4d Ah")[0],
        "import pokerkit",
        lambda: process(sys.executable, "-c", "import pokerkit")[0],
        tries=10,
    )


def site(folder):
    content, variant = gather(stud.load_rules()), Variant(languages=tuple(languages()))
    configs = [write_project(content, each, folder / each.code, variant) for each in languages()]

    def ours():
        return process(*STUD, "site", "--out", mkdtemp(dir=folder))[0]

    bare = partial(process, sys.executable, "-c", BARE, *configs)
    return beside(ours, "MkDocs", lambda: bare()[0], tries=2) + f" ({len(configs)} languages)"


def _serve(cache):
    """Seconds from starting `stud serve` until the English home page, and until the whole site."""
    command = [*STUD, "serve", "--lang", "en", "--port", "0", "--json"]
    environment, began = os.environ | {"STUD_CACHE": str(cache)}, perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **pipes) as server:
        try:
            address, times = urlsplit(json.loads(server.stdout.readline())["url"]).netloc, []
            # The server cannot tell that a page is missing until the build has ended.
            for path, status in (("/en/index.html", 200), ("/no-such-page", 404)):
                with closing(HTTPConnection(address, timeout=600)) as connection:
                    connection.request("GET", path)
                    assert connection.getresponse().status == status
                times.append(perf_counter() - began)
            while not any(cache.glob("*/*.zip")):
                assert perf_counter() - began < times[-1] + 60, "The site was not cached."
                sleep(0.1)
        finally:
            server.terminate()
    return times


def _share(page, whole):
    return f"first page {page:.2f} s, whole build {whole:.2f} s: {page / whole:.2f} of it"


def serve_cold(folder):
    return _share(*map(min, zip(_serve(folder / "one"), _serve(folder / "two"), strict=True)))


def serve_again(folder):
    _, whole = _serve(folder)
    return _share(min(_serve(folder)[0] for _ in range(3)), whole)
