"""The floor guide's short all-in, against rounds worked by hand and hands that the engine plays."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from random import Random

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.engine import poker
from stud.hands.cards import DECK
from stud.play.actions import choices, passive_action
from stud.play.transcript import Transcript
from tests.site.trainee import fits_the_screen

CHIP = Decimal("0.25")
TABLES = {
    "fixed-limit": [
        {"small_bet": small, "big_bet": big, "bring_in": bring_in}
        for small, big, bring_in in ((8, 16, 2), (8, 16, 4), (7, 15, 5), (6, 12, 6), (4, 12, 1))
    ],
    "spread-limit": [{"spread": (4, 10), "bring_in": bring_in} for bring_in in (1, 4, 6)],
    "pot-limit": [{"pot_limit": True, "bring_in": 4}],
    "no-limit": [{"bring_in": 3}, {"bring_in": 6}],
}
# Fills in the form for each case, and gives what the page then says.
ASK = """(cases) => {
    const form = document.querySelector(".stud-sums");
    const tell = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));
    const said = (name) =>
        [...form.querySelectorAll(`[data-tells=${name}]`)].map((p) => p.textContent);
    return cases.map(({ sums, ...fields }) => {
        for (const input of form.querySelectorAll("input")) {
            if (input.type === "radio") input.checked = input.value === fields[input.name];
            else input.checked = false;
            if (input.type === "text") input.value = fields[input.name] ?? "";
        }
        for (const [at, sum] of sums.entries()) {
            const all = form.querySelectorAll(".stud-wagers input");
            all[at].value = sum;
            if (at === all.length - 1 || at === sums.length - 1) tell(all[at]);
        }
        for (const tick of form.querySelectorAll("label:not([hidden]) > [type=checkbox]"))
            if (fields[tick.name]) tick.click();
        const text = form.querySelector(".stud-worked-out").textContent;
        return { text, amounts: said("amounts")[0], players: said("player"), cap: said("cap")[0] };
    });
}"""


def money(chips):
    return f"{chips * CHIP:,.2f}".removesuffix(".00")


@dataclass
class Turn:
    """A player's turn after a wager, and the form as someone who watched would fill it in."""

    hand: poker.Hand
    form: dict
    has_acted: bool
    counted: bool

    @property
    def follows_an_all_in(self):
        return not self.hand.seats[self.hand.round.bettor].stack


def turns_of_a_hand(rules, structure, random):
    seats = range(min(random.choice((2, 3, 4, 5, 6, 6)), rules.max_players))
    final = len(seats) == 2 and random.random() < 0.5
    table = poker.Table(
        ante=1, chip=CHIP, tournament_final=final, **random.choice(TABLES[structure])
    )
    stacks = [9000 if seat in (0, 3) else random.randint(1, 15 * seat) for seat in seats]
    stacks[-1] = random.choice((stacks[-1], 9000))
    random.shuffle(stacks)
    eagerness = random.choice((0.2, 0.5, 0.9))
    if random.random() < 0.4:
        # Each stack a little above the last, so that short all-ins add up.
        steps = accumulate(random.randint(1, 3) for _ in seats[2:])
        stacks, eagerness = [9000, 9000, *(1 + table.bring_in + step for step in steps)], 0
    # With few ranks on top of the deck, open pairs are common.
    deck = sorted(DECK, key=lambda card: (card.index in "23456", random.random()))
    played = Transcript([poker.start(rules, table, stacks)])
    street = last = None

    def player(hand):
        nonlocal last
        wagers = [c for c in choices(hand) if c.wagers]
        all_in = wagers and wagers[0].least == hand.seats[hand.to_act].all_in_to
        if wagers and random.random() < (0.8 if all_in else eagerness):
            wager = random.choice(wagers)
            last = wager.action(random.choice(wager.wagers[:12]))
        else:
            last = passive_action(hand)
        return last

    before = None
    for hand in played.turns(lambda _, __, count: [deck.pop() for _ in range(count)], player):
        if hand.phase is not poker.Phase.BETTING:
            return
        if hand.street.number != street:
            street, acted, counted = hand.street.number, set(), False
            form = blank_form(hand)
        else:
            acted.add(last.seat)
            if isinstance(last, poker.Bet):
                counted = hand.round.bets > before.round.bets
                two = before.betting_seats if rules.heads_up_cap == "lifted-before-cap" else None
                form = form | {
                    "sums": [*form["sums"], money(last.to)],
                    "opened_higher": form["opened_higher"] or before.round.bring_in_due,
                    "two_players": len(two) == 2 if two else form["two_players"],
                }
        before = hand
        if form["sums"]:
            yield Turn(hand, form, hand.to_act in acted, counted)


