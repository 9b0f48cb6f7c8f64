"""Every command works from an installed copy, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from tests.site.installed_review import staff_review

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs/examples"


@pytest.fixture
def start(request, tmp_path):
    if request.param == "wheel":
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
        subprocess.run(build, cwd=ROOT, check=True)
        source = next(tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists() and shutil.which("git"):
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("This copy is not a git checkout.")
    target = tmp_path / "installed"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, source], check=True)

    def start(*words):
        environment = os.environ | {"PYTHONPATH": str(target)}
        command = [sys.executable, *words]
        return subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE)

    with start("-c", "from stud.files.reading import DATA; print(DATA)") as probe:
        assert probe.stdout.read().decode().strip() == str(target / "stud" / "_data")
    return start


@pytest.mark.sweep
@pytest.mark.parametrize("start", ["git"], indirect=True)
def test_an_install_from_git_has_its_data(start):
    with start("-m", "stud", "hand", "As Ad", "Ks Kd", "--lang", "ru") as process:
        assert "пара" in process.stdout.read().decode()


@pytest.mark.sweep
@pytest.mark.parametrize("start", ["wheel"], indirect=True)
def test_every_command_works(start, tmp_path, page):
    def stud(*words):
        with start("-m", "stud", *words, "--json") as process:
            result = json.load(process.stdout)
        assert process.returncode == 0
        return result

    assert stud("hand", "As Ad", "Ks Kd")["winners"] == [0]
    assert stud("verify", "--only", "table.cap,ranking.counts")["ok"]
    assert stud("check", "--lang", "ru")["passed"] >= 350
    assert (
        stud("audit", EXAMPLES / "hand.phh", "--rules", EXAMPLES / "house.toml")["verdict"] == "ok"
    )
    assert stud("odds")["deals"] == 19_933_230_517_200
    # One game is enough to show that the site's own files are there, and is quick to build.
    (tmp_path / "house.toml").write_text('games = ["caribbean"]')
    assert (tmp_path / stud("site", "--scorm", "c.zip", "--rules", "house.toml")["scorm"]).is_file()
    assert (tmp_path / stud("exam", "--out", "exam", "--rules", "house.toml")["key"]).is_file()

    flags = "--data school --rules house.toml --languages en --port 0 --json"
    with start("-m", "stud", "school", *flags.split()) as server:
        try:
            address = json.loads(server.stdout.readline())["instructor"]
            with httpx2.Client(follow_redirects=True, trust_env=False) as instructor:
                reply = instructor.get(address)
                assert "Make the class" in reply.text
                assert instructor.get(reply.url.join("static/school.css")).status_code == 200
        finally:
            server.terminate()
    staff_review(start, page, tmp_path)
