"""Finding out what each page says, by writing the site in a language that tags every message."""

import json
import posixpath
import re
from functools import cache
from pathlib import Path

import yaml

from stud.common.workers import cores, workers
from stud.files.writing import files_in, scratch_folder
from stud.i18n.language import IN_ENGLISH, Language
from stud.messages import Message
from stud.site.build import write_project
from stud.site.content import gather
from stud.site.templating import environment
from stud.site.training.questions import question_files
from stud.site.variant import Variant
from stud.spec.books import RuleBook
from stud.training.misconceptions import MISCONCEPTIONS
from stud.translation.extract import messages
from stud.translation.page_map import EVERY_PAGE, PageMap, book_digest, english_digest
from stud.translation.provenance import ABOUT_A_TRANSLATION

_FIRST_TAG = 0xF0000  # a plane of characters for private use, which no escaping touches
_TAG = re.compile("[\U000f0000-\U000ffffd]")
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
    english = english_digest()
    with workers(cores()) as pool:
        questions = [pool.submit(_in_questions, book, game) for game in book.games]
        files, settings = _project(book)
        scripts = {path: ids for job in questions for path, ids in job.result().items()}
    # One script has every misconception, but a page shows only those that its questions name.
    slips = {slip.id for slip in MISCONCEPTIONS.values()}
    scripts |= {path: _ids_in(text) - slips for path, text in files.items() if path.endswith(".js")}

    def said_on(page: str, text: str) -> set[str]:
        folder = posixpath.dirname(page)
        loaded = (
            posixpath.normpath(f"{folder}/{path}".lstrip("/")) for path in _SCRIPT.findall(text)
        )
        return _ids_in(text).union(*(scripts.get(path, ()) for path in loaded))

    note = environment(_TAGGING).get_template("in-english.jinja").render(mark=IN_ENGLISH)
    everywhere = _ids_in(settings + note).union(
        *(ids for path, ids in scripts.items() if f'"{path}"' in settings)
    )
    said = {
        f"{path.removesuffix('.md')}.html": said_on(path, text) - everywhere
        for path, text in files.items()
        if path.endswith(".md")
    }
    said["index.html"] |= {message.id for message in ABOUT_A_TRANSLATION}
    said[EVERY_PAGE] = everywhere
    return PageMap({page: frozenset(ids) for page, ids in said.items()}, english, book_digest(book))


def _project(book: RuleBook) -> tuple[dict[str, str], str]:
    """The text of each file of the MkDocs project, and its settings, which hold the menu."""
    variant = Variant(live=True, for_school=True, languages=(_TAGGING,))
    with scratch_folder() as folder:
        config = write_project(gather(book), _TAGGING, folder, variant, offline=True)
        paths = (path for path in files_in(folder / "docs") if path.endswith((".md", ".js")))
        files = {path: Path(folder, "docs", path).read_text("utf-8") for path in paths}
        return files, json.dumps(yaml.safe_load(config.read_text("utf-8")), ensure_ascii=False)


def _in_questions(book: RuleBook, game: str) -> dict[str, set[str]]:
    return {
        path.removeprefix(f"{_TAGGING.code}/"): _ids_in(text)
        | {slip.id for name, slip in MISCONCEPTIONS.items() if f'"{name}"' in text}
        for path, text in question_files(book, game, [_TAGGING]).items()
    }
