"""Lays an exam out as two pages that stand alone: the paper, and its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import ceil
from pathlib import Path
from typing import Any

from stud.hands.cards import DECK
from stud.i18n.language import Language
from stud.reports.card_art import card_code
from stud.reports.pages import render
from stud.site.training.questions import paper_data, paper_in
from stud.site.training.words import skills_of
from stud.spec.books import RuleBook
from stud.spec.edition import edition_line
from stud.spec.games import game_name
from stud.training.exam import exam_skills, fresh_paper, game_of

TEMPLATES = Path(__file__).parent / "templates"
# All that the paper's template is given of a step.
_ASKED = ("prompt", "way", "options", "story", "table")


@dataclass(frozen=True)
class Sheets:
    id: str  # printed on both, to pair them
    paper: str
    key: str


def exam_sheets(book: RuleBook, game: str | None, seed: int, language: Language) -> Sheets:
    """A fresh exam on one of the book's games or on all, by its `[exam]` settings."""
    settings, games = book.file.exam, [game] if game else book.games
    drawn = fresh_paper(book, exam_skills(book, games), settings.questions, seed)
    paper = [(skill, question.for_paper()) for skill, question in drawn]
    data = paper_in(book, paper_data(book, paper), language)
    id = _paper_id(data["questions"])
    heading = {
        "book": book,
        "edition": edition_line(book),
        "games": [game_name(each) for each in games],
        "game": game,
        "deck": {card_code(card): card for card in (*DECK, None)},
        "card_faces": list,  # none: these pages draw their cards in type
        "id": id,
        "total": len(paper),
        "needed": ceil(settings.pass_mark.percent * len(paper) / 100),
    }
    asked = [_without_answers(question) for question in data["questions"]]
    skills = {name: skill for each in games for name, skill in skills_of(book, each).items()}
    return Sheets(
        id,
        render(TEMPLATES / "paper.html.jinja", language, questions=asked, **heading),
        render(TEMPLATES / "key.html.jinja", language, skills=skills, seed=seed, **data, **heading),
    )


def _paper_id(questions: Sequence[dict[str, Any]]) -> str:
    """A digest of what the paper shows, which therefore tells nothing more."""
    digits = sha256(" ".join(each["id"] for each in questions).encode()).hexdigest().upper()
    return f"{digits[:4]}-{digits[4:8]}"


def _without_answers(question: dict[str, Any]) -> dict[str, Any]:
    steps = [{name: step.get(name) for name in _ASKED} for step in question["steps"]]
    return {"game": game_name(game_of(question["skill"])), "steps": steps}
