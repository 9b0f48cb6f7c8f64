"""The words, skills and exam settings that the training scripts load."""

from typing import Any

from babel.numbers import get_decimal_symbol

from stud.i18n.language import Language
from stud.messages import PLACEHOLDER, Message
from stud.site.editions import mastery_data
from stud.site.training.questions import DEAL
from stud.spec.books import RuleBook
from stud.spec.edition import edition_line
from stud.spec.games import game_name
from stud.training.course import lessons_of
from stud.training.misconceptions import MISCONCEPTIONS

DEAL_A_HAND = Message("page.deal", "Deal a hand")
SECONDS_A_STEP_OF_A_HAND = 10

_WORDS = [
    # Answering
    Message("word.tap-seat", "Tap the seat."),
    Message("word.tap-seats", "Tap the seats, then confirm."),
    Message("word.tap-cards", "Tap the cards, then confirm."),
    Message("word.tap-options", "Pick all that apply, then confirm."),
    Message("word.amount", "Amount"),
    Message("word.count", "Number"),
    Message("word.confirm", "Confirm"),
    Message("word.erase", "Erase"),
    Message("word.decimal", "Decimal mark"),
    Message("word.unreadable", "That is not a number. Use digits, with two decimals at most."),
    Message("word.chips-hint", "Tap chips to pay. Tap a stack to take one back."),
    Message("word.add-chip", "Add a chip of {chip}"),
    Message("word.take-chip", "Take back a chip of {chip}. In the stack: {number}"),
    Message("word.chips-total", "The chips come to {amount}."),
    Message("word.use-keys", "Keys"),
    Message("word.use-chips", "Chips"),
    Message("word.right", "Right."),
    Message("word.wrong", "Not quite. The answer is: {answer}"),
    Message("word.answer", "The answer is: {answer}"),
    Message("word.slip", "Likely cause:"),
    Message("word.slips", "Possible causes:"),
    Message("word.beware", "Mistakes to avoid here:"),
    Message("word.note", "House note:"),
    # Drills
    Message("word.level", "Level {number}"),
    Message("word.question", "Question {number} of {total}"),
    Message("word.step", "Step {number} of {total}"),
    Message("word.step-alone", "Step {number}"),
    Message("word.review", "You missed this, or one like it, before."),
    Message("word.next", "Next"),
    Message("word.finish", "See the result"),
    Message("word.score", "Your score: {number} of {total}."),
    Message("word.again", "Go again"),
    Message("word.next-level", "You are accurate at this level. Try the next, or work on speed."),
    Message("word.to-look-at", "To look at again"),
    # Progress
    Message("word.untried", "Not started"),
    Message("word.learning", "Work on accuracy"),
    Message("word.accurate", "Accurate: now work on speed"),
    Message("word.fluent", "Accurate and quick"),
    Message("word.tally", "{right} of {total} right"),
    Message("word.pace", "{seconds} s an answer; aim for {target} s"),
    Message("word.due", "To review now: {number}"),
    Message("word.commonest", "Commonest slip: {slip}"),
    Message("word.skill", "{game}: {skill}"),
    Message("word.no-weak-spots", "None so far."),
    Message("word.blocked", "This browser is not keeping your progress. The drills still work."),
    Message(
        "word.damaged",
        "Part of your saved progress could not be read. The rest is kept, and so is a copy of "
        "what was there.",
    ),
    Message(
        "word.newer",
        "This progress was saved by a newer version of the site. It is left as it is, and nothing "
        "is added to it.",
    ),
    Message("word.imported", "{file}: its progress has been added to yours."),
    Message(
        "word.not-progress", "{file} is not a progress file of this site. Nothing was changed."
    ),
    Message("word.file-damaged", "{file} is damaged at {place}. Nothing was changed."),
    Message("word.too-large", "{file} is too large to be a progress file. Nothing was changed."),
    Message(
        "word.not-stored",
        "{file} was read, but this browser cannot keep all of its progress. Keep the file.",
    ),
    Message("word.exam-first", "Finish your exam before you import. Nothing was changed."),
    Message("word.erase-all", "Tap again to erase all your progress"),
    # The exam
    Message("word.left", "Time left: {time}"),
    Message("word.skip", "Skip this question"),
    Message("word.leave", "Leave this exam for now"),
    Message("word.name-needed", "Type your name first."),
    Message("word.no-name", "no name given"),
    Message("word.unfinished", "An exam is unfinished, at question {number} of {total}."),
    Message("word.resume", "Continue the exam: {name}"),
    Message("word.last-result", "Last result: {name}"),
    Message("word.credit", "Credit"),
    Message("word.uncredited", "None: this result is not reported, and does not count."),
    Message("word.passed", "Passed"),
    Message("word.failed", "Not passed"),
    Message("word.timed-out", "The time ran out. Questions that were not reached count as wrong."),
    Message(
        "word.changed", "The site’s questions have changed, so the exam that was begun is void."
    ),
    Message("word.name", "Name"),
    Message("word.date", "Date"),
    Message("word.exam", "Exam number"),
    Message("word.games", "Games"),
    Message("word.book", "Rule book"),
    Message("word.edition", "Edition"),
    Message("word.result", "Result"),
    Message("word.points", "Score"),
    Message("word.percent", "Percent"),
    Message("word.pass-mark", "Pass mark"),
    Message("word.taken", "Time taken"),
    Message("word.breaks", "Times resumed"),
    Message("word.column.question", "Question"),
    Message("word.column.skill", "Skill"),
    Message("word.column.given", "Answer given"),
    Message("word.column.right", "Right answer"),
    Message("word.column.point", "Point"),
    # The practice exam, in place of the words above
    Message("word.practice.exam", "Practice exam number"),
    Message("word.practice.leave", "Leave this practice exam for now"),
    Message(
        "word.practice.unfinished",
        "A practice exam is unfinished, at question {number} of {total}.",
    ),
    Message("word.practice.resume", "Continue the practice exam: {name}"),
    Message(
        "word.practice.changed",
        "The site’s questions have changed, so the practice exam that was begun is void.",
    ),
    # Practice tables
    Message("word.why", "Why?"),
    Message("word.offline", "The engine did not answer. Is the server still running?"),
]


