"""Questions and their steps, of which drills, hands to deal and exams are all made."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from stud.common.money import CENT
from stud.engine import caribbean, poker
from stud.engine.events import Event
from stud.errors import IllegalAction
from stud.hands.cards import Card
from stud.i18n.explain import Narrator
from stud.i18n.names import SEAT, SPOT
from stud.messages import Listed, Message, OwnWords
from stud.training.corrections import CORRECTS, LAST_RESORTS
from stud.training.misconceptions import MISCONCEPTIONS, Cause

Option = Message | OwnWords
Pick = int | Card | Decimal | Option  # a seat or a count, a card, a sum, or an option
Answer = frozenset[Pick]
Tempting = tuple[str | Cause, Answer]  # a misconception, and the answer that it leads to
Scene = poker.Hand | caribbean.Table | tuple[Card, ...] | None

MOST_CAUSES = 2  # shown for one wrong answer
YES, NO = Message("floor.yes", "Yes"), Message("floor.no", "No")


@dataclass(frozen=True, init=False)
class Cited:
    """A sentence of an explanation, with the clause that supports it.

    `data` fills the sentence as an event's data does: seats count from 0, and sums are in chips.
    """

    clause: str
    sentence: Message
    data: Mapping[str, object] = field(hash=False)

    def __init__(self, clause: str, sentence: Message, /, **data: object) -> None:
        self.__dict__.update(clause=clause, sentence=sentence, data=data)


ClauseReason = Event | IllegalAction | Cited
Reason = ClauseReason | Message


class AnswerKind(StrEnum):
    """The control with which a step is answered. Any step may offer options beside it."""

    OPTION = "option"
    OPTIONS = "options"
    SEAT = "seat"
    SEATS = "seats"
    CARDS = "cards"
    AMOUNT = "amount"
    COUNT = "count"


@dataclass(frozen=True, kw_only=True)
class QuestionStep:
    """One thing that the trainee is asked, with its answers and their explanation."""

    prompt: Message
    kind: AnswerKind
    scene: Scene  # no more than the dealer can see
    right: Sequence[Answer]  # each of these is accepted
    clause: str  # the clause that decides the answer
    reasons: Sequence[Reason]  # one chain, which ends in the answer
    tempting: Sequence[Tempting] = ()  # those that happen to be right here are ignored
    label: Message | None = None  # names the step where it is shown as another dealer's call
    options: Sequence[Option] = ()
    payout: bool = False  # whether the sum is one that a dealer pays in chips
    story: Sequence[Event | Message] = ()  # the play that led up to the step
    focus: int | None = None  # the seat or spot that the step is about
    deciding: Collection[Card] = ()  # the cards to highlight with the answer
    verdict: Message | None = None  # shown in place of the right answer
    # By pick: the clause to quote if that pick is wrongly made or left out.
    parts: Mapping[Pick, str] = field(default_factory=dict)
    # By pick: more reasons, shown only if that pick is wrongly made.
    asides: Mapping[Pick, Sequence[Reason]] = field(default_factory=dict)
    settled: Sequence[Message] = ()  # the results of earlier steps, on which this one builds
    # What is asked in its place on paper, where steps that are all in view could give one another
    # away. None for the step itself.
    on_paper: "Sequence[QuestionStep] | None" = None

    @property
    def chip(self) -> Decimal:
        return self.scene.table.chip if isinstance(self.scene, poker.Hand) else CENT

    @cached_property
    def causes(self) -> dict[Answer, list[Cause]]:
        """The likely causes of each wrong answer that a misconception leads to."""
        found: dict[Answer, list[Cause]] = {}
        for cause, wrong in self.tempting:
            if isinstance(cause, str):
                cause = Cause(cause, MISCONCEPTIONS[cause])
            if wrong and wrong not in self.right and cause not in found.setdefault(wrong, []):
                found[wrong].append(cause)
        return {
            wrong: [cause for cause in causes if cause.name not in LAST_RESORTS] or causes
            for wrong, causes in found.items()
        }

    @cached_property
    def slips(self) -> dict[Answer, list[str]]:
        """The names of the misconceptions in `causes`, by which progress counts them."""
        return {
            wrong: list(dict.fromkeys(cause.name for cause in causes))
            for wrong, causes in self.causes.items()
        }

    def told(self, what: Reason) -> Message:
        """A reason or an event, as a sentence with its values filled in."""
        narrator = Narrator(self.chip)
        if isinstance(what, Cited):
            return narrator.filled(what.sentence, what.data)
        return what if isinstance(what, Message) else narrator.message(what)

    def rules_for(self, wrong: Answer) -> list[str]:
        """The clauses to quote for a wrong answer.

        They are those that correct its likely causes, or else those on the picks that were wrong,
        or else `clause`.
        """
        reasons = [*self.reasons, *(r for pick in wrong for r in self.asides.get(pick, ()))]
        cited = [reason for reason in reasons if not isinstance(reason, Message)]
        causes = [cause.name for cause in self.causes.get(wrong, ())[:MOST_CAUSES]]
        on_causes = [
            reason.clause
            for name in causes
            for reason in cited
            # A reason given `against` one misconception corrects only that one.
            if name in CORRECTS.get(reason.clause, ()) and reason.data.get("against", name) == name
        ]
        on_parts = [clause for pick, clause in self.parts.items() if pick in wrong ^ self.right[0]]
        return [*dict.fromkeys(on_causes or on_parts or [self.clause])][:MOST_CAUSES]

    def worded(self, answer: Answer) -> Listed:
        """An answer as it is shown: its cards, seats, sum or options."""
        if self.kind is AnswerKind.CARDS:
            ranks = [card.rank for card in self.deciding]  # another right set differs only in suits
            cards = sorted((pick for pick in answer if isinstance(pick, Card)), reverse=True)
            return Listed(tuple(sorted(cards, key=lambda card: ranks.index(card.rank))))
        if self.kind is AnswerKind.COUNT:
            return Listed(tuple(answer))
        place = SPOT if isinstance(self.scene, caribbean.Table) else SEAT
        seats = sorted(pick for pick in answer if isinstance(pick, int))
        picks = [
            *(place.given(number=seat + 1) for seat in seats),
            *(pick for pick in answer if isinstance(pick, Decimal)),
            *(option for option in self.options if option in answer),
        ]
        return Listed(tuple(picks))


@dataclass(frozen=True)
class Question:
    level: int
    steps: Sequence[QuestionStep]

    @cached_property
    def id(self) -> str:
        """A digest of what the first step shows: the same in every build and language."""
        first = self.steps[0]
        told = [(e.kind, e.data) if isinstance(e, Event) else e for e in first.story]
        shown: tuple[object, ...] = (first.prompt, told, _on_show(first.scene))
        if isinstance(first.scene, caribbean.Table) and not first.scene.dealer:
            shown += (_on_show(self.steps[-1].scene),)  # two rounds may begin with the same bets
        return sha256(repr(shown).encode()).hexdigest()[:10]

    def for_paper(self) -> "Question":
        """The question with steps of which none gives away the answer to another."""
        places = ([step] if step.on_paper is None else step.on_paper for step in self.steps)
        return replace(self, steps=[step for steps in places for step in steps])


def _on_show(scene: Scene) -> object:
    """The parts of a scene that go into a question's id."""
    match scene:
        case poker.Hand():
            return [(s.down, s.up, s.stack, s.bet, s.live) for s in scene.seats]
        case caribbean.Table():
            return scene.dealer, [(spot.cards, spot.staked) for spot in scene.spots]
    return scene


def answer(*picks: Pick) -> Answer:
    return frozenset(picks)


def screen_only(step: QuestionStep) -> QuestionStep:
    """Leave a step off an exam paper, where it would give another away or be given away by one."""
    return replace(step, on_paper=())


def each_once(reasons: Iterable[Reason]) -> list[Reason]:
    """The reasons without repeats. They are compared as text, since refusals have no equality."""
    return list({str(reason): reason for reason in reasons}.values())


def catches(steps: Sequence[QuestionStep], misconception: str) -> bool:
    """Whether the misconception leads to a wrong answer in any of the steps."""
    return any(misconception in names for step in steps for names in step.slips.values())
