"""Building the whole site: a plain MkDocs project for each language, with no plugin of our own."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, as_completed
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import active_children
from pathlib import Path

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from stud.common.workers import cores, workers
from stud.files.writing import move_scratch, remove_scratch, scratch_folder, write_scratch
from stud.i18n.language import Language, languages
from stud.site.content import Content, gather
from stud.site.page_writer import PageWriter
from stud.site.pages import Pages
from stud.site.school_pages import write_school_pages
from stud.site.search import rewrite_index
from stud.site.templating import environment
from stud.site.theme import SITE_NAME, settings, site_name
from stud.site.training.questions import question_files
from stud.site.variant import STATIC, Variant
from stud.spec.books import RuleBook

# Pages that only a site at a known address can use.
_UNUSED = ("404.html", "sitemap.xml.gz")


def build_site(
    book: RuleBook,
    out: Path,
    first: Language,
    variant: Variant = STATIC,
    on_front_page: Callable[[], None] = lambda: None,
) -> None:
    """Build the site in the empty folder `out`, with its front page in the language `first`.

    That language's pages and the front page are built first, and then `on_front_page` is called.
    The drills' questions and the other languages follow. A file appears in `out` only when whole.
    """
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    wanted = (first,) if variant.for_lms else variant.languages or languages(first.locales)
    spoken = tuple(replace(language, marks_english=True) for language in wanted)
    for language in spoken:
        language.locales.layers(language.code)  # read the catalogs once, and not in each process
    ordered = sorted(spoken, key=lambda language: language.code != first.code)
    with scratch_folder() as scratch, _builders() as pool:
        content, variant = gather(book, pool), replace(variant, languages=spoken)
        pages = [partial(_build_language, content, variant, language) for language in ordered]
        questions = [partial(_write_questions, book, game, spoken) for game in book.games]
        # Each job fills a folder of its own, and returns the part of it that belongs in the site.
        jobs = enumerate([pages[0], *questions, *pages[1:]])
        leading, *others = [pool.submit(job, scratch / str(number)) for number, job in jobs]
        move_scratch(leading.result(), out)
        write_scratch(out / "index.html", _front_page(book, first, ordered))
        on_front_page()
        for finished in as_completed(others):
            move_scratch(finished.result(), out)


@contextmanager
def _builders() -> Iterator[Executor]:
    """Worker processes that are ended at once if the build fails or is stopped."""
    unrelated = set(active_children())
    try:
        with workers(cores()) as pool:
            yield pool
    except BaseException:
        for worker in set(active_children()) - unrelated:
            worker.terminate()
            worker.join()
        raise


def _front_page(book: RuleBook, first: Language, ordered: list[Language]) -> str:
    template = environment(first).get_template("front.html.jinja")
    return template.render(
        languages=ordered,
        name=site_name(book),
        logo=book.logo,
        home=ordered[0].code,
        site_name=SITE_NAME,
    )


def _write_questions(book: RuleBook, game: str, spoken: tuple[Language, ...], folder: Path) -> Path:
    for path, text in question_files(book, game, spoken).items():
        write_scratch(folder / path, text)
    return folder


def write_project(content: Content, language: Language, folder: Path, variant: Variant) -> Path:
    """Write one language's MkDocs project in `folder`. Returns its configuration file."""
    writer, config = PageWriter(content, language, folder / "docs", variant), folder / "mkdocs.yml"
    writer.assets()
    nav = Pages(writer).write()
    if variant.for_school:
        write_school_pages(writer)
    write_scratch(config, yaml.safe_dump(settings(content.book, language, variant, nav)))
    return config


def _build_language(content: Content, variant: Variant, language: Language, folder: Path) -> Path:
    config = write_project(content, language, folder, variant)
    out = folder / "site" / language.code
    build(load_config(str(config), site_dir=str(out.resolve())))
    rewrite_index(out, content, language)
    for name in _UNUSED:
        remove_scratch(out / name)
    return out.parent
