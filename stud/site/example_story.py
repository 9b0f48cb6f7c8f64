"""A worked example as a dealer would tell it, frame by frame, with its Gherkin beside it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stud.cases.gherkin import keyword
from stud.cases.model import Step
from stud.cases.phrasebook import phrasebook
from stud.cases.steps import TEMPLATES
from stud.cases.writing import keywords_of
from stud.i18n.language import Language
from stud.messages import Capitalized, Message
from stud.site.examples import Example, ExampleFrame, Replayed
from stud.site.pictures import Painter, pointed_at
from stud.spec.applicable_clauses import ApplicableClause
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses

_HIDDEN = Message("example.hidden", "[hidden]")
_RULE_NAME = Message("example.rule-name", "“{title}”")
_SENTENCE = Message("example.sentence", "{text}.")
_REFUSED = "step.refused-by-any"

# Steps that stack the deck. The story shows those cards only as they are turned up.
_PLANNED_CARDS = ("step.seat-will-get", "step.spot-will-get", "step.dealer-will-get")
# Steps on what the picture and the engine's words give anyway, with the thing that each sets.
_SETTINGS = {
    "step.limit-game": "game", "step.spread-limit-game": "game", "step.pot-limit-game": "game",
    "step.no-limit-game": "game", "step.caribbean": "game", "step.live-table": "game",
    "step.players": "stacks", "step.stacks": "stacks",
    "step.ante": "ante", "step.bring-in": "bring-in",
}  # fmt: skip


def example_data(
    example: Example, language: Language, rules: Mapping[str, ApplicableClause]
) -> list[dict[str, Any]]:
    """What `worked-examples.js` needs for each row."""
    # A check is explained by the clauses that the scenario was written to show.
    shown = [(rules[id].text, id) for id in example.clauses if id in rules]
    rows = []
    for row in example.rows:
        in_money = replace(language, currency=row.run.narrator.currency)
        steps = sentences(row, in_money)
        painter, frames = Painter(row.run.narrator), []
        for frame in row.frames:
            said = [steps[number][1] for number in _told_steps(row, frame)]
            if frame.role == "refused":
                said.append(phrasebook(language)[_REFUSED].write({}))
            told = [_SENTENCE.given(text=Capitalized(words)) for words in said]
            reasons = painter.reasons(frame.rulings) or (shown if frame.role == "then" else [])
            cited = dict.fromkeys(id for _, id in reasons if id in rules)
            if frame.role == "when":
                told, reasons = [*told, *(sentence for sentence, _ in reasons)], []
            frames.append(
                {
                    "steps": frame.steps,
                    "refused": frame.role == "refused",
                    "table": _picture(painter, row, frame),
                    "told": told,
                    "reasons": reasons,
                    "cited": [*cited],
                }
            )
        rows.append({"steps": steps, "frames": frames})
    return rows


def _told_steps(row: Replayed, frame: ExampleFrame) -> list[int]:
    """The steps that a frame tells in their own words. The engine tells an action that it takes."""
    if frame.role == "refused":
        return frame.steps[:1]
    played = frame.role == "when" and frame.rulings
    told: dict[object, int] = {}
    for number in frame.steps:
        step = row.steps[number]
        sets_up = TEMPLATES[step.template].role == "given"
        if step.template in _PLANNED_CARDS or (
            played and (step.template in _SETTINGS or not sets_up)
        ):
            continue
        # Where a scenario sets a thing again, only its last word counts.
        thing = (step.template, step.values.get("count")) if sets_up else number
        told[_SETTINGS.get(step.template, thing)] = number
    return [*told.values()]


def _picture(painter: Painter, row: Replayed, frame: ExampleFrame) -> dict[str, Any]:
    if frame.state:
        return painter.picture(frame.state, pointed_at(frame.rulings))
    if row.run.house_banked:
        return painter.picture(row.run.history[0])
    if row.run.game:
        return painter.empty_seats(row.run.setup["stacks"])
    return {"seats": [], "plain": True}


def sentences(row: Replayed, language: Language) -> list[list[str]]:
    """The row's steps in Gherkin, each as its keyword and the rest."""
    return [
        [keyword(kind, language), _in_words(step, row.run.book, language)]
        for kind, step in zip(keywords_of(row.steps), row.steps, strict=True)
    ]


def _in_words(step: Step, book: RuleBook, language: Language) -> str:
    """A step without its keyword, and with names in place of ids."""
    values = dict(step.values)
    if "clause" in values:
        values["clause"] = _RULE_NAME.given(title=clauses()[values["clause"]].title)
    if "clauses" in values:
        values["clauses"] = [_RULE_NAME.given(title=clauses()[c].title) for c in values["clauses"]]
    if bet := book.caribbean.side_bets.get(values.get("bet", "")):
        values["bet"] = _RULE_NAME.given(title=bet.name)
    if None in values.get("cards", ()):
        values["cards"] = tuple(card or _HIDDEN for card in values["cards"])
    return phrasebook(language)[step.template].write(values)
