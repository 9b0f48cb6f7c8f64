"""Compare how the engine and the model rank hands and boards."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, combinations, combinations_with_replacement, pairwise, product
from math import comb, prod
from operator import attrgetter, itemgetter

from stud.cases.model import Step
from stud.cases.writing import step
from stud.files.reading import read_toml
from stud.formal.model_answers import hands_answer
from stud.formal.result import CheckResult, reported_with, run_on_engine
from stud.hands.cards import DECK, RANK_LETTERS, Card, Suit
from stud.hands.census import Hands, Held, by_strength
from stud.hands.high import MOST_CARDS, rank_hand
from stud.hands.orders import EIGHT_OR_BETTER, HIGH, LOW, ORDERS
from stud.messages import Message
from stud.model import caribbean
from stud.model.evaluation import FormalModel
from stud.model.hands import rank
from stud.model.orders import RANKINGS
from stud.play.queries import qualifies
from stud.spec.books import load_rules
from stud.spec.schema import SPEC

_COUNTS = SPEC / "known-counts.toml"


class _BothSides:
    """One order of hands, as the model has it and as the engine does."""

    def __init__(self, model: FormalModel, order: str) -> None:
        self.by_model, self.by_engine = partial(RANKINGS[order], model), ORDERS[order].rank
        self.setup = [] if order == HIGH.id else [step("order", order=order)]

    def steps(self, *hands: Held) -> list[Step]:
        return [*self.setup, *(step("hand", number=n, cards=h) for n, h in enumerate(hands, 1))]

    def scenarios_comparing(self, low: Held, high: Held) -> Iterator[list[Step]]:
        """Scenarios that compare two hands as strong as these, dealt from one deck."""
        for one in self._equal_hands(low, ()):
            for other in self._equal_hands(high, one):
                check = hands_answer({1: self.by_model(one), 2: self.by_model(other)}, "hand-wins")
                yield [*self.steps(one, other), *filter(None, [check])]

    def _equal_hands(self, cards: Held, taken: Held) -> Iterator[Held]:
        """Hands that tie with `cards` on both sides, and use no card of `taken`."""
        copies = Counter(card.rank for card in cards)
        free = [card for card in DECK if card not in taken]
        sets = (combinations([c for c in free if c.rank == r], n) for r, n in copies.items())
        for other in (tuple(chain(*chosen)) for chosen in product(*sets)):
            same = self.by_model(other).strength == self.by_model(cards).strength
            if same and self.by_engine(other) == self.by_engine(cards):
                yield other


def compare_order(model: FormalModel, hands: Hands, order: str = HIGH.id) -> CheckResult:
    """Compare each hand's name, and how it ranks against the model's next weaker hand."""
    sides, ranked = _BothSides(model, order), []
    for cards in hands:
        with reported_with(sides.steps(cards)):
            own, engines = sides.by_model(cards), sides.by_engine(cards)
        if own.category != engines.kind:
            check = step("ranks-as", number=1, category=own.category)
            run_on_engine([*sides.steps(cards), check])
        ranked.append((own.strength, cards, engines))
    ranked.sort(key=itemgetter(0))
    for (below, low, weaker), (above, high, stronger) in pairwise(ranked):
        if not (weaker == stronger if below == above else weaker < stronger):
            fault = _MISORDERED.given(one=low, other=high)
            return CheckResult(0, [fault], next(sides.scenarios_comparing(low, high), []))
    return CheckResult(len(hands))


def compare_counts(model: FormalModel, hands: Hands) -> CheckResult:
    """Compare the model's and the engine's counts of hands with `spec/known-counts.toml`."""
    published, book = read_toml(_COUNTS), load_rules()
    wanted = {
        **published["categories"],
        **{n: published[n] for n in ("strengths", "dealer-qualifies")},
    }
    by_model = [
        (hand.category, hand.strength, caribbean.qualifies(model, hand.cards))
        for hand in (rank(model, cards) for cards in hands)
    ]
    by_engine = [
        (str(hand.category), hand.strength, qualifies(book.caribbean, hand))
        for hand in map(rank_hand, hands)
    ]
    faults = []
    for rows, miscount in ((by_model, _MODEL_MISCOUNTS), (by_engine, _ENGINE_MISCOUNTS)):
        found = Counter({"strengths": len({strength for _, strength, _ in rows})})
        for (category, _, qualified), ways in zip(rows, hands.values(), strict=True):
            found.update({category: ways, "dealer-qualifies": ways * qualified})
        faults += _miscounts(miscount, found, wanted)
    return CheckResult(sum(hands.values()), faults)


def compare_low_counts(model: FormalModel) -> CheckResult:
    """Compare both sides' counts of lows, of five cards and of seven, with the published ones."""
    published, sevens, faults = read_toml(_COUNTS), by_ranks(MOST_CARDS), []
    wanted = {**published["low-values"], **published["lows-of-seven"]}
    low, eight = _BothSides(model, LOW.id), _BothSides(model, EIGHT_OR_BETTER.id)
    for miscount, as_low, as_eight, name in (
        (_MODEL_MISCOUNTS, low.by_model, eight.by_model, attrgetter("category")),
        (_ENGINE_MISCOUNTS, low.by_engine, eight.by_engine, attrgetter("kind")),
    ):
        values = {as_low(cards).strength: cards for cards in by_strength()}.values()
        found = Counter(
            {
                "low-values": len(values),
                "unpaired-values": sum(name(as_low(c)).endswith("-low") for c in values),
                "eight-or-better-values": sum(as_eight(c).qualifies for c in values),
            }
        )
        for cards, ways in sevens.items():
            found[name(as_low(cards))] += ways
            found["eight-or-better"] += ways * as_eight(cards).qualifies
        faults += _miscounts(miscount, found, wanted)
    return CheckResult(sum(sevens.values()), faults)


def by_ranks(size: int) -> Hands:
    """One hand for each choice of ranks. It stands for them all where suits play no part."""
    hands = {}
    for ranks in combinations_with_replacement(RANK_LETTERS, size):
        if ways := prod(comb(len(Suit), copies) for copies in Counter(ranks).values()):
            hands[tuple(Card(r, Suit(i % len(Suit))) for i, r in enumerate(ranks))] = ways
    return hands


def _miscounts(fault: Message, found: Counter[str], wanted: dict[str, int]) -> list[Message]:
    return [
        fault.given(what=what, found=found[what], published=number)
        for what, number in wanted.items()
        if found[what] != number
    ]


_MISORDERED = Message(
    "verify.misordered",
    "The engine and the model rank these in a different order: {one}; {other}.",
)
_MODEL_MISCOUNTS = Message(
    "verify.model-miscounts",
    "{what}: the model counts {found}, and not {published}.",
)
_ENGINE_MISCOUNTS = Message(
    "verify.engine-miscounts",
    "{what}: the engine counts {found}, and not {published}.",
)
