"""The search index: the theme's, with word stems and slang added, as it has neither."""

import html
import json
import re
from collections import Counter
from pathlib import Path

from stud.files.writing import write_scratch
from stud.i18n.language import Language
from stud.i18n.stemming import WORD, folded, names_in, stemmer, stems
from stud.site.content import Content
from stud.spec.games import STUD_GAMES
from stud.spec.glossary import glossary, terms_of

# The weight of a word in an entry, by where it is found.
IN_TITLE, AS_SLANG, IN_TEXT = 6, 4, 1
MOST_FROM_TEXT = 2


def rewrite_index(site: Path, content: Content, language: Language) -> None:
    """Rewrite the index for `search.js`: each entry's weighted stems, and the stem of each word."""
    path = site / "search" / "search_index.json"
    index = json.loads(path.read_text(encoding="utf-8"))
    pages = {doc["location"]: _text(doc["title"]) for doc in index["docs"]}
    terms = terms_of(content.book).values()
    clauses = {id: rule.clause for game in content.games for id, rule in game.clauses.items()}
    slang = [
        (set(stems(name, language)), stems(language.say(term.also), language))
        for term in terms
        if term.also
        for name in names_in(language.say(term.name))
    ]
    docs, typed = [], [language.say(term.also or "") for term in terms]
    # Of two equally good entries the first is shown first, so the games go in their usual order.
    places = {game: place for place, game in enumerate(STUD_GAMES)}
    for doc in sorted(index["docs"], key=lambda doc: places.get(doc["location"].split("/")[0], 0)):
        page, _, anchor = doc["location"].partition("#")
        title, text = _text(doc["title"]), _text(doc["text"])
        also = language.say(clauses[anchor].also or "") if anchor in clauses else ""
        under = pages.get(page, "") if anchor else ""
        weights = _weights(title, f"{text} {under}", also, slang, language)
        typed += [title, text, also]
        if text or not anchor:
            # Only the first paragraph is shown, or a ruling could be read without its question.
            shown = next(filter(None, map(_text, doc["text"].split("</p>"))), "")
            entry: dict[str, object] = {
                "title": title,
                "under": under,
                "text": shown,
                "stems": weights,
            }
            entry["titled"] = stems(title, language)
            if not_for := _games_without(content, page, anchor):
                entry["notFor"] = not_for
            docs.append({"location": doc["location"], "boost": doc.get("boost", 1), **entry})
    words = {folded(word): stemmer(language)(word) for word in WORD.findall(" ".join(typed))}
    data = json.dumps(
        {"config": index["config"] | {"words": words}, "docs": docs}, ensure_ascii=False
    )
    write_scratch(path, data)
    write_scratch(path.with_suffix(".js"), f"var __index = {data}")


def _games_without(content: Content, page: str, anchor: str) -> list[str]:
    """The games of which a glossary term, or an entry on hands, is not true."""
    folder = page.partition("/")[0]
    if page == "glossary.html" and anchor in glossary():
        return [g.id for g in content.games if not g.uses.issuperset(glossary()[anchor].needs)]
    for part in content.rankings:
        if part.id == folder:
            return [
                game.id
                for game in content.games
                if part not in content.rankings_of(game)
                or (anchor in part.clauses and anchor not in game.clauses)
            ]
    return []


def _text(markup: str) -> str:
    spaced = re.sub(r"</?(?:p|li|ul|ol)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", spaced)).split())


def _weights(
    title: str, text: str, also: str, slang: list[tuple[set[str], list[str]]], language: Language
) -> dict[str, int]:
    """The weight of each stem that finds an entry. `slang` pairs a term's stems with its slang."""
    counts, titled = Counter(stems(text, language)), stems(title, language)
    weights = {stem: IN_TEXT * min(count, MOST_FROM_TEXT) for stem, count in counts.items()}
    weights |= dict.fromkeys(stems(also, language), AS_SLANG)
    for term, others in slang:
        weight = AS_SLANG if term.issubset(titled) else IN_TEXT if term.issubset(counts) else 0
        weights |= {other: weight for other in others if weight > weights.get(other, 0)}
    return weights | dict.fromkeys(titled, IN_TITLE)
