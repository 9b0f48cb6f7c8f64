"""The clauses that apply to one game under one rule book, with their wording and sources."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from stud.common.money import Money, Percent
from stud.messages import Message, OwnWords
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.games import STUD_GAMES
from stud.spec.own_clauses import OWN, own_clauses
from stud.spec.sources import Basis
from stud.spec.usage import in_use


@dataclass(frozen=True)
class ApplicableClause:
    clause: Clause
    text: Message
    basis: Basis
    house: RuleBook | None  # the house that departs here from the book that it extends
    differs_from: RuleBook | None  # that book, or the one that has this game's rules for it
    by_analogy: bool  # whether that book is only applied to this game by analogy
    note: Message | OwnWords | None  # a message is the built-in book's, and not the house's
    ruling: OwnWords | None  # in place of an irregularity's table

    @property
    def is_own(self) -> bool:
        """Whether the house wrote the whole clause."""
        return self.clause.id.startswith(OWN)


def applicable_clauses(book: RuleBook, game: str) -> dict[str, ApplicableClause]:
    """The game's clauses by id, less the clauses and the asides whose concepts the house lacks.

    The house's own clauses come last.
    """
    used, found = in_use(book, game), {}
    for id, clause in (clauses() | own_clauses(book.file.clauses)).items():
        if game in clause.basis and used.issuperset(clause.needs):
            worded = (
                clause.without_aside()
                if clause.aside and clause.aside.needs not in used
                else clause
            )
            basis, house = _basis(clause, book, game)
            followed = house.parent.book_for(game) if house and house.parent else None
            own = book.file.clauses.get(id)
            found[id] = ApplicableClause(
                worded,
                text_of(worded, book, game),
                basis,
                house,
                followed,
                bool(followed and followed.applies_by_analogy(game)),
                book.note_on(id),
                own.ruling if own else None,
            )
    return found


def wording_of(clause: Clause, book: RuleBook, game: str) -> Message:
    """The text for the book's value of the option, with its placeholders still open."""
    value = book.option(game, clause.option) if clause.option else ""
    return clause.texts.get(str(value).lower()) or clause.texts[""]


def text_of(clause: Clause, book: RuleBook, game: str) -> Message:
    value = book.option(game, clause.option) if clause.option else ""
    text = wording_of(clause, book, game)
    if clause.id.startswith(OWN):
        return text
    if isinstance(value, Decimal):
        text = text.given(amount=Money(value, book.currency))
    elif isinstance(value, Percent):
        text = text.given(percent=value)
    return text.given(count=value, **_figures(book, game))


def _figures(book: RuleBook, game: str) -> dict[str, object]:
    if game not in STUD_GAMES:
        ranks = "-".join(card.index for card in book.caribbean.lowest_qualifier.best)
        return {"backbet_multiple": book.caribbean.backbet_multiple, "lowest_qualifier": ranks}
    data = STUD_GAMES[game]
    return {
        "ante_share": Percent(100 * (data.ante_share or Decimal(0))),
        "bring_in_share": Percent(100 * data.bring_in_share),
        "no_limit_bring_in": data.no_limit_bring_in,
    }


def _basis(clause: Clause, book: RuleBook, game: str) -> tuple[Basis, RuleBook | None]:
    """The rule's source under `book`, and the house that changed the rule, if one did."""
    option = clause.option or clause.table or ""
    for link, parent in pairwise(book.lineage):
        set_here = option in link.own.get(game, {})
        if not link.built_in:
            changed = set_here and link.option(game, option) != parent.option(game, option)
            written = link.own.get("clauses", {}).get(clause.id, {})
            if changed or (clause.id in book.file.clauses and {"ruling", "text"} & {*written}):
                return Basis(standing="stated"), link
        elif clause.id in link.file.basis:
            return link.file.basis[clause.id], None
        elif set_here:
            basis = link.file.basis.get(f"{game}.{option}") or link.file.basis[option]
            if basis.standing == "stated" and link.applies_by_analogy(game):
                basis = basis.model_copy(update={"standing": "interpreted"})
            return basis, None
    return clause.basis[game], None
