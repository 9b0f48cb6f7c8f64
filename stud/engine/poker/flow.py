"""Doing a legal action to a working copy, and moving the hand on to whatever is due next."""

from stud.engine.poker import (
    actions,
    awards,
    betting,
    dealing,
    early_cards,
    exposed_cards,
    irregular,
    opening,
    pots,
    showdown,
    wrong_burns,
)
from stud.engine.poker.state import Hand, Phase
from stud.hands.cards import Cards


def perform(hand: Hand, action: actions.Action) -> None:
    if hand.wrong_burn:
        wrong_burns.follow(hand, hand.wrong_burn, action)
    if isinstance(action, actions.BettingAction):
        betting.perform(hand, action)
        _after_betting(hand, action.seat)
    elif isinstance(action, actions.DealerAction):
        dealing.perform(hand, action)
        _after_dealing(hand)
    elif isinstance(action, actions.ShowdownAction):
        showdown.perform(hand, action)
        _after_showing(hand)
    elif isinstance(action, actions.NameOpener):
        opening.open_round(hand, action.seat, opening.possible_openers(hand)[action.seat])
    else:
        _play_irregularity(hand, action)


def _after_dealing(hand: Hand) -> None:
    if hand.due:
        return
    if len(hand.betting_seats) < 2:
        hand.emit("all-in.no-opponent", "no-betting")
        _end_street(hand)
    elif declaring := [seat for seat in hand.to_declare if hand.seats[seat].live]:
        exposed_cards.ask_for_declaration(hand, declaring[0])
    else:
        (opener, why), *others = opening.possible_openers(hand).items()
        if others:
            hand.phase, hand.to_act = Phase.NAMING_OPENER, None
        else:
            opening.open_round(hand, opener, why)


def _after_betting(hand: Hand, actor: int) -> None:
    if not hand.seats[actor].live and len(hand.live_seats) == 1:
        _collect_bets(hand)
        awards.award(hand)
    elif (seat := betting.next_to_act(hand, after=actor)) is not None:
        hand.to_act, hand.turn_clause = seat, "betting.turn"
        hand.emit("betting.turn", "turn", seat=seat)
    else:
        if hand.street_index == 0 and hand.round.bettor is None and hand.round.caller is not None:
            hand.emit("bring-in.no-option", "no-option")
        hand.emit("betting.round-ends", "round-over")
        _end_street(hand)


def _end_street(hand: Hand) -> None:
    _collect_bets(hand)
    if hand.on_last_street:
        showdown.begin(hand)
        return
    if hand.dealt_early:
        early_cards.end_round(hand)
    dealing.begin_street(hand, hand.street_index + 1)


def _collect_bets(hand: Hand) -> None:
    pots.return_uncalled(hand)
    for number, seat in enumerate(hand.seats):
        if seat.bet or seat.acted_at is not None:
            seat = hand.seat_to_change(number)
            seat.bet, seat.acted_at = 0, None


def _after_showing(hand: Hand) -> None:
    if not hand.to_show or len(hand.live_seats) == 1:
        awards.award(hand)


def _play_irregularity(hand: Hand, action: actions.Irregularity) -> None:
    if isinstance(action, actions.DealEarly):
        early_cards.perform(hand, action)
    elif isinstance(action, actions.WrongBurn):
        wrong_burns.make(hand, action)
        _after_dealing(hand)
    elif isinstance(action, actions.CorrectBurn):
        _deal_again(hand, wrong_burns.correct(hand, action))
    elif isinstance(action, actions.Declaration):
        exposed_cards.declare(hand, action)
        _after_dealing(hand)
    elif isinstance(action, actions.WronglyFacedDeal):
        exposed_cards.perform(hand, action)
        _resume(hand, action)
    else:
        irregular.perform(hand, action)
        _resume(hand, action)


def _deal_again(hand: Hand, cards: Cards) -> None:
    """A card that is left over goes back on the deck, and a seat left short is still due one."""
    for card in cards:
        if not hand.due or isinstance(hand.due[0], actions.ShuffleBurns):
            break
        dealing.perform(hand, dealing.with_cards(hand.due[0], iter([card])))
        _after_dealing(hand)


def _resume(hand: Hand, action: actions.Ruling | actions.WronglyFacedDeal) -> None:
    """Go on with the hand after a ruling."""
    if hand.phase is Phase.OVER or isinstance(action, actions.CorrectBringIn):
        return
    if len(hand.live_seats) == 1:
        hand.due = ()
        _collect_bets(hand)
        awards.award(hand)
    elif isinstance(action, actions.WrongBringIn):
        _after_betting(hand, action.seat)
    elif hand.phase is Phase.BETTING:
        # The turn stays where it was, if that seat still has anything to do.
        _after_betting(hand, (hand.to_act or 0) - 1)
    elif hand.phase is Phase.SHOWDOWN:
        _after_showing(hand)
    else:
        _after_dealing(hand)
