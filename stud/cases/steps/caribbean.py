"""Steps for Caribbean Stud."""

from decimal import Decimal

from stud.cases.run import Run, at, expect, expect_true
from stud.cases.steps.hands import all_known
from stud.cases.vocabulary import Vocabulary
from stud.common.money import Percent
from stud.engine import caribbean
from stud.errors import InputError
from stud.hands.cards import Card, Cards
from stud.i18n.names import BUTTONS
from stud.messages import Message

steps = Vocabulary()

_BUTTON_OF: dict[type, str] = {
    caribbean.Deal: "deal",
    caribbean.ReBet: "re-bet",
    caribbean.Clear: "clear",
    caribbean.Play: "play",
    caribbean.Fold: "fold",
}


@steps.given(Message("step.caribbean", "a Caribbean Stud table and a balance of {amount}"))
def caribbean_table(run: Run, amount: Decimal) -> None:
    run.choose_game("caribbean", balance=amount)


@steps.given(Message("step.live-table", "a live Caribbean Stud table"))
def live_table(run: Run) -> None:
    run.choose_game("caribbean", balance=None)


@steps.given(Message("step.meter", "the jackpot meter shows {amount}"))
def meter(run: Run, amount: Decimal) -> None:
    run.configure(meter=amount)


@steps.given(Message("step.meter-restarts", "the meter restarts at {amount}"))
def meter_restarts(run: Run, amount: Decimal) -> None:
    run.configure(reset=amount)


@steps.given(Message("step.meter-gains", "the meter gains {percent} of each jackpot bet"))
def meter_gains(run: Run, percent: Percent) -> None:
    run.configure(contribution=percent.percent)


@steps.given(Message("step.spot-will-get", "spot {spot} will be dealt {cards}"))
def spot_will_get(run: Run, spot: int, cards: Cards) -> None:
    run.planned[spot - 1] = all_known(cards)


@steps.given(Message("step.dealer-will-get", "the dealer will be dealt {cards}"))
def dealer_will_get(run: Run, cards: Cards) -> None:
    run.planned[None] = all_known(cards)


@steps.when(Message("step.antes", "the player antes {amount} on spot {spot}"))
def antes(run: Run, amount: Decimal, spot: int) -> None:
    run.press(caribbean.Ante(spot - 1, run.chips(amount)))


@steps.when(Message("step.jackpot-bet", "the player makes the jackpot bet on spot {spot}"))
def jackpot_bet(run: Run, spot: int) -> None:
    run.press(caribbean.SideBet(spot - 1))


@steps.when(Message("step.side-bet", "the player stakes {amount} on {bet} for spot {spot}"))
def side_bet(run: Run, amount: Decimal, bet: str, spot: int) -> None:
    run.press(caribbean.SideBet(spot - 1, bet, run.chips(amount)))


@steps.when(Message("step.deals-round", "the dealer deals the round"))
def deals_round(run: Run) -> None:
    if caribbean.Deal() in caribbean.legal_actions(run.table):
        hands = tuple(_planned(run, spot) for spot in run.table.anted_spots)
        run.press(caribbean.Deal(hands, _planned(run, None)))
    else:
        run.press(caribbean.Deal())


@steps.when(Message("step.exchanges", "spot {spot} exchanges {cards} for {drawn}"))
def exchanges(run: Run, spot: int, cards: Cards, drawn: Cards) -> None:
    run.press(caribbean.Exchange(spot - 1, all_known(cards), all_known(drawn)))


def _online(run: Run) -> caribbean.Table:
    if run.table.rules.live:
        raise InputError(Message("step.online-only", "This step is only for the online game."))
    return run.table


@steps.when(Message("step.presses", "the player presses {button}"))
def presses(run: Run, button: str) -> None:
    spot = _online(run).to_act or 0
    match button:
        case "deal":
            deals_round(run)
        case "play" | "fold":
            run.press(caribbean.Play(spot) if button == "play" else caribbean.Fold(spot))
        case _:
            run.press(caribbean.ReBet() if button == "re-bet" else caribbean.Clear())


def _planned(run: Run, spot: int | None) -> tuple[Card, ...]:
    if spot not in run.planned:
        raise InputError(
            Message(
                "step.no-cards",
                "The scenario must first say what the dealer and each spot with an ante will get.",
            )
        )
    return all_known(run.planned[spot])


