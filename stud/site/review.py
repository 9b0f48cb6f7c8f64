"""The review page: each clause in English and in a translation, with an example."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.content import Content
from stud.site.example_story import sentences


@dataclass(frozen=True)
class Reviewed:
    clause: str
    texts: list[Message]
    example: list[tuple[str, str]]  # each step, in English and translated


def review(content: Content, language: Language) -> Iterator[Reviewed]:
    """Each clause once, with every wording that it has in the house's games."""
    english, found = Language(ENGLISH), dict[str, Reviewed]()
    for game in content.games:
        for id, rule in game.clauses.items():
            entry = found.setdefault(id, Reviewed(id, [rule.clause.title], []))
            if english.say(rule.text) not in map(english.say, entry.texts):
                entry.texts.append(rule.text)
            for *_, example in [] if entry.example else content.firing(game, id)[:1]:
                row = example.rows[0]
                told = (
                    map(
                        " ".join,
                        sentences(row, replace(each, currency=row.run.narrator.currency)),
                    )
                    for each in (english, language)
                )
                entry.example.extend(zip(*told, strict=True))
    return iter(found.values())
