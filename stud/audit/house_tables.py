"""Holding a record's stakes to the tables that a house lists."""

from decimal import Decimal

from stud.audit.record import Record
from stud.audit.replay import Misstated
from stud.audit.terms import TableTerms
from stud.engine import poker
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.house import TableEntry


def posted_terms(record: Record, book: RuleBook) -> list[TableTerms]:
    """The terms of each table of the house at which the hand may have been played."""
    if record.from_a_room and not (record.unit or record.rake or record.drop):  # a tournament
        return []
    listed = [
        (entry, house.table)
        for entry, house in zip(book.file.tables, book.tables, strict=True)
        if (house.game, house.structure) == (record.game, record.structure)
        and _has_the_bets(house.table, record)
    ]
    fitting = _fitting(record, [table for _, table in listed]) if listed else []
    return [_terms_of(entry) for entry, table in listed if table in fitting]


def _has_the_bets(table: poker.Table, record: Record) -> bool:
    """Where no bets are posted, the ante tells tables apart."""
    if record.small_bet is None:
        return _worth(table, table.ante) == record.ante
    bets = table.spread or (table.small_bet, table.big_bet)
    return [_worth(table, bet) for bet in bets] == [record.small_bet, record.big_bet]


def _terms_of(entry: TableEntry) -> TableTerms:
    """A table that posts a rake has posted all that it takes."""
    return TableTerms(
        chip=entry.chip,
        percent=Decimal(entry.rake.percent) if entry.rake else None,
        cap=entry.rake_cap,
        short_handed_caps=tuple((row.players, row.cap) for row in entry.short_handed_caps or ()),
        drop=entry.jackpot_drop or (Decimal(0) if entry.rake else None),
        drop_from=entry.jackpot_drop_from,
        pot_unit=entry.round_pot_to,
    )


def _worth(table: poker.Table, chips: int | None) -> Decimal | None:
    return None if chips is None else chips * table.chip


def _fitting(record: Record, tables: list[poker.Table]) -> list[poker.Table]:
    """Those that also have its ante, its bring-in and any unit that it gives. One must."""
    same_ante = [table for table in tables if _could_be_the_ante(record, _worth(table, table.ante))]
    if not same_ante:
        cause = Message("audit.posted-ante", "The ante is {claimed}, but the house posts {amount}.")
        posted = _worth(tables[0], tables[0].ante)
        raise Misstated("ante.everyone", cause.given(claimed=record.ante, amount=posted))
    found = [
        table
        for table in same_ante
        if _worth(table, table.bring_in) == record.bring_in or not record.bring_in_stated
    ]
    if not found:
        cause = Message(
            "audit.posted-bring-in", "The bring-in is {claimed}, but the house posts {amount}."
        )
        posted = _worth(same_ante[0], same_ante[0].bring_in)
        raise Misstated("bring-in.amount", cause.given(claimed=record.bring_in, amount=posted))
    same_unit = [t for t in found if record.pot_unit in (None, _worth(t, t.pot_unit))]
    if not same_unit:
        cause = Message(
            "audit.posted-pot-unit",
            "The pot is rounded up to a multiple of {claimed}, but the house posts no such unit.",
        )
        raise Misstated("betting.pot-rounding", cause.given(claimed=record.pot_unit))
    return same_unit


def _could_be_the_ante(record: Record, ante: Decimal | None) -> bool:
    everyone_short = record.antes == record.stacks and record.ante < (ante or 0)
    return ante == record.ante or everyone_short
