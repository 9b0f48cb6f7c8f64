"""A table's stakes in words: its name, the placard on its felt, and the terms that it posts."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from stud.common.money import Percent
from stud.engine import poker
from stud.messages import Message, Plural

InMoney = Callable[[int], object]  # from chips

_NAMES = {
    "fixed-limit": Message("tables.fixed-limit", "{small}/{big}"),
    "spread-limit": Message("tables.spread-limit", "Spread limit {small} to {big}"),
    "pot-limit": Message("tables.pot-limit", "Pot limit"),
    "no-limit": Message("tables.no-limit", "No limit"),
}


def stakes_name(table: poker.Table, money: InMoney) -> Message:
    small, big = table.spread or (table.small_bet or 0, table.big_bet or 0)
    return _NAMES[table.structure.id].given(small=money(small), big=money(big))


def placard(hand: poker.Hand, money: InMoney) -> Message:
    return Message(
        "table.placard",
        "{name} · ante {ante} · bring-in {bring_in}",
        name=stakes_name(hand.table, money),
        ante=money(hand.stakes.ante),
        bring_in=money(hand.stakes.bring_in),
    )


def posted_terms(table: poker.Table, money: InMoney) -> Iterator[Message]:
    """A sentence for each thing that a house's table posts beside its stakes."""
    forced = Message("tables.forced", "Ante {ante}, bring-in {bring_in}.")
    yield forced.given(ante=money(table.ante or 0), bring_in=money(table.bring_in or 0))
    if table.pot_unit:
        rounded = Message("tables.rounded", "Count the pot up to a multiple of {amount}.")
        yield rounded.given(amount=money(table.pot_unit))
    yield from _rake(table.rake, money)
    if table.rake.drop:
        drop = Message("tables.drop", "Jackpot drop {amount}.")
        if table.rake.drop_from:
            drop = Message("tables.drop-from", "Jackpot drop {amount}, once the pot is {pot}.")
        yield drop.given(amount=money(table.rake.drop), pot=money(table.rake.drop_from))


def _rake(rake: poker.Rake, money: InMoney) -> Iterator[Message]:
    percent = Percent(Decimal(rake.percent))
    if rake.cap:
        capped = Message("tables.capped-rake", "Rake {percent}, up to {cap}.")
        yield capped.given(percent=percent, cap=money(rake.cap))
    elif rake.percent:
        yield Message("tables.rake", "Rake {percent}.", percent=percent)
    least = 2
    for most, cap in rake.short_handed_caps:
        said = Plural(
            "tables.short-handed",
            "With {count} player, up to {cap}.",
            "With {count} players, up to {cap}.",
        )
        if most > least:
            said = Plural(
                "tables.short-handed-range",
                "With {least} to {count} player, up to {cap}.",
                "With {least} to {count} players, up to {cap}.",
            )
        yield said.given(least=least, count=most, cap=money(cap))
        least = most + 1
