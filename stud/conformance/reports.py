"""A run in words, which every kind of report shares, and as a web page."""

import json
import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from itertools import groupby
from pathlib import Path

from stud.cases.model import Step
from stud.cases.phrasebook import phrasebook
from stud.cases.writing import feature_text
from stud.conformance.case import Case
from stud.conformance.coverage import ClauseResult
from stud.conformance.digests import digest_of_rules
from stud.conformance.protocol import EXTRAS, Json
from stud.conformance.session import Result
from stud.conformance.stepwise_scenarios import round_setup, round_steps
from stud.conformance.summary import Summary
from stud.conformance.to_scenario import play_steps, setup_steps
from stud.i18n.language import Alternatives, Language
from stud.i18n.names import place_name
from stud.messages import Message
from stud.play.actions import decode_cards
from stud.play.view import Place
from stud.reports.pages import render
from stud.spec.applicable_clauses import text_of
from stud.spec.clauses import clauses

MOST_DRAWN = 10  # failures of one clause
MOST_LISTED = 100  # on the page, of any one kind. The JSON has them all
MOST_DECLINED = 5  # of an adapter's own reasons. The JSON has them all

_TEMPLATES = Path(__file__).parent / "templates"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
UNEXPECTED_PASS = Message("conform.surprise", "It is listed as a known failure, but it passed.")
PARTIAL = Message("conform.partial", "This run tested only a part of the rule book.")
OUTCOMES = {
    "stopped": Message("conform.result-stopped", "Stopped early"),
    "failed": Message("conform.result-failed", "Failed"),
    "known-failures": Message("conform.result-known", "Known failures"),
    "partial": Message("conform.result-partial", "Partial run"),
    "passed": Message("conform.result-passed", "Whole suite passed"),
}
_STANDINGS = {
    "passed": Message("conform.clause-passed", "Passed"),
    "failed": OUTCOMES["failed"],
    "not-tested": Message("conform.clause-untested", "Not tested"),
}


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


def title_of(summary: Summary) -> Message:
    title = Message("conform.title", "{engine} against the rule book “{book}”")
    return title.given(engine=summary.engine, book=summary.book.title)


def totals(summary: Summary) -> Message:
    line = Message(
        "conform.totals",
        "Cases: {total}. Passed: {passed}. Failed: {failed}. Errors: {errors}. "
        "Timed out: {timeouts}. Unsupported: {unsupported}. Excused: {excused}. "
        "Not run: {not_run}.",
    )
    return line.given(**{name: Decimal(count) for name, count in summary.counts.items()})


def omissions(summary: Summary) -> list[Message]:
    """Which cases were not answered, and why."""
    declined = [entry for entry in summary.untested if entry.kind == "declined"]
    lines = [entry.message for entry in summary.untested if entry not in declined[MOST_DECLINED:]]
    if others := sum(entry.cases for entry in declined[MOST_DECLINED:]):
        more = Message("conform.other-reasons", "Not supported for other reasons. Cases: {number}.")
        lines.append(more.given(number=Decimal(others)))
    if summary.only:
        chosen = Message("conform.untested-only", "Not tested: every case outside --only {names}.")
        lines.append(chosen.given(names=summary.only))
    if summary.mode == "fuzz":
        lines.append(
            Message("conform.untested-fuzz", "Not tested: the suite. These were random hands.")
        )
    return lines


def clause_totals(summary: Summary) -> Iterator[Message]:
    """How many clauses were tested, and what would test more of them."""
    counts, total = summary.clause_counts, len(summary.clauses)
    line = Message(
        "conform.clause-totals",
        "Clauses tested: {number} of {total}. Passed: {passed}. Failed: {failed}. "
        "Not tested: {skipped}.",
    )
    passed, failed, untested = counts["passed"], counts["failed"], counts["not-tested"]
    yield line.given(
        number=passed + failed, total=total, passed=passed, failed=failed, skipped=untested
    )
    if beyond := sum(not (row.cases or row.operations()) for row in summary.clauses):
        outside = Message(
            "conform.beyond-reach",
            "Clauses that no operation can test, such as the floor’s rulings: {number}.",
        )
        yield outside.given(number=beyond)
    more = Message(
        "conform.would-test", "The operation “{name}” would test more clauses: up to {number}."
    )
    yield from (more.given(name=name, number=count) for name, count in summary.more_by_operation)


