"""The rules that each skill of the course depends on, as a digest. Mastery lapses with it."""

from collections.abc import Iterable, Iterator
from typing import Any

from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.edition import comparable, digest, table_terms
from stud.spec.usage import in_use
from stud.training.course import IRREGULARITIES, lessons_of

DEAL = "deal"
_MISTAKES = "mistakes"
_WHO_MAY_RAISE = ("bring-in.full-bet", "betting.capped-streets", "betting.heads-up", "betting.cap")
_ANTE_LIMITS = ("caribbean.min-ante", "caribbean.max-ante")

# The clauses that decide some of a skill's answers, beside those that its lesson quotes.
_ALSO = {
    "first-to-act": ("deal.common-card",),
    "betting": (*_WHO_MAY_RAISE, "betting.fold-without-bet"),
    "spread": _WHO_MAY_RAISE,
    "side-pots": ("ante.short",),
    "jackpot": ("jackpot.reset",),
    "exchange": ("caribbean.pay-table", "caribbean.max-payout", "jackpot.prizes", "side-bet.pays"),
    "procedure": (*_ANTE_LIMITS, "jackpot.bet"),
    IRREGULARITIES: (
        "irregular.table-rulings",
        "betting.fold-without-bet",
        "deal.after-free-fold",
    ),
    DEAL: ("showdown.muck", "showdown.order"),
}
# The lessons whose calls another dealer never gets wrong in the drill on mistakes.
_NOT_CALLED = (
    IRREGULARITIES, "envy", "exchange", "first-to-show", "odd-chip", "procedure", "side-pots",
    "stub", "take-the-rake",
)  # fmt: skip
# The terms of a table that a clause applies. Stakes are no rule: each question shows its own.
_TABLE_KEYS = {
    "pot.rake": ("rake", "rake-cap"),
    "pot.short-handed-rake": ("short-handed-caps",),
    "pot.jackpot-drop": ("jackpot-drop", "jackpot-drop-from"),
    "betting.pot-rounding": ("round-pot-to",),
    "caribbean.min-ante": ("min-ante",),
    "caribbean.max-ante": ("max-ante",),
    "caribbean.max-payout": ("max-payout",),
}


def skill_digests(book: RuleBook) -> dict[str, str]:
    """A digest of the rules of each skill, by the skill's id, such as `caribbean/pay`."""
    return {skill: digest(rules) for skill, rules in skill_rules(book).items()}


def skills_ever_changed(book: RuleBook) -> set[str]:
    """The skills whose rules were different in any earlier edition that had them.

    An answer that carries no digest cannot be dated, so it does not count for these.
    """
    now = skill_digests(book)
    earlier = (pair for edition in book.earlier for pair in skill_digests(edition).items())
    return {skill for skill, then in earlier if now.get(skill, then) != then}


def lapsed_digests(digests: Iterable[str | None], now: str, ever_changed: bool) -> set[str | None]:
    """Of the digests on one trainee's answers in one skill, those whose answers do not count.

    None stands for an answer without one. progress-skills.js applies the same rule.
    """
    carried = set(digests)
    other: set[str | None] = {each for each in carried if each and not now.startswith(each)}
    return other | (carried & {None}) if other or ever_changed else other


def skill_rules(book: RuleBook) -> dict[str, dict[str, Any]]:
    """For each skill, what the house has settled about it, by the clause that says so."""
    book, found = book.at_venue("live"), {}
    for game in book.games:
        used = in_use(book, game)
        settled = {
            id: value
            for id, clause in clauses().items()
            if game in clause.basis and used.issuperset(clause.needs)
            if (value := _settled(book, game, clause)) not in (None, [], {})
        }
        for skill, ids in _clauses_of_skills(book, game):
            found[f"{game}/{skill}"] = {id: settled[id] for id in sorted(ids & settled.keys())}
    return found


def _clauses_of_skills(book: RuleBook, game: str) -> Iterator[tuple[str, set[str]]]:
    found = {each.id: {*each.clauses, *_ALSO.get(each.id, ())} for each in lessons_of(book, game)}
    found[IRREGULARITIES] |= {id for id, clause in clauses().items() if clause.irregularity}
    found[_MISTAKES] = set().union(*(ids for id, ids in found.items() if id not in _NOT_CALLED))
    yield from found.items()
    yield DEAL, set(_ALSO[DEAL]).union(*found.values())


def _settled(book: RuleBook, game: str, clause: Clause) -> Any:
    """What the house has chosen on a clause, or None if it has no choice."""
    if clause.id in _TABLE_KEYS and (tables := table_terms(book, game)):
        terms = ([table.get(key) for key in _TABLE_KEYS[clause.id]] for table in tables)
        return sorted({digest(each) for each in terms if any(each)})
    if clause.id in _TABLE_KEYS and clause.option:
        # As a single table with this limit would give it.
        limit = comparable(book.option(game, clause.option))
        return [] if limit == "none" else [digest([limit])]
    if clause.option:
        return comparable(book.option(game, clause.option))
    if clause.table in ("pays", "jackpot", "exchange"):
        return comparable(book.option(game, clause.table))
    if clause.table in ("side-bets", "envy"):
        return _side_bet_terms(book, clause.table == "envy")
    own = book.file.clauses.get(clause.id)
    return comparable(own.ruling) if own else None


def _side_bet_terms(book: RuleBook, envy: bool) -> dict[str, Any]:
    """What each side bet pays to its holder or, with `envy`, to the others."""
    options = book.file.caribbean
    if envy:
        bonuses = {id: bet.envy for id, bet in options.side_bets.items()}
        return dict(comparable(bonuses | {"jackpot": options.envy}))
    paying = ("cards", "lost_if", "pays", "prizes")
    return {
        id: comparable({key: getattr(bet, key) for key in paying})
        for id, bet in options.side_bets.items()
    }
