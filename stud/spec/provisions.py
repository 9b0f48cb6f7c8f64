"""A clause as it stands for one game under one rule book."""

from dataclasses import dataclass
from decimal import Decimal

from stud.messages import Message
from stud.money import Money, Percent
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.games import poker_game
from stud.spec.sources import Basis


@dataclass(frozen=True)
class Provision:
    clause: Clause
    text: Message
    basis: Basis
    house: RuleBook | None = None  # the house whose own rule this is


def provisions(book: RuleBook, game: str) -> dict[str, Provision]:
    return {
        id: Provision(clause, _text(clause, book, game), *_basis(clause, book, game))
        for id, clause in clauses().items()
        if game in clause.basis
    }


def _text(clause: Clause, book: RuleBook, game: str) -> Message:
    value = book.option(game, clause.option) if clause.option else ""
    text = clause.texts.get(str(value).lower()) or clause.texts[""]
    if isinstance(value, Decimal):
        text = text.given(amount=Money(value, book.currency))
    return text.given(count=value, **_figures(book, game))


def _figures(book: RuleBook, game: str) -> dict[str, object]:
    if game == "caribbean":
        ranks = "-".join(card.index for card in book.caribbean.lowest_qualifier.best)
        return {"backbet_multiple": book.caribbean.backbet_multiple, "lowest_qualifier": ranks}
    data = poker_game(game)
    return {
        "ante_share": Percent(100 * (data.ante_share or Decimal(0))),
        "bring_in_share": Percent(100 * data.bring_in_share),
        "no_limit_bring_in": data.no_limit_bring_in,
    }


def _basis(clause: Clause, book: RuleBook, game: str) -> tuple[Basis, RuleBook | None]:
    """An option rests on the nearest book that sets it; all else rests on the source text."""
    option = clause.option or clause.table or ""
    for link in book.lineage[:-1]:
        if option not in link.own.get(game, {}):
            continue
        if not link.built_in:
            return Basis(standing="stated"), link
        basis = link.file.basis[option]
        if game in link.file.by_analogy:
            basis = basis.model_copy(update={"standing": "interpreted"})
        return basis, None
    return clause.basis[game], None
