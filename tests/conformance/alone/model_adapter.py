"""The formal model as an adapter, so that each of its mutants is a wrong engine."""

from bisect import bisect_left
from dataclasses import replace
from functools import cache

from stud.conformance import codec
from stud.conformance.reference import rule_on
from stud.conformance.round_codec import decode_step, steps_of
from stud.engine import caribbean, poker
from stud.errors import StudError
from stud.formal.caribbean_to_model import round_action
from stud.formal.replay import _NOT_IN_A_ROUND
from stud.formal.to_model import THEORY_NAMES, model_rules
from stud.hands.high import Category
from stud.model.caribbean import DealtRound, ModelHouse, ModelSpot, start_round
from stud.model.orders import RANKINGS
from stud.model.poker import start
from stud.model.side_bets import JACKPOT
from stud.play.actions import decode_cards
from stud.spec.books import load_rules

ANY_TABLE = {"ante": 1, "bring_in": 2, "small_bet": 4, "big_bet": 8}
_BREAKDOWNS = (StudError, AssertionError, LookupError, ValueError, TypeError)


class ModelAdapter:
    """It keeps the last hand that it played, since the next request often goes on from there."""

    def __init__(self, model):
        self.model, self.setup, self.actions, self.hands = model, None, [], []

    def answer(self, request):
        try:
            return getattr(self, request["op"].replace("-", "_"))(request)
        except _BREAKDOWNS as error:
            self.setup = None
            return {"error": repr(error)}

    def compare(self, request):
        reply = {}
        for key, order in codec.winner_keys(request["game"]).items():
            hands = [RANKINGS[order.id](self.model, decode_cards(h)) for h in request["hands"]]
            best = max(hand.strength for hand in hands)
            reply[key] = [n for n, h in enumerate(hands) if h.strength == best and h.qualifies]
            if not order.low:
                reply["categories"] = [hand.category for hand in hands]
        return reply

    def bring_in(self, request):
        return self._opener(request, [[card] for card in request["upcards"]])

    def first_to_act(self, request):
        return self._opener(request, request["boards"])

    def _opener(self, request, boards):
        up = tuple(map(decode_cards, boards))
        hand = replace(self._start(request, [9] * len(up)), up=up, street=len(up[0]) - 1)
        return {"seat": hand.opening["leader"]}

    def _start(self, request, stacks):
        return start(self.model, _rules(request), stacks)

    def _played(self, request):
        """The hand after the actions, or the index of the one that is refused."""
        setup, actions = [request[key] for key in ("game", "rules", "table", "stacks")], []
        if setup != self.setup:
            self.hands, self.actions = [self._start(request, request["stacks"])], []
            self.setup = setup
        for ours, theirs in zip(self.actions, request["actions"], strict=False):
            if ours != theirs:
                break
            actions.append(ours)
        self.actions, self.hands = actions, self.hands[: len(actions) + 1]
        for action in request["actions"][len(actions) :]:
            if not (after := _after(self.hands[-1], action)):
                return len(actions)
            actions.append(action)
            self.hands.append(after)
        return self.hands[-1]

    def play(self, request):
        hand = self._played(request)
        return {"refused": hand} if isinstance(hand, int) else {"stacks": list(hand.stacks)}

    def legal_actions(self, request):
        hand = self._played(request)
        if isinstance(hand, int):
            return {"refused": hand}
        if hand.phase == "dealing":
            due = "common" if ("common", None) in hand.due else "deal"
            return {"seat": None, "actions": [{"do": due}]}
        if hand.phase == "over":
            return {"seat": None, "actions": []}
        return {"seat": hand.turn, "actions": list(_choices(hand, hand.turn))}

    def divide_pots(self, request):
        seats = request["seats"]
        live = tuple(bool(seat["cards"]) for seat in seats)
        table = ANY_TABLE | {"ante": max(seat["ante"] for seat in seats)}
        chips = [seat["paid"] + (not seat["all_in"]) for seat in seats]
        hand = replace(
            self._start(request | {"table": table}, chips),
            phase="over",
            live=live,
            collected=tuple(seat["paid"] for seat in seats),
            cards_held=tuple(decode_cards(seat["cards"] or ()) for seat in seats),
            showdown={"shown": live, "mucked": (False,) * len(seats)},
        )
        return {"won": list(hand.won)}

    def deal(self, request):
        streets = codec.decode_poker_rules(request).streets
        at = [street.number for street in streets].index(request["street"])
        held = streets[at - 1].number if at else 0
        hand = replace(
            self._start(request, [9] * len(request["folded"])),
            street=at,
            live=tuple(folded is None for folded in request["folded"]),
            cards_held=tuple((None,) * (folded or held) for folded in request["folded"]),
            burns=sum(street.burn for street in streets[:at]),
        )._begin_street()
        faces = {"down": streets[at].down, "up": streets[at].up}
        steps = [{"do": do} | ({} if n is None else {"seat": n, **faces}) for do, n in hand.due]
        return {"stub": hand.stub, "steps": steps}

    def settle(self, request):
        steps = list(steps_of(request))
        reply = self.round(request | {"op": "round", "actions": steps})
        if "refused" in reply:
            return {"refused": "setup"}
        return {key: value for key, value in reply.items() if key != "phase"}

    def round(self, request):
        """The model takes no bets and has no balance, so the engine plays up to each deal."""
        run, round, meter = rule_on(request), None, request["meter"]
        for at, (step, before) in enumerate(zip(request["actions"], run.tables, strict=False)):
            action = decode_step(step)
            move, refused = round_action(action), run.answer.get("refused") == at
            if round and move and not (refused and run.refusal.clause in _NOT_IN_A_ROUND):
                if not move.is_allowed(round):
                    return {"refused": at}
                round = round.after(*move)
            elif refused or (round and round.turn is not None):
                return {"refused": at}
            elif isinstance(action, caribbean.Deal):
                round = start_round(self.model, _dealt(request, before, action, meter))
            elif round:
                round, meter = None, round.meter
        if "refused" in run.answer:  # and the model has let it through
            return {"phase": "deciding"}
        if not round:
            return run.answer
        if round.turn is not None:
            return run.answer | {"phase": "deciding", "spot": round.turn}
        results = _results(round)
        return (
            run.answer | {"phase": "settled"} | {k: results[k] for k in results if k in run.answer}
        )


