"""The search page, and the index that it shares with the box in every page's header."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from stud.i18n.language import Language
from stud.messages import Message
from stud.site.content import Content, GamePart
from stud.site.page_writer import PageWriter
from stud.site.pages import TITLES, Entry
from stud.site.script_data import as_json
from stud.site.search_words import listed, words_for
from stud.spec.concepts import Structure
from stud.spec.games import STUD_GAMES
from stud.spec.glossary import terms_of
from stud.spec.search import questions

BOX_WORDS = {
    "label": Message("search.label", "Search"),
    "hint": Message("search.hint", "What happened?"),
    "close": Message("search.close", "Close the search"),
    "loading": Message("search.loading", "Loading the search…"),
    "failed": Message("search.failed", "The search could not be loaded. Check the connection."),
}
_RESULT_WORDS = {
    "found": Message("search.found", "Results: {number}", number="{number}"),
    "nothing": Message("search.nothing", "Nothing was found. Try other words, or another game."),
    "game": Message("search.game", "Game"),
    "anyGame": Message("search.any-game", "All games"),
    "oneCase": Message("search.one-case", "This is one case of several. Open the rule for yours."),
    "further": Message("search.further", "Terms, lessons and pages"),
}
# A rule for one of these is wanted less often, unless the search names it.
_SPECIAL = {*get_args(Structure), "online-game"} - {"fixed-limit"}


def write_search(writer: PageWriter, nav: list[Entry]) -> None:
    writer.page("search", "search", words=BOX_WORDS)
    index = as_json(search_index(writer.content, writer.language, nav), writer.language)
    # A script and not JSON, which a page opened from a folder may not fetch.
    writer.write("search/index.js", f"window.STUD_SEARCH={index};\n")


def search_index(content: Content, language: Language, nav: list[Entry]) -> dict[str, Any]:
    """What `search-ranking.js` reads. Its shape is in `types/search.d.ts`."""
    # Of two equally good results the first is shown first, so the stud games lead.
    order = [*STUD_GAMES, *content.book.games]
    games = sorted(content.games, key=lambda game: order.index(game.id))
    rules = [*_rules(games, language)]
    others = [*_terms(content, language), *_lessons(games), *_pages(nav, games)]
    plain = replace(language, marks_english=False)
    return {
        "games": {game.id: game.name for game in games},
        "rules": rules,
        "others": others,
        "structures": get_args(Structure),
        "says": _RESULT_WORDS,
        **words_for(content.book, plain, as_json([rules, others], plain)),
    }


def _rules(games: list[GamePart], language: Language) -> Iterator[dict[str, Any]]:
    """Each clause once, with a version for each group of games in which it reads alike."""
    for id in dict.fromkeys(id for game in games for id in game.clauses):
        having = [game for game in games if id in game.clauses]
        versions: dict[str, dict[str, Any]] = {}
        for game in having:
            version = _version(game, id)
            alike = versions.setdefault(as_json(version, language), version | {"games": []})
            alike["games"].append(game.id)
        clause = having[0].clauses[id].clause
        own = [each for each in questions() if each.clause == id]
        lists = [*filter(None, [clause.also]), *(each.asked for each in own if not each.rows)]
        yield {
            "id": id,
            "asked": [phrase for each in lists for phrase in listed(each, language)],
            "cases": [{"rows": e.rows, "asked": listed(e.asked, language)} for e in own if e.rows],
            "versions": [*versions.values()],
        }


def _version(game: GamePart, id: str) -> dict[str, Any]:
    guided = any(id in ids for _, ids in game.dealt.guide.values())
    part = game.dealt if guided else game
    rule, table = part.clauses[id], part.decisions.get(id)
    rulings: list[dict[str, Any]] = []
    if rule.ruling:
        rulings = [{"id": "", "when": [], "says": rule.ruling}]
    elif table and rule.clause.irregularity:
        rulings = [{"id": r.id, "when": r.conditions, "says": r.row.says} for r in table.rulings]
    has_usual_form = not game.uses.isdisjoint({"fixed-limit", "house-banked"})
    return {
        "href": f"floor.html#{id}" if guided else game.page_of(id),
        "title": rule.clause.title,
        "text": rule.text,
        "note": rule.note or "",
        "rulings": rulings,
        "only": sorted(_SPECIAL.intersection(rule.clause.needs)) if has_usual_form else [],
    }


def _other(
    href: str, title: object, text: object, games: list[GamePart], also: list[str] | None = None
) -> dict[str, Any]:
    ids = [game.id for game in games]
    return {"href": href, "title": title, "text": text or "", "games": ids, "also": also or []}


def _terms(content: Content, language: Language) -> Iterator[dict[str, Any]]:
    for id, term in terms_of(content.book).items():
        games = [game for game in content.games if game.uses.issuperset(term.needs)]
        also = listed(term.also, language) if term.also else []
        yield _other(f"glossary.html#{id}", term.name, term.meaning, games, also)


def _lessons(games: list[GamePart]) -> Iterator[dict[str, Any]]:
    for game in games:
        for section in game.lesson:
            yield _other(
                f"{game.id}/index.html#{section.id}", section.heading, section.text, [game]
            )
        for lesson in game.course:
            yield _other(f"{game.id}/drill-{lesson.id}.html", lesson.title, lesson.text, [game])
        for chapter in game.chapters.values():
            href = f"{game.id}/examples-{chapter.id}.html"
            yield _other(href, chapter.title, TITLES["examples"], [game])


def _pages(
    nav: list[Entry], games: list[GamePart], under: Message | None = None
) -> Iterator[dict[str, Any]]:
    for title, to in nav:
        if not isinstance(to, str):
            yield from _pages(to, games, title)
            continue
        own = [game for game in games if to.startswith(f"{game.id}/")]
        # The menu names a floor guide by its game alone.
        guide = TITLES["floor"] if to.endswith("/floor.md") else None
        yield _other(to.removesuffix(".md") + ".html", guide or title, under, own or games)
