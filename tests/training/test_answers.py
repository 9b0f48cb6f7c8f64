"""Each question has the answer that the engine gives for what the question shows."""

from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from stud import poker, rank_hand
from stud.engine.events import Event
from stud.hands.cards import first_repeat, known
from stud.i18n.names import CATEGORIES
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.games import GAMES
from stud.training.drills.mistakes import NO_MISTAKE, spotting
from stud.training.misconceptions import MISCONCEPTIONS
from stud.training.question import NO, YES
from stud.training.question_context import QuestionContext
from stud.training.shapes import UnsuitableDeal
from stud.training.steps import betting, stub, tries, watching
from stud.training.steps.opening import ROUND_OVER
from stud.training.steps.pushing import NO_LOW
from tests.training import at_the_table, by_hand, replay
from tests.training.houses import HOUSES, courses, made


def cards_in(step):
    scene = step.scene
    if isinstance(scene, tuple):
        return scene
    if isinstance(scene, poker.Hand):
        return known(scene.cards_of(step.focus))
    return known(scene.dealer) if step.focus is None else scene.spots[step.focus].cards


def best_five(step):
    best = replay.best_of(step.scene)
    return [set(five) for five in combinations(step.scene, 5) if rank_hand(five) == best]


def opener(step):
    scene = step.scene
    seat = by_hand.opener(scene)
    assert replay.at_street(scene, scene.street.number, scene.stacks).to_act == seat
    return [{seat}]


def allowed(step):
    hand = replay.to_the_turn(step)
    assert (hand.to_act, hand.stacks) == (step.focus, step.scene.stacks)
    kinds = {
        poker.Fold: betting.FOLD,
        poker.Check: betting.CHECK,
        poker.Call: betting.CALL,
        poker.BringIn: betting.BRING_IN,
    }
    return [
        {
            kinds.get(type(action), betting.wager_option(hand))
            for action in poker.legal_actions(hand)
        }
    ]


def wager(step, pick):
    legal = poker.legal_actions(replay.to_the_turn(step))
    ranges = [a for a in legal if isinstance(a, poker.BetRange)]
    amounts = [a.to for a in legal if isinstance(a, poker.Bet)]
    amounts += [to for a in ranges for to in (a.least, a.most)]
    if amounts and pick is max and step.scene.table.pot_limit:
        assert max(amounts) == by_hand.pot_sized_wager(step.scene, step.focus)
    return [{pick(amounts) * step.chip if amounts else betting.NO_WAGER}]


def to_call(step):
    hand = replay.to_the_turn(step)
    called = poker.apply(hand, poker.Call(step.focus)).events[0].data["amount"]
    return [{(called - hand.seats[step.focus].bet) * step.chip}]


def pot_named(step):
    return replay.pots_by_hand(step.scene)[1][step.prompt.values["pot"].values.get("number", 0)]


def asked(step):
    """The id of what is asked, without any pot's name before it."""
    return step.prompt.values.get("question", step.prompt).id


def claimants(step):
    for told in step.story:
        if isinstance(told, Event) and told.kind in ("main-pot", "side-pot"):
            return told.data["seats"]
    side = "pot" in step.prompt.values and step.prompt.values["pot"].id == "table.side-pot"
    return step.scene.betting_seats if side else step.scene.live_seats


def winners(step, low=None):
    low = step.scene.rules.pot_orders[0].low if low is None else low
    return [set(by_hand.best_seats(step.scene, claimants(step), low)) or {NO_LOW}]


def split(step):
    """Each winner's share, and the seats that get more."""
    story, low = step.story[0].values, step.scene.rules.pot_orders[0].low
    seats, chips = [seat - 1 for seat in story["seats"]], int(story["amount"] / story["chip"])
    assert [set(seats)] == winners(step)
    assert chips == sum(seat.paid for seat in step.scene.seats)
    share, odd = divmod(chips, len(seats))
    return share * story["chip"], by_hand.odd_chips_to(step.scene, seats, low, odd)


def to_a_seat(step):
    chips = int(step.story[-1].values["amount"] / step.chip)
    return [{by_hand.high_low_division(step.scene, claimants(step), chips)[step.focus] * step.chip}]


def has_a_qualifier(step):
    """Whether the trainee is told that a low must qualify: by the game, or by a choice of none."""
    return any(option.english == "no low" for option in step.options)


def low_name(step):
    cards = cards_in(step)
    named = by_hand.name_of_the_low(cards, has_a_qualifier(step))
    return [{option} for option in step.options if option.english == named]


def rake(step, which):
    pot, raked, dropped = by_hand.rake_and_drop(step.scene)
    posted, terms = " ".join(map(str, step.story)), step.scene.table.rake
    assert posted.count("or fewer") == len(terms.short_handed_caps)
    assert ("jackpot drop" in posted) == bool(terms.drop)
    return [{(raked, dropped, pot - raked - dropped)[which] * step.chip}]


