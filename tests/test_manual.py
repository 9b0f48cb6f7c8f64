"""The manual's lists and commands are true. Its Python examples run as doctests."""

import re
import shlex
from contextlib import nullcontext
from pathlib import Path

import pytest

import stud
from stud.cases.features import shipped_features
from stud.cases.steps import TEMPLATES
from stud.i18n.language import Language
from stud.spec.clauses import clauses, option_values
from stud.spec.options import OPTIONS
from tests.conftest import few_questions

ROOT = Path(__file__).parents[1]
PATHS = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
PAGES = {path.name: path.read_text("utf-8") for path in PATHS}


def test_every_step_is_listed():
    listed = re.findall(r"^(Given|When|Then) +(.+)$", PAGES["scenarios.md"], re.MULTILINE)
    assert set(listed) == {(t.role.capitalize(), t.message.english) for t in TEMPLATES.values()}


def test_every_option_is_listed_with_its_named_values():
    options = PAGES["rule-books.md"].partition("## Game files")[0]
    for field in (field for model in OPTIONS.values() for field in model.model_fields.values()):
        (row,) = re.findall(rf"^\| `{field.alias}`.*", options, re.MULTILINE)
        if field.alias not in ("pays", "jackpot", "envy", "side-bets", "exchange"):
            assert all(value in row for value in option_values(field.annotation))


@pytest.mark.parametrize("module", [stud, stud.poker, stud.caribbean], ids=lambda m: m.__name__)
def test_every_public_name_exists_and_is_described(module):
    for name in module.__all__:
        assert getattr(module, name) is not None
        assert re.search(rf"[`.=]{name}\b", PAGES["api.md"]), name


def test_every_link_leads_to_a_file():
    for page in PATHS:
        links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page.name


def test_the_counts_are_current():
    scenarios = sum(len(feature.cases) for feature in shipped_features(Language("en")))
    assert f"| {scenarios} scenarios" in PAGES["architecture.md"]
    assert f"| The {len(clauses())} clauses" in PAGES["architecture.md"]


@pytest.mark.sweep
@pytest.mark.parametrize("command", re.findall(r"^stud (.+)", PAGES["README.md"], re.MULTILINE))
def test_the_readmes_commands_work(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = [ROOT / w if w.startswith("docs/") else w for w in shlex.split(command, comments=True)]
    if words[0] == "site":  # the site's own tests build this house in the other languages
        words += ["--languages", "en"]
    with few_questions() if words[0] == "site" else nullcontext():
        assert run(*words).status == 0
