"""The floor guide's rulings under one edition, and the cases that two editions rule differently."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from stud.formal.decisions import Ruling, decisions
from stud.messages import Message
from stud.spec.applicable_clauses import ApplicableClause
from stud.spec.books import RuleBook
from stud.training.drills.rulings import misrulings, ruling_questions
from stud.training.question import QuestionStep
from stud.training.question_context import QuestionContext


@dataclass(frozen=True)
class RuledCase:
    """The facts of one case of an error, with its ruling before and now."""

    error: Message
    facts: Sequence[Message]
    before: Message
    now: Message


def rulings_of(
    book: RuleBook, game: str, rules: Mapping[str, ApplicableClause]
) -> dict[str, list[Ruling]]:
    """The book's rulings on each error among `rules`, but for those that the house rules itself."""
    errors = {id: rule for id, rule in rules.items() if rule.clause.irregularity}
    return {id: table.rulings for id, table in decisions(book, game, errors).items()}


def asked_in_the_course(book: RuleBook, game: str) -> dict[str, list[QuestionStep]]:
    """The course's question on each of the book's rulings, by clause."""
    found: dict[str, list[QuestionStep]] = {}
    for question in ruling_questions(QuestionContext(book, game, Random(game))):
        found.setdefault(question.steps[0].clause, []).append(question.steps[0])
    return found


def ruled_differently(
    rule: ApplicableClause, before: Sequence[Ruling], now: Sequence[Ruling]
) -> Iterator[RuledCase]:
    """The cases in which two editions' rulings on an error differ in sense.

    Two rows are set against each other only if the facts of one include all those of the other,
    since a mixture of their facts may be a case that cannot arise.
    """
    alike = misrulings()[rule.clause.id].alike
    for new in now:
        for old in before:
            fewer, more = sorted((old.conditions, new.conditions), key=len)
            same = old.row.says.english == new.row.says.english
            same = same or any({old.id, new.id} <= {*group} for group in alike)
            if {*fewer} <= {*more} and not same:
                yield RuledCase(rule.text, more, old.row.says, new.row.says)
