"""What two editions post at their tables, as lines to set side by side."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stud.common.money import Money
from stud.hands.high import Category
from stud.i18n.explain import Narrator
from stud.messages import Listed, Message, Plural
from stud.site.caribbean_terms import CaribbeanTerms, Row
from stud.site.stakes import posted_terms, stakes_name
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.edition import comparable, table_terms
from stud.spec.games import CARIBBEAN, game_name
from stud.spec.house import TableEntry
from stud.spec.own_clauses import OnClause


class Line(NamedTuple):
    head: object  # what the line is about, or None
    words: tuple[object, ...]


Lines = tuple[Line, ...]


@dataclass(frozen=True)
class PostedChange:
    option: str  # as `option_trial` names it
    title: object
    clause: str
    before: Lines
    now: Lines


@dataclass(frozen=True)
class ListedTable:
    entry: TableEntry
    terms: Mapping[str, Any]  # equal for two tables that are the same
    title: object
    lines: Lines


_NOTHING = Message("changes.pays-nothing", "nothing")
_ENVY_FOR = Message("changes.envy-for", "Envy bonus for: {category}")
_STAKES_KEYS = ("small-bet", "big-bet", "spread", "pot-limit", "no-limit", "min-ante", "max-ante")


def posted(before: RuleBook, now: RuleBook, game: str) -> Iterator[PostedChange]:
    """The pay tables, fees and side bets that differ."""
    if game != CARIBBEAN.id:
        return
    books = before, now
    listed: dict[str, tuple[str, Callable[[RuleBook], Lines]]] = {
        "pays": ("caribbean.pay-table", lambda book: _by_hand(CaribbeanTerms(book).pays())),
        "jackpot": ("jackpot.prizes", lambda book: _by_hand(CaribbeanTerms(book).prizes())),
        "envy": ("side-bet.envy", lambda book: _envy(book, book.file.caribbean.envy)),
        "exchange": ("exchange.cards", lambda book: _exchange(book, books)),
    }
    for option, (id, lines) in listed.items():
        if comparable(before.option(game, option)) != comparable(now.option(game, option)):
            yield PostedChange(option, clauses()[id].title, id, lines(before), lines(now))
    bets = [book.file.caribbean.side_bets for book in books]
    for id in dict.fromkeys([*bets[1], *bets[0]]):
        if comparable(bets[0].get(id)) != comparable(bets[1].get(id)):
            name = (now if id in bets[1] else before).caribbean.side_bets[id].name
            title = Message("changes.side-bet", "Side bet: {name}", name=name)
            sides = (_side_bet(book, id, both=all(id in each for each in bets)) for book in books)
            yield PostedChange(f"side-bets.{id}", title, "side-bet.pays", *sides)


def _by_hand(rows: Sequence[Row]) -> Lines:
    """A line for every hand, so that a row which is dropped has a line to differ from."""
    paid = {row[0]: row[1] for row in rows}
    return tuple(Line(hand, (paid.get(hand, _NOTHING),)) for hand in reversed(Category))


def _envy(book: RuleBook, sums: Mapping[Category, Any]) -> Lines:
    rows = [(hand, Money(v, book.currency)) for hand, v in sums.items() if v != "none"]
    return tuple(Line(_ENVY_FOR.given(category=hand), words) for hand, words in _by_hand(rows))


def _exchange(book: RuleBook, editions: Sequence[RuleBook]) -> Lines:
    if not (exchange := book.caribbean.exchange):
        return (Line(None, (Message("changes.no-exchange", "No card may be exchanged."),)),)
    cards = Plural("step.rows.cards", "{count} card", "{count} cards")
    fees = {row[0]: row[1] for row in CaribbeanTerms(book).fees()}
    barred = Message("changes.not-allowed", "not allowed")
    when = applicable_clauses(book, CARIBBEAN.id)[f"exchange.{exchange.when}"].text
    most = max(len(each.caribbean.exchange.fees) for each in editions if each.caribbean.exchange)
    return (
        *(Line(cards.given(count=n), (fees.get(n, barred),)) for n in range(1, most + 1)),
        Line(None, (when,)),
    )


def _side_bet(book: RuleBook, id: str, both: bool) -> Lines:
    """A side bet's terms. The rows that pay nothing are given only if `both` editions have it."""
    entry = book.file.caribbean.side_bets.get(id)
    if not entry:
        return (Line(None, (Message("changes.no-side-bet", "There is no such side bet."),)),)
    ids = (bet.id for bet in book.caribbean.other_side_bets)
    bet = dict(zip(ids, CaribbeanTerms(book).side_bets(), strict=True))[id]
    lines = (
        Line(Message("word.name", "Name"), (bet.name,)),
        Line(None, tuple(bet.sentences)),
        *_by_hand(bet.rows),
        *_envy(book, entry.envy),
    )
    return lines if both else tuple(line for line in lines[1:] if line.words != (_NOTHING,))


