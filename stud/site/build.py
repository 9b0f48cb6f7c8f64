"""Building the whole site: a plain MkDocs project for each language, with no plugin of our own."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, as_completed
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import active_children
from pathlib import Path
from typing import Any

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from stud.common.workers import cores, pickled_once, workers
from stud.files.writing import files_in, move_scratch, scratch_folder, write_scratch
from stud.i18n.language import Language, languages
from stud.site.content import Content, gather, odds_and_frequencies
from stud.site.home_screen import COLOUR, WEB_MANIFEST, web_manifest, write_icons
from stud.site.offline import (
    keeps_a_copy,
    page_settings,
    write_file_lists,
    write_no_list,
    write_worker,
)
from stud.site.page_writer import PageWriter
from stud.site.pages import Pages
from stud.site.school_pages import write_school_pages
from stud.site.search import write_search
from stud.site.templating import environment
from stud.site.theme import OVERRIDES, SITE_NAME, settings, site_name
from stud.site.training.questions import deal_sets, drill_sets, question_sets, set_files
from stud.site.unused_files import remove_indentation, remove_unused
from stud.site.variant import STATIC, Variant
from stud.spec.books import RuleBook

SetsOf = Callable[[RuleBook, str], Iterator[tuple[str, dict[str, Any]]]]  # by a book and a game


def build_site(
    book: RuleBook,
    out: Path,
    first: Language,
    variant: Variant = STATIC,
    on_front_page: Callable[[], None] | None = None,
) -> None:
    """Build the site in the empty folder `out`, with its front page in the language `first`.

    With `on_front_page`, that language's pages and the front page are built first, and then it is
    called. A file appears in `out` only when whole.
    """
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    spoken = _languages_of(variant, first)
    ordered = sorted(spoken, key=lambda language: language.code != first.code)
    with scratch_folder() as scratch, _builders(ordered[:1] if on_front_page else spoken) as pool:
        counting = pool.submit(odds_and_frequencies, book)
        start_questions = partial(_start_questions, pool, book, spoken, scratch)
        # The drills' questions need no content, so they can be made while it is gathered.
        drills = [] if on_front_page else start_questions(drill_sets)
        content, variant = pickled_once(gather(book, counting)), replace(variant, languages=spoken)

        def start_pages(language: Language) -> Future[Path]:
            return pool.submit(build_language, content, variant, language, scratch / language.code)

        leading = start_pages(ordered[0])
        drills = drills or start_questions(drill_sets)
        # The shortest jobs come last, so that no worker stands idle while another ends a long one.
        others = [*drills, *map(start_pages, ordered[1:]), *start_questions(deal_sets)]
        _write_root(book, first, variant, out)
        front_page = _front_page(book, first, spoken, keeps_a_copy(variant))
        move_scratch(leading.result(), out)
        write_scratch(out / "index.html", front_page)
        if on_front_page:
            on_front_page()
        # Each job fills a folder of its own, and returns the part of it that belongs in the site.
        for finished in as_completed(others):
            move_scratch(finished.result(), out)
    if keeps_a_copy(variant):
        write_file_lists(out, book, [language.code for language in spoken])


def write_sources(book: RuleBook, out: Path, first: Language, variant: Variant = STATIC) -> None:
    """Fill the empty folder `out` with the site's sources, for MkDocs or Zensical to build.

    `<code>.yml` builds `docs/<code>` into `site/<code>`, beside the front page.
    """
    spoken = _languages_of(variant, first)
    with scratch_folder() as scratch, _builders(spoken) as pool:
        counting = pool.submit(odds_and_frequencies, book)
        questions = _start_questions(pool, book, spoken, scratch, question_sets)
        content, variant = gather(book, counting), replace(variant, languages=spoken)
        for language in spoken:
            code, folder = language.code, scratch / language.code
            project = yaml.safe_load(write_project(content, language, folder, variant).read_bytes())
            project |= {"docs_dir": f"docs/{code}", "site_dir": f"site/{code}"}
            write_scratch(out / f"{code}.yml", yaml.safe_dump(project, allow_unicode=True))
            move_scratch(folder / "docs", out / "docs" / code)
            move_scratch(folder / OVERRIDES.name, out / OVERRIDES.name)
        for written in questions:
            move_scratch(written.result(), out / "docs")
    write_scratch(out / "site" / "index.html", _front_page(book, first, spoken, offline=False))


def _languages_of(variant: Variant, first: Language) -> tuple[Language, ...]:
    wanted = (first,) if variant.for_lms else variant.languages or languages(first.locales)
    return tuple(replace(language, marks_english=True) for language in wanted)


@contextmanager
def _builders(needed_at_once: Iterable[Language]) -> Iterator[Executor]:
    """Worker processes that are ended at once if the build fails or is stopped."""
    for language in needed_at_once:
        language.locales.layers(language.code)  # read the catalogs once, and not in each process
    unrelated = set(active_children())
    try:
        with workers(cores()) as pool:
            yield pool
    except BaseException:
        for worker in set(active_children()) - unrelated:
            worker.terminate()
            worker.join()
        raise


def _write_root(book: RuleBook, first: Language, variant: Variant, out: Path) -> None:
    """Write what the languages share."""
    if keeps_a_copy(variant):
        write_scratch(out / WEB_MANIFEST, web_manifest(site_name(book), first, "./"))
        write_icons(book, out)
        write_worker(out)
    elif variant.live:
        write_no_list(out)


def _front_page(
    book: RuleBook, first: Language, spoken: tuple[Language, ...], offline: bool
) -> str:
    ordered = sorted(spoken, key=lambda language: language.code != first.code)
    template = environment(first).get_template("front.html.jinja")
    return template.render(
        languages=ordered,
        name=site_name(book),
        logo=book.logo,
        home=ordered[0].code,
        site_name=SITE_NAME,
        offline=offline,
        colour=COLOUR,
    )


def _start_questions(
    pool: Executor, book: RuleBook, spoken: tuple[Language, ...], scratch: Path, sets_of: SetsOf
) -> list[Future[Path]]:
    folder = scratch / sets_of.__name__
    return [
        pool.submit(_write_questions, book, game, sets_of, spoken, folder / game)
        for game in book.games
    ]


def _write_questions(
    book: RuleBook, game: str, sets_of: SetsOf, spoken: tuple[Language, ...], folder: Path
) -> Path:
    for path, text in set_files(book, game, sets_of(book, game), spoken).items():
        write_scratch(folder / path, text)
    return folder


def write_project(
    content: Content, language: Language, folder: Path, variant: Variant, offline: bool = False
) -> Path:
    """Write one language's MkDocs project in `folder`. Returns its configuration file.

    With `offline`, its pages count on the service worker and file lists that `build_site` adds.
    """
    writer, config = PageWriter(content, language, folder / "docs", variant), folder / "mkdocs.yml"
    writer.assets()
    nav = Pages(writer).write()
    write_search(writer, nav)
    if variant.for_school:
        write_school_pages(writer)
    for name in files_in(OVERRIDES):
        write_scratch(folder / OVERRIDES.name / name, (OVERRIDES / name).read_text("utf-8"))
    project = settings(content.book, language, variant, nav)
    if offline:
        writer.write(WEB_MANIFEST, web_manifest(site_name(content.book), language, "../"))
        project["extra"]["offline"] = page_settings(content.book, language)
    write_scratch(config, yaml.safe_dump(project))
    return config


def build_language(content: Content, variant: Variant, language: Language, folder: Path) -> Path:
    """Build one language's pages under `folder`. Returns the folder in which they stand by code."""
    config = write_project(content, language, folder, variant, keeps_a_copy(variant))
    out = folder / "site" / language.code
    build(load_config(str(config), site_dir=str(out.resolve())))
    remove_indentation(out)
    remove_unused(out)
    return out.parent
