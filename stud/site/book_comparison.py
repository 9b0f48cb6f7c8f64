"""Rule books side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from stud.hands.high import Category
from stud.messages import Capitalized, Message
from stud.site.caribbean_terms import TO_ONE
from stud.spec.applicable_clauses import applicable_clauses, text_of
from stud.spec.books import RuleBook, built_in_books, load_rules
from stud.spec.clauses import clauses
from stud.spec.usage import in_use

# A rule's title, and each thing that is said of it, with whether each book says so.
Difference = tuple[Message, list[tuple[object, list[bool]]]]


@dataclass(frozen=True)
class BookComparison:
    books: list[RuleBook]
    differences: list[Difference]


def books_beside(book: RuleBook, *games: str) -> list[RuleBook]:
    """The house, and the built-in books that have rules of their own for any of the games."""
    built_in = map(load_rules, built_in_books())
    covering = (other for other in built_in if any(other.book_for(g) is other for g in games))
    return [*([] if book.built_in else [book]), *covering]


def compared(book: RuleBook, game: str) -> BookComparison:
    """How the books that cover the game differ, on the clauses that apply under `book`."""
    books, used = books_beside(book, game), in_use(book, game)
    differences: list[Difference] = []
    for clause in (rule.clause for rule in applicable_clauses(book, game).values()):
        if not clause.option or (clause.option == "venue" and "online-game" not in used):
            continue
        # A book with no jackpot, or no online game, says nothing of their options.
        silent = [
            "house-banked" in used and not in_use(other, game).issuperset(clause.needs)
            for other in books
        ]
        values = [
            None if s else b.option(game, clause.option) for b, s in zip(books, silent, strict=True)
        ]
        distinct = {
            value: text_of(clause, other, game)
            for value, other in zip(values, books, strict=True)
            if value is not None
        }
        if len(distinct) > 1:
            sayings = [(text, [v == value for v in values]) for value, text in distinct.items()]
            differences.append((clause.title, [*sayings]))
    if "house-banked" in used:
        differences += [found for found in _at_the_table(books) if found[1]]
    return BookComparison(books, differences)


def _at_the_table(books: list[RuleBook]) -> Iterator[Difference]:
    """What no single option of Caribbean Stud says: the pay table, the side bets, the exchange."""
    rules = [book.caribbean for book in books]
    row = Message("books.pays", "{category}: {says}")
    pays = [
        [row.given(category=Capitalized(hand), says=TO_ONE.given(odds=r.pays[hand])) for r in rules]
        for hand in reversed(Category)
        if len({r.pays[hand] for r in rules}) > 1
    ]
    yield (
        clauses()["caribbean.pay-table"].title,
        [s for said in pays for s in _ticked([[each] for each in said])],
    )
    yield (
        clauses()["side-bet.pays"].topic,
        _ticked([[bet.name for bet in r.side_bets.values()] for r in rules]),
    )
    may = Message("books.exchange", "A player may pay to exchange cards.")
    yield clauses()["exchange.cards"].title, _ticked([[may] if r.exchange else [] for r in rules])


def _ticked(said: list[list[object]]) -> list[tuple[object, list[bool]]]:
    """Each thing that some of the books say, and not all, with which of them do."""
    distinct: list[object] = []
    for saying in (saying for own in said for saying in own):
        distinct += [] if saying in distinct else [saying]
    ticks = [(saying, [saying in own for own in said]) for saying in distinct]
    return [(saying, ticked) for saying, ticked in ticks if not all(ticked)]
