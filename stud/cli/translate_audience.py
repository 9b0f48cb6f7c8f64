"""Whom a language is for, from the command line and from its `language.toml`."""

from dataclasses import replace
from pathlib import Path

from stud.cli.console import Console
from stud.errors import InputError
from stud.i18n.catalogs import ABOUT, About
from stud.i18n.language import Language
from stud.messages import Message
from stud.spec.books import RuleBook, load_rules
from stud.translation.page_map import PageMap, book_digest, english_digest, read_page_map
from stud.translation.update import Audience, rules_key, rules_named

_NO_BOOK = Message(
    "translate.no-book",
    "This language is for the rules in {path}, which cannot be read. Name them with --rules. "
    "{problem}",
)


def audience_of(
    language: Language, console: Console, scope: str | None, rules: str | None
) -> Audience:
    folder = language.locales.roots[0] / language.code
    about = language.about if folder.is_dir() else About()
    audience = Audience(scope or about.scope)
    saved = read_page_map(folder)
    if saved and saved.english != english_digest():
        saved = None
    if rules is not None:
        book = load_rules(rules)
    elif not about.rules:
        return audience
    else:
        try:
            book = load_rules(named := rules_named(about.rules, folder))
        except InputError as error:
            if saved:  # a translator may be sent the catalogs without the house file
                return replace(audience, pages=saved, rules=about.rules)
            problem = _NO_BOOK.given(path=Path(named), problem=error.message)
            raise InputError(problem, str(folder / ABOUT)) from None
    if not (key := rules_key(book, folder)):
        return audience
    is_current = saved and saved.book == book_digest(book)
    pages = saved if saved and is_current else page_map_of(book, console)
    return replace(audience, pages=pages, rules=key)


def page_map_of(book: RuleBook, console: Console) -> PageMap:
    from stud.site.survey import survey  # slow to import

    if not console.json:
        console.complain(Message("translate.surveying", "Finding what each page says…"))
    return survey(book)
