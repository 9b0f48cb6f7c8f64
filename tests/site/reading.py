"""Reading a built site without a browser."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

from stud.site.training.questions import parse_set

_FOR_SCRIPTS = r"(?:(?:seat|option|number):\S+ ?)+|(?:[2-9TJQKA][cdhs] ?)+|[a-z0-9/.#-]+"


class Page(HTMLParser):
    """What a page links to, what it can be linked at, and what a reader can read on it."""

    def __init__(self, path):
        super().__init__()
        self.links, self.ids, self.text, self.tag = [], [], [], None
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs, self.tag = dict(attrs), tag
        self.links += [attrs[name] for name in ("href", "src") if name in attrs]
        self.ids += [attrs["id"]] if "id" in attrs else []
        self.text += [
            attrs.get(name) or "" for name in ("alt", "title", "aria-label", "placeholder")
        ]
        if attrs.get("hreflang"):
            self.tag = "a language's own name"

    def handle_endtag(self, tag):
        self.tag = None

    def handle_data(self, data):
        if self.tag not in ("script", "style", "code", "a language's own name"):
            self.text.append(data)


def data_of(path):
    text = path.read_text(encoding="utf-8")
    if text.startswith("window.STUD_PAGE="):
        return json.loads(text.removeprefix("window.STUD_PAGE=")[:-2])
    return parse_set(text)


def parts_of(text):
    return json.loads(text.removeprefix("(window.STUD_SETS??=[]).push(")[:-3])


def said_in(path):
    """The text in a page's data. A set of questions has each of its sentences once."""
    text = path.read_text(encoding="utf-8")
    if text.startswith("window.STUD_PAGE="):
        return sentences_in(data_of(path))
    strings = (part for part in parts_of(text) if isinstance(part, str))
    return [string for string in strings if not re.fullmatch(_FOR_SCRIPTS, string)]


def sentences_in(data):
    """The text in a page's data, without the ids and codes that only scripts read."""
    if isinstance(data, dict):
        hidden = ("page", "state", "fields", "formulas", "changes", "perSeat")
        if isinstance(data.get("key"), list):  # a seat's key: each half of the pot, with its words
            data = data | {"key": [words for _, words in data["key"]]}
        shown = (
            v for k, v in data.items() if k not in hidden and (k != "cards" or isinstance(v, dict))
        )
        return [text for value in shown for text in sentences_in(value)]
    if isinstance(data, list):
        return [text for value in data for text in sentences_in(value)]
    return (
        [data]
        if isinstance(data, str) and not re.fullmatch(r"(\w+\.html#)?[a-z-]+\.[a-z-]+", data)
        else []
    )


def text_of(path):
    """What a reader can read on a page or from its data, with plain spaces."""
    text = " ".join(said_in(path)) if path.suffix == ".js" else "".join(Page(path).text)
    return " ".join(text.split())


def broken_links(pages):
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        for link in set(page.links):
            file, anchor = urldefrag(link)
            target = (path.parent / unquote(file)).resolve() if file else path
            if not target.is_file() or (anchor and anchor not in pages[target].ids):
                yield path, link
