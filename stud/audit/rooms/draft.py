"""A hand of a poker room's history while it is being read, and the record that it becomes."""

from dataclasses import dataclass, field
from decimal import Decimal

from stud.audit.record import Claim, Entry, HandText, Record
from stud.audit.rooms import patterns
from stud.audit.rooms.renamed_winners import with_payees
from stud.audit.rooms.stakes import StatedStakes, amount_in, bring_in_of
from stud.audit.unchecked import MOST_NAMED, lines_not_read
from stud.errors import InputError
from stud.hands.cards import Card, Cards
from stud.messages import Message


@dataclass
class Player:
    number: int  # of the room's seat
    stack: Decimal
    ante: Decimal = Decimal(0)
    cards: Cards = ()
    shown: set[Card] = field(default_factory=set)
    out: bool = False


@dataclass
class Draft:
    """What the lines of a hand have said so far, and the line that is being read."""

    piece: HandText
    hand: str
    colon: bool
    players: dict[str, Player] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    dealt: dict[str, tuple[str, int, Cards]] = field(default_factory=dict)  # on this street so far
    street: int = 0
    begun: tuple[str, int] = ("", 0)  # the line that began this street, and its number
    dealing: bool = False
    rake: Decimal | None = None
    drop: Decimal | None = None
    in_summary: bool = False
    summed_up: set[int] = field(default_factory=set)  # the room's seats
    aliases: set[str] = field(default_factory=set)  # see `renamed_winners`
    aliased_seats: set[int] = field(default_factory=set)
    all_in_antes: dict[str, tuple[str, int]] = field(default_factory=dict)
    not_read: list[tuple[int, str]] = field(default_factory=list)
    stakes: StatedStakes = field(init=False)
    text: str = ""  # of the line that is being read
    line: int = 0
    may_be_cut: bool = False  # whether that line is the last, and has no end

    def amount(self, text: str) -> Decimal:
        return amount_in(self.stakes.unit, text)

    def pass_over(self) -> None:
        """The line, or a part of it, is not understood. The report will name it."""
        if len(self.not_read) <= MOST_NAMED and not patterns.HARMLESS.fullmatch(self.text[:200]):
            self.not_read.append((self.line, self.text))

    def twice(self) -> InputError:
        message = Message("room.twice", "“{text}” gives again what an earlier line has given.")
        return InputError(message.given(text=self.text[:80]))

    def unreadable(self) -> InputError:
        message = Message("room.line", "“{text}” is not an action of a player in this hand.")
        return InputError(message.given(text=self.text[:80]))

    def require_words(self, text: str | None) -> None:
        """What is left of a line, once its sums and cards have been read, should hold no others."""
        if text and patterns.has_a_figure(text):
            self.pass_over()

    @property
    def in_hand(self) -> list[str]:
        playing = (
            name for name, p in self.players.items() if p.ante or p.cards or name in self.dealt
        )
        return sorted(playing, key=lambda name: self.players[name].number)

    def seat_of(self, name: str) -> int:
        if name not in (playing := self.in_hand):
            raise self.unreadable()
        return playing.index(name)

    def to_record(self, line: int) -> Record:
        bets = self.stakes.bets
        names = self.in_hand
        players = [self.players[name] for name in names]
        all_ins = [
            Entry(*where, "all-in", names.index(name), amount=self.players[name].ante)
            for name, where in self.all_in_antes.items()
            if name in names
        ]
        aliases = self.aliases - self.players.keys()
        claims, renamed = with_payees(self.claims, aliases, self.aliased_seats, names)
        ante = max((player.ante for player in players), default=Decimal(0))
        bring_in, stated = bring_in_of(self.entries, self.stakes, ante)
        total_line = next((claim.line for claim in claims if claim.kind == "total"), line)
        return Record(
            source=self.piece.source,
            hand=self.hand,
            line=line,
            game=self.stakes.game.id,
            structure=self.stakes.structure,
            antes=tuple(player.ante for player in players),
            posted_ante=self.stakes.ante,
            bring_in=bring_in,
            bring_in_stated=stated,
            small_bet=bets and bets[0],
            big_bet=bets and bets[1],
            stacks=tuple(player.stack for player in players),
            entries=(*all_ins, *self.entries),
            names=tuple(names),
            unit=self.stakes.unit,
            rake=self.rake,
            rake_line=total_line,
            drop=self.drop,
            drop_line=total_line,
            claims=tuple(claims),
            cut_short=self.rake is None,
            from_a_room=True,
            unchecked=(*renamed, *lines_not_read(self.not_read)),
        )
