"""Setting up the trial of one change: the edition with it undone, and the situations to play."""

from dataclasses import replace
from random import Random
from typing import Any

from stud.editions import caribbean_situations, stud_situations, table_situations
from stud.editions.contrasts import Trial
from stud.spec.books import RuleBook
from stud.spec.edition import TABLE_LIMITS
from stud.spec.games import STUD_GAMES
from stud.spec.house import TableEntry
from stud.training.question_context import QuestionContext


def option_trial(now: RuleBook, before: RuleBook, game: str, option: str) -> Trial:
    """The trial of one option, or of one side bet, which is named `side-bets.ID`."""
    name, _, bet = option.partition(".")
    value = before.option(game, name)
    if bet:
        bets = now.option(game, name) | {bet: value.get(bet)}
        value = {id: entry for id, entry in bets.items() if entry}
    options = getattr(now.file, game).model_copy(update={name.replace("-", "_"): value})
    undone = _with(now, **{game: options})
    editions = _context(now, game), _context(undone, game)
    if game in STUD_GAMES:
        situations = stud_situations.for_option(option, editions[0])
        return Trial(game, now, undone, before, situations)
    # A Caribbean table is drawn by its place in the list, and its picture may not name it.
    names = [[table.name for table in book.caribbean_tables] or [None] for book in (now, before)]
    same_tables = names[0] == names[1] and (all(names[0]) or not names[0][1:])
    situations = caribbean_situations.for_option(option, editions)
    return Trial(game, now, undone, before if same_tables else None, situations)


def table_trial(now: RuleBook, before: RuleBook, new: TableEntry, old: TableEntry) -> Trial:
    """The trial of one table's terms, in houses that have only that table."""
    now, before = _with(now, tables=(new,)), _with(before, tables=(old,))
    editions = _context(now, new.game), _context(before, new.game)
    if new.game in STUD_GAMES:
        situations = table_situations.for_a_table(editions[0])
        return Trial(new.game, now, _with(now, tables=(old,)), before, situations)
    # A limit that the table left out was the earlier edition's own.
    limits = {key.replace("-", "_"): before.option(old.game, key) for key in TABLE_LIMITS}
    filled = old.model_copy(update={k: v for k, v in limits.items() if getattr(old, k) is None})
    situations = caribbean_situations.for_a_table(editions)
    return Trial(new.game, now, _with(now, tables=(filled,)), before, situations)


def _with(book: RuleBook, **keys: Any) -> RuleBook:
    return replace(book, file=book.file.model_copy(update=keys))


def _context(book: RuleBook, game: str) -> QuestionContext:
    return QuestionContext(book, game, Random(0))