def blank_form(hand):
    small, big = money(hand.stakes.small_bet), money(hand.stakes.big_bet)
    boards = (hand.seats[seat].up for seat in hand.live_seats)
    two_players = {
        "lifted-from-start": len(hand.betting_seats) == 2,
        "lifted-in-final": hand.table.tournament_final,
    }
    return {
        "structure": hand.stakes.structure.id,
        "street": str(hand.street.number),
        "small_bet": small,
        "big_bet": big,
        "least_bet_posted": small,
        "most_bet_posted": big,
        "bring_in_posted": money(hand.stakes.bring_in),
        "paired": any(len(up) == 2 and up[0].rank == up[1].rank for up in boards),
        "opened_higher": False,
        "two_players": two_players.get(hand.rules.heads_up_cap, False),
        "sums": [],
    }


def check(turn, said):
    """Hold the page's words to what the engine lets the player do. Gives the kind of turn."""
    hand, case = turn.hand, (turn.form, said["text"])
    seat, structure = hand.seats[hand.to_act], hand.stakes.structure
    assert said["text"].startswith(f"A call is {money(hand.price)} in all."), case
    who = f"has put in {money(seat.bet)}" if seat.bet else "checked"
    owes = f"A player who {who if turn.has_acted else 'has not acted'} has"
    owes += f" {money(hand.price - seat.bet)} to call."
    (line,) = (line for line in said["players"] if line.startswith(owes))
    if count := re.search(r"(\d+) of (\d+)", said["cap"]):
        assert count.groups() == (str(hand.round.bets), str(hand.rules.max_bets)), case
        assert said["cap"].startswith("It counts") == turn.counted, case
    if seat.stack < 1000 or not hand.has_opponent(hand.to_act):
        return "cannot tell"
    wagers = [c for c in choices(hand) if c.wagers]
    assert ("They may raise." in line) == bool(wagers), case
    if not wagers:
        assert ("capped" in said["amounts"]) == hand.round.capped, case
        return "capped" if hand.round.capped else "closed"
    least, most = wagers[0].least, wagers[-1].most
    name = "completion" if structure.bet_name(hand) == "complete" else "raise"
    assert f"The least {name} is to {money(least)}." in said["amounts"], case
    shown = re.findall(r"The most is to (\S+)\. ", said["amounts"])
    assert shown == ([money(most)] if structure.has_cap and most > least else []), case
    return "reopened" if seat.acted_at is not None else name


def compare(page, site, book, game, hands):
    page.goto((site / "en" / game / "floor.html").as_uri())
    met, random = Counter(), Random(1)
    for structure in sorted(book.structures(game)):
        rules = book.poker_rules(game)
        count = hands * (3 if structure == "fixed-limit" else 1)
        turns = [turn for _ in range(count) for turn in turns_of_a_hand(rules, structure, random)]
        # Long runs of full raises add little.
        turns = [t for t in turns if len(t.form["sums"]) < 9]
        turns = [t for at, t in enumerate(turns) if t.follows_an_all_in or at % 5 == 0]
        for turn, said in zip(turns, page.evaluate(ASK, [t.form for t in turns]), strict=True):
            met[structure, check(turn, said)] += 1
    return met


