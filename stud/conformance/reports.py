"""A run's summary for programs, for a CI server and for people."""

import json
import re
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from stud.cases.phrasebook import phrasebook
from stud.cases.writing import feature_text
from stud.conformance.case import Case
from stud.conformance.protocol import EXTRAS, Json
from stud.conformance.session import Result, Verdict
from stud.conformance.summary import Summary
from stud.conformance.to_scenario import play_steps, setup_steps
from stud.conformance.untested import why_unsupported
from stud.files.writing import head_of
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.play.actions import decode_cards
from stud.play.view import Place
from stud.reports.pages import render
from stud.spec.applicable_clauses import text_of
from stud.spec.clauses import clauses
from stud.spec.games import GAMES

MOST_DRAWN = 10  # failures of one clause. The page lists the rest
MOST_DECLINED = 5  # of an adapter's own reasons. The JSON has them all

_TEMPLATES = Path(__file__).parent / "templates"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_OUR_JUNIT = re.compile(
    r'<\?xml [^>]*>\n<testsuites>\n  <testsuite name="[^"]*" tests="\d+" failures="\d+" '
    r'errors="\d+" skipped="\d+">\n    <(?:system-(?:out|err)|testcase classname="'
    rf'(?:{"|".join(GAMES)})\.[a-z-]+" name=)'
)
UNEXPECTED_PASS = Message("conform.surprise", "It is listed as a known failure, but it passed.")


def totals(summary: Summary) -> Message:
    line = Message(
        "conform.totals",
        "Cases: {total}. Passed: {passed}. Failed: {failed}. Errors: {errors}. "
        "Timed out: {timeouts}. Unsupported: {unsupported}. Excused: {excused}. "
        "Not run: {not_run}.",
    )
    return line.given(**{name: Decimal(count) for name, count in summary.counts.items()})


def omissions(summary: Summary) -> list[Message]:
    """What was not tested and why, and then a warning. Nothing after a run of everything."""
    declined = [entry for entry in summary.untested if entry.kind == "declined"]
    lines = [entry.message for entry in summary.untested if entry not in declined[MOST_DECLINED:]]
    if others := sum(entry.cases for entry in declined[MOST_DECLINED:]):
        more = Message("conform.other-reasons", "Not supported for other reasons. Cases: {number}.")
        lines.append(more.given(number=Decimal(others)))
    if summary.only:
        chosen = Message("conform.untested-only", "Not tested: every case outside --only {names}.")
        lines.append(chosen.given(names=summary.only))
    if summary.is_partial:
        partial = Message("conform.partial", "This run tested only a part of the rule book.")
        lines.append(partial)
    return lines


def rule_of(summary: Summary, result: Result) -> tuple[Message, Message]:
    """The title and the text of the clause that a failure breaks."""
    clause, game = clauses()[str(result.clause)], result.case.request["game"]
    return clause.title, text_of(clause, summary.book, clause.game_for(game))


def difference(result: Result) -> Message:
    said = Message("conform.difference", "The rules give {expected}, and the engine {got}.")
    return said.given(expected=json.dumps(result.case.answer), got=json.dumps(result.reply))


def scenario(summary: Summary, language: Language) -> str | None:
    title = Message("conform.scenario", "The smallest hand on which the engine differs")
    return feature_text(title, summary.scenario, language) if summary.scenario else None


def places_of(case: Case) -> Iterator[tuple[Place, str]]:
    """Who holds which cards in a request, each with the rest of what the request says of them."""
    request = case.request
    for number, cards in enumerate(request.get("hands", ())):
        yield Place("hand", number, decode_cards(cards)), ""
    held = [*request.get("boards", ()), *([card] for card in request.get("upcards", ()))]
    for seat in range(len(request.get("stacks", ()))):
        dealt = (a["cards"] for a in request["actions"] if a["do"] == "deal" and a["seat"] == seat)
        held.append([card for cards in dealt for card in cards])
    for number, cards in enumerate(held):
        yield Place("seat", number, decode_cards(cards)), ""
    for number, seat in enumerate(request.get("seats", ())):
        yield Place("seat", number, decode_cards(seat["cards"] or ())), _rest(seat)
    for number, spot in enumerate(request.get("spots", ())):
        yield Place("spot", number, decode_cards(spot["cards"])), _rest(spot)
    if "dealer" in request:
        # These terms may be a scenario's own, and so are not to be found in the rule book.
        terms = {k: v for k, v in request["rules"].items() if k.replace("_", "-") in EXTRAS}
        rest = {"meter": request["meter"]} | ({"rules": terms} if terms else {})
        yield Place("dealer", cards=decode_cards(request["dealer"])), json.dumps(rest)


