"""A run as a small SVG badge. Only a pass of the whole suite is green."""

from pathlib import Path
from unicodedata import east_asian_width

from stud.conformance import reports
from stud.conformance.summary import Summary
from stud.files.writing import head_of
from stud.i18n.language import Language
from stud.messages import Message
from stud.reports.pages import render

MOST_LABEL_CHARACTERS = 40

_TEMPLATE = Path(__file__).parent / "templates" / "badge.svg.jinja"
_COLOURS = {
    "passed": "#1a7f37", "partial": "#8a6100", "known-failures": "#b34700", "failed": "#c62828",
    "stopped": "#c62828",
}  # fmt: skip
_STATUS = Message("conform.badge", "{what} · clauses passed: {passed} of {total}")


def as_badge(summary: Summary, language: Language) -> str:
    def said(*words: object) -> str:
        return reports.fit_for_xml(" ".join(" ".join(map(language.say, words)).split()))

    label = said(summary.book.title, summary.book.file.edition or "")
    if len(label) > MOST_LABEL_CHARACTERS:
        label = f"{label[: MOST_LABEL_CHARACTERS - 1]}…"
    passed, total = summary.clause_counts["passed"], len(summary.clauses)
    status = said(_STATUS.given(what=reports.OUTCOMES[summary.outcome], passed=passed, total=total))
    title = said(reports.title_of(summary), "—", status)
    parts = [(label, _width(label)), (status, _width(status))]
    return render(_TEMPLATE, language, title=title, parts=parts, colour=_COLOURS[summary.outcome])


def _width(text: str) -> int:
    """About right for 11px Verdana. The text is then stretched to exactly this."""
    narrow = sum(letter in " ijlrtf.,:·'" for letter in text)
    wide = sum(east_asian_width(letter) in "WF" for letter in text)
    return 7 * len(text) - 3 * narrow + 4 * wide


def is_badge(path: Path) -> bool:
    return "\n<!-- stud conform -->\n" in head_of(path)