def changed_tables(
    before: RuleBook, now: RuleBook, game: str
) -> list[tuple[ListedTable | None, ListedTable | None]]:
    """Each table that changed, as it was and is. One that was added or dropped has no partner."""
    old, new = [*_tables(before, game)], [*_tables(now, game)]
    tests: tuple[Callable[[ListedTable, ListedTable], object], ...] = (
        lambda a, b: a.terms == b.terms,
        lambda a, b: a.entry.name and a.terms.get("name") == b.terms.get("name"),
        lambda a, b: all(a.terms.get(key) == b.terms.get(key) for key in _STAKES_KEYS),
        lambda a, b: len(old) == len(new) == 1 and not (a.entry.name and b.entry.name),
    )
    pairs: list[tuple[ListedTable | None, ListedTable | None]] = []
    for is_the_same_table in tests:
        for table in [*new]:
            if was := next((each for each in old if is_the_same_table(each, table)), None):
                old.remove(was)
                new.remove(table)
                pairs += [(was, table)] if was.terms != table.terms else []
    return [*pairs, *((None, table) for table in new), *((table, None) for table in old)]


def _tables(book: RuleBook, game: str) -> Iterator[ListedTable]:
    entries = [entry for entry in book.file.tables if entry.game == game]
    worded = _caribbean_tables(book) if game == CARIBBEAN.id else _stud_tables(book, game)
    for entry, terms, (name, sentences) in zip(
        entries, table_terms(book, game), worded, strict=True
    ):
        title = Message("changes.table", "Table: {name}", name=name)
        named = [Line(Message("word.name", "Name"), (entry.name,))] if entry.name else []
        yield ListedTable(entry, terms, title, (*named, *sentences))


def _caribbean_tables(book: RuleBook) -> Iterator[tuple[object, Lines]]:
    unlimited = Message("changes.no-limits", "It has no limits.")
    for table in CaribbeanTerms(book).tables():
        yield table.name, tuple(Line(None, (each,)) for each in table.sentences or [unlimited])


def _stud_tables(book: RuleBook, game: str) -> Iterator[tuple[object, Lines]]:
    for listed in book.tables_of(game):
        table, money = listed.table, Narrator(listed.table.chip, book.currency).amount
        chip = Message("step.rake.chip", "The smallest chip is {chip}.", chip=money(1))
        stakes = Line(Message("column.stakes", "Stakes"), (stakes_name(table, money),))
        sentences = (Line(None, (each,)) for each in (*posted_terms(table, money), chip))
        yield listed.name or stakes.words[0], (stakes, *sentences)


def own_clause(
    entries: Sequence[OnClause | None], games: Sequence[Sequence[str]]
) -> tuple[Lines, Lines]:
    """A house's own clause in two editions, with its title and its games if those differ."""
    sides: list[Lines] = []
    for entry, own in zip(entries, games, strict=True):
        if not (entry and own):
            sides.append(())
            continue
        titles = {repr(comparable(each.title)) for each in entries if each}
        lines = [Line(entry.title if len(titles) > 1 else None, (entry.text,))]
        if all(games) and games[0] != games[1]:
            lines.append(
                Line(Message("word.games", "Games"), (Listed(tuple(map(game_name, own))),))
            )
        sides.append(tuple(lines))
    return sides[0], sides[1]
