"""Choosing the scenarios that illustrate a house's own rules.

It is not enough that a scenario's answers hold in the house: two rules can pay alike by chance.
"""

from dataclasses import replace
from decimal import Decimal
from functools import cache

from stud.cases.house_amounts import BOOK_STEPS, restated
from stud.cases.model import Case, Step
from stud.cases.run import ComparedHands, Run
from stud.cases.runner import applies_to, fired_in, run_case
from stud.cases.steps.irregular import FloorQuery
from stud.engine import poker
from stud.hands.orders import HIGH
from stud.site import rankings
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook, load_rules
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.games import CARIBBEAN
from stud.spec.usage import in_use, unused_clauses

_JACKPOT_STEPS = ("step.jackpot-bet", "step.prize")
# Each step on the meter, with the option by which a house overrules it.
_METER_STEPS = {
    "step.meter": None,
    "step.meter-now": None,
    "step.meter-restarts": "meter-reset",
    "step.meter-gains": "meter-contribution",
}


def section_of(run: Run) -> str:
    """Where on the site a scenario belongs: with its game, or with the hands that it compares."""
    latest = run.history[-1] if run.history else None
    order = latest.order if isinstance(latest, ComparedHands) else HIGH
    return run.game or rankings.section_of(order)


def is_live(run: Run) -> bool:
    """Whether a Caribbean scenario is at a live table, which it is unless it gives a balance."""
    return run.setup.get("balance") is None


class ExampleChooser:
    def __init__(self, book: RuleBook) -> None:
        self.book, self.used = book, in_use(book)
        self.taught = {id: rankings.rules_on_hands(book, id) for id in rankings.sections(book)}
        self.untaught: dict[str | None, set[str]] = {}
        overruled = {id for id, own in book.file.clauses.items() if own.ruling}
        for game in book.games:
            self.taught[game] = applicable_clauses(book, game)
            self.untaught[game] = unused_clauses(book, game) | overruled

    def version_of(self, written: Case) -> Case | None:
        """The scenario adapted to this house, or None if it shows a rule that the house lacks."""
        games = {step.values["game"] for step in written.steps if "game" in step.values}
        if games and games.isdisjoint(self.book.games):
            return None  # known without the cost of playing it
        original = Run(load_rules())
        run_case(written, original)
        if not self._follows_the_rules_of(written, original):
            return None
        case = written if applies_to(written, self.book) else restated(written, original, self.book)
        if not case:
            return None
        case = replace(case, steps=tuple(s for s in case.steps if self._is_told(s, original)))
        run = Run(self.book, keep_book=True)
        if run_case(case, run) or not self._is_played_here(case, run):
            return None
        return case if _rulings(case, run) == _rulings(written, original) else None

    def _follows_the_rules_of(self, case: Case, original: Run) -> bool:
        """Whether the house has each clause of the case's tags, with the same option values."""
        game, section = original.game, section_of(original)
        if section not in self.taught or not self.taught[section].keys() >= {*case.clauses}:
            return False
        if game is None:
            return True
        if original.house_banked and not self._has_the_table_of(original):
            return False
        if "jackpot" not in self.used and any(s.template in _JACKPOT_STEPS for s in case.steps):
            return False
        options = {option for id in case.clauses for option in _options_behind(id)}
        options |= {step.values["option"] for step in case.steps if step.template == "step.option"}
        return all(
            _same_rule(self.book.option(game, option), original.book.option(game, option))
            for option in options
            if option.replace("-", "_") in self.book.plain_options(game)
        )

    def _has_the_table_of(self, original: Run) -> bool:
        """Whether the house has a Caribbean scenario's venue and book, and any terms that it sets.

        Its title may speak of them, so its amounts cannot be restated for other terms.
        """
        if not (is_live(original) or "online-game" in self.used):
            return False
        plain = load_rules()
        if original.book.base.id not in (plain.id, self.book.base.id):
            return False
        theirs, own, usual = (b.file.caribbean for b in (original.book, self.book, plain))
        terms = ("pays", "jackpot", "envy", "exchange", "meter_contribution")
        unnamed = [
            [(id, bet.model_copy(update={"name": None})) for id, bet in options.side_bets.items()]
            for options in (theirs, own)
        ]
        return all(bet in unnamed[1] for bet in unnamed[0]) and all(
            getattr(theirs, name) in (getattr(usual, name), getattr(own, name)) for name in terms
        )

    def _is_told(self, step: Step, original: Run) -> bool:
        """Whether to show a step. Book steps are hidden, as are spots and meters not in use."""
        if step.template == "step.spot-will-get":
            spots = self.book.caribbean_rules(is_live(original)).max_hands
            return bool(step.values["spot"] <= spots)
        if step.template in _METER_STEPS:
            option = _METER_STEPS[step.template]
            overruled = option and self.book.option(CARIBBEAN.id, option) != "none"
            return "meter" in self.used and not overruled
        return step.template not in BOOK_STEPS

    def _is_played_here(self, case: Case, run: Run) -> bool:
        """Whether the case could be played in this house, and applies no clause that it lacks."""
        match run.history[-1] if run.history else None:
            case FloorQuery():
                return False
            case ComparedHands(hands=hands, order=order):
                sizes = rankings.hand_sizes(self.book, order)
                return all(len(cards) in sizes for cards in hands.values())
            case poker.Hand(table=table):
                if not in_use(self.book, run.game) >= _concepts_of(table):
                    return False
        # Every hand names its structure, even in a house that has only one.
        fired = fired_in(case, run) - {"table.structure"}
        return fired.isdisjoint(self.untaught.get(run.game, ()))


def _concepts_of(table: poker.Table) -> set[str]:
    """What a table posts. A scenario's steps name it, even where it changes nothing in the hand."""
    posted = {
        "rake": table.rake.percent,
        "short-handed-rake": table.rake.short_handed_caps,
        "jackpot-drop": table.rake.drop,
        "pot-rounding": table.pot_unit,
    }
    return {table.structure.id, *(concept for concept, value in posted.items() if value)}


@cache
def _options_behind(clause: str) -> set[str]:
    """The clause's own option, and those by which a decision table leads to the clause.

    Whose floor rules apply is not among them: books that differ on one error agree on another,
    and the rulings themselves are compared.
    """
    options = {clauses()[clause].option or ""}
    for theory in theories().values():
        for table in theory.tables.values():
            for row in table.rows.values():
                if row.clause == clause:
                    options |= {name.replace("_", "-") for name in row.when.keys() - table.answers}
    return options - {"", "floor-rules", "rulings"}


def _same_rule(own: object, written_for: object) -> bool:
    """Whether two values of an option teach the same. Any two sums do, as sums are rewritten."""
    return own == written_for or (isinstance(own, Decimal) and isinstance(written_for, Decimal))


def _rulings(case: Case, run: Run) -> list[tuple[str, str]]:
    """What the engine ruled under the clauses that the case was written to show."""
    return [(event.clause, event.kind) for event in run.events if event.clause in case.clauses]
