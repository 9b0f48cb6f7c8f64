"""Houses and hands for the tests of live Caribbean Stud logs, and a way to audit a few rows."""

from functools import cache
from io import BytesIO
from pathlib import Path

from stud import load_rules
from stud.audit.formats import FileReader
from stud.audit.judge import Auditor
from stud.audit.logs.cells import LogOptions
from stud.audit.runner import Job, findings
from stud.files.reading import parse_toml
from stud.spec.books import extend

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
LIVE_HOUSE = EXAMPLES / "live-house.toml"

HEAD = "round,ante,player,dealer,decision,net"
KINGS = "Kc Ks 4d 3c 2d"  # the dealer's
STRAIGHT_FLUSH = f"9h 8h 7h 6h 5h,{KINGS},play"  # 1,010 on an ante of 10, and a tenth of the meter
ROYAL = f"Ah Kh Qh Jh Th,{KINGS},play"  # 2,010, and all of the meter
FOLD = f"Js 7d 5c 4s 2s,{KINGS},fold"


@cache
def job_for(house):
    """`house` is a book's name or path, and then any lines of `[caribbean]` to lay over it."""
    name, _, options = str(house).partition("\n")
    book = load_rules(name or None)
    if options:
        book = extend(book, parse_toml(f"[caribbean]\n{options}", ""), "house", "")
    return Job(Auditor(book))


def audited(house, *lines):
    job = job_for(house)
    reader = FileReader(LogOptions(rules=job.auditor.book.caribbean))
    return list(findings(reader.read("log.csv", BytesIO("\n".join(lines).encode())), job, 1))


def results(house, *lines):
    """Each row's clause or verdict, with a question mark if something was left unchecked."""
    return " ".join(
        finding.clause or finding.verdict + "?" * bool(finding.unchecked)
        for finding in audited(house, *lines)
    )
