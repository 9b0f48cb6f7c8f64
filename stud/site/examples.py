"""Worked examples: the scenarios themselves, replayed into frames that a reader steps through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from stud.cases.features import feature_title, scenario_title, shipped_features
from stud.cases.model import Case, Step
from stud.cases.run import Run
from stud.cases.runner import fired_in, perform
from stud.cases.steps import TEMPLATES
from stud.cases.steps.rules import REFUSALS
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.states import State
from stud.errors import IllegalAction
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.example_choice import ExampleChooser, is_live, section_of
from stud.spec.books import RuleBook
from stud.spec.usage import in_use

_LIVE = Message("example.live", "live table")
_ONLINE = Message("example.online", "online game")


@dataclass
class ExampleFrame:
    steps: list[int]
    role: str
    state: State | None
    rulings: Sequence[Event | IllegalAction] = ()


@dataclass(frozen=True)
class Replayed:
    run: Run
    steps: list[Step]
    frames: list[ExampleFrame]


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
    frames: list[ExampleFrame] = []
    for number, step in enumerate(steps):
        role, before = TEMPLATES[step.template].role, len(run.history)
        perform(run, step)
        latest = run.history[-1] if run.history else None
        new = [ExampleFrame([number], role, *moment) for moment in _moments(run.history, before)]
        if run.refusal:
            new.append(ExampleFrame([number], "refused", latest, [run.refusal]))
        if new:
            frames += new
        elif frames and (step.template in REFUSALS or frames[-1].role == role):
            frames[-1].steps.append(number)
        else:
            frames.append(ExampleFrame([number], role, latest))
    match frames:
        # The story opens on the table at which play begins, and not on an empty one.
        case [
            ExampleFrame(role="given", state=None) as setup,
            ExampleFrame(role="when") as first,
            *_,
        ]:
            first.steps[:0] = setup.steps
            del frames[0]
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
