"""The list of checks: what each claims, how it is established, and within what bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Literal

from stud.common.random_search import Draw, sample
from stud.formal import (
    betting_rounds,
    induction,
    proofs,
    rankings,
    short_deck,
    split_pots,
    trace,
    wording,
)
from stud.formal.mutation import mutate
from stud.formal.result import CheckResult
from stud.formal.sample_caribbean import play_round
from stud.formal.sample_stud import play_hand
from stud.hands.census import Hands, by_strength, up_to_suits
from stud.hands.high import HAND_SIZE, MOST_CARDS
from stud.hands.orders import EIGHT_OR_BETTER, LOW
from stud.messages import Message
from stud.model.evaluation import FormalModel
from stud.model.theory import Theory
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.games import CARIBBEAN, STUD_GAMES, game_name

Method = Literal["proved", "exhausted", "sampled"]
Theories = Mapping[str, Theory]
Part = Callable[[], CheckResult]

HANDS_SAMPLED = {"stud": 150, "online": 200, "live": 300}  # of each stud game, and Caribbean table
DEEP_FACTOR = 20  # how many times as many hands `--deep` samples
_HIGH_HANDS = ("ranking.hands", "ranking.counts")


@dataclass(frozen=True)
class FormalCheck:
    name: str
    method: Method
    claim: Message
    bounds: Message | None
    parts: Sequence[Part]  # independent of each other, so that they can run in parallel
    depends_on_book: bool = False

    @property
    def selectors(self) -> list[str]:
        """The words by which `--only` selects this check."""
        words = [self.name, self.name.partition(".")[0]]
        return [*words, "book"] if self.depends_on_book else words


@dataclass(frozen=True)
class VerifySettings:
    book: RuleBook
    deep: bool = False
    seed: int = 0


def checks(settings: VerifySettings, theories: Theories) -> list[FormalCheck]:
    """Every check, in the order in which they run. Only those that are marked get the book.

    A book that offers no stud game gets no check that is about stud alone.
    """
    stud = _has_stud(settings.book)
    with_book = (*(_lockstep(settings, theories) if stud else ()), *_samples(settings, theories))
    proved = {
        name: [id for id, table in theory.tables.items() if stud or _in_caribbean(table.clause)]
        for name, theory in theories.items()
    }
    kept = [name for name, tables in proved.items() if stud or tables]
    return [
        *(check for name in kept for check in _proofs(theories, theories[name], proved[name])),
        *(c for c in _rankings(theories, settings.deep) if stud or c.name in _HIGH_HANDS),
        *([_split_pots(theories)] if stud else []),
        *(replace(check, depends_on_book=True) for check in with_book),
        *_traces(theories, kept),
    ]


def _has_stud(book: RuleBook) -> bool:
    return any(game in STUD_GAMES for game in book.games)


def _in_caribbean(clause: str) -> bool:
    return CARIBBEAN.id in clauses()[clause].basis


def _proofs(theories: Theories, theory: Theory, tables: Sequence[str]) -> Iterator[FormalCheck]:
    def proof(name: str, claim: Message, faults: Callable[[], list[Message]]) -> FormalCheck:
        return FormalCheck(name, "proved", claim, bounds, [lambda: CheckResult(0, faults())])

    def invariant(id: str) -> CheckResult:
        faults = induction.invariant_faults(theory, id)
        if not faults or theory.name != "round":
            return CheckResult(0, faults)
        hand = betting_rounds.hand_that_breaks(id, FormalModel(theories))
        return replace(hand, faults=[*faults, *hand.faults])

    bounds = None
    if seats := theory.ranges.get("seats") or theory.ranges.get("spots"):
        bounds = wording.FOR_SEATS.given(least=seats.sizes[0], most=seats.sizes[-1])
    for id in tables:
        claim = wording.TABLE.given(title=theory.tables[id].title)
        yield proof(f"table.{id}", claim, partial(proofs.table_faults, theory, id))
    for id, claim in theory.claims.items():
        yield proof(f"{theory.name}.{id}", claim, partial(proofs.claim_faults, theory, id))
    for id, claim in theory.invariants.items():
        yield FormalCheck(f"{theory.name}.{id}", "proved", claim, bounds, [partial(invariant, id)])
    for id, faults in induction.OF_EVERY_MACHINE.items() if theory.actions else ():
        claim = wording.MACHINES[theory.name][id]
        yield proof(f"{theory.name}.{id}", claim, partial(faults, theory))


def _exhausted(name: str, bounds: Message | None, *parts: Part) -> FormalCheck:
    return FormalCheck(name, "exhausted", wording.EXHAUSTED[name], bounds, parts)


def _rankings(theories: Theories, deep: bool) -> Iterator[FormalCheck]:
    model = FormalModel(theories)

    def part(hands: Callable[[], Hands], compare: Callable[..., CheckResult]) -> Part:
        return lambda: compare(model, hands())

    hands = partial(up_to_suits, HAND_SIZE) if deep else by_strength
    bounds = wording.UP_TO_SUITS if deep else wording.BY_STRENGTH
    boards = (part(partial(up_to_suits, n), rankings.compare_order) for n in range(1, HAND_SIZE))
    yield _exhausted("ranking.hands", bounds, part(hands, rankings.compare_order))
    yield _exhausted("ranking.boards", wording.UP_TO_SUITS, *boards)
    yield _exhausted("ranking.counts", bounds, part(hands, rankings.compare_counts))
    low, eight = (partial(rankings.compare_order, order=o.id) for o in (LOW, EIGHT_OR_BETTER))
    fives = [part(hands, low), part(hands, eight)]
    sevens = [part(partial(rankings.by_ranks, MOST_CARDS), order) for order in (low, eight)]
    boards = (part(partial(up_to_suits, n), low) for n in range(1, HAND_SIZE))
    yield _exhausted("ranking.lows", wording.LOW_BOUNDS, *fives, *sevens)
    yield _exhausted("ranking.low-boards", wording.UP_TO_SUITS, *boards)
    yield _exhausted(
        "ranking.low-counts", wording.BY_RANKS, partial(rankings.compare_low_counts, model)
    )


def _split_pots(theories: Theories) -> FormalCheck:
    model, houses = FormalModel(theories), product(split_pots.GAMES, split_pots.RULES)
    parts = (partial(split_pots.explore, model, game, rules) for game, rules in houses)
    return _exhausted("lockstep.split-pot", wording.SPLIT_POT_BOUNDS, *parts)


def _lockstep(settings: VerifySettings, theories: Theories) -> Iterator[FormalCheck]:
    stacks = betting_rounds.DEEP if settings.deep else betting_rounds.USUAL
    model = FormalModel(theories)
    variants = list(betting_rounds.variants(settings.book, theories["round"]))
    for name, structure, bounds in (
        ("lockstep.limit", "fixed-limit", wording.LIMIT_BOUNDS),
        ("lockstep.spread-limit", "spread-limit", wording.SPREAD_LIMIT_BOUNDS),
        ("lockstep.pot-limit", "pot-limit", wording.POT_LIMIT_BOUNDS),
        ("lockstep.no-limit", "no-limit", wording.NO_LIMIT_BOUNDS),
    ):
        stakes = betting_rounds.STAKES[structure]
        bounds = bounds.given(
            two=list(stacks[structure][2]),
            three=list(stacks[structure][3]),
            small=stakes[0].small,
            big=stakes[0].big,
            bring_in=sorted({each.bring_in for each in stakes}),
            amount=max(each.pot_unit for each in stakes),
        )
        own = (variant for variant in variants if variant.structure.id == structure)
        yield _exhausted(
            name, bounds, *(partial(betting_rounds.explore, model, v, stacks) for v in own)
        )
    parts = (partial(short_deck.explore, model, settings.book, rule) for rule in short_deck.RULES)
    yield _exhausted("lockstep.short-deck", wording.SHORT_DECK_BOUNDS, *parts)


def _samples(settings: VerifySettings, theories: Theories) -> Iterator[FormalCheck]:
    book = settings.book

    def sampled(hands: int, play: Callable[[FormalModel, Draw], None]) -> CheckResult:
        hands *= DEEP_FACTOR if settings.deep else 1
        # A new model for each hand, or its caches would only grow.
        return CheckResult(
            sample(lambda draw: play(FormalModel(theories), draw), hands, settings.seed)
        )

    def stud(game: str) -> CheckResult:
        hands = HANDS_SAMPLED["stud"]
        return sampled(hands, lambda model, draw: play_hand(model, book, game, draw))

    def rounds(live: bool) -> CheckResult:
        hands = HANDS_SAMPLED["live" if live else "online"]
        return sampled(hands, lambda model, draw: play_round(model, book, live, draw))

    def check(game: str, bounds: Message, *parts: Part) -> FormalCheck:
        claim = wording.WHOLE_HANDS.given(game=game_name(game))
        return FormalCheck(f"sample.{game}", "sampled", claim, bounds, parts)

    for game in STUD_GAMES if _has_stud(book) else ():
        yield check(game, wording.SAMPLE_BOUNDS, partial(stud, game))
    # Every house has the live table, which is what its dealers learn.
    tables = (partial(rounds, live) for live in dict.fromkeys((book.caribbean.live, True)))
    yield check(CARIBBEAN.id, wording.CARIBBEAN_BOUNDS, *tables)


def _traces(theories: Theories, mutated: Sequence[str]) -> Iterator[FormalCheck]:
    yield _exhausted("trace.statements", None, trace.trace_statements)
    yield _exhausted("trace.clauses", None, trace.trace_clauses)
    yield _exhausted("trace.tags", None, trace.trace_tags)
    yield _exhausted("trace.rows", None, lambda: trace.trace_rows(FormalModel(theories)))
    parts = (partial(mutate, theories, name) for name in mutated)
    yield _exhausted("mutation", wording.MUTATION_BOUNDS, *parts)
