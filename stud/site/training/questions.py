"""A game's questions, as the files that its drills, quiz, simulator and exams load."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from stud.common.money import CENT, Percent
from stud.engine import caribbean, poker
from stud.engine.caribbean import MeterShare, Odds
from stud.hands.cards import Card
from stud.hands.high import Category
from stud.i18n.explain import Narrator
from stud.i18n.language import Alternatives, Language
from stud.messages import Capitalized, Listed, Message, OwnWords, Plural
from stud.reports.card_art import card_code
from stud.site.pictures import Painter, Picture, held_up
from stud.site.script_data import as_json, page_of
from stud.site.training.packing import packed, unpacked, without_empty
from stud.spec.applicable_clauses import ApplicableClause, applicable_clauses
from stud.spec.books import RuleBook
from stud.training.chips import can_make, chips_of
from stud.training.course import IRREGULARITIES, drill, hands_to_deal, lessons_of
from stud.training.exam import Paper, game_of
from stud.training.misconceptions import MISCONCEPTIONS
from stud.training.question import Answer, AnswerKind, Pick, Question, QuestionStep, Reason, answer
from stud.training.steps.watching import STOP_THE_PLAY

DEAL, PRACTICE_EXAM = "deal", "practice-exam"
QUIZ_SHARE = 10  # the quiz has one in so many questions of a drill's two easier levels
_BEFORE, _AFTER = "(window.STUD_SETS??=[]).push(", ");\n"  # a set, in its file
_NOT_FOR_PLAYERS = (
    IRREGULARITIES,
    "mistakes",
    "stub",
    "odd-chip",
    "take-the-rake",
    "procedure",
    "envy",
)


def question_files(book: RuleBook, game: str, spoken: Sequence[Language]) -> dict[str, str]:
    """The text of each of a game's question files in each language, by its path in the site."""
    return set_files(book, game, question_sets(book, game), spoken)


def set_files(
    book: RuleBook,
    game: str,
    sets: Iterable[tuple[str, Mapping[str, Any]]],
    spoken: Sequence[Language],
) -> dict[str, str]:
    """The text of each named set of a game's questions in each language, by its path."""
    files = {}
    for name, data in sets:
        parts = packed(data)
        for language in spoken:
            text = as_json(parts, replace(language, currency=book.currency_of(game)))
            path = f"{language.code}/{game}/data/{name}.js"
            files[path] = f"{_BEFORE}{text}{_AFTER}"
    return files


def read_set(path: Path) -> dict[str, Any]:
    return parse_set(path.read_text(encoding="utf-8"))


def parse_set(text: str) -> dict[str, Any]:
    """The `questions`, `example` and `clauses` in a built site's file, as far as it has them."""
    return dict(unpacked(json.loads(text.removeprefix(_BEFORE).removesuffix(_AFTER))))


def ids_in(site: Path) -> set[str]:
    """The id of every question in the folder of one language of a built site."""
    paths = [*site.glob("*/data/drill-*.js"), *site.glob(f"*/data/{DEAL}.js")]
    sets = (read_set(path) for path in paths)
    return {
        q["id"] for each in sets for q in (*each.get("questions", ()), each.get("example")) if q
    }


