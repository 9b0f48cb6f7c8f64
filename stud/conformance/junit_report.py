"""A run as JUnit XML. Each text is in its element's body, since GitLab ignores `message`."""

import re
import xml.etree.ElementTree as ET
from collections import Counter
from pathlib import Path

from stud.conformance import reports
from stud.conformance.session import CaseVerdict, Result
from stud.conformance.summary import Summary
from stud.conformance.untested import why_unsupported
from stud.files.writing import head_of
from stud.i18n.language import Language
from stud.spec.games import GAMES

# Of the failures of one clause, or the cases left out for one reason, so many are told in full.
# GitLab takes no file above 30 MB.
MOST_TOLD = 10

_OUR_JUNIT = re.compile(
    r'<\?xml [^>]*>\n<testsuites>\n  <testsuite name="[^"]*" tests="\d+" failures="\d+" '
    r'errors="\d+" skipped="\d+"(?: timestamp="[^"]*")?>\n    <(?:system-(?:out|err)'
    r'|properties>\n      <property name="stud_version"'
    rf'|testcase classname="(?:{"|".join(GAMES)})\.[a-z-]+" name=)'
)


def is_junit(path: Path) -> bool:
    """Whether `as_junit` wrote the file, and not another tool."""
    return bool(_OUR_JUNIT.match(head_of(path)))


def _add(parent: ET.Element, tag: str, text: str = "", **attributes: object) -> ET.Element:
    safe = {name: reports.fit_for_xml(str(value)) for name, value in attributes.items()}
    element = ET.SubElement(parent, tag, safe)
    element.text = reports.fit_for_xml(text) or None
    return element


def as_junit(summary: Summary, language: Language) -> str:
    counts, root = summary.counts, ET.Element("testsuites")
    skipped = counts["unsupported"] + counts["excused"]
    suite = _add(
        root,
        "testsuite",
        name=summary.engine,
        tests=counts["total"],
        failures=counts["failed"],
        errors=counts["errors"] + counts["timeouts"] + counts["not_run"],
        skipped=skipped,
        timestamp=f"{summary.date:%Y-%m-%dT%H:%M:%S}",
    )
    facts = {"stud_version": summary.version, "rules": summary.book.source, "suite": summary.suite}
    properties = _add(suite, "properties")
    for name, value in (facts | {"result": summary.outcome}).items():
        _add(properties, "property", name=name, value=value)
    told = {r.case.id for group in summary.by_clause.values() for r in group[:MOST_TOLD]}
    left_out = Counter[object]()
    for result in summary.results:
        request, id = result.case.request, result.case.id
        case = _add(suite, "testcase", classname=f"{request['game']}.{request['op']}", name=id)
        if result.verdict is CaseVerdict.UNSUPPORTED:
            left_out[reason := result.missing or result.cause] += 1
            why = why_unsupported(result) if left_out[reason] <= MOST_TOLD else ""
            _add(case, "skipped", language.say(why), message=result.verdict.value)
        else:
            _add_verdict(case, summary, result, language, in_full=id in told)
    closing = "\n".join(map(language.say, reports.closing_lines(summary)))
    _add(suite, "system-out", closing)
    _add(suite, "system-err", summary.log)
    if summary.is_partial and not skipped:
        # A server shows only test cases, and would show this run as all green.
        rest = _add(root, "testsuite", name="coverage", tests=1, failures=0, errors=0, skipped=1)
        case = _add(rest, "testcase", classname="coverage", name="the-whole-suite")
        _add(case, "skipped", closing, message=language.say(reports.PARTIAL))
    ET.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ET.tostring(root, encoding="unicode")}\n'


def _add_verdict(
    case: ET.Element, summary: Summary, result: Result, language: Language, in_full: bool
) -> None:
    say, verdict = language.say, result.verdict
    if summary.is_unexpected_pass(result):
        text = say(reports.UNEXPECTED_PASS)
        _add(
            case,
            "failure",
            f"{text}\n{summary.rerun(result)}",
            type="unexpected-pass",
            message=text,
        )
    elif summary.is_excused(result):
        _add(case, "skipped", say(result.cause or reports.difference(result)), message="excused")
    elif verdict is CaseVerdict.FAIL:
        title, rule = map(say, reports.rule_of(summary, result))
        story = [rule, *reports.story_lines(result.case, language)] if in_full else []
        text = say(reports.difference(result))
        lines = (f"{result.clause}: {title}", *story, text, summary.rerun(result))
        _add(case, "failure", "\n".join(lines), type=result.clause, message=text)
    elif verdict is not CaseVerdict.PASS:
        text = say(result.cause or summary.stopped_by)
        _add(case, "error", f"{text}\n{summary.rerun(result)}", type=verdict.value, message=text)