def last_card(step):
    scene = step.scene
    players, left = len(scene.live_seats), replay.stub_of(scene)
    alone, with_burns = {
        "roberts": (players + 2, players),
        "players-plus-two": (players + 2, players + 2),
        "common-card": (players, 99),
    }[scene.rules.short_deck]
    if left >= alone:
        return [{stub.FROM_THE_STUB}]
    return [{stub.WITH_THE_BURNS if left + 3 >= with_burns else stub.COMMON_CARD}]


def qualifies(step):
    return [{YES if at_the_table.does_qualify(cards_in(step)) else NO}]


def size_of_the_bet(scene):
    return scene.stakes.small_bet if scene.street.bet == "small" else scene.stakes.big_bet


def name(step):
    return [{CATEGORIES[replay.best_of(cards_in(step)).category]}]


ANSWERS = {
    "step.name.prompt": name,
    "step.name.whose": name,
    "step.name-high.prompt": name,
    "step.name-high.whose": name,
    "step.best-five.prompt": best_five,
    "step.high-five.prompt": best_five,
    "step.low.prompt": low_name,
    "step.low.whose": low_name,
    "step.low-five.prompt": lambda step: by_hand.lowest_fives(step.scene),
    "step.has-low.prompt": lambda step: [{YES if by_hand.lowest_fives(step.scene, True) else NO}],
    "step.high.prompt": lambda step: winners(step, low=False),
    "step.best-low.prompt": lambda step: winners(step, low=True),
    "step.gets.prompt": to_a_seat,
    "step.rake.how-much": lambda step: rake(step, 0),
    "step.drop.prompt": lambda step: rake(step, 1),
    "step.left.prompt": lambda step: rake(step, 2),
    "step.most.bet-or-raise": lambda step: wager(step, max),
    "step.bring-in.prompt": opener,
    "step.opens.prompt": opener,
    "step.may.prompt": allowed,
    "step.least.prompt": lambda step: wager(step, min),
    "step.least.no-limit": lambda step: wager(step, min),
    "step.most.prompt": lambda step: wager(step, max),
    "step.call.prompt": to_call,
    "step.back.prompt": lambda step: [{replay.pots_by_hand(step.scene)[0] * step.chip}],
    "step.pot.prompt": lambda step: [{pot_named(step)[1] * step.chip}],
    "step.claim.prompt": lambda step: [set(pot_named(step)[0])],
    "step.stub.prompt": lambda step: [{replay.stub_of(step.scene)}],
    "step.short.prompt": last_card,
    "step.shows.prompt": lambda step: [{replay.to_the_showdown(step).to_act}],
    "quiz.who-wins": winners,
    "step.push.prompt": winners,
    "step.share.prompt": lambda step: [{split(step)[0]}],
    "step.odd.prompt": lambda step: [set(split(step)[1])],
    "step.qualify.prompt": qualifies,
    "step.size.label": lambda step: [{size_of_the_bet(step.scene) * step.chip}],
    **at_the_table.ANSWERS,
}


def check_the_answer(step):
    assert set(step.right) == set(map(frozenset, ANSWERS[asked(step)](step))), step


def check_the_form(step, rules):
    assert step.reasons
    assert {step.clause, *(r.clause for r in step.reasons if hasattr(r, "clause"))} <= rules.keys()
    assert not set(step.slips) & set(step.right)
    assert {name for names in step.slips.values() for name in names} <= MISCONCEPTIONS.keys()
    assert len({str(option) for option in step.options}) == len(step.options)
    if isinstance(scene := step.scene, poker.Hand):
        hidden = [seat.down for seat in scene.seats if seat.status is not poker.Status.SHOWN]
        assert not known(card for cards in [*hidden, scene.burns] for card in cards)
        assert (scene.to_act, scene.events, first_repeat(scene.cards_out)) == (None, (), None)
        assert len(scene.seats) <= scene.rules.max_players


def check_the_mistake(step):
    """The calls come from steps that are checked below. At most one has been spoiled."""
    (right,), calls = step.right[0], step.options[:-1]
    assert step.options[-1] == NO_MISTAKE
    if right != NO_MISTAKE:
        corrected = step.reasons[-1].data["call"]
        assert corrected.values["label"] == right.values["label"]
        assert corrected not in calls


FROM_THE_SCENE = {
    "step.stub.prompt", "step.short.prompt", "step.high.prompt", "step.best-low.prompt",
    "step.gets.prompt", "step.rake.how-much", "step.drop.prompt",
}  # fmt: skip
WHO_WINS = ("step.push.prompt", "quiz.who-wins", "step.high.prompt", "step.best-low.prompt")


