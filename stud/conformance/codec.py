"""Rules, tables and choices as the protocol's JSON, and back. `play.actions` does the actions."""

from collections.abc import Sequence
from dataclasses import fields, replace
from decimal import Decimal
from typing import Any

from stud.conformance.protocol import Json
from stud.engine import caribbean, poker
from stud.hands.cards import Card
from stud.hands.high import Category
from stud.play.actions import Choice, choices, encode_cards
from stud.play.queries import way_of_dealing
from stud.spec.books import RuleBook, load_rules
from stud.spec.games import STUD_GAMES
from stud.spec.options import OPTIONS

# No case has an irregularity, or deals to a seat that has folded.
_OPTIONS_NOT_SENT = ("floor_rules", "deal_after_free_fold")


def encode_rules(book: RuleBook, game: str) -> Json:
    """The book's options for one game, as a request's `rules`."""
    names = [name for name in OPTIONS[game].model_fields if name not in _OPTIONS_NOT_SENT]
    if game in STUD_GAMES:
        return {name: getattr(book.poker_rules(game), name) for name in names}
    rules, bet = book.caribbean, book.caribbean.jackpot_bet
    coded = {
        "pays": {hand.value: rules.pays[hand] for hand in Category},
        "side_bet": bet.least,
        "folded_hand_collects": "folded" not in bet.lost_if,
        "jackpot": {hand.value: _encode_prize(prize) for hand, prize in bet.prizes.items()},
    }
    return {name: coded[name] if name in coded else getattr(rules, name) for name in names}


def _encode_prize(prize: int | caribbean.MeterShare) -> Json:
    return {"amount": prize} if isinstance(prize, int) else {"percent": float(prize.percent)}


def decode_poker_rules(request: Json) -> poker.Rules:
    return replace(load_rules().poker_rules(request["game"]), **request["rules"])


def decode_caribbean_rules(request: Json) -> caribbean.Rules:
    given = request["rules"]
    options: Json = {f.name: given[f.name] for f in fields(caribbean.Rules) if f.name in given}
    options["pays"] = {Category(hand): odds for hand, odds in given["pays"].items()}
    prizes = {
        Category(hand): prize.get("amount") or caribbean.MeterShare(Decimal(str(prize["percent"])))
        for hand, prize in given["jackpot"].items()
    }
    options["jackpot_bet"] = caribbean.SideBetTerms(
        least=given["side_bet"],
        most=given["side_bet"],
        prizes=prizes,
        lost_if=frozenset() if given["folded_hand_collects"] else frozenset(["folded"]),
    )
    return replace(load_rules().caribbean, **options)


def encode_table(hand: poker.Hand) -> Json:
    """A hand's table, with the ante and the bring-in filled in."""
    table = hand.table
    data: Json = {"ante": hand.stakes.ante, "bring_in": hand.stakes.bring_in}
    data |= {"small_bet": table.small_bet, "big_bet": table.big_bet}
    if table.rake.percent:
        data["rake"] = {"percent": float(table.rake.percent), "cap": table.rake.cap}
    if table.tournament_final:
        data["tournament_final"] = True
    return data


def decode_table(data: Json) -> poker.Table:
    rake = data.get("rake")
    taken = poker.Rake(Decimal(str(rake["percent"])), rake["cap"]) if rake else poker.Rake()
    table: dict[str, Any] = data | {"rake": taken}
    return poker.Table(**table)


def encode_spot(
    ante: int, cards: Sequence[Card], side_bet: bool = False, plays: bool = True
) -> Json:
    """One hand of Caribbean Stud, with its bets and its decision."""
    chosen = "play" if plays else "fold"
    return {"ante": ante, "side_bet": side_bet, "cards": encode_cards(cards), "decision": chosen}


def encode_choices(hand: poker.Hand) -> Json:
    """The answer to `legal-actions`: whose turn it is, and what they may do."""
    if hand.phase is poker.Phase.DEALING:
        due = "common" if way_of_dealing(hand) == "common" else "deal"
        return {"seat": None, "actions": [{"do": due}]}
    return {"seat": hand.to_act, "actions": [_encode_choice(choice) for choice in choices(hand)]}


def _encode_choice(choice: Choice) -> Json:
    if choice.name == "bet":
        return {"do": "bet", "least": choice.least, "most": choice.most}
    return {"do": choice.name} if choice.least is None else {"do": choice.name, "to": choice.least}
