"""Random hands on the engine, written as the two rooms write them."""

from decimal import Decimal

from hypothesis import strategies as st

from stud import load_rules, poker
from stud.common.random_search import shuffled
from stud.engine.poker.limits import bet_name
from stud.hands.cards import known, parse_cards
from stud.hands.low import ace_low

NAMES = ["Bob", "Bob calls", "a: b", "x [y]", "(5)", "Zé Ninguém", "Seat 1", "Иван"]
ORDINALS = {2: "2nd", 3: "3rd", 4: "4th", 5: "5th", 6: "6th", 7: "7th"}
# As PokerStars and Full Tilt name them.
TITLES = {
    "seven-card": ("7 Card Stud", "Stud Hi"),
    "five-card": ("5 Card Stud", "5 Card Stud"),
    "razz": ("Razz", "Razz"),
    "stud-8": ("7 Card Stud Hi/Lo", "Stud H/L"),
}
BETS = {
    "Limit": {"small_bet": 10, "big_bet": 20},
    "Spread Limit": {"spread": (10, 20)},
    "Pot Limit": {"pot_limit": True},
    "No Limit": {},
}
RAKES = [poker.Rake(), poker.Rake(5, 300), poker.Rake(4, 7, drop=2, drop_from=30)]
(SIX,) = parse_cards("6s")


def spelt(cards):
    return f"[{' '.join(map(repr, cards))}]"


class Writer:
    def __init__(self, room, unit, names):
        self.stars, self.unit, self.names, self.lines = room == "PokerStars", unit, names, []

    def money(self, chips):
        return f"{self.unit}{Decimal(chips) / 100:,.2f}"

    def says(self, seat, words):
        self.lines.append(f"{self.names[seat]}{':' * self.stars} {words}")

    def street(self, hand):
        river = self.stars and hand.street.number == 7
        name = "RIVER" if river else f"{ORDINALS[hand.street.number]} STREET"
        self.lines.append(f"*** {name} ***" + f" {spelt(hand.common)}" * bool(hand.common))

    def action(self, hand, action, after):
        seat, to = hand.seats[action.seat], after.events[0].data.get("amount", 0)
        all_in = (" and is all-in" if self.stars else ", and is all in") * (
            to == seat.all_in_to > 0
        )
        name = bet_name(hand) if hand.round.level else "bet"
        raised = f"raises {self.money(to - hand.round.level)} to" if self.stars else f"{name}s to"
        wager = "bets" if name == "bet" else raised.replace("completes", "completes it")
        if hand.round.bring_in_due and to == hand.stakes.bring_in:
            wager = "brings in for"
        self.says(
            action.seat,
            {
                poker.BringIn: f"brings in for {self.money(to)}{all_in}",
                poker.Call: f"calls {self.money(to - seat.bet)}{all_in}",
                poker.Bet: f"{wager} {self.money(to)}{all_in}",
                poker.Check: "checks",
                poker.Fold: "folds",
                poker.Muck: "mucks hand" if self.stars else "mucks",
                poker.Show: f"shows {spelt(known(seat.down + seat.up))} (a hand)",
            }[type(action)],
        )

    def results(self, hand):
        for event in (e for e in hand.events if e.kind == "returned"):
            amount, name = self.money(event.data["amount"]), self.names[event.data["seat"]]
            amount = f"({amount})" if self.stars else f"of {amount}"
            self.lines.append(f"Uncalled bet {amount} returned to {name}")

    def payouts(self, hand):
        """A line for each seat in each half of each pot. A scoop is paid as two halves."""
        pot, sums, scooped = "pot", {}, False
        for event in hand.events:
            data = event.data
            if event.kind in ("main-pot", "side-pot"):
                number = f"{'-' if self.stars else ' #'}{data['number']}"
                pot = f"side pot{number}" if data["number"] else "main pot"
                scooped = False
            elif event.kind == "scooped":
                scooped = True
            elif event.kind == "won" and scooped:
                sums[pot, "high ", data["seat"]] = data["amount"] - data["amount"] // 2
                sums[pot, "low ", data["seat"]] = data["amount"] // 2
            elif event.kind.startswith("won"):
                half = f"{data['case']} " if data.get("case") in ("high", "low") else ""
                sums[pot, half, data["seat"]] = data["amount"]
            elif event.kind.startswith("odd-chip"):
                half = "low " if event.clause.endswith("low") else "high "
                key = pot, half * ((pot, half, data["seat"]) in sums), data["seat"]
                sums[key] += data["amount"]
        for (pot, half, seat), chips in sums.items():
            name, won = self.names[seat], self.money(chips)
            self.lines.append(
                f"{name} collected {won} from {pot}"
                if self.stars
                else f"{name} wins the {half}{pot} ({won})"
            )

    def summary(self, hand):
        self.payouts(hand)
        total = self.money(sum(seat.paid for seat in hand.seats))
        jackpot = f" | Jackpot {self.money(hand.drop)}" * bool(hand.table.rake.drop)
        rake = f"Rake {self.money(hand.rake)}{jackpot}"
        self.lines += ["*** SUMMARY ***", f"Total pot {total} | {rake}"]
        for number, (name, seat) in enumerate(zip(self.names, hand.seats, strict=True), 1):
            self.lines.append(
                f"Seat {number}: {name} "
                + (f"collected ({self.money(seat.won)})" if seat.won else "folded")
            )


