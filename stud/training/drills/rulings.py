"""The drill on irregularities: one question for each ruling in the house's floor guide."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from random import Random

from stud.files.reading import DATA, read_toml
from stud.formal.decisions import Decision, Ruling
from stud.messages import Message, OwnWords
from stud.spec.citations import citation, rulings_book
from stud.spec.clauses import Clause, clauses
from stud.spec.schema import Model, require_known, validate
from stud.training.misconceptions import MISCONCEPTIONS
from stud.training.question import AnswerKind, Option, Question, QuestionStep, answer
from stud.training.question_context import QuestionContext

MOST_OPTIONS = 4
MOST_TABLES = 99

_SETTLED_BY = Message("step.ruling.settled-by", "The fact that settles this case: {circumstance}")
_CALLING = {
    True: Message("floor.call-now", "Call the floor before play goes on."),
    False: Message("floor.call-if", "Call the floor if anyone objects."),
}


class Misrulings(Model):
    why: str  # the idea behind the true rulings
    wrong: dict[str, str]  # by misconception: a ruling that no book gives, in any circumstances
    alike: tuple[tuple[str, ...], ...] = ()  # rows too near in sense to be set against each other


@cache
def misrulings() -> dict[str, Misrulings]:
    path = DATA / "docs" / "lessons" / "misrulings.toml"
    found = validate(dict[str, Misrulings], read_toml(path), str(path))
    require_known(found, clauses(), "", str(path))
    for clause, entry in found.items():
        require_known(entry.wrong, MISCONCEPTIONS, clause, str(path))
    return found


def false_rulings(clause: str) -> dict[Message, str]:
    """The rulings on a clause that no book gives, each with the misconception behind it."""
    wrong = misrulings()[clause].wrong
    return {Message(f"misruling.{clause}.{name}", says): name for name, says in wrong.items()}


def idea_behind(clause: str) -> Message:
    return Message(f"why.{clause}", misrulings()[clause].why)


def ruling_questions(context: QuestionContext, varied: bool = False) -> list[Question]:
    """A question for each ruling. The more facts a ruling depends on, the higher its level.

    The wrong choices are the most instructive ones or, if `varied`, any that there are.
    """
    rules, random = context.irregularities, context.random
    rows = [(table, ruling) for table in context.floor_guide.values() for ruling in table.rulings]
    rows.sort(key=lambda row: (len(row[1].conditions), len(row[0].rulings)))
    own = rulings_book(context.book, context.game)
    steps = [
        _own_ruling(rule.clause, rule.ruling, random) for rule in rules.values() if rule.ruling
    ]
    steps += [
        _rule_on(rules[table.clause].clause, table, row, own, random, varied) for table, row in rows
    ]
    return [Question(1 + 3 * at // len(steps), [step]) for at, step in enumerate(steps)]


def at_some_table(question: Question, random: Random) -> Question:
    """The question, set at a numbered table.

    Seats, sums or cards that were added at random could change which ruling is right.
    """
    (step,) = question.steps
    where = Message("step.ruling.table", "You are dealing at table {number}.")
    story = [where.given(number=random.randint(1, MOST_TABLES)), *step.story]
    return replace(question, steps=[replace(step, story=story)])


def rule_on_the_case(
    context: QuestionContext, clause: str, facts: Mapping[str, bool]
) -> tuple[QuestionStep, Ruling | None]:
    """Ask for the ruling on one case, and give its row too unless the ruling is the house's own.

    `facts` answers the floor guide's questions, and those that it leaves out are answered no.
    """
    rule = context.irregularities[clause]
    if rule.ruling:
        return _own_ruling(rule.clause, rule.ruling, context.random), None
    decision = context.floor_guide[clause]
    taken = {pair for ruling in decision.rulings for pair in ruling.row.when.items()}
    # The book settles a question that its rows answer only one way.
    open_questions = {asked for asked, _ in taken if {(asked, (True,)), (asked, (False,))} <= taken}
    (ruling,) = (
        ruling
        for ruling in decision.rulings
        if all(
            facts.get(q, False) in ruling.row.when[q] for q in open_questions & {*ruling.row.when}
        )
    )
    own = rulings_book(context.book, context.game)
    return _rule_on(rule.clause, decision, ruling, own, context.random), ruling


def _own_ruling(clause: Clause, ruling: OwnWords, random: Random) -> QuestionStep:
    """Nothing can tell which other choices agree with a house's words, so its words are asked for.

    No book's ruling is among the choices, since a house often only rewords one.
    """
    others = [says for says in false_rulings(clause.id) if says.english != ruling.nearest("en")]
    wrong = others[: MOST_OPTIONS - 1]
    options: list[Option] = [ruling, *wrong]
    why = Message("why.own-ruling", "The house’s own ruling stands in place of any book’s.")
    return QuestionStep(
        prompt=Message("step.ruling.own", "Which of these is the house’s own ruling, as written?"),
        kind=AnswerKind.OPTION,
        scene=None,
        story=[clause.texts[""]],
        options=random.sample(options, len(options)),
        right=[answer(ruling)],
        reasons=[why],
        clause=clause.id,
    )


def _rule_on(
    clause: Clause,
    decision: Decision,
    ruling: Ruling,
    own: str,
    random: Random,
    varied: bool = False,
) -> QuestionStep:
    says = ruling.row.says
    others = {other.row.says: other for other in _other_rulings(decision, ruling)}
    siblings = dict.fromkeys(others, "circumstance-overlooked")
    offered = [*siblings.items(), *false_rulings(clause.id).items()]
    if varied:
        random.shuffle(offered)
    wrong = dict(offered[: MOST_OPTIONS - 1])
    settled_by = [_SETTLED_BY.given(circumstance=fact) for fact in ruling.conditions[-1:]]
    return QuestionStep(
        prompt=Message("step.ruling.prompt", "What is the ruling?"),
        kind=AnswerKind.OPTION,
        scene=None,
        story=[clause.texts[""], *ruling.conditions],
        options=random.sample([says, *wrong], len(wrong) + 1),
        right=[answer(says)],
        tempting=[(name, answer(option)) for option, name in wrong.items()],
        asides={option: _contrast(ruling, others[option]) for option in wrong if option in others},
        reasons=[idea_behind(clause.id), *settled_by, *_where_next(ruling, own)],
        clause=clause.id,
    )


def _where_next(ruling: Ruling, own: str) -> list[Message]:
    """When to call the floor, and where the ruling comes from."""
    reasons = [_CALLING[ruling.row.calls_the_floor]]
    if source := citation(ruling.row.cites, own):
        reasons.append(Message("step.ruling.source", "Source: {source}.", source=source))
    return reasons


def _contrast(ruling: Ruling, chosen: Ruling) -> list[Message]:
    """A sentence on the first fact in which the case of the `chosen` ruling differs."""
    differing = [case for case in chosen.conditions if case not in ruling.conditions]
    elsewhere = Message(
        "step.ruling.other-case",
        "Your choice is the ruling for another case, in which the answer differs: {circumstance}",
    )
    return [elsewhere.given(circumstance=case) for case in differing[:1]]


def _other_rulings(decision: Decision, ruling: Ruling) -> list[Ruling]:
    """The decision's other rulings to offer as choices, with no two alike in words or sense."""
    groups = misrulings()[decision.clause].alike

    def differ(one: Ruling, other: Ruling) -> bool:
        alike = any({one.id, other.id} <= {*group} for group in groups)
        return not alike and one.row.says.english != other.row.says.english

    offered = [ruling]
    for other in decision.rulings:
        if all(differ(other, earlier) for earlier in offered):
            offered.append(other)
    return offered[1:]
