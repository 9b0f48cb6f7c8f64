"""Cases from the scenarios. Each asks for what its scenario checks, at the point where it does."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from stud.cases.features import shipped_features
from stud.cases.model import Case as Scenario
from stud.cases.model import Step
from stud.cases.run import ComparedHands, Run
from stud.cases.runner import applies_to, perform
from stud.cases.steps.rules import REFUSALS
from stud.conformance import requests, stepwise_scenarios
from stud.conformance.caribbean_codec import additions
from stud.conformance.case import Case
from stud.conformance.codec import winner_keys
from stud.conformance.protocol import Json
from stud.conformance.reference import rule_on
from stud.conformance.requests import RANKING_GAMES, compare_request
from stud.engine import caribbean, poker
from stud.errors import InputError
from stud.hands.high import HAND_SIZE
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.play.actions import encode_cards
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook, extend, load_rules
from stud.spec.games import CARIBBEAN, STUD_GAMES

Asked = tuple[Json | None, tuple[str, ...]]

_OF_THE_WINNERS = ("step.hand-wins", "step.hands-tie", "step.no-hand-wins")
_OF_THE_TURN = ("step.must-bring-in", "step.to-act", "step.show-order")
_OF_THE_CHOICES = ("step.may-only", "step.next-street", "step.round-over")
_OF_THE_CHIPS = (
    "step.stacks-now", "step.seat-wins", "step.seats-win", "step.takes-back", "step.house-takes",
    "step.house-drops", "step.pot",
)  # fmt: skip
_OF_THE_TABLE = ("step.caribbean", "step.live-table")
_OF_THE_ROUND = (
    "step.nets",
    "step.prize",
    "step.qualifies",
    "step.does-not-qualify",
    "step.balance",
    "step.side-bet-nets",
)
# The options that a scenario may lend to a book, by the key of `rules` that carries them.
_LENT = {
    "side_bets": ("side-bets",),
    "exchange": ("exchange",),
    "meter": ("meter-reset", "meter-contribution"),
    "envy": ("envy",),
}


def from_scenarios(book: RuleBook | None) -> Iterator[Case]:
    """Those that hold under `book`. With None, every one, under the book that it names."""
    for feature in shipped_features(Language(ENGLISH)):
        for scenario in feature.cases:
            if book is None:
                yield from _cases(scenario, Run(load_rules()))
            elif all(s.values["game"] in book.games for s in scenario.steps if "game" in s.values):
                own = _with_what_it_lacks(book, scenario)
                if applies_to(scenario, own):
                    yield from _cases(scenario, Run(own, keep_book=True))


def _with_what_it_lacks(book: RuleBook, scenario: Scenario) -> RuleBook:
    """A book with no side bets takes the scenario's, and so for the exchange, meter and envy."""
    steps = [s for s in scenario.steps if s.template in ("step.option", "step.house-line")]
    if not steps or not any(step.template in _OF_THE_TABLE for step in scenario.steps):
        return book
    run, has = Run(book, game=CARIBBEAN.id), additions(book)
    with suppress(InputError):  # the scenario's options make no sense beside the book's
        for step in steps:
            perform(run, step)
        theirs = run.book.settings[CARIBBEAN.id]
        lent = (
            name for key in additions(run.book) if key not in has for name in _LENT.get(key, ())
        )
        if options := {name: theirs[name] for name in lent if name in theirs}:
            return extend(book, {CARIBBEAN.id: options}, book.id, "")
    return book


def _cases(scenario: Scenario, run: Run) -> Iterator[Case]:
    asked: list[Asked] = []
    counts: Counter[str] = Counter()
    for step in scenario.steps:
        for request, asks in _asked_at(step, run):
            if request and (request, asks) not in asked:
                asked.append((request, asks))
                counts[op := request["op"]] += 1
                id = f"{scenario.id}:{op}" + f":{counts[op]}" * (counts[op] > 1)
                yield Case(id, request, scenario.clauses, asks)
        perform(run, step)