def question_sets(book: RuleBook, game: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each of a game's sets of questions, by the name of its file."""
    yield from drill_sets(book, game)
    yield from deal_sets(book, game)


def drill_sets(book: RuleBook, game: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A set for each drill, and then the practice exam and the quiz, which draw on them."""
    book = book.at_venue("live")
    rules, chips = applicable_clauses(book, game), chips_of(book)
    exam, quiz = [], []
    for lesson in lessons_of(book, game):
        made, skill = drill(book, game, lesson), f"{game}/{lesson.id}"
        questions = [question_data(question, skill, chips) for question in made.questions]
        example = question_data(made.example, skill, chips)
        yield f"drill-{lesson.id}", _set(book, game, rules, questions, example)
        exam += [question_data(question, skill, chips) for question in made.for_the_practice_exam]
        if lesson.id not in _NOT_FOR_PLAYERS:
            for level in (1, 2):
                easier = [question for question in questions if question["level"] == level]
                quiz += easier[: max(len(easier) // QUIZ_SHARE, 2)]
    for name, asked in ((PRACTICE_EXAM, exam), ("quiz", quiz)):
        yield name, _set(book, game, rules, asked)


def deal_sets(book: RuleBook, game: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The one set of whole hands to deal."""
    book, chips = book.at_venue("live"), chips_of(book)
    hands = [question_data(hand, f"{game}/{DEAL}", chips) for hand in hands_to_deal(book, game)]
    yield DEAL, _set(book, game, applicable_clauses(book, game), hands)


def paper_data(book: RuleBook, paper: Paper) -> dict[str, Any]:
    """An exam's `questions` in order, with their answers, and the `clauses` of each game.

    The clauses are kept by game, since one clause may read differently in two games.
    """
    book = book.at_venue("live")
    chips = chips_of(book)
    questions = [question_data(question, skill, chips) for skill, question in paper]
    clauses = {}
    for game in dict.fromkeys(game_of(skill) for skill, _ in paper):
        own = [question for question in questions if game_of(question["skill"]) == game]
        clauses[game] = _set(book, game, applicable_clauses(book, game), own)["clauses"]
    return {"questions": questions, "clauses": clauses}


def paper_in(book: RuleBook, data: Mapping[str, Any], language: Language) -> dict[str, Any]:
    """`paper_data` as plain JSON values: in one language, and each game in its own currency.

    As in the site's files, empty values are left out.
    """

    def said(part: object, game: str) -> Any:
        text = as_json(part, replace(language, currency=book.currency_of(game)))
        return json.loads(text, object_hook=without_empty)

    return {
        "questions": [said(each, game_of(each["skill"])) for each in data["questions"]],
        "clauses": {game: said(cited, game) for game, cited in data["clauses"].items()},
    }


def _set(
    book: RuleBook,
    game: str,
    rules: Mapping[str, ApplicableClause],
    questions: list[Picture],
    example: Picture | None = None,
) -> dict[str, Any]:
    steps = [step for question in filter(None, [*questions, example]) for step in question["steps"]]
    cited = {clause for step in steps for clause in _cited_in(step)}
    clauses = links(game, rules, cited)
    for id, link in clauses.items():
        if rows := _rows_of(book, rules[id].clause.table):
            link.append(rows)
    return {"questions": questions, "example": example, "clauses": clauses}


def _rows_of(book: RuleBook, table: str | None) -> list[tuple[object, object]]:
    """A table of odds, prizes or fees, to be quoted with the clause that refers to it."""
    rules, hands = book.caribbean, list(reversed(Category))
    if table == "pays":
        return [(Capitalized(hand), _prize(Odds(rules.pays[hand]))) for hand in hands]
    if table == "jackpot":
        prizes = rules.jackpot_bet.prizes
        return [(Capitalized(hand), _prize(prizes[hand])) for hand in hands if hand in prizes]
    if table == "exchange" and rules.exchange:
        cards = Plural("step.rows.cards", "{count} card", "{count} cards")
        antes = Plural("step.rows.antes", "{count} ante", "{count} antes")
        fees = enumerate(rules.exchange.fees, 1)
        return [(cards.given(count=count), antes.given(count=fee)) for count, fee in fees]
    rows: list[tuple[object, object]] = []
    for bet in rules.side_bets.values() if table in ("envy", "side-bets") else ():
        listed = bet.envy if table == "envy" else {} if bet.id == caribbean.JACKPOT else bet.prizes
        row = Message("step.rows.side-bet", "{category} ({name})", name=bet.name)
        rows += [
            (row.given(category=Capitalized(hand)), _prize(listed[hand]))
            for hand in hands
            if hand in listed
        ]
    return rows


def _prize(prize: int | MeterShare | Odds) -> object:
    if isinstance(prize, Odds):
        return Message("cell.odds", "{odds} to 1", odds=prize.to_one)
    if isinstance(prize, MeterShare):
        return Message("page.share", "{percent} of the meter", percent=Percent(prize.percent))
    return prize * CENT


def _cited_in(step: Picture) -> Iterator[str]:
    yield step["clause"]
    asides = (reason for _, reasons in step["asides"] for reason in reasons)
    yield from (clause for _, clause in (*step["reasons"], *asides, *step["parts"]))


def links(game: str, rules: Mapping[str, ApplicableClause], cited: Iterable[str]) -> dict[str, Any]:
    """Each clause's title, address and text, and the house's note on it."""
    return {
        id: [rules[id].clause.title, f"{game}/{page_of(rules[id])}", rules[id].text, rules[id].note]
        for id in sorted(rules.keys() & cited)
    }


def question_data(question: Question, skill: str, chips: tuple[int, ...] = ()) -> Picture:
    pictures: dict[int, Picture | None] = {}
    steps = []
    for step in question.steps:
        if id(step.scene) not in pictures:
            pictures[id(step.scene)] = _picture(step)
        shown = {"table": pictures[id(step.scene)], "chips": _rack(step, chips)}
        steps.append(_step_data(step) | shown)
    data = {"id": question.id, "skill": skill, "level": question.level, "steps": steps}
    watched = any(STOP_THE_PLAY in step.options for step in question.steps)
    return data | {"openEnded": watched or None}


def _rack(step: QuestionStep, chips: tuple[int, ...]) -> list[tuple[int, Decimal, int]]:
    """The chips with which a payout is built: none if they cannot make it."""
    sums = (pick for right in step.right for pick in right if isinstance(pick, Decimal))
    if not (step.payout and all(can_make(int(each / CENT), chips) for each in sums)):
        return []
    return [(cents, cents * CENT, int(cents * CENT)) for cents in chips]


def _picture(step: QuestionStep) -> Picture | None:
    painter = Painter(Narrator(step.chip))
    if isinstance(step.scene, caribbean.Table):
        picture = painter.as_seen(step.scene, step.scene)
        # A spot whose ante has been taken may still have cards or a side bet.
        for seat, spot in zip(picture["seats"], step.scene.spots, strict=True):
            if spot != caribbean.Spot():
                seat["state"] = None
        return picture
    if isinstance(step.scene, poker.Hand):
        picture = painter.picture(step.scene)
        for seat in picture["seats"]:  # a dealer is not told whose turn it is
            seat["state"] = seat["state"] if seat["state"] != "turn" else None
        return picture
    return held_up(step.scene) if step.scene else None


def _step_data(step: QuestionStep) -> Picture:
    def chain(reasons: Iterable[Reason]) -> list[tuple[Message, str]]:
        return [(step.told(reason), getattr(reason, "clause", step.clause)) for reason in reasons]

    quoted = {wrong: step.rules_for(wrong) for wrong in step.slips}
    return {
        "prompt": step.prompt,
        "way": step.kind.value,
        "story": [step.told(event) for event in step.story],
        "settled": list(step.settled),
        "focus": step.focus,
        "closeUp": _is_about_one_spot(step) or None,
        "options": [Capitalized(option) for option in step.options],
        "right": [_key(step, right) for right in step.right],
        "answer": step.verdict or Listed((Alternatives(map(step.worded, step.right)),)),
        "slips": [(_key(step, wrong), names) for wrong, names in step.slips.items()],
        # Only where a cause is not worded as its misconception usually is.
        "causes": [
            (_key(step, wrong), [cause.sentence for cause in causes])
            for wrong, causes in step.causes.items()
            if any(cause.sentence != MISCONCEPTIONS[cause.name] for cause in causes)
        ],
        "deciding": sorted(map(card_code, step.deciding)),
        "reasons": chain(step.reasons),
        "asides": [(_key(step, answer(pick)), chain(more)) for pick, more in step.asides.items()],
        # Where a wrong answer calls for other rules than `clause`: by answer, and by pick.
        "rules": [
            (_key(step, wrong), ids)
            for wrong, ids in quoted.items()
            if ids != [step.clause] or step.parts
        ],
        "parts": [(_key(step, answer(pick)), id) for pick, id in step.parts.items()],
        "clause": step.clause,
        "spoiled": bool(step.verdict) or None,
    }


def _is_about_one_spot(step: QuestionStep) -> bool:
    """Whether the other spots of a Caribbean Stud table may be drawn small, to fit a phone."""
    if not isinstance(step.scene, caribbean.Table) or step.kind.startswith("seat"):
        return False
    cited = {getattr(reason, "clause", None) for reason in step.reasons}
    return (step.focus is not None or bool(step.deciding)) and "jackpot.two-winners" not in cited


def _key(step: QuestionStep, picks: Answer) -> str:
    """An answer as the string by which `question-step.js` compares answers."""

    def spelt(pick: Pick) -> str:
        match pick:
            case Card():
                return card_code(pick)
            case Message() | OwnWords():
                return f"option:{step.options.index(pick)}"
            case int() if step.kind is not AnswerKind.COUNT:
                return f"seat:{pick}"
        return f"number:{(pick / CENT).normalize():f}"

    return " ".join(sorted(map(spelt, picks)))
