"""The page of what an edition has changed, with its examples and its drill, in one language."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from stud.i18n.language import Language
from stud.i18n.names import capitalized
from stud.messages import Listed, Message, OwnWords
from stud.site.changes_examples import SKILL, Position, ShownChange
from stud.site.changes_terms import Lines
from stud.site.editions import WHAT_CHANGED
from stud.site.page_writer import PageWriter
from stud.site.script_data import as_json
from stud.site.training.packing import packed
from stud.spec.edition import edition_name, has_changes
from stud.spec.games import game_name

Said = list[tuple[str, str]]  # each line's head, and its words

_NO_RULE = Message("changes.no-rule", "There is no such rule.")
_WAS_RIGHT = Message("changes.was-right", "That was the rule before this edition.")
_WAS = Message("changes.was", "Before this edition, the answer was: {answer}")
_WOULD_BE = Message("changes.would-be", "Without this change, the answer would be: {answer}")
_ALIKE = 0.6
_MOST_LINES = 3  # of an option in the drill


@dataclass(frozen=True)
class SaidChange:
    shown: ShownChange
    before: Said
    now: Said
    in_another_language: bool  # whether only a translation of the house's words has changed


def write_changes(writer: PageWriter) -> tuple[Message, str]:
    """Write changes.md and its data. Returns its entry in the menu."""
    book = writer.content.book
    said = [_said(shown, writer.language) for shown in writer.content.changes]
    drill = _Drill(writer)
    asked = [question for each in said for question in drill.questions(each)]
    if has_changes(book):
        examples = [drill.question(s, s.shown.positions[0]) for s in said if s.shown.positions]
        cited = {each.shown.anchor: drill.clause(each) for each in said}
        for name, questions in (("changes", asked), ("changes-examples", examples)):
            text = as_json(packed({"questions": questions, "clauses": cited}), writer.language)
            writer.write(f"data/{name}.js", f"(window.STUD_SETS??=[]).push({text});\n")
    return WHAT_CHANGED, writer.page(
        "changes",
        "changes",
        title=WHAT_CHANGED,
        changes=said,
        has_drill=bool(asked),
        earlier=book.earlier and edition_name(book.earlier[0]),
        game_name=game_name,
        marked=_marked,
        in_money=drill.in_money,
    )


def _said(shown: ShownChange, language: Language) -> SaidChange:
    def say(lines: Lines, code: str) -> Said:
        def words(value: object) -> str:
            return value.nearest(code) if isinstance(value, OwnWords) else language.say(value)

        found = [
            (capitalized(words(head)) if head else "", " ".join(map(words, rest)))
            for head, rest in lines
        ]
        return found or [("", language.say(_NO_RULE))]

    sides = shown.change.before, shown.change.now
    parts = (part for lines in sides for head, rest in lines for part in (head, *rest))
    others = [code for part in parts if isinstance(part, OwnWords) for code in part.texts]
    codes = (c for c in (language.code, *others) if say(sides[0], c) != say(sides[1], c))
    code = next(codes, language.code)
    return SaidChange(shown, say(sides[0], code), say(sides[1], code), code != language.code)


def _marked(text: str, other: Said) -> list[tuple[str, bool]]:
    """`text` in runs of words, each with whether it differs from the most like line of `other`.

    Nothing is marked unless most of the words are shared, and so easy to skim past.
    """
    words = text.split(" ")
    matchers = (SequenceMatcher(None, words, line.split(" "), autojunk=False) for _, line in other)
    nearest = max(matchers, key=SequenceMatcher.ratio)
    if nearest.ratio() < _ALIKE:
        return [(text, False)]
    runs = nearest.get_opcodes()
    return [(" ".join(words[a:b]), kind != "equal") for kind, a, b, _, _ in runs if a < b]


class _Drill:
    """The questions on the changes, as plain values. Each has its change's anchor as its clause."""

    def __init__(self, writer: PageWriter) -> None:
        self.book, self.language = writer.content.book, writer.language

    def in_money(self, game: str) -> Language:
        return replace(self.language, currency=self.book.currency_of(game))

    def clause(self, said: SaidChange) -> list[str]:
        title = self.language.say(said.shown.change.title)
        return [
            title,
            f"changes.html#{said.shown.anchor}",
            "" if said.now[_MOST_LINES:] else self._joined(said.now),
        ]

    def questions(self, said: SaidChange) -> Iterator[dict[str, Any]]:
        """Positions other than the example or, if nothing can be played, the rule's own words."""
        positions = said.shown.positions
        yield from (self.question(said, position) for position in positions[1:] or positions)
        for number, step in enumerate(said.shown.others):
            step = step | {"settled": self._where(said.shown.change.games)}
            yield self._asked(said, str(number), json.loads(as_json(step, self.language)), [])
        if said.shown.change.by_its_words and not positions and not said.in_another_language:
            yield from self._by_its_words(said)

    def question(self, said: SaidChange, position: Position) -> dict[str, Any]:
        step = dict(position.step)
        step["settled"] = self._where([position.game], said.shown.change.table)
        old, then = (position.old_keys, _WAS) if position.of_the_edition else ([], _WOULD_BE)
        step["reasons"] = [*step["reasons"], [then.given(answer=position.before)]]
        step = json.loads(as_json(step, self.in_money(position.game)))
        return self._asked(said, position.id, step, old)

    def _by_its_words(self, said: SaidChange) -> Iterator[dict[str, Any]]:
        change, say = said.shown.change, self.language.say
        now, before = self._joined(said.now, said.before), self._joined(said.before, said.now)
        prompt = Message(
            "changes.which", "{title}: which of these does this edition say?", title=change.title
        )
        for right in (0, 1) if now != before else ():
            step = {
                "prompt": say(prompt),
                "way": "option",
                "settled": self._where(change.games),
                "options": [before, now] if right else [now, before],
                "right": [f"option:{right}"],
                "answer": now,
                "reasons": [[say(_WAS.given(answer=before))]],
            }
            yield self._asked(said, str(right), step, [f"option:{1 - right}"])

    def _where(self, games: Sequence[str], table: object = None) -> list[str] | None:
        """The line above a question: its games, in a house that has several, and its table."""
        names = [*map(game_name, games if self.book.games[1:] else ()), *filter(None, [table])]
        return [self.language.say(Listed(tuple(names)))] if names else None

    def _joined(self, lines: Said, other: Said | None = None) -> str:
        """Lines as one text. If they are many, only the first that `other` does not have."""
        if other is not None:
            lines = ([line for line in lines if line not in other] or lines)[:_MOST_LINES]
        return " · ".join(" — ".join(filter(None, line)) for line in lines)

    def _asked(
        self, said: SaidChange, name: str, step: dict[str, Any], old_keys: list[str]
    ) -> dict[str, Any]:
        anchor = said.shown.anchor
        step |= {"clause": anchor, "rules": [], "parts": []}
        step["slips"] = [(key, [SKILL]) for key in old_keys]
        step["causes"] = [(key, [self.language.say(_WAS_RIGHT)]) for key in old_keys]
        return {"id": f"{anchor}.{name}", "skill": SKILL, "level": 1, "steps": [step]}
