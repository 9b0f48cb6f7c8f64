"""Events and refusals as sentences."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from stud.engine.events import Event
from stud.errors import IllegalAction
from stud.i18n.events import EVENTS
from stud.i18n.language import Alternatives, language_named
from stud.i18n.names import STREETS
from stud.i18n.refusals import REFUSALS
from stud.messages import Message
from stud.money import Money


@dataclass(frozen=True)
class Narrator:
    """Makes messages about one table, whose chips are each worth `chip`."""

    chip: Decimal = Decimal(1)
    currency: str | None = None

    def amount(self, chips: int) -> Money | Decimal:
        amount = chips * self.chip
        return Money(amount, self.currency) if self.currency else amount

    def message(self, what: Event | IllegalAction) -> Message:
        sentence = EVENTS[what.kind] if isinstance(what, Event) else REFUSALS[what.reason]
        return sentence.given(**{name: self._shown(name, v) for name, v in what.data.items()})

    def _shown(self, name: str, value: Any) -> object:
        """The engine counts seats from 0 and money in chips; people do neither."""
        match name:
            case "seat" | "other" | "spot":
                return value + 1
            case "seats":
                return [seat + 1 for seat in value]
            case "amount" | "small" | "big" | "meter" | "balance":
                return self.amount(value)
            case "amounts":
                return Alternatives(map(self.amount, value))
            case "street":
                return STREETS[value]
        return value


def explain(
    what: Event | IllegalAction,
    lang: str = "en",
    *,
    chip: Decimal = Decimal(1),
    currency: str | None = None,
) -> str:
    """An event or a refusal in a sentence. `chip` is what one chip is worth."""
    return language_named(lang).say(Narrator(chip, currency).message(what))
