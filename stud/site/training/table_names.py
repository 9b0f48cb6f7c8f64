"""The names by which a trainee picks a practice table."""

from stud.engine import poker
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.site.stakes import placard
from stud.spec.books import RuleBook
from stud.training.question_context import tables_of


def table_placards(book: RuleBook, game: str) -> list[Message]:
    """Each table's stakes in full, since two of one structure may differ only in the ante."""
    rules, currency = book.poker_rules(game), book.currency_of(game)
    hands = (poker.start(rules, table, [1, 1]) for table in tables_of(book, game))
    return [placard(hand, Narrator(hand.table.chip, currency).amount) for hand in hands]