def closing_lines(summary: Summary) -> list[Message]:
    """All that a reader must know of how much the run tested."""
    lines = [*omissions(summary), *clause_totals(summary)]
    if count := summary.counts["excused"]:
        excused = Message(
            "conform.excused", "This is not a pass. Known failures that were excused: {number}."
        )
        lines.append(excused.given(number=Decimal(count)))
    return [*lines, PARTIAL] if summary.is_partial else lines


def notes_on(row: ClauseResult, declared: Collection[str]) -> Iterator[Message]:
    """What limits the verdict on a clause."""
    if row.cases and row.untested_games:
        partly = Message("conform.not-in-games", "Not tested in {names}.")
        yield partly.given(names=row.untested_games)
    elif not row.cases:
        yield _why_untested(row.operations(), declared)
    if row.unanswered:
        broken = Message("conform.unanswered", "Errors and time-outs: {number}.")
        yield broken.given(number=Decimal(row.unanswered))


def _why_untested(operations: list[str], declared: Collection[str]) -> Message:
    if not operations:
        return Message("conform.outside", "Outside the protocol.")
    if any(operation in declared for operation in operations):
        return Message("conform.no-case-of-it", "No answered case exercises it.")
    needs = Message("conform.needs-operation", "It needs the operation {names}.")
    return needs.given(names=Alternatives(operations))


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
    if request["op"] == "round":
        yield from _places_of_the_last_deal(case)
    if request["op"] == "deal":
        yield Place("dealer"), json.dumps({key: request[key] for key in ("street", "folded")})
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
        rest = {"meter": request["meter"]} | _extra_terms(request)
        yield Place("dealer", cards=decode_cards(request["dealer"])), json.dumps(rest)


def _places_of_the_last_deal(case: Case) -> Iterator[tuple[Place, str]]:
    for table in [table for table in case.reference.tables if table.dealer][-1:]:
        yield from ((Place("spot", n, table.spots[n].cards), "") for n in table.anted_spots)
        yield Place("dealer", cards=table.dealer), ""


def _extra_terms(request: Json, *but: str) -> Json:
    """These may be a scenario's own, and so are not to be found in the rule book."""
    keys = (key for key in request["rules"] if key.replace("_", "-") in EXTRAS and key not in but)
    terms = {key: request["rules"][key] for key in keys}
    return {"rules": terms} if terms else {}


def _rest(entry: Json) -> str:
    return json.dumps({key: value for key, value in entry.items() if key != "cards"})


def story_of(case: Case, language: Language) -> tuple[list[str], list[str]]:
    """The table, and each action, in words."""
    request, phrases = case.request, phrasebook(language)

    def said(step: Step) -> str:
        return phrases[step.template].write(step.values)

    if request["op"] == "round":
        table = list(map(said, round_setup(request, "live_table" in request["rules"])))
        if terms := _extra_terms(request, "meter", "live_table"):
            table.append(json.dumps(terms))
        return table, ["; ".join(map(said, steps)) for steps in round_steps(case)]
    if "actions" not in request:
        return [], []
    return list(map(said, setup_steps(request))), list(map(said, play_steps(case)))


def story_lines(case: Case, language: Language) -> Iterator[str]:
    """A case as plain text: its table and its numbered actions, or else who holds which cards."""
    table, play = story_of(case, language)
    if table:
        yield "; ".join(table)
    yield from (f"{index:2} {line}" for index, line in enumerate(play))
    for place, note in () if table or play else places_of(case):
        name, cards = map(language.say, (place_name(place), place.cards))
        yield " ".join(filter(None, (f"{name}:", cards, note)))


def as_html(summary: Summary, language: Language) -> str:
    helpers = (
        title_of, totals, closing_lines, notes_on, rule_of, difference, scenario, places_of,
        story_of, digest_of_rules, Decimal,
    )  # fmt: skip
    topics = groupby(summary.clauses, key=lambda row: row.clause.topic)
    return render(
        _TEMPLATES / "report.html.jinja",
        language,
        summary=summary,
        topics=[(topic, list(rows)) for topic, rows in topics],
        MOST_DRAWN=MOST_DRAWN,
        MOST_LISTED=MOST_LISTED,
        OUTCOMES=OUTCOMES,
        STANDINGS=_STANDINGS,
        UNEXPECTED_PASS=UNEXPECTED_PASS,
        **{helper.__name__: helper for helper in helpers},
    )
