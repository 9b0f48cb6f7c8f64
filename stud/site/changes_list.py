"""Everything in which an edition differs from the one before, in the words of the site's pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from stud.common.money import Money
from stud.editions.contrasts import Trial
from stud.editions.rulings import RuledCase, asked_in_the_course, ruled_differently, rulings_of
from stud.editions.trials import option_trial, table_trial
from stud.formal.decisions import Ruling
from stud.messages import Listed, Message
from stud.site import changes_terms as terms
from stud.site.changes_terms import Line, Lines
from stud.spec.applicable_clauses import ApplicableClause, applicable_clauses, text_of
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.edition import comparable
from stud.spec.games import GAMES, game_name
from stud.spec.own_clauses import own_clauses
from stud.training.question import QuestionStep

# Why a change has no example.
OWN_WORDS = Message(
    "changes.own-words", "The engine does not play a house’s own words, so there is no example."
)
NOT_PLAYED = Message(
    "changes.not-played", "Nothing here can be played both ways, so there is no example."
)
NOT_FOUND = Message(
    "changes.not-found",
    "The engine found no hand at this house’s tables that comes out differently, so there is no "
    "example.",
)
NOT_IN_USE = Message("changes.not-in-use", "No table of this house uses this rule at present.")
_ONE_BY_ONE = Message("changes.one-by-one", "Each ruling that this changes is listed by itself.")
_NO_ONE_CASE = Message(
    "changes.no-one-case",
    "The two rulings turn on different facts, or differ only in their words, so no one case is set "
    "side by side.",
)
_CHOICES_OF_BOOK = ("floor-rules", "rulings")


@dataclass(frozen=True)
class Change:
    """One change. A side with no lines means that the edition has no such rule."""

    key: str  # the same in each game that has it
    title: object
    before: Lines
    now: Lines
    no_example: Message | None  # why, if there turns out to be none; None if it only lists rules
    games: tuple[str, ...] = ()  # none if it is of the whole house
    clause: str | None = None  # where to read the whole rule
    table: object = None  # the table that it is about, which each question must name
    by_its_words: bool = True  # whether to ask for its words, if there is nothing else to ask
    trials: Sequence[Trial] = field(default=(), compare=False)
    cases: Sequence[RuledCase] = field(default=(), compare=False)
    steps: Sequence[QuestionStep] = field(default=(), compare=False)  # to ask, with no example


def changes_between(before: RuleBook, now: RuleBook) -> list[Change]:
    """The changes. One that reads the same in several games is given once."""
    found = [*_games(before, now)]
    for game in (game for game in now.games if game in before.games):
        found += (replace(c, games=(game,)) for c in _OfAGame(before, now, game).changes())
    found += (*_own_words(before, now, found), *_of_the_house(before, now))
    merged: list[Change] = []
    for change in found:
        alike = (at for at, c in enumerate(merged) if replace(c, games=change.games) == change)
        if (at := next(alike, None)) is None:
            merged.append(change)
        else:
            games, trials = merged[at].games + change.games, [*merged[at].trials, *change.trials]
            merged[at] = replace(merged[at], games=games, trials=trials)
    return merged


def _said(*words: object) -> Lines:
    return (Line(None, tuple(words)),) if any(words) else ()


def _only_differing(before: Lines, now: Lines) -> tuple[Lines, Lines]:
    """Both sides without the lines that they share, unless that leaves nothing of either."""
    gone, new = ([line for line in a if line not in b] for a, b in ((before, now), (now, before)))
    return (tuple(gone), tuple(new)) if gone and new else (before, now)


def _games(before: RuleBook, now: RuleBook) -> Iterator[Change]:
    offered = Message("changes.offered", "The house offers this game.")
    absent = Message("changes.not-offered", "The house does not offer this game.")
    for game in GAMES:
        was, is_now = (offered if game in book.games else absent for book in (before, now))
        if was != is_now:
            yield Change(f"game.{game}", game_name(game), _said(was), _said(is_now), NOT_PLAYED)


class _OfAGame:
    """The changes in one game that both editions offer."""

    def __init__(self, before: RuleBook, now: RuleBook, game: str) -> None:
        self.books, self.game = (before, now), game
        self.rules = applicable_clauses(before, game), applicable_clauses(now, game)

    def changes(self) -> Iterator[Change]:
        yield from (*self._options(), *self._posted(), *self._tables())
        yield from (*self._come_and_gone(), *self._rulings())

    def _trial(self, option: str) -> list[Trial]:
        return [option_trial(self.books[1], self.books[0], self.game, option)]

    def _options(self) -> Iterator[Change]:
        for id, clause in clauses().items():
            if not (clause.option and self.game in clause.basis):
                continue
            was, is_now = (book.option(self.game, clause.option) for book in self.books)
            in_use = [id in rules for rules in self.rules]
            if was == is_now or in_use[0] != in_use[1]:
                continue  # a rule that has come or gone is listed as that
            before, now = map(_said, self._texts(clause))
            change = Change(id, clause.title, before, now, NOT_FOUND, clause=id)
            if not in_use[1]:
                yield replace(change, no_example=NOT_IN_USE, clause=None, by_its_words=False)
            elif clause.option in _CHOICES_OF_BOOK:
                yield replace(change, no_example=_ONE_BY_ONE)
            else:
                trials = self._trial(clause.option)
                why = NOT_FOUND if trials[0].situations else NOT_PLAYED
                yield replace(change, trials=trials, no_example=why)

    def _texts(self, clause: Clause) -> Iterator[Message]:
        for book, rules in zip(self.books, self.rules, strict=True):
            rule = rules.get(clause.id)
            yield rule.text if rule else text_of(clause, book, self.game)

    def _posted(self) -> Iterator[Change]:
        """Pay tables, prizes, fees and side bets."""
        before, now = self.books
        for posted in terms.posted(before, now, self.game):
            sides = _only_differing(posted.before, posted.now)
            clause = posted.clause if posted.clause in self.rules[1] else None
            trials = self._trial(posted.option)
            yield Change(
                posted.option, posted.title, *sides, NOT_FOUND, clause=clause, trials=trials
            )

    def _tables(self) -> Iterator[Change]:
        before, now = self.books
        for old, new in terms.changed_tables(before, now, self.game):
            table = new or old
            assert table
            was, is_now = _only_differing(old.lines if old else (), new.lines if new else ())
            change = Change(f"table.{self.game}", table.title, was, is_now, NOT_PLAYED)
            if old and new:
                trials = [table_trial(now, before, new.entry, old.entry)]
                yield replace(change, no_example=NOT_FOUND, table=table.title, trials=trials)
            else:
                absent = _said(Message("changes.no-table", "The house lists no such table."))
                yield replace(change, before=was or absent, now=is_now or absent)

    def _come_and_gone(self) -> Iterator[Change]:
        """The book's clauses that come into use, or go out of it, with a table or an option."""

        def only_in(rules: Mapping[str, ApplicableClause], other: Mapping[str, object]) -> Lines:
            alone = (rule for id, rule in rules.items() if id not in other and not rule.is_own)
            return tuple(Line(rule.clause.title, (rule.text,)) for rule in alone)

        before, now = self.rules
        if come := only_in(now, before):
            title = Message("changes.come", "Rules that now apply")
            yield Change("in-use", title, (), come, None, by_its_words=False)
        if gone := only_in(before, now):
            title = Message("changes.gone", "Rules that no longer apply")
            yield Change("out-of-use", title, gone, (), None, by_its_words=False)

    def _rulings(self) -> Iterator[Change]:
        """Errors that are ruled otherwise, by the house's own words or by its choice of book."""
        live = [book.at_venue("live") for book in self.books]
        rules = [applicable_clauses(book, self.game) for book in live]
        old, new = (rulings_of(b, self.game, r) for b, r in zip(live, rules, strict=True))
        for id, rule in rules[1].items():
            if not (rule.clause.irregularity and id in rules[0]):
                continue
            was, is_now = rules[0][id].ruling, rule.ruling
            before = _said(was) or _rows(old.get(id, ()))
            now = _said(is_now) or _rows(new.get(id, ()))
            change = Change(id, rule.clause.title, *_only_differing(before, now), OWN_WORDS)
            if comparable(was) != comparable(is_now):
                yield replace(change, clause=id)
            elif not is_now and _english(before) != _english(now):
                cases = [*ruled_differently(rule, old[id], new[id])]
                steps = [] if cases else [s for s in self._course[id] if _is_new(s, old[id])]
                change = replace(change, clause=id, no_example=_NO_ONE_CASE, by_its_words=False)
                yield replace(change, cases=cases, steps=steps)

    @cached_property
    def _course(self) -> dict[str, list[QuestionStep]]:
        return asked_in_the_course(self.books[1], self.game)