def history(draw, room, game, limit="Limit", to_the_end=False):
    """The text, and the stacks that the hand ends with. `to_the_end` makes for ties."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=8, unique=True))
    out, deck = Writer(room, draw(st.sampled_from(["$", "€"])), names), shuffled(draw)
    if to_the_end and draw(st.booleans()):
        deck = sorted(deck, key=lambda card: ace_low(card) > ace_low(SIX))
    stacks = [draw(st.just(150_000) | st.integers(1, 90)) for _ in names]
    table = poker.Table(**BETS[limit], ante=1, bring_in=3, rake=draw(st.sampled_from(RAKES)))
    hand = poker.start(load_rules("online").poker_rules(game), table, stacks)
    stakes, title = f"{out.money(10)}/{out.money(20)}", TITLES[game][not out.stars]
    out.lines.append(
        f"PokerStars Hand #7:  {title} {limit} ({stakes}) - 2026/01/05"
        if out.stars
        else f"Full Tilt Poker Game #7: Table T - {stakes} Ante {out.money(1)} - {limit} {title}"
    )
    for seat, name in enumerate(names):
        out.lines.append(
            f"Seat {seat + 1}: {name} ({out.money(stacks[seat])}{' in chips' * out.stars})"
        )
    for seat in range(len(names)):
        out.says(seat, f"{'posts the ante' if out.stars else 'antes'} {out.money(1)}")
    written = 0
    while hand.phase is not poker.Phase.OVER:
        if hand.phase is poker.Phase.DEALING:
            due, left = hand.due[0], [card for card in deck if card not in hand.cards_out]
            if isinstance(due, poker.Deal | poker.DealCommon):
                due = (
                    poker.Deal(due.seat, tuple(left[: len(due.cards)]))
                    if hasattr(due, "seat")
                    else poker.DealCommon(left[0])
                )
                after = poker.apply(hand, due)
                if written < hand.street.number:
                    written = hand.street.number
                    out.street(after if after.common else hand)
                if hasattr(due, "seat") and hand.street.up:
                    out.lines.append(f"Dealt to {names[due.seat]} {spelt(due.cards[-1:])}")
            after = poker.apply(hand, due)
        else:
            legal = [a for a in poker.legal_actions(hand) if a.seat == hand.to_act]
            staying = [a for a in legal if not isinstance(a, poker.Fold | poker.Muck)]
            action = draw(st.sampled_from(staying if to_the_end else [*legal[1:] * 3, *legal]))
            if isinstance(action, poker.BetRange):
                action = poker.Bet(action.seat, draw(st.integers(action.least, action.most)))
            out.action(hand, action, after := poker.apply(hand, action))
        out.results(hand := after)
    out.summary(hand)
    return "\n".join(out.lines) + "\n", tuple(Decimal(stack) / 100 for stack in hand.stacks)