def _rest(entry: Json) -> str:
    return json.dumps({key: value for key, value in entry.items() if key != "cards"})


def story_of(case: Case, language: Language) -> tuple[list[str], list[str]]:
    """The table, and each action, in words."""
    if "actions" not in case.request:
        return [], []
    phrases = phrasebook(language)
    table, play = (
        [phrases[step.template].write(step.values) for step in steps]
        for steps in (setup_steps(case.request), play_steps(case))
    )
    return table, play


def as_json(summary: Summary) -> Json:
    english = Language(ENGLISH)

    def entry(result: Result) -> Json:
        return {
            "case": result.case.id,
            "clause": result.clause,
            "verdict": "unexpected-pass"
            if result.verdict is Verdict.PASS
            else result.verdict.value,
            "request": result.case.sent,
            "expected": result.case.answer,
            "got": result.reply,
            "cause": result.cause and english.say(result.cause),
            "rerun": summary.rerun(result),
        }

    failures = [result for group in summary.by_clause.values() for result in group]
    return {
        **summary.counts,
        "adapter": summary.adapter.model_dump(exclude={"id"}),
        "rules": summary.book.source,
        "failures": [entry(result) for result in (*failures, *summary.unexpected_passes)],
        "breakdowns": [entry(result) for result in summary.breakdowns],
        "partial": summary.is_partial,
        "untested": [
            {"kind": u.kind, "name": u.name, "games": u.games, "cases": u.cases}
            | {"why": english.say(u.why)}
            for u in summary.untested
        ],
        "stopped_by": summary.stopped_by and english.say(summary.stopped_by),
        "scenario": scenario(summary, english),
        "log": summary.log,
    }


def as_junit(summary: Summary, language: Language) -> str:
    def add(parent: ET.Element, tag: str, text: str = "", **attributes: object) -> ET.Element:
        said = {name: _NOT_IN_XML.sub("\ufffd", language.say(v)) for name, v in attributes.items()}
        element = ET.SubElement(parent, tag, said)
        element.text = _NOT_IN_XML.sub("\ufffd", text) or None
        return element

    counts, root = summary.counts, ET.Element("testsuites")
    suite = add(
        root,
        "testsuite",
        name=summary.engine,
        tests=counts["total"],
        failures=counts["failed"],
        errors=counts["errors"] + counts["timeouts"] + counts["not_run"],
        skipped=counts["unsupported"] + counts["excused"],
    )
    for result in summary.results:
        request, verdict = result.case.request, result.verdict
        case = add(
            suite, "testcase", classname=f"{request['game']}.{request['op']}", name=result.case.id
        )
        if summary.is_unexpected_pass(result):
            add(case, "failure", type="unexpected-pass", message=UNEXPECTED_PASS)
        elif summary.is_excused(result) or verdict is Verdict.UNSUPPORTED:
            word = "excused" if summary.is_excused(result) else verdict.value
            add(case, "skipped", language.say(why_unsupported(result) or ""), message=word)
        elif verdict is Verdict.FAIL:
            add(
                case,
                "failure",
                summary.rerun(result),
                type=result.clause,
                message=difference(result),
            )
        elif verdict is not Verdict.PASS:
            cause = result.cause or summary.stopped_by
            add(case, "error", summary.rerun(result), type=verdict.value, message=cause)
    if lines := omissions(summary):
        add(suite, "system-out", "\n".join(map(language.say, lines)))
    add(suite, "system-err", summary.log)
    ET.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ET.tostring(root, encoding="unicode")}\n'


def is_junit(path: Path) -> bool:
    """Whether `as_junit` wrote the file, and not another tool."""
    return bool(_OUR_JUNIT.match(head_of(path)))


def as_html(summary: Summary, language: Language) -> str:
    helpers = (totals, omissions, rule_of, difference, scenario, places_of, story_of)
    return render(
        _TEMPLATES / "report.html.jinja",
        language,
        summary=summary,
        MOST_DRAWN=MOST_DRAWN,
        UNEXPECTED_PASS=UNEXPECTED_PASS,
        **{helper.__name__: helper for helper in helpers},
    )
