"""Every command works with the oldest release of each dependency that pyproject.toml allows."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from stud.cli.commands import COMMANDS
from tests.school.conftest import Instructor
from tests.school.process import HOUSE, Server

pytestmark = pytest.mark.sweep

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs/examples"
USES = [
    ["hand", "As Ad", "Ks Kd"],
    ["rules", "show", EXAMPLES / "house.toml"],
    ["check", ROOT / "features/ru/10-betting.feature"],
    ["audit", EXAMPLES / "room.txt", EXAMPLES / "caribbean.csv", "--html", "audit.html"],
    ["odds", "--hand", "As Kd 9h 5c 2d", "--up", "Qs"],
    ["verify", "--only", "table.cap"],
    ["conform", "--adapter", "pokerkit", "--fuzz", "1"],
    ["exam", "--out", "exam", "--rules", HOUSE],
    ["translate", "init", "de", "--locales", "mine"],
]


def lowest_releases():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    for requirement in (*project["dependencies"], *extras["pokerkit"], *extras["treys"]):
        bound = re.match(r"([\w-]+)>=([\d.]+)", requirement)
        assert bound, f"{requirement} has no lower bound"
        yield f"{bound[1]}=={bound[2]}"


def test_every_command_works_at_the_lower_bounds(tmp_path, monkeypatch):
    # `school` builds and serves all that `site` and `serve` do.
    assert {words[0] for words in USES} | {"school", "serve", "site"} == set(COMMANDS)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    python = tmp_path / "env/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile"]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    subprocess.run([*install, *tmp_path.glob("*.whl"), *lowest_releases()], check=True)
    # Each module is then compiled once, and not for each command.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.chdir(tmp_path)
    stud = [python, "-m", "stud", "--lang", "en"]
    for words in USES:
        done = subprocess.run([*stud, *words], capture_output=True, text=True)
        assert done.returncode == 0, (words, done.stdout, done.stderr)

    with Server(tmp_path / "school", languages="en", python=python) as server:
        (phone,) = Instructor(server.browser, server.instructor).enrol("Trainee 1")
        assert phone.http.get("/en/glossary.html").status_code == 200
        assert phone.http.post("/play", json={"lang": "en", "game": "five-card"}).status_code == 200
