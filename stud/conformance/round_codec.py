"""Caribbean Stud step by step as the protocol's JSON, and back: the operation `round`."""

from collections.abc import Callable, Collection, Iterator, Sequence

from stud.conformance.caribbean_codec import (
    MOST_PLAIN_HANDS,
    additions,
    bets_on,
    decode_rules,
    encode_rules,
)
from stud.conformance.protocol import Json
from stud.engine import caribbean
from stud.engine.caribbean import JACKPOT, MeterShare
from stud.play.actions import decode_cards, encode_cards
from stud.play.queries import commits_to_play
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN

# A meter cannot be followed without these, so a request gives them where the book does not.
USUAL_METER_TERMS = {"reset": 1_000_000, "contribution": 35.0}

# A request without `live_table` is judged by the online game's clauses. These are the live table's.
_LIVE_CLAUSES = {
    "caribbean.hands": "live.seats",
    "caribbean.ante": "live.bets",
    "caribbean.deal": "live.deal",
    "caribbean.bets-closed": "live.close",
    "caribbean.decision-order": "live.decisions",
}
_OF_A_SPOT: dict[str, Callable[[int], caribbean.Action]] = {
    "play": caribbean.Play, "fold": caribbean.Fold, "void-hand": caribbean.VoidHand,
    "dead-hand": caribbean.KillHand,
}  # fmt: skip
_OF_THE_TABLE: dict[str, Callable[[], caribbean.Action]] = {
    "void-round": caribbean.VoidRound, "re-bet": caribbean.ReBet, "clear": caribbean.Clear,
}  # fmt: skip
_NAMES: dict[object, str] = {kind: name for name, kind in {**_OF_A_SPOT, **_OF_THE_TABLE}.items()}


def clause_in(book: RuleBook, clause: str) -> str:
    """The clause or, in a house with no online game, the live table's that says the same."""
    return _LIVE_CLAUSES.get(clause, clause) if book.caribbean.live else clause


def encode_step(action: caribbean.Action) -> Json:
    match action:
        case caribbean.Ante(spot, to):
            return {"do": "ante", "spot": spot, "to": to}
        case caribbean.SideBet(spot, bet, _) if bet == JACKPOT:
            return {"do": "jackpot-bet", "spot": spot}
        case caribbean.SideBet(spot, bet, stake):
            return {"do": "side-bet", "spot": spot, "bet": bet, "stake": stake}
        case caribbean.Deal(hands, dealer):
            return {
                "do": "deal",
                "hands": [*map(encode_cards, hands)],
                "dealer": encode_cards(dealer),
            }
        case caribbean.Exchange(spot, discards, drawn):
            cards = {"discards": encode_cards(discards), "drawn": encode_cards(drawn)}
            return {"do": "exchange", "spot": spot, **cards}
    name = _NAMES[type(action)]
    return {"do": name, "spot": getattr(action, "spot", 0)} if name in _OF_A_SPOT else {"do": name}


def decode_step(data: Json) -> caribbean.Action:
    match name := data["do"]:
        case "ante":
            return caribbean.Ante(data["spot"], data["to"])
        case "jackpot-bet":
            return caribbean.SideBet(data["spot"])
        case "side-bet":
            return caribbean.SideBet(data["spot"], data["bet"], data["stake"])
        case "deal":
            hands = tuple(map(decode_cards, data["hands"]))
            return caribbean.Deal(hands, decode_cards(data["dealer"]))
        case "exchange":
            cards = decode_cards(data["discards"]), decode_cards(data["drawn"])
            return caribbean.Exchange(data["spot"], *cards)
    return _OF_A_SPOT[name](data["spot"]) if name in _OF_A_SPOT else _OF_THE_TABLE[name]()


def steps_of(settle: Json) -> Iterator[Json]:
    """The actions that a `settle` request stands for."""
    spots = settle["spots"]
    yield from ({"do": "ante", "spot": at, "to": spot["ante"]} for at, spot in enumerate(spots))
    for at, spot in enumerate(spots):
        yield from (encode_step(caribbean.SideBet(at, *bet)) for bet in bets_on(spot).items())
    yield {"do": "deal", "hands": [spot["cards"] for spot in spots], "dealer": settle["dealer"]}
    for at, spot in enumerate(spots):
        count = len(spot.get("exchange", {}).get("discards", ()))
        terms = decode_rules(settle).exchange if count else None
        if count:
            yield {"do": "exchange", "spot": at, **spot["exchange"]}
        if spot["decision"] == "fold" or not (terms and commits_to_play(terms, count)):
            yield {"do": spot["decision"], "spot": at}


def step_rules(
    book: RuleBook, added: Collection[str] = (), meter: Json = USUAL_METER_TERMS
) -> Json:
    """The `rules` of a `round`. The terms in `meter` stand in for any that the book lacks."""
    given = encode_rules(book, added)
    prizes = (prize for bet in book.caribbean.side_bets.values() for prize in bet.prizes.values())
    if any(isinstance(prize, MeterShare) for prize in prizes):
        stated = additions(book).get("meter", {})
        given["meter"] = meter | {key: term for key, term in stated.items() if term is not None}
    return given


def _extras_in(book: RuleBook, steps: Sequence[Json], live: bool) -> Iterator[str]:
    """The keys that `rules` must have for these steps to be judged."""
    rules, done = book.caribbean, {step["do"] for step in steps}
    if "exchange" in done:
        yield "exchange"
    if "side-bet" in done:
        yield "side_bets"
    made = {
        (s.get("bet", JACKPOT), s["spot"])
        for s in steps
        if s["do"].endswith("-bet") and "spot" in s
    }
    envied = (id for id, terms in rules.side_bets.items() if terms.envy)
    if live and any(sum(bet == id for bet, _ in made) > 1 for id in envied):
        yield from ("envy", "live_table")
    # In a house with no online game, the first few spots need no extra, as in `settle`.
    beyond = any(step.get("spot", 0) >= min(rules.max_hands, MOST_PLAIN_HANDS) for step in steps)
    if live and (beyond or not rules.live):
        yield "live_table"


def steps_request(
    book: RuleBook,
    actions: Sequence[caribbean.Action],
    meter: int,
    *,
    live: bool = False,
    balance: int | None = None,
    terms: Json = USUAL_METER_TERMS,
) -> Json:
    """`live` is for a house that also has the online game. Only that game has a `balance`."""
    steps = [encode_step(action) for action in actions]
    rules = step_rules(book, {*_extras_in(book, steps, live or book.caribbean.live)}, terms)
    request = {
        "op": "round",
        "game": CARIBBEAN.id,
        "rules": rules,
        "meter": meter,
        "actions": steps,
    }
    return request if balance is None else request | {"balance": balance}
