"""Finding out what each page says, by writing the site in a language that tags every message."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from stud.common.workers import cores, workers
from stud.files.writing import files_in, scratch_folder
from stud.i18n.language import IN_ENGLISH, Language
from stud.i18n.po import SLANG
from stud.messages import Message
from stud.site.build import write_project
from stud.site.content import Content, gather
from stud.site.templating import environment
from stud.site.training.questions import question_files
from stud.site.variant import FOR_LMS, FOR_SCHOOL, STATIC, Variant
from stud.spec.books import RuleBook
from stud.training.misconceptions import MISCONCEPTIONS
from stud.translation.extract import messages
from stud.translation.page_map import EVERY_PAGE, PageMap, book_digest, english_digest
from stud.translation.provenance import ABOUT_A_TRANSLATION

_FIRST_TAG = 0xF0000  # a plane of characters for private use, which no escaping touches
_TAG = re.compile("[\U000f0000-\U000ffffd]")
_SEARCH_INDEX = "search/index.js"
_SCRIPT = re.compile(r'<script[^>]* src="([^"]+)"')


class _Tagging(Language):
    """English in which each message ends in a character that stands for its id."""

    def template(self, message: Message) -> str:
        return message.english_form + _tags().get(message.id, "")


# Not `en` itself, whose pages leave out what is said about a translation.
_TAGGING = _Tagging("en_GB")


@cache
def _tags() -> dict[str, str]:
    return {id: chr(_FIRST_TAG + at) for at, id in enumerate(messages())}


@cache
def _ids() -> dict[str, str]:
    return {tag: id for id, tag in _tags().items()}


def _ids_in(text: str) -> set[str]:
    return {_ids()[tag] for tag in set(_TAG.findall(text)) if tag in _ids()}


def survey(book: RuleBook) -> PageMap:
    """What the pages say, with their drills' questions. This takes about as long as a build."""
    english, said = english_digest(), defaultdict[str, set[str]](set)
    with workers(cores()) as pool:
        jobs = [pool.submit(_in_questions, book, game) for game in book.games]
        content = gather(book)
        # A page may be worded one way for a class, and another in an LMS or in a folder.
        projects = [_project(content, variant) for variant in (STATIC, FOR_LMS, FOR_SCHOOL)]
        questions = {path: ids for job in jobs for path, ids in job.result().items()}
    for files, settings in projects:
        for page, ids in _on_pages(files, settings, questions):
            said[page] |= ids
    said["index.html"] |= {message.id for message in ABOUT_A_TRANSLATION}
    # The search box loads its index on any page. What only the index says is the box's own words.
    indexed = _ids_in(projects[0][0][_SEARCH_INDEX]).difference(*said.values())
    everywhere = said.pop(EVERY_PAGE) | {id for id in indexed if not SLANG.fullmatch(id)}
    pages = {page: frozenset(ids - everywhere) for page, ids in said.items()}
    return PageMap(pages | {EVERY_PAGE: frozenset(everywhere)}, english, book_digest(book))


def _on_pages(
    files: dict[str, str], settings: str, questions: dict[str, set[str]]
) -> Iterator[tuple[str, set[str]]]:
    # One script has every misconception, but a page shows only those that its questions name.
    slips = {slip.id for slip in MISCONCEPTIONS.values()}
    scripts = {path: _ids_in(text) - slips for path, text in files.items() if path.endswith(".js")}
    scripts |= questions
    note = environment(_TAGGING).get_template("in-english.jinja").render(mark=IN_ENGLISH)
    always_loaded = (ids for path, ids in scripts.items() if f'"{path}"' in settings)
    yield EVERY_PAGE, _ids_in(settings + note).union(*always_loaded)
    for path, text in files.items():
        if path.endswith(".md"):
            folder = posixpath.dirname(path)
            loaded = (posixpath.normpath(posixpath.join(folder, s)) for s in _SCRIPT.findall(text))
            ids = _ids_in(text).union(*(scripts.get(script, ()) for script in loaded))
            yield f"{path.removesuffix('.md')}.html", ids


def _project(content: Content, variant: Variant) -> tuple[dict[str, str], str]:
    """The text of each file of the MkDocs project, and its settings, which hold the menu."""
    variant = replace(variant, languages=(_TAGGING,))
    with scratch_folder() as folder:
        config = write_project(content, _TAGGING, folder, variant, offline=not variant.for_lms)
        paths = (path for path in files_in(folder / "docs") if path.endswith((".md", ".js")))
        files = {path: Path(folder, "docs", path).read_text("utf-8") for path in paths}
        return files, json.dumps(yaml.safe_load(config.read_text("utf-8")), ensure_ascii=False)


def _in_questions(book: RuleBook, game: str) -> dict[str, set[str]]:
    return {
        path.removeprefix(f"{_TAGGING.code}/"): _ids_in(text)
        | {slip.id for name, slip in MISCONCEPTIONS.items() if f'"{name}"' in text}
        for path, text in question_files(book, game, [_TAGGING]).items()
    }
