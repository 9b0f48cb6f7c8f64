"""Quiz questions as the data that `quiz.js` asks from."""

from typing import Any

from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.money import CENT
from stud.site.pictures import Painter
from stud.spec.books import RuleBook
from stud.spec.provisions import provisions
from stud.training.question import Chips, Question


def quiz_data(
    questions: list[Question], book: RuleBook, game: str, language: Language
) -> list[dict[str, Any]]:
    narrator = Narrator(CENT, book.currency) if game == "caribbean" else Narrator()
    painter = Painter(narrator, language)

    rules = provisions(book, game)

    def label(choice: object) -> str:
        if not isinstance(choice, Chips):
            return language.say(choice)
        return painter.signed(choice.chips) if choice.signed else painter.amount(choice.chips)

    return [
        {
            "kind": question.prompt.id,
            "prompt": language.say(question.prompt),
            "table": painter.picture(question.table),
            "solved": painter.picture(question.table, question.reasons),
            "choices": [label(choice) for choice in question.choices],
            "answer": question.choices.index(question.answer),
            "reasons": [
                *painter.reasons(question.reasons),
                [language.say(rules[question.clause].text), question.clause],
            ],
        }
        for question in questions
    ]
