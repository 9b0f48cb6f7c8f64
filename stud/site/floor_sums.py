"""What the floor guide needs to work out a short all-in from a round's sums, with no engine.

The page plays the sums through the theory `round`, which `stud verify` compares with the engine.
Each sum is given a seat of its own, which also stands for every player who has called that sum.
"""

from dataclasses import dataclass
from typing import Any, get_args

from stud.i18n.names import STREETS
from stud.messages import Message
from stud.model.notation import parse
from stud.site.content import GamePart
from stud.site.floor_formulas import FormulaData
from stud.spec.books import RuleBook
from stud.spec.concepts import Structure
from stud.spec.formal import theories

# The clauses that make one entry of the guide.
TITLE = Message("floor.sums.title", "A short all-in")
CLAUSES = (
    "all-in.half-bet", "all-in.reopening", "all-in.spread-reopening", "all-in.pot-limit-reopening",
    "all-in.no-limit-reopening",
)  # fmt: skip

_STRUCTURES = {
    "fixed-limit": Message("floor.sums.fixed-limit", "Fixed limit"),
    "spread-limit": Message("floor.sums.spread-limit", "Spread limit"),
    "pot-limit": Message("tables.pot-limit", "Pot limit"),
    "no-limit": Message("tables.no-limit", "No limit"),
}
_STATE = ("bet", "acted", "level", "increase", "bets")
_FROM_THE_FORM = (
    "seats", "structure", "street", "small_bet", "big_bet", "least_bet_posted", "most_bet_posted",
    "bring_in_posted", "paired", "opened_higher", "two_players", "first_sum",
)  # fmt: skip

# The theory's variables, from the form's fields. The form knows neither the stacks nor the pot:
# whoever wagers can afford it, and only limit betting has a most.
_FROM_FIELDS = {
    "bring_in": "bring_in_posted",
    "small": "small_bet if fixed_limit else least_bet_posted if spread_limit else bring_in",
    "big": "big_bet if fixed_limit else most_bet_posted if spread_limit else bring_in",
    "open_pair": "pair_street and paired",
    "afford(s, amount)": "amount",
    "least-and-most.pot": "False",
    "least-and-most.units": "False",
    "least-and-most.no_limit": "False",
    "heads-up.two_in_time": "two_players",
    "heads-up.two_at_start": "two_players",
    "heads-up.final": "two_players",
}

# What the page asks of a round. These only put the theory's own terms together.
_ASKED = {
    "may_open_higher": "first_street and not fixed_limit and full_bring_in",
    "no_bring_in": "may_open_higher and opened_higher and first_sum > bring_in",
    "opening": "'check' if not first_street else 'none' if no_bring_in else 'bring'",
    "bring_in_listed": "first_street and first_sum <= bring_in",
    "impossible_stakes": """
        small > big or first_street and bring_in > (small if fixed_limit else big)""",
    "too_low(to)": "to <= price",
    "too_high(s, to)": "limit_betting and to > most(s)",
    "least": "level + size",
    "shows_most(s)": "limit_betting and most(s) > least",
    "two_sizes": "fixed_limit and smaller_size != larger_size",
    "under_a_cap": "limit_betting and max_bets != 0 and (capped_streets == 'all' or last_street)",
    "to_call(s)": "price - bet[s]",
}
_READ = (
    "short-all-in", "cap", "bet-size", "capped", "lifted", "open_to", "most", "price",
    "wager_name", "max_bets",
)  # fmt: skip

# The script fills these in.
_BLANKS = {n: f"{{{n}}}" for n in ("amount", "sum", "least", "most", "number", "total", "text")}
_WORDS = {
    "call": Message("floor.sums.call", "A call is {amount} in all."),
    "raise": Message("floor.sums.raise", "The least raise is to {least}."),
    "complete": Message("floor.sums.complete", "The least completion is to {least}."),
    "most": Message("floor.sums.most", "The most is to {most}."),
    "wager": Message("floor.sums.wager", "The last sum, {amount}:"),
    "counted": Message("floor.sums.counted", "It counts toward the cap: bet {number} of {total}."),
    "uncounted": Message(
        "floor.sums.uncounted",
        "It does not count toward the cap. Bets so far: {number} of {total}.",
    ),
    "waiting": Message("floor.sums.waiting", "A player who has not acted has {amount} to call."),
    "checked": Message("floor.sums.checked", "A player who checked has {amount} to call."),
    "put-in": Message("floor.sums.put-in", "A player who has put in {sum} has {amount} to call."),
    "may-raise": Message("floor.sums.may-raise", "They may raise."),
    "may-not": Message("floor.sums.may-not", "They may only call or fold."),
    "unreadable": Message("floor.sums.unreadable", "“{text}” is not an amount above zero."),
    "incomplete": Message(
        "floor.sums.incomplete", "Answer every question above to get the ruling."
    ),
    "stakes": Message("floor.sums.stakes", "No table can have these stakes."),
    "too-low": Message(
        "floor.sums.too-low", "{sum} is not above {amount}. Give each total, and leave out calls."
    ),
    "too-high": Message("floor.sums.too-high", "{sum} is too much. The most was {most}."),
    "after-cap": Message("floor.sums.after-cap", "The round was capped before the raise to {sum}."),
}


