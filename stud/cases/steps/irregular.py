"""Steps for errors: those that the engine plays, and those that the floor guide rules on."""

from dataclasses import replace

from stud.cases.run import Run, expect
from stud.cases.steps.hands import all_known
from stud.cases.steps.poker_play import deal
from stud.cases.values import not_one_of
from stud.cases.vocabulary import Vocabulary
from stud.engine import caribbean, poker
from stud.engine.events import event
from stud.engine.states import State, frozen_state
from stud.errors import InputError
from stud.hands.cards import Card, Cards
from stud.messages import Message
from stud.model.evaluation import FormalModel, NotGiven
from stud.model.theory import Value
from stud.spec.books import built_in_books, load_rules
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.games import CARIBBEAN, STUD_GAMES

steps = Vocabulary()

_DEFAULT_GAME = "seven-card"  # for a scenario on the floor guide that names no stud game


@steps.when(
    Message("step.exposes", "the dealer exposes {exposed} in dealing {cards} to seat {seat}")
)
def exposes(run: Run, exposed: Cards, cards: Cards, seat: int) -> None:
    deal(run, poker.DealExposed(seat - 1, cards, all_known(exposed)))


@steps.when(
    Message("step.all-down", "seat {seat} is dealt {cards} face down, and the floor picks {card}")
)
def all_down(run: Run, seat: int, cards: Cards, card: Card | None) -> None:
    run.act(poker.DealAllDown(seat - 1, cards, *all_known((card,))))


@steps.when(Message("step.declares-all-in", "seat {seat} chooses to bet no more"))
def declares_all_in(run: Run, seat: int) -> None:
    run.act(poker.DeclareAllIn(seat - 1))


@steps.when(Message("step.plays-on", "seat {seat} chooses to play on"))
def plays_on(run: Run, seat: int) -> None:
    run.act(poker.PlayOn(seat - 1))


@steps.when(Message("step.early-card", "the dealer gives {card} to seat {seat} too early"))
def early_card(run: Run, card: Card | None, seat: int) -> None:
    run.act(poker.DealEarly(seat - 1, card))


@steps.when(Message("step.early-card-seen", "seat {seat} gets {card} too early, and looks at it"))
def early_card_seen(run: Run, seat: int, card: Card | None) -> None:
    run.act(poker.DealEarly(seat - 1, card, seen=True))


@steps.when(Message("step.missed-burn", "the dealer forgets to burn"))
@steps.when(Message("step.double-burn", "by mistake, the dealer burns both {cards}"))
def wrong_burn(run: Run, cards: Cards = ()) -> None:
    run.act(poker.WrongBurn(cards))


@steps.when(Message("step.burn-noticed", "the wrong burn is noticed"))
@steps.when(
    Message("step.burn-noticed-late", "the wrong burn is noticed after seat {seat} has looked")
)
def burn_noticed(run: Run, seat: int | None = None) -> None:
    run.act(poker.CorrectBurn((seat - 1,) if seat else ()))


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


@frozen_state
class FloorQuery(State):
    """A question put to a table of the floor guide, with the options and facts given so far."""

    table: str
    game: str
    known: dict[str, Value]

    def ruling(self, model: FormalModel, floor_rules: str | None = None) -> str:
        known = self.known | (self._options_of(floor_rules) if floor_rules else {})
        return str(model.scope("floor", **known)[self.table])

    def _options_of(self, floor_rules: str) -> dict[str, Value]:
        """The options for ruling by `floor_rules`, with those that a book of that name sets."""
        options: dict[str, Value] = {}
        if floor_rules in built_in_books():
            book = load_rules(floor_rules)
            stated = [option.replace("-", "_") for option in book.own[self.game]]
            options = {name: book.plain_options(self.game)[name] for name in stated}
        return options | {"floor_rules": floor_rules}


@steps.given(Message("step.irregularity", "the floor guide is open at {clause}"))
def irregularity(run: Run, clause: str) -> None:
    tables = {table.clause: id for id, table in theories()["floor"].tables.items()}
    if clause not in tables:
        raise not_one_of(clause, list(tables))
    game = run.game if run.game in STUD_GAMES else _DEFAULT_GAME
    known = (
        run.book.plain_options(CARIBBEAN.id) | run.book.plain_options(game) | STUD_GAMES[game].facts
    )
    known |= dict.fromkeys(theories()["floor"].tables[tables[clause]].rare, False)
    run.history.append(FloorQuery(tables[clause], game, known))


@steps.when(Message("step.fact", "the fact {fact} is {value}"))
def fact_is(run: Run, fact: str, value: str) -> None:
    query = _query(run)
    facts = [name.replace("_", "-") for name in theories()["floor"].tables[query.table].asks]
    fact = fact.replace("_", "-")
    for word, words in ((fact, facts), (value.lower(), ["true", "false"])):
        if word not in words:
            raise not_one_of(word, words)
    known = query.known | {fact.replace("-", "_"): value.lower() == "true"}
    run.history.append(replace(query, known=known, events=()))


@steps.then(Message("step.ruling", "the ruling is {ruling}"))
@steps.then(Message("step.ruling-under", "under {books} the ruling is {ruling}"))
def ruling_is(run: Run, ruling: str, books: list[str] | None = None) -> None:
    query, floor = _query(run), theories()["floor"]
    table, choices = floor.tables[query.table], floor.variables["floor_rules"].domain
    assert isinstance(choices, tuple)
    for book in books or (None,):
        if book and book not in choices:
            raise not_one_of(book, list(choices))
        try:
            expect(ruling, query.ruling(FormalModel(theories()), book))
        except NotGiven as missing:
            message = Message("step.no-fact", "The ruling depends on the fact {fact}.")
            raise InputError(message.given(fact=missing.name.replace("_", "-"))) from None
    house_banked = CARIBBEAN.id in clauses()[table.clause].basis
    whose = "irregular.table-rulings" if house_banked else "irregular.floor-rules"
    ruled = (event(whose, "ruled"), event(table.clause, "ruled"))
    run.history.append(replace(query, events=query.events + ruled))


def _query(run: Run) -> FloorQuery:
    return run.latest(FloorQuery, Message("step.no-inquiry", "Open the floor guide first."))
