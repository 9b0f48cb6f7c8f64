"""Rules, tables and choices as the protocol's JSON, and back. `play.actions` does the actions."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal

from stud.conformance import caribbean_codec
from stud.conformance.protocol import EXTRAS, Json
from stud.engine import poker
from stud.hands.orders import ORDERS, HandOrder
from stud.play.actions import Choice, choices, name_of
from stud.play.queries import way_of_dealing
from stud.spec.books import RuleBook, load_rules
from stud.spec.games import STUD_GAMES
from stud.spec.options import OPTIONS

# No case has an irregularity, or deals to a seat that has folded.
_OPTIONS_NOT_SENT = ("floor_rules", "deal_after_free_fold")


def encode_rules(book: RuleBook, game: str, added: Collection[str] = ()) -> Json:
    """The book's options for one game, as `rules`. Caribbean Stud's extras must be `added`."""
    if game not in STUD_GAMES:
        return caribbean_codec.encode_rules(book, added)
    names = [name for name in OPTIONS[game].model_fields if name not in _OPTIONS_NOT_SENT]
    options = {name: getattr(book.poker_rules(game), name) for name in names}
    # An extra that is off is left out, so that no adapter need declare it.
    return {n: v for n, v in options.items() if v or n.replace("_", "-") not in EXTRAS}


def decode_poker_rules(request: Json) -> poker.Rules:
    return replace(load_rules().poker_rules(request["game"]), **request["rules"])


def encode_table(hand: poker.Hand) -> Json:
    """A hand's table, with the ante and the bring-in filled in, and no key that it does not use."""
    table, rake = hand.table, hand.table.rake
    data: Json = {"ante": hand.stakes.ante, "bring_in": hand.stakes.bring_in}
    data |= {"small_bet": table.small_bet, "big_bet": table.big_bet}
    caps = [{"players": players, "cap": cap} for players, cap in rake.short_handed_caps]
    optional = {
        "rake": rake.percent and {"percent": float(rake.percent), "cap": rake.cap},
        "tournament_final": table.tournament_final,
        "spread": list(table.spread or ()),
        "pot_limit": table.pot_limit,
        "round_pot_to": table.pot_unit,
        "short_handed_caps": rake.percent and caps,
        "jackpot_drop": rake.drop,
        "jackpot_drop_from": rake.drop and rake.drop_from,
    }
    return data | {key: value for key, value in optional.items() if value}


def decode_table(data: Json) -> poker.Table:
    rake, spread = data.get("rake") or {"percent": 0, "cap": None}, data.get("spread")
    return poker.Table(
        small_bet=data.get("small_bet"),
        big_bet=data.get("big_bet"),
        ante=data["ante"],
        bring_in=data["bring_in"],
        rake=poker.Rake(
            Decimal(str(rake["percent"])),
            rake["cap"],
            tuple((row["players"], row["cap"]) for row in data.get("short_handed_caps", ())),
            data.get("jackpot_drop", 0),
            data.get("jackpot_drop_from", 0),
        ),
        tournament_final=data.get("tournament_final", False),
        spread=(spread[0], spread[1]) if spread else None,
        pot_limit=data.get("pot_limit", False),
        pot_unit=data.get("round_pot_to"),
    )


def winner_keys(game: str) -> dict[str, HandOrder]:
    """The keys of the answer to `compare` that name winners, each with the order that decides."""
    orders = (ORDERS[name] for name in STUD_GAMES[game].pot_orders)
    return dict(zip(("winners", "low_winners"), orders, strict=False))


def encode_choices(hand: poker.Hand) -> Json:
    """The answer to `legal-actions`: whose turn it is, and what they may do."""
    if hand.phase is poker.Phase.DEALING:
        due = "common" if way_of_dealing(hand) == "common" else "deal"
        return {"seat": None, "actions": [{"do": due}]}
    return {"seat": hand.to_act, "actions": [_encode_choice(choice) for choice in choices(hand)]}


def encode_dealer_step(action: poker.Action, after: poker.Hand) -> Json:
    """One of the `steps` in the answer to `deal`."""
    if not isinstance(action, poker.Deal):
        return {"do": name_of(action)}
    faces = after.seats[action.seat].face_up[-len(action.cards) :]
    return {"do": "deal", "seat": action.seat, "down": faces.count(False), "up": faces.count(True)}


def _encode_choice(choice: Choice) -> Json:
    if choice.name == "bet":
        return {"do": "bet", "least": choice.least, "most": choice.most}
    return {"do": choice.name} if choice.least is None else {"do": choice.name, "to": choice.least}
