"""Building a served language again, after a correction."""

import logging
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from stud.files.writing import move_scratch, scratch_folder, write_scratch
from stud.i18n.language import Language, languages
from stud.site.site_files import SiteFiles
from stud.site.variant import Variant
from stud.spec.books import RuleBook

if TYPE_CHECKING:
    from stud.site.content import Content


class Rebuilder:
    """Works in a thread of its own. Meanwhile, a request for one of the language's files waits."""

    def __init__(self, book: RuleBook, variant: Variant, files: SiteFiles) -> None:
        self.book, self.variant, self.files = book, variant, files
        self._lock = Lock()
        self._newest: dict[str, Language] = {}
        self._asked = SimpleQueue[str]()
        self._thread = Thread(target=self._work, daemon=True)

    def prepare(self) -> None:
        """Begin on what no language changes, so that the first correction need not wait for it."""
        with self._lock:
            if self._thread.ident is None:
                self._thread.start()

    def ask(self, language: Language, corrected: bool) -> None:
        """A mere approval changes only the share that is reviewed, so no page waits for it."""
        self.prepare()
        with self._lock:
            self._newest[language.code] = language
            if corrected:
                self.files.outdated.add(language.code)
        self._asked.put(language.code)

    def _work(self) -> None:
        while self.files.building.is_set():
            time.sleep(0.1)
        self._safely(None)
        while code := self._asked.get():
            if language := self._newest.get(code):
                self._safely(language)
                with self._lock:
                    if self._newest[code] is language:  # or else another correction has come
                        del self._newest[code]
                        self.files.outdated.discard(code)

    def _safely(self, language: Language | None) -> None:
        try:
            content, questions = self._unsaid
            if language:
                self._build(content, questions, replace(language, marks_english=True))
        except Exception:  # the old pages must still be served
            logging.getLogger("uvicorn.error").exception("")

    @cached_property
    def _unsaid(self) -> tuple["Content", dict[str, list[Any]]]:
        from stud.site.content import gather  # slow to import, as the others here are
        from stud.site.training.questions import question_sets

        book = self.book
        return gather(book), {game: list(question_sets(book, game)) for game in book.games}

    def _build(self, content: "Content", sets: dict[str, list[Any]], language: Language) -> None:
        from stud.site.build import build_language
        from stud.site.training.questions import set_files

        spoken = self.variant.languages or tuple(languages(language.locales))
        with scratch_folder() as folder:
            built = build_language(
                content, replace(self.variant, languages=spoken), language, folder
            )
            for game, its_sets in sets.items():
                for path, text in set_files(self.book, game, its_sets, [language]).items():
                    write_scratch(built / path, text)
            move_scratch(built, Path(str(self.files.directory)))
