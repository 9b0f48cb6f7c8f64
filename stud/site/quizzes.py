"""Quiz questions as the data that `quiz.js` asks from."""

from collections.abc import Mapping
from typing import Any

from stud.engine import poker
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.money import CENT
from stud.site.pictures import Painter
from stud.spec.provisions import Provision
from stud.training.question import Chips, Question


def question_data(
    question: Question, rules: Mapping[str, Provision], currency: str | None, language: Language
) -> dict[str, Any]:
    chip = question.table.table.chip if isinstance(question.table, poker.Hand) else CENT
    painter = Painter(Narrator(chip, currency), language)

    def label(choice: object) -> str:
        if not isinstance(choice, Chips):
            return language.say(choice)
        return painter.signed(choice.chips) if choice.signed else painter.amount(choice.chips)

    sums = {name: label(v) for name, v in question.prompt.values.items() if isinstance(v, Chips)}
    return {
        "kind": question.prompt.id,
        "prompt": language.say(question.prompt.given(**sums)),
        "table": painter.picture(question.table),
        "solved": painter.picture(question.table, question.reasons),
        "choices": [label(choice) for choice in question.choices],
        "answer": question.choices.index(question.answer),
        "reasons": [
            *painter.reasons(question.reasons),
            [language.say(rules[question.clause].text), question.clause],
        ],
    }
