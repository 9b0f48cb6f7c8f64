"""Play one hand on the model and on the engine at once, and compare them at each point.

The model writes a scenario with its own answers, and the engine must pass it. So a disagreement
is already a scenario, which fails under `stud check`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from stud.cases.model import Step
from stud.cases.run import Run
from stud.cases.runner import perform, require_no_refusal
from stud.cases.writing import action_step, book_steps, step
from stud.engine import poker
from stud.formal.model_answers import may_only, model_choices, poker_answer
from stud.formal.result import Counterexample, reported_with, run_on_engine
from stud.formal.to_model import ModelAction, model_action, model_table
from stud.hands.cards import DECK, Cards, known
from stud.messages import Message
from stud.model.evaluation import FormalModel
from stud.model.poker import ModelHand, start
from stud.play.actions import Choice
from stud.play.transcript import CardSource
from stud.spec.books import RuleBook

# In each phase, the steps whose answers are compared. The legal actions always are.
_COMPARED = {
    "dealing": ("stacks-now", "pots", "stub", "next-street"),
    "betting": ("must-bring-in", "stacks-now", "stub"),
    "showdown": ("stacks-now", "pots", "stub", "show-order"),
    "over": ("stacks-now", "seats-win", "house-takes", "house-drops"),
}
_REFUSED = step("refused-by-any")
_UNTRUE = Message("verify.reached", "This hand reaches a state where it is untrue: {claim}")


class HouseRules:
    """The steps that set up a rule book for one game, with some of its options changed."""

    def __init__(self, book: RuleBook, game: str, changes: Sequence[Step]) -> None:
        self.steps = (*book_steps(book, game), *changes)

    @cached_property
    def book(self) -> RuleBook:
        """The book that the steps make. Validating it is slow, so hands share it."""
        return run_on_engine(self.steps).book


@dataclass
class Lockstep:
    """One moment of a hand in the engine and in the model, and the steps that led to it.

    Each method that plays on returns a new `Lockstep`, so that a search can branch.
    """

    run: Run
    model_hand: ModelHand
    steps: tuple[Step, ...]

    @staticmethod
    def start(model: FormalModel, house: HouseRules, table: Sequence[Step]) -> "Lockstep":
        """Post the antes at the table that these steps set up."""
        run, seating = Run(house.book), (*table, step("antes-posted"))
        closing = step("stub", count=len(DECK))
        with reported_with((*house.steps, *seating, closing)):
            for each in (*seating, closing):
                perform(run, each)
            return Lockstep(run, start(model, *model_table(run)), (*house.steps, *seating))

    def play(self, action: poker.Action) -> "Lockstep":
        """A player acts."""
        return self._after(self._step_for(action), model_action(action, self.run.hand))

    def check_around(self) -> "Lockstep":
        """Finish the betting round, if one is open, with no bet but the bring-in."""
        hand, actions = self.model_hand, []
        with reported_with(self.steps):
            while hand.round:
                passive = (ModelAction(kind, hand.turn) for kind in ("bring", "check", "call"))
                actions.append(next(action for action in passive if action.is_allowed(hand)))
                hand = hand.after(*actions[-1])
        return self._on_engine(step("checked-around"), hand) if actions else self

    def deal_street(self, source: CardSource) -> "Lockstep":
        """Do the dealer's tasks that the model says are due."""
        actions = [self._dealers_action(kind, seat, source) for kind, seat in self.model_hand.due]
        if (street := self.run.hand.street).up:
            upcards = tuple(action.cards[-1] for action in actions if known(action.cards))
            return self._after(step("street-comes", street=street.number, cards=upcards), *actions)
        # The deck can run short here, so each burn and each live hand's card is a step of its own.
        state = self
        for dealers_step, done in self._dealers_steps(actions):
            state = state._after(dealers_step, *done)
            state.compare()
        return state

    @cached_property
    def choices(self) -> list[Choice]:
        """Everything that the model lets any player do now."""
        hand = self.model_hand
        with reported_with(self.steps):
            seats = hand.to_show or ([] if hand.turn is None else [hand.turn])
            return [choice for seat in seats for choice in model_choices(hand, seat)]

    def compare(self) -> None:
        """Raise `Counterexample` unless the engine agrees with the model on this moment."""
        hand = self.model_hand
        with reported_with(self.steps):
            answers = [poker_answer(hand, name) for name in _COMPARED[hand.phase]]
            for seat in dict.fromkeys(choice.seat for choice in self.choices):
                answers.append(may_only(hand, seat, self.choices))
        for answer in filter(None, answers):
            with reported_with((*self.steps, answer)):
                perform(self.run, answer)
        for illegal in map(self._step_for, self._near_misses()):
            with reported_with((*self.steps, illegal, _REFUSED)):
                self._run_after(illegal, _REFUSED)

    def require(self, formula: str, claim: Message) -> None:
        """Raise `Counterexample` if a formula of the theory `round` is false in this round."""
        if (round := self.model_hand.round) and not round[formula]:
            scenario = [*self.steps, _closing_step(self.model_hand)]
            raise Counterexample(_UNTRUE.given(claim=claim), scenario)

    def _after(self, next_step: Step, *actions: ModelAction) -> "Lockstep":
        """The engine takes the step, and the model takes the actions that it stands for."""
        hand = self.model_hand
        with reported_with((*self.steps, next_step)):
            for action in actions:
                hand = hand.after(*action)
        return self._on_engine(next_step, hand)

    def _on_engine(self, next_step: Step, model_after: ModelHand) -> "Lockstep":
        steps = (*self.steps, next_step)
        with reported_with(steps):
            closing = _closing_step(model_after)
        with reported_with((*steps, closing)):
            run = self._run_after(next_step)
            require_no_refusal(run)
        return Lockstep(run, model_after, steps)

    def _run_after(self, *steps: Step) -> Run:
        """A copy of the engine's run, with these steps taken."""
        run = replace(self.run, history=self.run.history[-1:], actions=[], refused=[])
        for next_step in steps:
            perform(run, next_step)
        return run

    def _step_for(self, action: poker.Action) -> Step:
        found = action_step(self.run.hand, action)
        assert found  # every player's action has a step
        return found

    def _near_misses(self) -> Iterator[poker.Action]:
        """Actions close to legal ones. The engine must refuse them, and not merely omit them."""
        hand = self.model_hand
        at_showdown = (Choice(name, seat) for seat in hand.to_show for name in ("show", "muck"))
        yield from (choice.action() for choice in at_showdown if choice not in self.choices)
        if hand.round:
            seat = hand.round["turn"]
            yield poker.Fold((seat + 1) % len(hand.seats))
            legal = {to for choice in self.choices for to in choice.wagers}
            for to in sorted({amount + off for amount in legal for off in (-1, 1)} - legal):
                yield poker.Bet(seat, to)

    def _has_folded(self, seat: int | None) -> bool:
        return seat is not None and not self.model_hand.live[seat]

    def _dealers_action(self, kind: str, seat: int | None, source: CardSource) -> ModelAction:
        hand = self.run.hand
        cards: Cards = ()
        if self._has_folded(seat):
            cards = (None,)
        elif kind in ("deal", "common"):
            cards = tuple(source(hand, seat, hand.street.down + hand.street.up))
        return ModelAction(kind, seat, cards=cards)

    def _dealers_steps(self, actions: list[ModelAction]) -> list[tuple[Step, list[ModelAction]]]:
        """Each step with its actions.

        A folded seat's card has no step: it goes out with the next step, or else with the last.
        """
        steps, waiting = [], []
        for action in actions:
            waiting.append(action)
            if not self._has_folded(action.seat):
                steps.append((_dealers_step(action), waiting))
                waiting = []
        steps[-1][1].extend(waiting)
        return steps


def _dealers_step(action: ModelAction) -> Step:
    if action.seat is not None:
        return step("seat-dealt", seat=action.seat + 1, cards=action.cards)
    if action.kind == "common":
        return step("common-card", cards=action.cards)
    return step("burn", cards=(None,)) if action.kind == "burn" else step("shuffle-burns")


def _closing_step(hand: ModelHand) -> Step:
    """A last step for a scenario, which must check something even if it fails before then."""
    if min(hand.stacks) < 0:  # which no step can say
        return step("pot", amount=Decimal(sum(hand.paid)))
    return step("stacks-now", amounts=[Decimal(stack) for stack in hand.stacks])
