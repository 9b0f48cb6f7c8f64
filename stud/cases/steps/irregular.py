"""Steps for errors: those that the engine plays, and those that the floor guide rules on."""

from dataclasses import dataclass, replace

from stud.cards import Cards
from stud.cases.run import Run, expect
from stud.cases.steps.hands import all_known
from stud.cases.values import not_one_of
from stud.cases.vocabulary import Vocabulary
from stud.engine import caribbean, poker
from stud.engine.events import State
from stud.errors import InputError
from stud.messages import Message
from stud.model.theory import Value
from stud.model.values import Model, NotGiven
from stud.spec.formal import theories

steps = Vocabulary()


@steps.when(
    Message("step.exposes", "the dealer exposes {exposed} in dealing {cards} to seat {seat}")
)
def exposes(run: Run, exposed: Cards, cards: Cards, seat: int) -> None:
    run.act(poker.DealExposed(seat - 1, cards, all_known(exposed)))


@steps.when(Message("step.wrong-bring-in", "seat {seat} brings it in by mistake"))
def wrong_bring_in(run: Run, seat: int) -> None:
    run.act(poker.WrongBringIn(seat - 1))


@steps.when(Message("step.corrects-bring-in", "the dealer corrects the bring-in"))
def corrects_bring_in(run: Run) -> None:
    run.act(poker.CorrectBringIn())


@steps.when(Message("step.kills", "seat {seat}'s hand is ruled dead"))
def kills(run: Run, seat: int) -> None:
    run.act(poker.Kill(seat - 1))


@steps.when(Message("step.misdeal", "a misdeal is called"))
def misdeal(run: Run) -> None:
    run.act(poker.Misdeal())


@steps.when(Message("step.fouled-deck", "the deck is found to be fouled"))
def fouled_deck(run: Run) -> None:
    run.act(poker.FouledDeck())


@steps.when(Message("step.void-round", "the round is ruled void"))
def void_round(run: Run) -> None:
    run.press(caribbean.VoidRound())


@steps.when(Message("step.void-hand", "the hand on spot {spot} is ruled void"))
def void_hand(run: Run, spot: int) -> None:
    run.press(caribbean.VoidHand(spot - 1))


@steps.when(Message("step.kills-spot", "the hand on spot {spot} is ruled dead"))
def kills_spot(run: Run, spot: int) -> None:
    run.press(caribbean.KillHand(spot - 1))


@dataclass(frozen=True)
class Inquiry(State):
    """A table of the floor guide, and all that is known so far: options, and the dealer's facts."""

    table: str
    known: dict[str, Value]

    def ruling(self, model: Model, floor_rules: str | None = None) -> str:
        known = self.known | ({"floor_rules": floor_rules} if floor_rules else {})
        return str(model.scope("floor", **known)[self.table])


@steps.given(Message("step.irregularity", "the floor guide is open at {clause}"))
def irregularity(run: Run, clause: str) -> None:
    tables = {table.clause: id for id, table in theories()["floor"].tables.items()}
    if clause not in tables:
        raise not_one_of(clause, list(tables))
    game = "five-card" if run.game == "five-card" else "seven-card"
    known = run.book.plain_options(game) | {"seven_cards": game == "seven-card"}
    run.history.append(Inquiry(tables[clause], known))


@steps.when(Message("step.fact", "the fact {fact} is {value}"))
def fact_is(run: Run, fact: str, value: str) -> None:
    inquiry = _inquiry(run)
    facts = [name.replace("_", "-") for name in theories()["floor"].tables[inquiry.table].answers]
    for word, words in ((fact, facts), (value.lower(), ["true", "false"])):
        if word not in words:
            raise not_one_of(word, words)
    known = inquiry.known | {fact.replace("-", "_"): value.lower() == "true"}
    run.history.append(replace(inquiry, known=known, events=()))


@steps.then(Message("step.ruling", "the ruling is {ruling}"))
@steps.then(Message("step.ruling-under", "under {books} the ruling is {ruling}"))
def ruling_is(run: Run, ruling: str, books: list[str] | None = None) -> None:
    inquiry, floor = _inquiry(run), theories()["floor"]
    table, choices = floor.tables[inquiry.table], floor.variables["floor_rules"].domain
    assert isinstance(choices, tuple)
    for book in books or [str(inquiry.known["floor_rules"])]:
        if book not in choices:
            raise not_one_of(book, list(choices))
        try:
            expect(ruling, inquiry.ruling(Model(theories()), book))
        except NotGiven as missing:
            message = Message("step.no-fact", "The ruling depends on the fact {fact}.")
            raise InputError(message.given(fact=missing.name.replace("_", "-"))) from None
    ruled = inquiry.noting("irregular.floor-rules", "ruled").noting(table.clause, "ruled")
    run.history.append(ruled)


def _inquiry(run: Run) -> Inquiry:
    return run.latest(Inquiry, Message("step.no-inquiry", "Open the floor guide first."))
