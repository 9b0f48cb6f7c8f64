"""Commands, each as a whole process."""

import sys
from functools import partial
from itertools import combinations
from tempfile import mkdtemp

import treys

import stud
from stud.i18n.language import languages
from stud.site.build import write_project
from stud.site.content import gather
from stud.site.pages import Edition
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
    content, edition = gather(stud.load_rules()), Edition(languages=tuple(languages()))
    configs = [write_project(content, each, folder / each.code, edition) for each in languages()]

    def ours():
        return process(*STUD, "site", "--out", mkdtemp(dir=folder))[0]

    bare = partial(process, sys.executable, "-c", BARE, *configs)
    return beside(ours, "MkDocs", lambda: bare()[0], tries=2) + f" ({len(configs)} languages)"
