"""The game and the stakes of a hand in a poker room's history."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from stud.audit.record import Entry
from stud.audit.rooms import patterns
from stud.audit.rooms.games import game_in
from stud.common.money import parse_amount
from stud.engine import poker
from stud.errors import InputError
from stud.messages import Message
from stud.spec.concepts import Structure
from stud.spec.games import StudGame, stud_game


@dataclass(frozen=True)
class StatedStakes:
    game: StudGame
    structure: Structure
    bets: tuple[Decimal, Decimal] | None  # small and big, or the ends of a spread
    ante: Decimal | None
    unit: str

    @property
    def first_street(self) -> int:
        return self.game.streets[0].down + self.game.streets[0].up

    @property
    def has_halves(self) -> bool:
        return len(self.game.pot_orders) > 1


def read_stakes(header: str, hand: str) -> StatedStakes | Message:
    """Or else why the hand, whose whole text is `hand`, is to be skipped."""
    # A club's or a table's name may look like anything.
    plain = re.sub("[–—]", "-", header)
    if "PokerStars" in plain[:20]:
        plain = re.sub(r"\{.*\}", "", patterns.HEADER.sub("", plain))
    else:
        plain = plain[plain.find(" - ") :]
    named, stakes = game_in(plain, patterns.is_of_another_game(hand)), patterns.STAKES.search(plain)
    if not named:
        other = Message("room.another-game", "It is of another game. Its header is: {text}")
        return other.given(text=header[:160])
    if patterns.CANCELLED.search(hand) and not _pays_a_pot(hand):
        return Message("room.cancelled", "The room cancelled it.")
    if not stakes:
        raise InputError(Message("room.no-stakes", "The header does not give the stakes."))
    unit = _sign_of(stakes["small"])
    bets = amount_in(unit, stakes["small"]), amount_in(unit, stakes["big"])
    game, structure = named
    return StatedStakes(
        game=stud_game(game),
        structure=structure,
        bets=bets if poker.STRUCTURES[structure].has_cap else None,
        ante=amount_in(unit, stakes["ante"]) if stakes["ante"] else None,
        unit=unit,
    )


def _pays_a_pot(hand: str) -> bool:
    payouts = (patterns.paid(line.strip()[: patterns.MOST_CHARACTERS]) for line in hand.split("\n"))
    return any(payout and amount_in("", payout["sum"]) for payout in payouts)


def amount_in(unit: str, text: str) -> Decimal:
    if unit and _sign_of(text) not in ("", unit):
        other = Message("room.currency", "“{text}” is not in the currency of the stakes.")
        raise InputError(other.given(text=text))
    return parse_amount(text, ".", decimals=2)


def _sign_of(amount: str) -> str:
    return re.sub(r"[\d,.\s]", "", amount)


def bring_in_of(
    entries: Sequence[Entry], stakes: StatedStakes, ante: Decimal
) -> tuple[Decimal, bool]:
    """With whether it is certain. No header gives it, but a whole one that was paid does."""
    short = Decimal(0)
    for entry in entries:
        if entry.kind == "bet" or (entry.kind == "deal" and len(entry.cards) == 1):
            break
        if entry.kind in ("bring-in", "call") and entry.amount:
            if not entry.all_in:
                return entry.amount, True
            short = max(short, entry.amount)
    bets = [entry for entry in entries if entry.kind == "bet" and entry.amount]
    if short and bets and bets[0].by:
        short = max(short, (bets[0].amount or 0) - bets[0].by)  # what the first raise was over
    # With no posted bets, the bring-in is also the least bet, so a small guess accuses nobody.
    sizes = [stakes.bets[0] / 2] if stakes.bets else [ante, *(b.by or b.amount for b in bets)]
    likely = min([Decimal(1), *filter(None, sizes)])
    return short or likely.quantize(Decimal("0.01")).normalize(), False
