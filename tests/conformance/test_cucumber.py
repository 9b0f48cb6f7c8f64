"""The manual's step file runs the shipped scenarios under cucumber-js, and can fail."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/cucumber.md").read_text("utf-8")
CUCUMBER = ROOT / "node_modules/@cucumber/cucumber/bin/cucumber.js"

pytestmark = pytest.mark.sweep


def cucumber(*more, steps=None):
    """Run the manual's command, with `more` after it and any other file of `steps`."""
    if not (shutil.which("node") and CUCUMBER.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for cucumber-js.")
    (command,) = re.findall("^npx cucumber-js (.*)", MANUAL, re.MULTILINE)
    words = [steps if steps and w.endswith("steps.js") else w for w in shlex.split(command)]
    environment = os.environ | {"NODE_PATH": str(ROOT / "node_modules"), "FORCE_COLOR": "0"}
    return subprocess.run(
        ["node", CUCUMBER, *words, *more],
        cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=120, check=False,
    )  # fmt: skip


def test_the_manuals_command_prints_what_the_manual_shows():
    (shown,) = re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    done = cucumber()
    assert (done.returncode, shown in done.stdout) == (0, True), done.stdout


def test_a_wrong_engine_fails_the_scenarios_of_its_fault(tmp_path):
    folder = shutil.copytree(ROOT / "docs/examples/cucumber", tmp_path / "steps")
    right = (folder / "engine.js").read_text("utf-8")
    first_of_equals = right.replace("Hand.winners(solved)", "Hand.winners(solved).slice(0, 1)")
    (folder / "engine.js").write_text(first_of_equals, "utf-8")
    done = cucumber(steps=folder / "steps.js")
    assert done.returncode == 1
    assert "(7 failed, " in done.stdout  # the seven ties
    assert "Hands with the same ranks tie" in done.stdout


def test_undefined_steps_fail_the_run():
    done = cucumber("features/en/21-caribbean-settlement.feature")
    assert (done.returncode, " undefined, " in done.stdout) == (1, True)


def test_a_run_of_no_scenario_fails():
    done = cucumber("--tags", "@hand.kikers")
    assert (done.returncode, "No scenario was run." in done.stdout + done.stderr) == (1, True)