@pytest.mark.parametrize("hands", [6, pytest.param(100, marks=pytest.mark.sweep)])
@pytest.mark.parametrize(
    ("built_as", "game"),
    [("site", "seven-card"), ("site", "five-card"), ("contrary_site", "seven-card")],
)
def test_the_amounts_are_those_of_hands_that_the_engine_plays(
    page, request, contrary, built_as, game, hands
):
    book = load_rules() if built_as == "site" else contrary
    met = compare(page, request.getfixturevalue(built_as), book, game, hands)
    for kind in ("raise", "closed", "reopened") if hands > 6 else ("raise",):
        assert all(met[structure, kind] for structure in book.structures(game)), met
    assert hands == 6 or met["fixed-limit", "capped"]


def fill_in(page, site, street, sums, structure="fixed-limit", **stakes):
    page.goto((site / "en/seven-card/floor.html").as_uri() + "#all-in.half-bet")
    if page.locator(f'[value="{structure}"]').is_visible():
        page.check(f'[value="{structure}"]')
    page.check(f'[name="street"][value="{street}"]')
    for name, amount in (stakes or {"small_bet": "20", "big_bet": "40"}).items():
        page.fill(f'[name="{name}"]', amount)
    for at, amount in enumerate(sums):
        page.locator(".stud-wagers input").nth(at).fill(amount)
    page.keyboard.press("Enter")
    return page.locator(".stud-worked-out")


@pytest.mark.parametrize(
    ("built_as", "bettor"), [("site", "may raise"), ("contrary_site", "may only call or fold")]
)
def test_half_a_bet_reopens_the_betting_only_under_the_half_bet_rule(
    page, request, built_as, bettor
):
    page.set_viewport_size({"width": 360, "height": 640})
    ruling = fill_in(page, request.getfixturevalue(built_as), 7, ["40", "60"])
    expect(ruling).to_contain_text("A call is 60 in all. The least raise is to 100.")
    expect(ruling).to_contain_text(f"A player who has put in 40 has 20 to call. They {bettor}.")
    expect(ruling).to_contain_text("It counts toward the cap: bet 2 of")
    expect(ruling).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)
    page.locator(".stud-wagers input").nth(1).fill("59.50")
    expect(ruling).to_contain_text("A call is 59.50 in all. The least completion is to 80.")
    expect(ruling).to_contain_text("has 19.50 to call. They may only call or fold.")
    expect(ruling).to_contain_text("It does not count toward the cap. Bets so far: 1 of")
    page.click("[type=reset]")
    expect(ruling).to_be_empty()


def test_sums_that_no_round_can_have_get_no_ruling(page, site):
    page.goto((site / "en/seven-card/floor.html").as_uri())
    table = {"structure": "fixed-limit", "street": "4", "small_bet": "20", "big_bet": "40"}
    refused = {
        "15 is not above 20.": {"sums": ["20", "15"]},
        "45 is too much. The most was 40.": {"sums": ["20", "45"]},
        "The round was capped before": {"sums": [str(20 * bets) for bets in range(1, 10)]},
        "“20 35” is not an amount": {"sums": ["20 35"]},
        "“-5” is not an amount": {"sums": ["20", "-5"]},
        "“0” is not an amount": {"sums": ["20"], "small_bet": "0"},
        "No table can have": {"sums": ["20"], "small_bet": "50"},
        "Answer every question": {"sums": ["20", "35"], "street": "3"},
    }
    answers = page.evaluate(ASK, [table | case for case in refused.values()])
    for fault, said in zip(refused, answers, strict=True):
        assert said["text"].startswith(fault)


def test_the_bring_in_may_be_listed_among_the_sums_or_left_out(page, site):
    page.goto((site / "en/seven-card/floor.html").as_uri())
    table = {"structure": "no-limit", "street": "3", "bring_in_posted": "10"}
    cases = [{"sums": ["25", "30"]}, {"sums": ["10", "25", "30"]}]
    cases.append({"sums": ["25", "30"], "opened_higher": True})
    answers = page.evaluate(ASK, [table | case for case in cases])
    # After a bring-in of 10, the 25 adds 15. With none, it is a bet of 25.
    assert [said["amounts"].split()[-1] for said in answers] == ["45.", "45.", "55."]
