"""Which mutants of the formal model some cases can tell from the model itself.

To play every case on every mutant would take days. So the sound model plays each hand once, and
notes each value that it works out. A mutant plays that hand only if its changed formula or table
gives another value for one of those, since otherwise all that it does is the same.
"""

import math
from collections import Counter, defaultdict
from functools import cache

from stud.formal.mutants import mutants
from stud.model.evaluation import FormalModel, Scope, Undefined
from stud.spec.formal import theories
from tests.conformance.alone.model_adapter import ModelAdapter

# The model remembers how it ranked a hand, and does not work that out again. So once a mutant of
# these theories has gone astray it plays every hand, except where ranking is cheap to do afresh.
_REMEMBERED = ("hands", "lows")
_BOARDS_ONLY = ("bring-in", "first-to-act", "legal-actions", "deal")
_RANKINGS = {}


@cache
def every_mutant():
    """By a name of its own. One formula may have the same change in two places."""
    found = {}
    for mutant in (mutant for theory in theories().values() for mutant in mutants(theory)):
        name = mutant.id
        while name in found:
            name += " (again)"
        found[name] = mutant
    return found


class _Suspect:
    def __init__(self, name):
        self.mutant = mutant = every_mutant()[name]
        self.name, self.theory = name, mutant.theory.name
        self.model = FormalModel({**theories(), self.theory: mutant.theory})
        if self.theory not in _REMEMBERED:
            self.model.memo = _RANKINGS
        self.in_a_table = mutant.theory.tables is not theories()[self.theory].tables
        changed = mutant.touches[0].rpartition(".")[0] if self.in_a_table else mutant.touches[0]
        self.place, self.plays_all = (self.theory, changed), False
        self.formula = Scope(self.model, mutant.theory, {})._closure(changed)

    def differs(self, noted):
        test = self._picks_another_row if self.in_a_table else self._gives_another_value
        try:
            return test(noted)
        except (Undefined, ValueError):
            return True

    def _gives_another_value(self, noted):
        formula = self.formula
        return any(formula(scope, given) != value for scope, given, value in noted)

    def _picks_another_row(self, noted):
        rows = self.mutant.theory.tables[self.place[1]].rows.items()
        return any(
            [id for id, row in rows if all(answers[q] in row.when[q] for q in row.when)] != [right]
            for answers, right in noted
        )


def _noting(model, places):
    """Have the model list each value that it works out at these places."""
    noted = {place: [] for place in places}

    def noting(work_out, note):
        def closure(scope, given):
            note((scope, given, value := work_out(scope, given)))
            return value

        return closure

    for theory, name in places:
        work_out = Scope(model, model.theories[theory], {})._closure(name)
        model.closures[theory][name] = noting(work_out, noted[theory, name].append)
    return noted


def _by_answers(name, noted):
    """For a table: each different set of answers to its questions, with the row that held."""
    table, found = noted[0][0].theory.tables[name], {}
    questions = sorted({asked for row in table.rows.values() for asked in row.when})

    def answer(scope, given, asked):
        try:
            return scope[(f"{name}.{asked}", *given) if asked in table.answers else asked]
        except Undefined:
            return None

    for scope, given, row in noted:
        found[tuple([answer(scope, given, asked) for asked in questions])] = row
    return [(dict(zip(questions, answers, strict=True)), row) for answers, row in found.items()]


def told_apart(names, hands, most_tries=math.inf):
    """For each of these mutants that fails a case which the sound model passes, that case.

    `hands` are lists of cases. A mutant that has gone astray in `most_tries` of them and still
    answered rightly is let go. One that plays every hand gets ten times as many.
    """
    waiting, tries, found = defaultdict(list), Counter(), {}
    for suspect in map(_Suspect, names):
        waiting[suspect.place].append(suspect)
    model = FormalModel(theories())
    noted = _noting(model, list(waiting))
    for cases in hands:
        if not any(waiting.values()):
            break
        model._scopes.clear()
        if afresh := cases[0].request["op"] in _BOARDS_ONLY:
            model.memo.clear()
        sound = ModelAdapter(model)
        replies = [sound.answer(case.request) for case in cases]
        for place, suspects in waiting.items():
            values = noted[place][:] if suspects else []
            if values and suspects[0].in_a_table:
                values = _by_answers(place[1], values)
            for suspect in [s for s in suspects if s.plays_all or (values and s.differs(values))]:
                suspect.plays_all = suspect.theory in _REMEMBERED and not afresh
                tries[suspect] += 0.1 if suspect.plays_all else 1
                if case := _first_failed(suspect, cases, replies):
                    found[suspect.name] = case
                if case or tries[suspect] >= most_tries:
                    suspects.remove(suspect)
        for values in noted.values():
            values.clear()
    return found


def _first_failed(suspect, cases, sound_replies):
    suspect.model._scopes.clear()
    adapter = ModelAdapter(suspect.model)
    for case, sound in zip(cases, sound_replies, strict=True):
        reply = adapter.answer(case.request)
        if reply != sound and case.is_answered_by(sound) and not case.is_answered_by(reply):
            return case
    return None
