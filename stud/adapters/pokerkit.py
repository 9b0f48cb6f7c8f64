"""PokerKit: its own three seven-card games, and the rest as custom states.

It has no spread limit, and its high-card opening counts the ace low, so neither is declared.
"""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerkit import (
    Automation,
    BettingStructure,
    FixedLimitRazz,
    FixedLimitSevenCardStud,
    FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    Hand,
    Mode,
    Opening,
    State,
    Street,
)

from stud.adapters.serving import Json, serve

_AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)
_GAMES = {
    "seven-card": FixedLimitSevenCardStud,
    "five-card": FixedLimitSevenCardStud,  # less a down card and a street
    "razz": FixedLimitRazz,
    "stud-8": FixedLimitSevenCardStudHighLowSplitEightOrBetter,
}
_TO_REACH_A_STREET = {"ante": 1, "bring_in": 1, "small_bet": 2, "big_bet": 4}


class Untranslatable(Exception):
    pass


def compare(request: Json) -> Json:
    first, *second = _GAMES[request["game"]].hand_types
    held = ["".join(hand) for hand in request["hands"]]
    try:
        hands = [first.from_game(cards) for cards in held]
    except ValueError:
        return {"refused": "setup"}
    reply: Json = {"winners": _winners(hands)}
    if not first.low:
        labels = (hand.entry.label.value.lower().removeprefix("one ") for hand in hands)
        reply["categories"] = [label.replace(" ", "-") for label in labels]
    for kind in second:
        reply["low_winners"] = _winners([kind.from_game_or_none(cards) for cards in held])
    return reply


def _winners(hands: Sequence[Hand | None]) -> list[int]:
    best = max((hand for hand in hands if hand is not None), default=None)
    return [at for at, hand in enumerate(hands) if hand is not None and hand == best]


def _start(request: Json) -> State:
    """Of the rule book's options it has two: short antes, and by its mode a fold with no bet."""
    table, rules, stacks = request["table"], request["rules"], request["stacks"]
    small, big = (table[bet] or table["bring_in"] for bet in ("small_bet", "big_bet"))
    game = _GAMES[request["game"]]((), False, 0, 1, small, big)
    streets, structure = game.streets, game.betting_structure
    if request["game"] == "five-card":
        streets = (replace(streets[0], hole_dealing_statuses=(False, True)), *streets[1:4])
    if not table["small_bet"]:
        streets = tuple(replace(s, max_completion_betting_or_raising_count=None) for s in streets)
        structure = (
            BettingStructure.POT_LIMIT if table.get("pot_limit") else BettingStructure.NO_LIMIT
        )
    state = State(
        _AUTOMATIONS,
        game.deck,
        game.hand_types,
        streets,
        structure,
        rules["short_ante"] == "matched",
        table["ante"],
        0,
        table["bring_in"] if table["small_bet"] else 0,
        stacks,
        len(stacks),
        mode=Mode.CASH_GAME if rules["fold_without_bet"] else Mode.TOURNAMENT,
    )
    # In pot limit and no limit the bring-in is also the least bet, which its constructor refuses.
    state.bring_in = table["bring_in"]
    return state


def _tabled_early(state: State) -> bool:
    """It has all-in hands shown before the last cards, where the protocol shows them after."""
    return state.showdown_index is not None and state.street is not state.streets[-1]


def _act(state: State, action: Json, early: set[int]) -> None:
    do, seat = action["do"], action.get("seat")
    if do in ("deal", "common"):
        while _tabled_early(state):
            early.add(state.show_or_muck_hole_cards(True).player_index)
        if state.can_burn_card():
            state.burn_card("??")
        cards = "".join(action["cards"])
        _ = state.deal_hole(cards, seat) if do == "deal" else state.deal_board(cards)
    elif do in ("show", "muck") and seat in early and not state.status:
        if do == "muck":
            raise Untranslatable
    elif do in ("show", "muck"):
        state.show_or_muck_hole_cards(do == "show", seat)
    elif seat != state.actor_index:
        raise ValueError(seat)
    elif do == "bet":
        state.complete_bet_or_raise_to(action["to"])
    elif do in ("check", "call") and (do == "call") != bool(state.checking_or_calling_amount):
        raise ValueError(do)  # it has one action for both
    else:
        {"bring-in": state.post_bring_in, "fold": state.fold}.get(do, state.check_or_call)()


