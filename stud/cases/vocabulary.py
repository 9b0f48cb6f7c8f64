"""The closed vocabulary of steps. A placeholder's name gives its kind."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from stud.cases import values
from stud.cases.moves import MOVE
from stud.i18n.names import BUTTONS, CATEGORIES, LOWS, STREETS
from stud.messages import Message
from stud.spec.games import STUD_GAMES

StepFunction = Callable[..., None]

# Each stud game's name as it stands inside a sentence.
POKER_GAMES = {
    id: Message(f"word.{id}", game.name[0].lower() + game.name[1:])
    for id, game in STUD_GAMES.items()
}
ORDER_WORDS = {
    "high": Message("word.for-high", "for high"),
    "low": Message("word.for-low", "for low"),
    "eight-or-better": Message("word.for-eight-or-better", "for a low of eight or better"),
}
WAYS = {
    "stub": Message("word.from-stub", "from the stub alone"),
    "burns": Message("word.with-burns", "with the burn cards shuffled in"),
    "common": Message("word.as-common", "as one common card"),
}
# By the kind of the engine's event.
WAGERS = {
    "brought-in": Message("word.wager-bring-in", "the bring-in"),
    "bet": Message("word.wager-bet", "a bet"),
    "complete": Message("word.wager-completion", "a completion"),
    "raise": Message("word.wager-raise", "a raise"),
    "short-wager": Message("word.wager-short", "a short all-in"),
}

KINDS: dict[str, values.Kind] = {
    **dict.fromkeys(("seat", "other", "spot", "number"), values.POSITION),
    **dict.fromkeys(("count", "down", "up"), values.COUNT),
    **dict.fromkeys(("amount", "small", "big", "bring_in", "least"), values.AMOUNT),
    **dict.fromkeys(("book", "option", "value", "clause", "fact", "ruling", "bet"), values.NAME),
    "amounts": values.list_of(values.AMOUNT),
    "button": values.one_of(BUTTONS),
    "buttons": values.list_of(values.one_of(BUTTONS)),
    "card": values.CARD,
    "cards": values.CARDS,
    "drawn": values.CARDS,
    "line": values.Kind(r".+", lambda text, _: text),
    "clauses": values.list_of(replace(values.NAME, pattern=r".+?")),
    "exposed": values.CARDS,
    "books": values.list_of(replace(values.NAME, pattern=r".+?")),
    "category": values.one_of({**CATEGORIES, **LOWS}),
    "game": values.one_of(POKER_GAMES),
    "moves": values.list_of(MOVE, "or"),
    "net": values.NET,
    "order": values.one_of(ORDER_WORDS),
    "percent": values.PERCENT,
    "seats": values.list_of(values.POSITION),
    "street": values.one_of(STREETS),
    "wager": values.one_of(WAGERS),
    "way": values.one_of(WAYS),
}


@dataclass(frozen=True)
class Template:
    role: Literal["given", "when", "then"]
    message: Message
    perform: StepFunction


class Vocabulary(dict[str, Template]):
    """Templates by id. Each method is a decorator that takes the step's wording."""

    def given(self, message: Message) -> Callable[[StepFunction], StepFunction]:
        return self._adding("given", message)

    def when(self, message: Message) -> Callable[[StepFunction], StepFunction]:
        return self._adding("when", message)

    def then(self, message: Message) -> Callable[[StepFunction], StepFunction]:
        return self._adding("then", message)

    def _adding(
        self, role: Literal["given", "when", "then"], message: Message
    ) -> Callable[[StepFunction], StepFunction]:
        def add(perform: StepFunction) -> StepFunction:
            self[message.id] = Template(role, message, perform)
            return perform

        return add