def error_in_sight(step, hand):
    """The irregularity that a step's last sentence tells of, where `hand` is the true position."""
    seen = step.story[-1]
    if seen.id == "sight.next-street":
        same_round = hand.phase is poker.Phase.BETTING and hand.street == step.scene.street
        return "irregular.premature-card" if same_round else None
    if seen.id in ("sight.tidies", "sight.more-chips"):
        seat, sums = hand.to_act, step.story[-2].values
        assert sums == {"seat": seat + 1, "amount": (hand.price - hand.seats[seat].bet) * step.chip}
        return "irregular.string-bet" if seen.id == "sight.more-chips" else None
    if seen.values["seat"] - 1 == hand.to_act:
        return None
    return "irregular.wrong-bring-in" if seen.id == "sight.brings-in" else "irregular.out-of-turn"


def check_the_hand(question):
    """Play the story on the engine, from the antes. Each turn must be where the step says."""
    first, last = question.steps[0].scene, question.steps[-1].scene
    hand = poker.start(first.rules, first.table, [s.stack + s.paid for s in first.seats])
    hand = replay.dealt_as_shown(hand, last)
    error = None
    for step in question.steps:
        hand = replay.told(hand, last, step.story)
        kind, (right, *_) = asked(step), step.right
        if kind in ("step.bring-in.prompt", "step.opens.prompt", "step.shows.prompt"):
            assert right == {hand.to_act}
        elif kind == "step.next.prompt":
            same_round = hand.phase is poker.Phase.BETTING and hand.street == step.scene.street
            assert right == {hand.to_act if same_round else ROUND_OVER}
        elif kind == "step.allow.prompt":
            tried = poker.Bet(step.focus, int(step.prompt.values["amount"] / step.chip))
            refused = poker.refusal(hand, tried)
            assert right == {tries.STOP if refused else tries.ALLOW}
        elif kind == "step.watch.prompt":
            error = error_in_sight(step, hand)
            assert right == {watching.STOP_THE_PLAY if error else watching.PLAY_ON}
        elif kind.startswith("step.ruling."):
            assert step.clause == error
            if kind == "step.ruling.own":
                return  # with which the hand ends
        elif kind == "step.pot.prompt":
            number = step.prompt.values["pot"].values.get("number", 0)
            assert right == {poker.pots_of(hand)[number].amount * step.chip}
        elif kind in ("step.most.prompt", "step.most.bet-or-raise"):
            assert right == {betting.legal_wagers(hand)[-1] * step.chip}
        elif kind.endswith(".whose") or kind in FROM_THE_SCENE:
            check_the_answer(step)
    for event in (e for step in question.steps for e in step.story if isinstance(e, Event)):
        if event.kind in ("showed", "mucked"):
            action = poker.Show if event.kind == "showed" else poker.Muck
            hand = poker.apply(hand, action(event.data["seat"]))
    pushed = [s for s in question.steps if asked(s) in WHO_WINS]
    paid = {e.data["seat"] for e in hand.events if e.kind in ("won", "won-share")}
    assert hand.phase is poker.Phase.OVER
    assert {seat for step in pushed for seat in step.right[0]} - {NO_LOW} == paid
    taken = {asked(step): step.right[0] for step in question.steps}
    for id, chips in (("step.rake.how-much", hand.rake), ("step.drop.prompt", hand.drop)):
        assert taken.get(id, {0}) == {chips * hand.table.chip}
    # A pot that is divided is what the rake and the drop have left of it.
    divided = [
        step.story[-1].values["amount"]
        for step in question.steps
        if asked(step) == "step.gets.prompt"
    ]
    unopposed = sum(e.data["amount"] for e in hand.events if e.kind == "won-uncontested")
    assert (
        not divided
        or sum(divided) == (sum(s.won for s in hand.seats) - unopposed) * hand.table.chip
    )


@pytest.mark.parametrize(("house", "game"), courses("as-written", "live"))
def test_every_step_has_the_engines_answer_and_shows_no_hidden_card(house, game):
    book, drills = made(house, game)
    rules = applicable_clauses(book.at_venue("live"), game)
    for drill, questions in drills.items():
        assert {question.level for question in questions} == {1, 2, 3}, drill
        for question in questions:
            if whole_hand := drill == "deal" and game != "caribbean":
                check_the_hand(question)
            for step in question.steps:
                check_the_form(step, rules)
                if asked(step).startswith("step.low.") and len(cards_in(step)) > 4:
                    assert has_a_qualifier(step) == ("low.qualifier" in rules)
                if drill == "mistakes":
                    check_the_mistake(step)
                elif not whole_hand and not asked(step).startswith("step.ruling."):
                    check_the_answer(step)


@pytest.mark.parametrize("game", GAMES)
def test_the_calls_among_which_a_mistake_hides_are_true_of_one_table(game):
    context, checked = QuestionContext(HOUSES["contrary"](), game, Random(0)), 0
    for recipe in (recipe for level in spotting(context) for recipe in level * 20):
        with suppress(UnsuitableDeal):
            steps = recipe.keywords["calls"](context)
            assert all(step.scene == steps[0].scene for step in steps)
            for step in steps:
                check_the_answer(step)
            checked += 1
    assert checked >= 40
