"""Worked examples: the scenarios themselves, replayed into frames that a reader steps through."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from stud.cases.features import feature_title, scenario_title, shipped_features
from stud.cases.gherkin import keyword
from stud.cases.model import Case, Step
from stud.cases.phrasebook import phrasebook
from stud.cases.run import Run
from stud.cases.runner import fired_in, perform
from stud.cases.steps import TEMPLATES
from stud.cases.steps.rules import REFUSALS
from stud.cases.writing import keywords_of
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.states import State
from stud.errors import IllegalAction
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.example_choice import ExampleChooser, is_live, section_of
from stud.site.pictures import Painter, pointed_at
from stud.spec.applicable_clauses import ApplicableClause
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.usage import in_use

_HIDDEN = Message("example.hidden", "[hidden]")
_RULE_NAME = Message("example.rule-name", "“{title}”")
_LIVE = Message("example.live", "live table")
_ONLINE = Message("example.online", "online game")


@dataclass
class Frame:
    steps: list[int]
    role: str
    state: State | None
    rulings: Sequence[Event | IllegalAction] = ()


@dataclass(frozen=True)
class Replayed:
    run: Run
    steps: list[Step]
    frames: list[Frame]


@dataclass(frozen=True)
class Example:
    """A scenario, with each of its rows that illustrates the book's own rule."""

    id: str
    title: Message
    clauses: tuple[str, ...]
    rows: list[Replayed] = field(default_factory=list)
    fired: set[str] = field(default_factory=set)

    @property
    def venue(self) -> Message | None:
        """Which form of Caribbean Stud it shows, if the house has both."""
        run = self.rows[0].run
        if run.house_banked and "online-game" in in_use(run.book):
            return _LIVE if is_live(run) else _ONLINE
        return None


@dataclass(frozen=True)
class Chapter:
    id: str
    title: Message
    examples: dict[str, Example] = field(default_factory=dict)


def chapters_by_section(book: RuleBook) -> dict[str, dict[str, Chapter]]:
    sections: dict[str, dict[str, Chapter]] = {}
    chooser = ExampleChooser(book)
    for feature in shipped_features(Language(ENGLISH)):
        for written in feature.cases:
            if not (case := chooser.version_of(written)):
                continue
            replayed = _replay(case, book)
            chapters = sections.setdefault(section_of(replayed.run), {})
            chapter = chapters.setdefault(feature.id, Chapter(feature.id, feature_title(feature)))
            new = Example(case.scenario_id, scenario_title(case), case.clauses)
            example = chapter.examples.setdefault(case.scenario_id, new)
            example.fired.update(fired_in(case, replayed.run))
            if all(row.steps != replayed.steps for row in example.rows):
                example.rows.append(replayed)
    return {
        section: dict(sorted(chapters.items(), key=lambda entry: _only_online(entry[1])))
        for section, chapters in sections.items()
    }


def _only_online(chapter: Chapter) -> bool:
    return all(example.venue == _ONLINE for example in chapter.examples.values())


def _replay(case: Case, book: RuleBook) -> Replayed:
    run = Run(book, keep_book=True)
    steps = list(case.steps)
    frames: list[Frame] = []
    for number, step in enumerate(steps):
        role, before = TEMPLATES[step.template].role, len(run.history)
        perform(run, step)
        latest = run.history[-1] if run.history else None
        new = [Frame([number], role, *moment) for moment in _moments(run.history, before)]
        if run.refusal:
            new.append(Frame([number], "refused", latest, [run.refusal]))
        if new:
            frames += new
        elif frames and (step.template in REFUSALS or frames[-1].role == role):
            frames[-1].steps.append(number)
        else:
            frames.append(Frame([number], role, latest))
    return Replayed(run, steps, frames)


def _moments(history: list[State], start: int) -> Iterator[tuple[State, list[Event]]]:
    """Group the states from `start` on: one frame for a street's deal, one for its betting."""
    events: list[Event] = []
    for index in range(start, len(history)):
        state, last = history[index], index == len(history) - 1
        events = [event for event in events if event.kind != "turn"] + list(state.events)
        if events and (last or index == 0 or _stage(state) != _stage(history[index - 1])):
            yield state, events
            events = []


def _stage(state: State) -> object:
    return isinstance(state, poker.Hand) and (state.phase, state.street_index, state.to_show)


def example_data(
    example: Example, language: Language, rules: Mapping[str, ApplicableClause]
) -> list[dict[str, Any]]:
    """What `worked-examples.js` needs for each row."""
    # A check is explained by the clauses that the scenario was written to show.
    rule = [[language.say(rules[id].text), id] for id in example.clauses if id in rules]
    setup = [
        [language.say(Message("example.setup", "This sets the scene. Step on to see the play."))]
    ]
    rows = []
    for row in example.rows:
        in_money = replace(language, currency=row.run.narrator.currency)
        painter, frames = Painter(row.run.narrator), []
        for frame in row.frames:
            quiet = rule if frame.role == "then" else setup
            frames.append(
                {
                    "steps": frame.steps,
                    "refused": frame.role == "refused",
                    "table": _picture(painter, row, frame),
                    "reasons": painter.reasons(frame.rulings) or quiet,
                }
            )
        rows.append({"steps": sentences(row, in_money), "frames": frames})
    return rows


def _picture(painter: Painter, row: Replayed, frame: Frame) -> dict[str, Any]:
    if frame.state:
        return painter.picture(frame.state, pointed_at(frame.rulings))
    if row.run.house_banked:
        return painter.picture(row.run.history[0])
    if row.run.game:
        return painter.empty_seats(row.run.setup["stacks"])
    return {"seats": [], "plain": True}


def sentences(row: Replayed, language: Language) -> list[list[str]]:
    """The row's steps, with names in place of ids."""
    told = []
    for kind, step in zip(keywords_of(row.steps), row.steps, strict=True):
        values = dict(step.values)
        if "clause" in values:
            values["clause"] = _RULE_NAME.given(title=clauses()[values["clause"]].title)
        if "clauses" in values:
            values["clauses"] = [
                _RULE_NAME.given(title=clauses()[c].title) for c in values["clauses"]
            ]
        if bet := row.run.book.caribbean.side_bets.get(values.get("bet", "")):
            values["bet"] = _RULE_NAME.given(title=bet.name)
        if None in values.get("cards", ()):
            values["cards"] = tuple(card or _HIDDEN for card in values["cards"])
        text = phrasebook(language)[step.template].write(values)
        told.append([keyword(kind, language), text])
    return told
