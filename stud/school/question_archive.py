"""Copies of the drills' questions, so that a missed one can be shown after the rules change."""

import zlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from stud.school.database import Database
from stud.school.syllabus import Syllabus
from stud.site.training.questions import DEAL, parse_set


def archive(database: Database, site: Path, codes: Iterable[str], syllabus: Syllabus) -> None:
    """Keep each of a built site's files of questions that the school does not have yet."""
    for code in codes:
        for skill, rules in syllabus.digests.items():
            game, _, drill = skill.partition("/")
            name = drill if drill == DEAL else f"drill-{drill}"
            content = (site / code / game / "data" / f"{name}.js").read_bytes()
            key = [skill, rules, code, sha256(content).hexdigest()]
            with database.reading() as db:
                query = "SELECT 1 FROM drills WHERE (skill, rules, language, hash) = (?, ?, ?, ?)"
                is_kept = db.execute(query, key).fetchone()
            if not is_kept:
                row = [*key, zlib.compress(content)]
                with database.writing() as db:
                    db.execute("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?, ?)", row)


def question_asked(
    db: Connection, skill: str, id: str, rules: str | None, code: str
) -> dict[str, Any] | None:
    """A question as it was under the rules with this digest, in the language `code` if possible."""
    copies = db.execute(
        "SELECT content FROM drills WHERE skill = ? AND rules = ifnull(?, rules) "
        "ORDER BY language = ? DESC, rowid DESC",
        [skill, rules, code],
    )
    for (content,) in copies:
        drill = parse_set(zlib.decompress(content).decode())
        for question in drill.get("questions", ()):
            if question["id"] == id:
                return {**question, "clauses": drill["clauses"]}
    return None