def _asked_at(step: Step, run: Run) -> Iterator[Asked]:
    yield from ((request, ()) for request in stepwise_scenarios.asked_at(step, run))
    latest = run.history[-1] if run.history else None
    if isinstance(latest, poker.Hand):
        yield from _of_a_hand(step, run, latest)
    elif isinstance(latest, ComparedHands) and not run.refusal:
        yield from _of_a_comparison(step, latest)
    elif isinstance(latest, caribbean.Table):
        yield _of_a_round(step, run, latest), ()


def _of_a_round(step: Step, run: Run, table: caribbean.Table) -> Json | None:
    book, tables = run.book, [t for t in run.history if isinstance(t, caribbean.Table)]
    if table.rules.live and book.file.caribbean.venue == "online":
        return None
    if run.refusal:
        tried = run.actions[-1] if run.actions else None
        if not isinstance(tried, caribbean.Exchange) or table.to_act is None:
            return None
        request = requests.round_request(book, table, table.jackpot.meter, attempted=tried)
        # A request cannot show an exchange out of turn, or a second one.
        refusal = request and "exchange" in request["rules"] and rule_on(request).refusal
        return request if str(refusal) == str(run.refusal) else None
    if table.phase is not caribbean.Phase.SETTLED:
        return None
    if step.template in _OF_THE_ROUND:
        return requests.round_request(book, table, tables[-2].jackpot.meter)
    if step.template == "step.meter-now" and "meter" in additions(book):
        # Where the book is silent on the contribution, a request's meter already includes it.
        fed = book.caribbean.meter_contribution is None
        before = [t for t in tables[:-1] if fed or t.phase is caribbean.Phase.BETTING][-1]
        return requests.round_request(book, table, before.jackpot.meter, ["meter"])
    return None


def _of_a_comparison(step: Step, comparison: ComparedHands) -> Iterator[Asked]:
    names_a_hand = step.template == "step.ranks-as"
    if not names_a_hand and step.template not in _OF_THE_WINNERS:
        return
    held = [comparison.hands[step.values["number"]]] if names_a_hand else comparison.hands.values()
    hands = [encode_cards(cards) for cards in held]
    size, *other_sizes = {len(hand) for hand in hands} or [0]
    if other_sizes:
        return
    if not comparison.order.low:
        if size in RANKING_GAMES:
            yield compare_request(*hands), ("categories",) if names_a_hand else ()
        return
    for game in STUD_GAMES.values():
        for key, order in winner_keys(game.id).items():
            # A reply does not name a low. Of one hand it can only say whether it qualifies.
            tells = not names_a_hand or key == "low_winners"
            if order == comparison.order and size in (HAND_SIZE, game.hand_size) and tells:
                yield compare_request(*hands, game=game.id), (key,)


def _of_a_hand(step: Step, run: Run, hand: poker.Hand) -> Iterator[Asked]:
    book, game = run.book, str(run.game)
    hands = [state for state in run.history if isinstance(state, poker.Hand)]
    actions = [action for action in run.actions if isinstance(action, poker.Action)]
    taken = [action for at, action in enumerate(actions) if at not in run.refused]

    def so_far(op: str, *more: poker.Action) -> Json | None:
        request = requests.hand_request(op, book, game, Transcript(hands, taken), *more)
        # It must not turn on what the protocol leaves out, such as a burn card that is known.
        refusal = request and rule_on(request).refusal
        return request if str(refusal) == str(run.refusal) else None

    if step.template in REFUSALS:
        if len(actions) - 1 in run.refused:
            yield so_far("play", actions[-1]), ()
    elif step.template in _OF_THE_TURN:
        yield so_far("legal-actions"), ("seat",)
        yield requests.opening_request(book, game, hand), ()
    elif step.template in _OF_THE_CHOICES:
        at_the_showdown = step.template == "step.round-over" and hand.phase is poker.Phase.SHOWDOWN
        yield None if at_the_showdown else so_far("legal-actions"), ()
    elif step.template in _OF_THE_CHIPS:
        yield so_far("play"), ()
        pots = requests.pots_request(book, game, hand)
        yield pots if pots and _all_matched(pots["seats"]) else None, ()


def _all_matched(seats: list[Json]) -> bool:
    """Only a ruling lets a seat with chips stay in for less, and a request cannot show one."""
    most = max(seat["paid"] for seat in seats)
    return all(seat["paid"] == most or seat["all_in"] or not seat["cards"] for seat in seats)
