"""The moves that a page sends to a practice table, and the parts of the reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from stud.engine.events import Event
from stud.engine.states import State
from stud.errors import IllegalAction
from stud.messages import Message
from stud.spec.schema import Model

SafeInt = Annotated[int, Field(ge=0, lt=2**53)]  # what JavaScript holds exactly
Places = Annotated[tuple[Annotated[int, Field(ge=0, lt=5)], ...], Field(max_length=5)]  # in a hand


class Move(Model):
    do: Literal[
        "fold", "check", "call", "bring-in", "bet", "show", "muck", "next", "sit",
        "ante", "jackpot", "deal", "re-bet", "clear", "play", "side-bet", "exchange", "take-back",
    ]  # fmt: skip
    at: SafeInt = 0  # a spot, or a table to sit at
    cents: SafeInt = 0
    bet: SafeInt = 0  # a side bet's place among those other than the jackpot bet
    cards: Places = ()  # to exchange


@dataclass(frozen=True)
class Control:
    """A button, and the move that it sends."""

    label: object  # a message, or a house's name for a side bet
    move: Move
    enabled: bool = True
    spot: int | None = None  # the spot beside which it is drawn
    keyed: bool = False  # whether the player types an amount
    cards: Sequence[str] = ()  # as written, from which the player picks some


@dataclass(frozen=True)
class Frame:
    """One state of the table to show, with what has just happened."""

    state: State
    happened: Sequence[Event | IllegalAction]
    remarks: Sequence[Message] = ()  # sentences that cite no clause


@dataclass(frozen=True)
class PracticeReply:
    """The sitting to send with the next move, the frames to show in turn, and the next buttons."""

    sitting: Model
    frames: Sequence[Frame]
    controls: Sequence[Control]
    seat: int | None = None  # the player's own seat
    chips: Sequence[int] = ()  # to bet with, in cents


def next_seed(seed: int) -> int:
    return Random(f"after {seed}").getrandbits(48)