def _is_new(step: QuestionStep, before: Sequence[Ruling]) -> bool:
    """Whether a question on a ruling has other facts, or another answer, than any row before."""
    asked = [*step.story[1:], *map(str, step.right[0])]
    return all([*each.conditions, str(each.row.says)] != asked for each in before)


def _rows(rulings: Sequence[Ruling]) -> Lines:
    return tuple(
        Line(Listed(tuple(each.conditions)) if each.conditions else None, (each.row.says,))
        for each in rulings
    )


def _english(lines: Lines) -> set[tuple[object, str]]:
    """Two books may give the same ruling in rows of their own."""
    return {(line.head, str(line.words[0])) for line in lines}


def _own_words(before: RuleBook, now: RuleBook, listed: Sequence[Change]) -> list[Change]:
    """The house's own clauses and notes, and any ruling of its own that no game has listed."""
    books, found = (before, now), []
    rules = [{game: applicable_clauses(book, game) for game in book.games} for book in books]
    known = clauses() | own_clauses(before.file.clauses) | own_clauses(now.file.clauses)
    for id in dict.fromkeys([*now.file.clauses, *before.file.clauses]):
        games = [tuple(game for game in each if id in each[game]) for each in rules]
        title, entries = known[id].title, [book.file.clauses.get(id) for book in books]
        change = Change(
            id, title, (), (), OWN_WORDS, games[1] or games[0], (games[1] and id) or None
        )
        if not any(games):
            change = replace(change, no_example=NOT_IN_USE, by_its_words=False)
        if id not in clauses():
            written = [
                comparable([e.title, e.text]) if e and g else None
                for e, g in zip(entries, games, strict=True)
            ]
            if written[0] != written[1] or games[0] != games[1]:
                was, is_now = terms.own_clause(entries, games)
                found.append(replace(change, before=was, now=is_now))
        notes = [book.note_on(id) for book in books]
        if len({repr(comparable(entry and entry.note)) for entry in entries}) > 1:
            on = Message("changes.note-on", "Note on “{title}”", title=title)
            none = _said(Message("changes.no-note", "There is no note."))
            was, is_now = (_said(note) or none for note in notes)
            found.append(replace(change, key=f"note.{id}", title=on, before=was, now=is_now))
        own = [entry.ruling if entry else None for entry in entries]
        if comparable(own[0]) != comparable(own[1]) and all(c.key != id for c in listed):
            found.append(replace(change, before=_said(own[0]), now=_said(own[1])))
    return found


