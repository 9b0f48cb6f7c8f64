"""No command loses a file, or leaves half of one."""

import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from stud.cli.console import Console
from stud.conformance.case import Case
from stud.conformance.requests import compare_request
from stud.conformance.session import Session
from stud.site import output, scorm
from tests.test_outputs import contents

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
AUDIT = "audit records --rules online --jobs 1"
CONFORM = "conform --adapter reference"
WRITERS = [
    *(f"{AUDIT} --{flag}" for flag in ("csv", "html", "to-feature")),
    *(f"{CONFORM} --{flag}" for flag in ("html", "junit", "badge", "save-failures")),
    "conform --adapter reference --identify",
    "rules init",
    "site --scorm",
]


@pytest.fixture
def stud(run, tmp_path, monkeypatch):
    """Run a command line in a folder with a history in it. A site is a page, and a suite a case."""

    def build_site(book, folder, first, variant):
        (folder / "index.html").write_text("site")

    (tmp_path / "records").mkdir()
    shutil.copy(EXAMPLES / "room.txt", tmp_path / "records")
    case = Case(
        "pairs", compare_request(["As", "Ad", "2c", "3c", "4c"], ["Ks", "Kd", "2d", "3d", "4d"])
    )
    monkeypatch.setattr("stud.cli.conform.suite", lambda book: [case])
    monkeypatch.chdir(tmp_path)
    for module in (output, scorm):
        monkeypatch.setattr(module, "build_site", build_site)
    return lambda line: run(*line.split())


@pytest.fixture
def no_work(monkeypatch):
    def fail(*_):
        pytest.fail("The work began before the refusal.")

    monkeypatch.setattr("stud.cli.audit.findings", fail)
    monkeypatch.setattr(Session, "__init__", fail)
    for module in (output, scorm):
        monkeypatch.setattr(module, "build_site", fail)


@pytest.mark.parametrize("command", WRITERS)
def test_a_users_file_and_a_bad_path_are_refused_at_once(stud, no_work, write, tmp_path, command):
    write("mine", "Round,Ante,stud\n1,10,ok\n")
    before = contents(tmp_path)
    assert stud(f"{command} mine").complaint.startswith("mine: This file ")
    assert stud(f"{command} records").complaint.startswith("records: This is a folder")
    assert stud(f"{command} mine/x").complaint.startswith("mine")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("conform --export out", "out/cases.json"),
        ("conform --export out", "out/reply.schema.json"),
        ("site --scorm course.zip --out out", "out/index.html"),
        ("site --out out", "out/ru/index.html"),
    ],
)
def test_a_users_file_in_an_output_folder_is_kept(stud, no_work, write, tmp_path, command, name):
    write(name, '{"students": ["of stud"]}')
    before = contents(tmp_path)
    assert stud(command).complaint.startswith(f"{name}: This file is not from")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "command",
    [
        "audit records --rules empty --html empty",
        "audit records --rules house.toml --csv ./empty",
        "audit records empty --csv records/../empty",
        f"{CONFORM} --known-failures empty --junit empty",
    ],
)
def test_an_input_is_never_replaced_even_if_empty(stud, no_work, write, command):
    write("empty", "")
    write("house.toml", "extends = 'empty'")
    assert "This is one of the inputs" in stud(command).complaint


def test_two_outputs_may_not_share_a_path(stud, no_work):
    assert "Two outputs" in stud(f"{AUDIT} --csv out --html ./out").complaint


def test_a_report_replaces_its_own_kind_and_no_other(stud):
    kinds = [f"{AUDIT} --csv", f"{AUDIT} --html", f"{CONFORM} --html", f"{CONFORM} --junit"]
    for number, command in enumerate(kinds):
        Path(str(number)).touch()
        assert stud(f"{command} {number} --lang ru").status == 0
    for number, command in enumerate(kinds):
        for other in {*range(len(kinds))} - {number}:
            assert "would be overwritten" in stud(f"{command} {other}").complaint
        assert stud(f"{command} {number}").status == 0


def test_a_page_that_names_no_generator_is_known_by_its_styles(stud):
    """As the first release wrote them."""
    stud(f"{AUDIT} --html page")
    lines = Path("page").read_text().splitlines(keepends=True)
    Path("page").write_text("".join(line for line in lines if 'name="generator"' not in line))
    assert stud(f"{CONFORM} --html page").status == 2
    assert stud(f"{AUDIT} --html page").status == 0


def test_a_sheet_to_which_somebody_added_a_column_is_kept(stud):
    stud(f"{AUDIT} --csv sheet")
    Path("sheet").write_bytes(Path("sheet").read_bytes().replace(b"\r\n", b",Notes\r\n"))
    assert "would be overwritten" in stud(f"{AUDIT} --csv sheet").complaint


@pytest.mark.parametrize("command", ["conform --export x", "site --scorm c --out x"])
@pytest.mark.sweep
def test_an_export_and_a_package_replace_themselves(stud, command):
    assert [stud(command).status for _ in range(2)] == [0, 0]


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    "command",
    [
        *(f"{AUDIT} --{flag} out" for flag in ("csv", "html", "to-feature", "to-phh")),
        "conform --export out",
        "rules init out",
        "translate init de --locales out",
    ],
)
def test_a_full_disk_leaves_no_stub_and_names_the_output(stud, tmp_path, monkeypatch, command):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    before = contents(tmp_path)
    with full_disk():
        outcome = stud(command)
    assert outcome.complaint.startswith("out")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("accident", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_an_audit_cut_short_leaves_the_last_reports(stud, tmp_path, monkeypatch, accident):
    stud(f"{AUDIT} --csv sheet --html page")
    shutil.copy("records/room.txt", "records/second.txt")
    before = contents(tmp_path)

    def emit(console, line):
        if "second" in line["source"]:
            raise accident

    monkeypatch.setattr(Console, "emit", emit)
    assert stud(f"{AUDIT} --json --csv sheet --html page --to-feature f --to-phh p").status == 2
    assert contents(tmp_path) == before


def test_an_audit_does_not_read_its_own_files_back(stud, tmp_path):
    command = f"{AUDIT} --json --to-phh records/phh --csv records/r.csv --html records/r.html"
    first, written = stud(command), contents(tmp_path)
    assert (stud(command).json, contents(tmp_path)) == (first.json, written)
    # A record that somebody else put there is still audited.
    shutil.copy(EXAMPLES / "hand.phh", "records/phh")
    assert len(stud(command).json) == len(first.json) + 1
    assert "folder of their own" in stud(f"{AUDIT} --to-phh records").complaint


def test_another_programs_catalog_is_not_updated(stud, write):
    text = 'msgid "Add to basket"\nmsgstr "In den Korb"\n'
    theirs = write("shop/de/shop.po", text)
    assert "would be overwritten" in stud("translate update --trim --locales shop").complaint
    assert contents(theirs.parent) == {Path("shop.po"): text.encode()}


def test_an_interrupt_during_start_up_is_quiet():
    code = """
import sys
class Interrupting:
    def find_spec(self, name, *_):
        if name.startswith("stud.") and name != "stud.cli":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from stud.cli import main
sys.exit(main(["hand", "As"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (2, b"")
