"""The engine's public functions. Each takes a frozen hand and leaves it as it was."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse

from stud.engine.checks import check_whole, raise_if_refused
from stud.engine.poker import (
    actions,
    awards,
    betting,
    dealing,
    early_cards,
    exposed_cards,
    flow,
    irregular,
    opening,
    showdown,
    wrong_burns,
)
from stud.engine.poker.actions import Action, BetRange, Deal, NameOpener
from stud.engine.poker.rules import Rules
from stud.engine.poker.state import Hand, Phase, Seat, Status
from stud.engine.poker.table import Table, stakes_of
from stud.errors import IllegalAction
from stud.hands.cards import Card

FEWEST_PLAYERS = 2
_EMPTY_SEAT = Seat(0)

_Deals = Deal | actions.WronglyFacedDeal


def start(rules: Rules, table: Table, stacks: Sequence[int]) -> Hand:
    """Seat the players, clockwise from the dealer's left, and take their antes."""
    if not FEWEST_PLAYERS <= len(stacks) <= rules.max_players:
        raise IllegalAction("table.players", "wrong-player-count", number=rules.max_players)
    raise_if_refused(check_whole(*stacks))
    if 0 in stacks:
        raise IllegalAction("all-in.table-stakes", "no-chips", seat=stacks.index(0))
    stakes, events = stakes_of(rules, table)
    hand = Hand(rules, table, stakes, (_EMPTY_SEAT,) * len(stacks)).copy_for_action()
    hand.emit("table.players", "seated", count=len(stacks))
    hand.emit_all(*events)
    if stakes.ante:
        hand.emit("ante.everyone", "antes-posted", amount=stakes.ante)
    for number, seat in enumerate(hand.seats_to_change()):
        seat.ante = seat.paid = min(stacks[number], stakes.ante)
        seat.stack = stacks[number] - seat.ante
        if seat.ante < stakes.ante:
            hand.emit("ante.short", "short-ante", seat=number, amount=seat.ante)
        elif not seat.stack:
            hand.emit("all-in.table-stakes", "all-in", seat=number)
    dealing.begin_street(hand, 0)
    return hand.freeze()


def apply(hand: Hand, action: Action) -> Hand:
    """The hand after `action`. Raises `IllegalAction` with the clause that forbids it."""
    raise_if_refused(refusal(hand, action))
    hand = hand.copy_for_action()
    flow.perform(hand, action)
    return hand.freeze()


def refusal(hand: Hand, action: Action) -> IllegalAction | None:
    """What `apply` would raise for `action`, or None if it is legal."""
    phase = hand.phase
    if isinstance(action, actions.BettingAction) and phase is Phase.BETTING:
        return betting.check(hand, action)
    if isinstance(action, _Deals) and not _is_dealt_to(hand, action):
        return IllegalAction("deal.order", "not-in-the-hand", seat=action.seat)
    if isinstance(action, actions.DealerAction) and phase is Phase.DEALING:
        return dealing.check(hand, action)
    if isinstance(action, actions.ShowdownAction) and phase is Phase.SHOWDOWN:
        return showdown.check(hand, action)
    if isinstance(action, actions.Irregularity) and phase is not Phase.OVER:
        return _check_irregularity(hand, action)
    if phase is Phase.NAMING_OPENER and action in legal_actions(hand):
        return None
    return _something_else_is_due(hand)


def _is_dealt_to(hand: Hand, deal: _Deals) -> bool:
    """A folded seat may be due a card, but no error in dealing it calls for a ruling."""
    if deal.seat in hand.live_seats:
        return True
    return isinstance(deal, Deal) and Deal(deal.seat, (None,)) in hand.due


def _check_irregularity(hand: Hand, action: actions.Irregularity) -> IllegalAction | None:
    if isinstance(action, actions.WronglyFacedDeal):
        return exposed_cards.check(hand, action)
    if isinstance(action, actions.Declaration):
        return exposed_cards.check_declaration(hand, action)
    if isinstance(action, actions.DealEarly):
        return early_cards.check(hand, action)
    if isinstance(action, actions.BurnError):
        return wrong_burns.check(hand, action)
    return irregular.check(hand, action)


def _something_else_is_due(hand: Hand) -> IllegalAction:
    match hand.phase:
        case Phase.DEALING:
            return IllegalAction("deal.streets", "cards-due", street=hand.street.number)
        case Phase.DECLARING:
            return IllegalAction(hand.turn_clause, "declaration-due", seat=hand.to_act)
        case Phase.NAMING_OPENER:
            openers = sorted(opening.possible_openers(hand))
            return IllegalAction(opening.opening_clause(hand), "opener-unknown", seats=openers)
        case Phase.BETTING:
            return IllegalAction("betting.round-ends", "action-missing", seat=hand.to_act)
        case Phase.SHOWDOWN:
            return IllegalAction("betting.round-ends", "showdown-due", seat=hand.to_act)
        case Phase.OVER:
            uncontested = len(hand.live_seats) == 1
            clause = "pot.uncontested" if uncontested else awards.winning_clause(hand.rules)
            return IllegalAction(clause, "hand-over")


def legal_actions(hand: Hand) -> list[Action | BetRange]:
    """What may happen next, errors aside. Cards that only the caller can know are left blank."""
    match hand.phase:
        case Phase.BETTING if hand.to_act is not None:
            return betting.legal_actions(hand, hand.to_act)
        case Phase.DEALING:
            return [hand.due[0]]
        case Phase.DECLARING if hand.to_act is not None:
            return [actions.PlayOn(hand.to_act), actions.DeclareAllIn(hand.to_act)]
        case Phase.NAMING_OPENER:
            return [NameOpener(seat) for seat in sorted(opening.possible_openers(hand))]
    return [*showdown.legal_actions(hand)]


def deal_from(hand: Hand, deck: Sequence[Card]) -> Hand:
    """Do all that the dealer has to do now, taking the cards that are not out yet from `deck`."""
    hand = hand.copy_for_action()
    stub = _stub(hand, deck)
    while hand.phase is Phase.DEALING:
        due = hand.due[0]
        action = dealing.with_cards(due, stub)
        # The stub holds no card twice and none that is out, so it can only be too short.
        if type(due) is Deal and type(action) is Deal and len(action.cards) < len(due.cards):
            raise_if_refused(refusal(hand, action))
        flow.perform(hand, action)
        if type(action) is actions.ShuffleBurns:
            stub = _stub(hand, deck)
    return hand.freeze()


def _stub(hand: Hand, deck: Sequence[Card]) -> Iterator[Card]:
    """The deck's cards that are not out, each once."""
    out = set(hand.cards_out)
    for card in filterfalse(out.__contains__, deck):
        out.add(card)
        yield card


def view(hand: Hand, seat: int | None = None) -> Hand:
    """The hand as `seat` knows it, or as an onlooker does: other down cards are unknown."""
    seen = hand.copy_for_action()
    for number, other in enumerate(seen.seats_to_change()):
        if number != seat and other.status is not Status.SHOWN:
            faces = zip(other.cards, other.face_up, strict=True)
            other.cards = tuple(card if face_up else None for card, face_up in faces)
    seen.burns, seen.events = (None,) * len(hand.burns), hand.events
    if error := hand.wrong_burn:
        seen.wrong_burn = replace(error, taken=(None,) * len(error.taken))
    return seen.freeze()