def skills_of(book: RuleBook, game: str) -> dict[str, dict[str, Any]]:
    def skill(title: Message, page: str, seconds: int) -> dict[str, Any]:
        return {
            "game": game_name(game),
            "title": title,
            "page": f"{game}/{page}",
            "seconds": seconds,
        }

    drills = {
        f"{game}/{lesson.id}": skill(lesson.title, f"drill-{lesson.id}.html#drill", lesson.seconds)
        for lesson in lessons_of(book, game)
    }
    return drills | {f"{game}/{DEAL}": skill(DEAL_A_HAND, f"{DEAL}.html", SECONDS_A_STEP_OF_A_HAND)}


def for_scripts(book: RuleBook, language: Language) -> dict[str, Any]:
    exam = book.file.exam
    return {
        # The scripts fill the placeholders in.
        "words": {
            word.id.removeprefix("word."): word.given(
                **{name: f"{{{name}}}" for name in PLACEHOLDER.findall(word.english)}
            )
            for word in _WORDS
        },
        "slips": MISCONCEPTIONS,
        "skills": {id: s for game in book.games for id, s in skills_of(book, game).items()},
        **mastery_data(book),
        "book": book.title,
        "editionLine": edition_line(book),
        "decimal": get_decimal_symbol(language.code),
        "exam": {
            "questions": exam.questions,
            "minutes": exam.minutes,
            "pass": int(exam.pass_mark.percent * 100),  # in hundredths of a percent
            "mark": exam.pass_mark,
        },
    }