def _rules(request):
    game, table = request["game"], codec.decode_table(request.get("table", ANY_TABLE))
    stakes, _ = poker.stakes_of(codec.decode_poker_rules(request), table)
    given = {name: 0 if v == "unlimited" else v for name, v in request["rules"].items()}
    return model_rules(game, _usual_options(game) | given, stakes, table)


@cache
def _usual_options(game):
    return load_rules().plain_options(game)


def _after(hand, action):
    """None if the action is refused. Burns and shuffles are implied."""
    do, seat = action["do"], action.get("seat")
    if "cards" in action:
        while hand.phase == "dealing" and hand.due[0][0] in ("burn", "shuffle"):
            hand = hand.after(hand.due[0][0])
        is_due = hand.phase == "dealing" and hand.due[0] == (do, seat)
        return hand.after(do, seat, cards=decode_cards(action["cards"])) if is_due else None
    move = THEORY_NAMES.get(do, do), seat, action.get("to", 0)
    return hand.after(*move) if hand.phase != "over" and hand.allows(*move) else None


def _choices(hand, seat):
    yield from ({"do": do} for do in ("fold", "check", "show", "muck") if hand.allows(do, seat))
    if not (round := hand.round):
        return
    for do in ("bring-in", "call"):
        if round.allows(kind := THEORY_NAMES.get(do, do), seat):
            yield {"do": do, "to": round.after(kind, seat)["bet"][seat]}
    all_in, high = round["stack"][seat] + round["bet"][seat], max(round["bet"])
    likely = range(1, min(2 * high + hand.rules.big + hand.rules.bring_in, all_in) + 2)
    allowed = (to for to in likely if round.allows("wager", seat, to))
    if round["fixed_limit"]:
        yield from ({"do": "bet", "least": to, "most": to} for to in allowed)
    elif (least := next(allowed, None)) is not None:
        above = range(least, all_in + 2)
        count = bisect_left(above, True, key=lambda to: not round.allows("wager", seat, to))
        yield {"do": "bet", "least": least, "most": least + count - 1}


def _dealt(request, before, deal, meter):
    bets = [(number, spot) for number, spot in enumerate(before.spots) if spot.ante]
    spots = {
        number: ModelSpot(spot.ante, {bet.id: bet.stake for bet in spot.side_bets}, tuple(cards))
        for (number, spot), cards in zip(bets, deal.hands, strict=True)
    }
    return DealtRound(_house(before.rules), spots, tuple(deal.dealer), meter)


def _house(rules):
    fees = rules.exchange.fees if rules.exchange else ()
    return ModelHouse(
        live=rules.live,
        backbet_multiple=rules.backbet_multiple,
        max_payout=rules.max_payout or 0,
        pays=rules.pays,
        folded_hand_collects="folded" not in rules.jackpot_bet.lost_if,
        side_bets={bet.id: _side_bet(bet) for bet in (rules.jackpot_bet, *rules.other_side_bets)},
        exchange={
            "most": len(fees),
            "fees": (*fees, *[0] * (5 - len(fees))),
            "with_backbet": bool(fees) and rules.exchange.when == "with-the-backbet",
        },
        reset=rules.meter_reset or 0,
        contribution=int((rules.meter_contribution or 0) * 100),
    )


def _side_bet(bet):
    rows = [_row(bet.prizes.get(category)) for category in Category]
    return {
        "jackpot_bet": bet.id == JACKPOT,
        "kinds": len(rows),
        "reads_upcard": bet.cards == "hand-and-upcard",
        "row": tuple(row for row, _ in rows),
        "amount": tuple(amount for _, amount in rows),
        "envy": tuple(bet.envy.get(category, 0) for category in Category),
        **{f"lost_if_{case}": case in bet.lost_if for case in ("exchanged", "folded", "beaten")},
    }


def _row(prize):
    if isinstance(prize, caribbean.Odds):
        return "odds", prize.to_one
    if isinstance(prize, caribbean.MeterShare):
        return "share", int(prize.percent * 100)
    return ("sum", prize) if prize else ("none", 0)


def _results(round):
    returned = round.side_bets.returned
    returns = [{id: returned[at, id] for id in spot.stakes} for at, spot in round.spots.items()]
    return {
        "net": [
            round.net(at) - sum(back.values()) + sum(spot.stakes.values())
            for (at, spot), back in zip(round.spots.items(), returns, strict=True)
        ],
        "prizes": [back.pop(JACKPOT, 0) for back in returns],
        "side_bet_returns": returns,
        "meter_after": round.meter,
    }