@dataclass(frozen=True)
class Field:
    """A sum or a tick of the form, which is shown where the formula `when` holds."""

    name: str
    label: Message
    when: str


@dataclass(frozen=True)
class ShortAllIn:
    """The form for one game of a house."""

    book: RuleBook
    game: GamePart

    @property
    def structures(self) -> dict[str, Message]:
        played = self.book.structures(self.game.id)
        return {id: name for id, name in _STRUCTURES.items() if id in played}

    @property
    def streets(self) -> dict[int, Message]:
        streets = self.book.poker_rules(self.game.id).streets
        return {street.number: STREETS[street.number] for street in streets}

    @property
    def stakes(self) -> list[Field]:
        fields = {
            "fixed-limit": [
                Field("small_bet", Message("floor.sums.small", "Small bet"), "fixed_limit"),
                Field("big_bet", Message("floor.sums.big", "Big bet"), "fixed_limit"),
            ],
            "spread-limit": [
                Field("least_bet_posted", Message("floor.sums.from", "Least bet"), "spread_limit"),
                Field("most_bet_posted", Message("floor.sums.to", "Largest bet"), "spread_limit"),
            ],
        }
        bring_in = Message("floor.sums.bring-in", "The table’s bring-in")
        return [
            *(field for id in self.structures for field in fields.get(id, ())),
            Field("bring_in_posted", bring_in, "first_street or pot_limit or no_limit"),
        ]

    @property
    def ticks(self) -> list[Field]:
        tables, ticks = theories()["round"].tables, []
        if "fixed-limit" in self.structures:
            paired = tables["bet-size"].answers["pair"][True]
            ticks.append(
                Field("paired", paired, "fixed_limit and pair_street and open_pair_big_bet")
            )
        if self.structures.keys() - {"fixed-limit"}:
            opened = Message(
                "floor.sums.opened", "Nobody paid the bring-in: the first player opened for more"
            )
            ticks.append(Field("opened_higher", opened, "may_open_higher"))
        option, heads_up = (self.book.option(self.game.id, "heads-up-cap"),), tables["heads-up"]
        lifting = {
            question: words[True]
            for row in heads_up.rows.values()
            for question, words in heads_up.answers.items()
            if "cap" in self.game.uses
            and question in row.when
            and row.when["heads_up_cap"] == option
        }
        at_the_cap = "under_a_cap and bets >= max_bets"
        return [*ticks, *(Field("two_players", words, at_the_cap) for words in lifting.values())]

    def data(self) -> dict[str, Any]:
        theory, own = theories()["round"], {}
        shown = {f"shown.{field.name}": field.when for field in self.stakes + self.ticks}
        for head, text in (self._from_the_book() | _FROM_FIELDS | _ASKED | shown).items():
            name, _, given = head.rstrip(")").partition("(")
            own[name] = parse(text, given.replace(",", " ").split())
        sets = {"start": _STATE} | {a: theory.actions[a].sets for a in ("check", "bring", "wager")}
        changes = {action: [v for v in _STATE if v in names] for action, names in sets.items()}
        read = [*_READ, *shown, *(head.partition("(")[0] for head in _ASKED)]
        read += [f"{action}.{name}" for action, names in changes.items() for name in names]
        return {
            "fields": _FROM_THE_FORM,
            "formulas": FormulaData(theory, own, (*_FROM_THE_FORM, *_STATE)).needed_for(read),
            "changes": changes,
            "perSeat": [name for name in _STATE if theory.variables[name].per],
            "says": {
                decision.id: {ruling.id: ruling.row.says for ruling in decision.rulings}
                for decision in self.game.decisions.values()
                if decision.id in ("short-all-in", "cap", "bet-size")
            },
            "words": {name: message.given(**_BLANKS) for name, message in _WORDS.items()},
        }

    def _from_the_book(self) -> dict[str, str]:
        """The house's options and structures, and which streets are which."""
        played = self.structures
        structures = {
            each.replace("-", "_"): f"structure == '{each}'" if each in played else "False"
            for each in get_args(Structure)
        }
        if "big-bet" not in self.game.uses:
            structures["limit_betting"] = "True"
        streets = self.book.poker_rules(self.game.id).streets
        kinds = {
            "first_street": streets[:1],
            "last_street": streets[-1:],
            "big_street": [street for street in streets if street.bet == "big"],
            "pair_street": [street for street in streets if street.open_pair],
        }
        return {
            **structures,
            **{name: repr(value) for name, value in self.book.plain_options(self.game.id).items()},
            **{
                name: " or ".join(f"street == '{street.number}'" for street in some) or "False"
                for name, some in kinds.items()
            },
        }
