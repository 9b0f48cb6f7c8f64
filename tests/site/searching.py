"""Reading a site's search index, and running the real scripts over it in Node."""

import json
import subprocess
import tomllib
from collections import Counter
from pathlib import Path

from stud.site.page_writer import ASSETS

PHRASES = Path(__file__).with_name("phrases")
_RUN = """
const [index, queries] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const search = StudSearchRanking(index);
console.log(JSON.stringify(queries.map(([query, game]) => search(query, game))));
"""


def index_of(folder):
    """The index of one language's built site."""
    text = (folder / "search/index.js").read_text("utf-8")
    return json.loads(text[text.index("{") : text.rindex("}") + 1])


def shown_by_search(folder):
    """The address and the text of everything that a search can show."""
    index = index_of(folder)
    shown = [(other["href"], f"{other['title']} {other['text']}") for other in index["others"]]
    for version in (version for rule in index["rules"] for version in rule["versions"]):
        rulings = [text for each in version["rulings"] for text in (*each["when"], each["says"])]
        text = " ".join([version["title"], version["text"], *rulings])
        shown += [(f"{game}/{version['href']}", text) for game in version["games"]]
    return shown


def answers(index, queries):
    """What the site's scripts find for each pair of a query and a game."""
    scripts = [(ASSETS / f"search-{name}.js").read_text("utf-8") for name in ("words", "ranking")]
    command, given = ["node", "-e", "\n".join([*scripts, _RUN])], json.dumps([index, queries])
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True)
    return json.loads(done.stdout)


def clauses_in(answer):
    return [rule["href"].partition("#")[2] for rule in answer["rules"]]


def phrases_in(path, code):
    return [p for p in tomllib.loads(path.read_text("utf-8"))["phrases"] if p["lang"] == code]


def tally(index, phrases):
    """How many phrases there are, and how many find a right rule first, and in the first three."""
    counts = Counter(phrases=len(phrases))
    found = answers(index, [(phrase["typed"], phrase["game"]) for phrase in phrases])
    for phrase, answer in zip(phrases, found, strict=True):
        right = [clause in phrase["finds"] for clause in clauses_in(answer)]
        counts.update(first=int(any(right[:1])), three=int(any(right[:3])))
    return counts