def _of_the_house(before: RuleBook, now: RuleBook) -> Iterator[Change]:
    old, new = before.file, now.file
    if comparable(old.card_note) != comparable(new.card_note):
        title = Message("changes.card-note", "The note on the table card")
        none = _said(Message("changes.no-note", "There is no note."))
        sides = _said(old.card_note) or none, _said(new.card_note) or none
        yield Change("card-note", title, *sides, OWN_WORDS, by_its_words=False)
    if old.currency != new.currency:
        title = Message("changes.currency", "The currency")
        yield Change("currency", title, _said(old.currency), _said(new.currency), NOT_PLAYED)
    if sorted(old.chips) != sorted(new.chips):
        racks = (Listed(tuple(Money(c, f.currency) for c in sorted(f.chips))) for f in (old, new))
        was, is_now = map(_said, racks)
        yield Change("chips", Message("changes.chips", "The chips"), was, is_now, NOT_PLAYED)
    if old.exam != new.exam:
        exam = Message(
            "changes.exam", "Questions: {questions}. Minutes: {minutes}. Pass mark: {mark}."
        )
        was, is_now = (
            _said(exam.given(questions=e.questions, minutes=e.minutes, mark=e.pass_mark))
            for e in (old.exam, new.exam)
        )
        yield Change(
            "exam", Message("page.exam", "Exam"), was, is_now, NOT_PLAYED, by_its_words=False
        )