def play(request: Json) -> Json:
    if request["table"].get("rake") or request["table"].get("tournament_final"):
        return {"unsupported": "a rake, or a tournament's last two players"}
    at: int | str = "setup"
    early: set[int] = set()
    try:
        state = _start(request)
        for at, action in enumerate(request["actions"]):  # noqa: B007
            _act(state, action, early)
        if request["op"] == "play":
            return {"stacks": state.stacks}
        if early and not state.status:
            raise Untranslatable
    except ValueError:
        return {"refused": at}
    except Untranslatable:
        return {"unsupported": "a showdown after all-in hands have been turned up"}
    seat = None if _tabled_early(state) else state.turn_index
    return {"seat": seat, "actions": list(_choices(state))}


def _choices(state: State) -> Iterator[Json]:
    if _tabled_early(state) or any(state.hole_dealing_statuses):
        yield {"do": "deal"}
    elif any(state.board_dealing_counts):
        yield {"do": "common"}
    elif state.showdown_index is not None:
        may = state.can_show_or_muck_hole_cards
        yield from ({"do": do} for do in ("show", "muck") if may(do == "show"))
    elif state.actor_index is not None:
        yield from [{"do": "fold"}] * state.can_fold()
        if state.can_post_bring_in():
            yield {"do": "bring-in", "to": state.effective_bring_in_amount}
        if state.can_check_or_call():
            more = state.checking_or_calling_amount or 0
            yield (
                {"do": "call", "to": state.bets[state.actor_index] + more}
                if more
                else {"do": "check"}
            )
        if state.can_complete_bet_or_raise_to():
            least = state.min_completion_betting_or_raising_to_amount
            yield {
                "do": "bet",
                "least": least,
                "most": state.max_completion_betting_or_raising_to_amount,
            }


def opener(request: Json) -> Json:
    """It says who opens only within a hand, so one is checked down to these boards."""
    boards = request.get("boards") or [[card] for card in request["upcards"]]
    state = _start(request | {"table": _TO_REACH_A_STREET, "stacks": [100] * len(boards)})
    down = "??" * (len(state.streets[0].hole_dealing_statuses) - 1)
    for street, upcards in enumerate(zip(*boards, strict=True)):
        while state.actor_index is not None:
            _ = state.post_bring_in() if state.can_post_bring_in() else state.check_or_call()
        for seat, card in enumerate(upcards):
            _act(state, {"do": "deal", "seat": seat, "cards": [down * (not street), card]}, set())
    return {"seat": state.actor_index}


def divide_pots(request: Json) -> Json:
    """It divides pots only at the end of a hand, so one is played in a single round.

    Each seat posts all that it paid, as its ante and a blind.
    """
    seats, game = request["seats"], _GAMES[request["game"]]
    size = max(len(seat["cards"] or ()) for seat in seats)
    street = Street(False, (False,) * size, 0, False, Opening.POSITION, 1, None)
    stacks = [seat["paid"] + (not seat["all_in"]) for seat in seats]
    posting = seats[::-1] if len(seats) == 2 else seats  # heads-up, it swaps the two seats' posts
    state = State(
        (*_AUTOMATIONS, Automation.BLIND_OR_STRADDLE_POSTING),
        game.deck,
        game.hand_types,
        (street,),
        BettingStructure.NO_LIMIT,
        request["rules"]["short_ante"] == "matched",
        [seat["ante"] for seat in posting],
        [seat["paid"] - seat["ante"] for seat in posting],
        0,
        stacks,
        len(seats),
        mode=Mode.CASH_GAME,
    )
    for at, seat in enumerate(seats):
        state.deal_hole("".join(seat["cards"] or ["??"] * size), at)
    while state.actor_index is not None:
        _ = state.check_or_call() if seats[state.actor_index]["cards"] else state.fold()
    while state.showdown_index is not None:
        folded = (at for at in state.showdown_indices if not seats[at]["cards"])
        at = next(folded, state.showdown_index)
        state.show_or_muck_hole_cards(bool(seats[at]["cards"]), at)
    left = (before - seat["paid"] for before, seat in zip(stacks, seats, strict=True))
    return {"won": [after - kept for after, kept in zip(state.stacks, left, strict=True)]}


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # a warning is no refusal
    operations = {"compare": compare, "bring-in": opener, "first-to-act": opener}
    structures = {game: ["fixed-limit", "pot-limit", "no-limit"] for game in _GAMES}
    playing = {"legal-actions": play, "play": play, "divide-pots": divide_pots}
    serve("pokerkit", list(_GAMES), operations | playing, structures=structures)