@steps.when(Message("step.plays-spot", "the player plays spot {spot}"))
def plays_spot(run: Run, spot: int) -> None:
    run.press(caribbean.Play(spot - 1))


@steps.when(Message("step.folds-spot", "the player folds spot {spot}"))
def folds_spot(run: Run, spot: int) -> None:
    run.press(caribbean.Fold(spot - 1))


@steps.then(Message("step.qualifies", "the dealer qualifies"))
def qualifies(run: Run) -> None:
    expect_true(any(event.kind == "dealer-qualifies" for event in run.table.events))


@steps.then(Message("step.does-not-qualify", "the dealer does not qualify"))
def does_not_qualify(run: Run) -> None:
    expect_true(any(event.kind == "dealer-fails" for event in run.table.events))


@steps.then(Message("step.nets", "the net result on spot {spot} is {net}"))
def nets(run: Run, spot: int, net: Decimal) -> None:
    expect_true(run.table.phase is caribbean.Phase.SETTLED)
    expect(net, run.money(at(run.table.spots, spot).net))


@steps.then(Message("step.prize", "the jackpot pays {amount} to spot {spot}"))
def prize(run: Run, spot: int, amount: Decimal) -> None:
    expect_true(run.table.phase is caribbean.Phase.SETTLED)
    expect(amount, run.money(at(run.table.spots, spot).prize))


@steps.then(Message("step.balance", "the balance is {amount}"))
def balance(run: Run, amount: Decimal) -> None:
    expect(amount, run.money(_online(run).balance))


@steps.then(Message("step.meter-now", "the meter now shows {amount}"))
def meter_now(run: Run, amount: Decimal) -> None:
    expect(amount, run.money(run.table.jackpot.meter))


@steps.then(Message("step.spot-antes", "the antes on the spots are {amounts}"))
def spot_antes(run: Run, amounts: list[Decimal]) -> None:
    expect(amounts, [run.money(spot.ante) for spot in run.table.spots])


@steps.then(Message("step.backbet", "the BackBet on spot {spot} is {amount}"))
def backbet(run: Run, spot: int, amount: Decimal) -> None:
    expect(amount, run.money(at(run.table.spots, spot).backbet))


@steps.then(Message("step.to-decide", "spot {spot} is to decide"))
def to_decide(run: Run, spot: int) -> None:
    expect(spot, None if run.table.to_act is None else run.table.to_act + 1)


@steps.then(Message("step.buttons", "the player can press only {buttons}"))
def buttons(run: Run, buttons: list[str]) -> None:
    enabled = {_BUTTON_OF.get(type(action)) for action in caribbean.legal_actions(_online(run))}
    expect(*([BUTTONS[b] for b in BUTTONS if b in chosen] for chosen in (buttons, enabled)))


@steps.then(Message("step.sees-dealer", "the player sees the dealer's hand as {cards}"))
def sees_dealer(run: Run, cards: Cards) -> None:
    expect(cards, caribbean.view(run.table).dealer)


@steps.then(Message("step.sees-spot", "the player on spot {other} sees spot {spot} as {cards}"))
def sees_spot(run: Run, other: int, spot: int, cards: Cards) -> None:
    at(run.table.spots, other)
    expect(cards, at(caribbean.view(run.table, other - 1).spots, spot).cards)


@steps.then(Message("step.side-bet-nets", "the net result of {bet} for spot {spot} is {net}"))
def side_bet_nets(run: Run, bet: str, spot: int, net: Decimal) -> None:
    placed = at(run.table.spots, spot).placed(bet)
    expect_true(run.table.phase is caribbean.Phase.SETTLED and placed.stake > 0)
    void = run.table.spots[spot - 1].outcome is caribbean.Outcome.VOID
    expect(net, run.money(0 if void else placed.returned - placed.stake))


@steps.then(Message("step.settled-in-order", "the spots are settled in the order {seats}"))
def settled_in_order(run: Run, seats: list[int]) -> None:
    expect(seats, [e.data["spot"] + 1 for e in run.table.events if e.kind == "spot-reached"])


@steps.then(Message("step.procedure", "the dealer follows, in this order, {clauses}"))
def procedure(run: Run, clauses: list[str]) -> None:
    """The last action applied each of these clauses, and first applied them in this order."""
    followed = dict.fromkeys(event.clause for event in run.table.events)
    expect(clauses, [clause for clause in followed if clause in clauses])
