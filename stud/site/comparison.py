"""Rule books side by side."""

from stud.messages import Message
from stud.spec.books import RuleBook, built_in_books, load_rules
from stud.spec.clauses import clauses
from stud.spec.provisions import text_of

# A rule's title, and each thing that is said of it, with whether each book says so.
Comparison = list[tuple[Message, list[tuple[Message, list[bool]]]]]


def books_beside(book: RuleBook) -> list[RuleBook]:
    return [*([] if book.built_in else [book]), *map(load_rules, built_in_books())]


def compared(books: list[RuleBook], game: str) -> Comparison:
    found: Comparison = []
    for clause in clauses().values():
        if clause.option and game in clause.basis:
            texts = [text_of(clause, book, game) for book in books]
            values = [book.option(game, clause.option) for book in books]
            distinct = dict(zip(values, texts, strict=True))
            if len(distinct) > 1:
                sayings = [(text, [v == value for v in values]) for value, text in distinct.items()]
                found.append((clause.title, sayings))
    return found
