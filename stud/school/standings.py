"""How a trainee stands in each skill. A level is judged as `progress-skills.js` judges it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection, Row
from statistics import median

from stud.common.money import Percent
from stud.school.classes import Trainee
from stud.school.syllabus import Syllabus

LEVELS = (1, 2, 3)
JUDGED_ON = 20  # answers
ENOUGH = 10  # answers to be accurate, and to take the pace from


def is_accurate(marks: Sequence[int]) -> bool:
    """Whether at least nine in ten of enough answers are right."""
    return len(marks) >= ENOUGH and 10 * sum(marks) >= 9 * len(marks)


def share(right: int, total: int, places: int = 0) -> Percent:
    """Rounded down, so that a score that is shown as the pass mark has passed."""
    return Percent(Decimal(right * 10 ** (2 + places) // total).scaleb(-places))


@dataclass(frozen=True)
class LevelStanding:
    """Marks and paces are those of the answers under today's rules, the oldest first."""

    marks: Sequence[int] = ()
    paces: Sequence[float] = ()
    seconds: float = 0  # spent on it, under any rules
    was_accurate: bool = False  # under rules that have changed

    @property
    def latest(self) -> Sequence[int]:
        return self.marks[-JUDGED_ON:]

    @property
    def accurate(self) -> bool:
        return is_accurate(self.latest)

    @property
    def ever_accurate(self) -> bool:
        """An assignment stays done through a bad day, though not through a change of the rules."""
        ends = range(ENOUGH, len(self.marks) + 1)
        return any(is_accurate(self.marks[max(end - JUDGED_ON, 0) : end]) for end in ends)


@dataclass(frozen=True)
class SkillStanding:
    levels: dict[int, LevelStanding] = field(default_factory=dict)

    def level(self, number: int) -> LevelStanding:
        return self.levels.get(number, LevelStanding())

    @property
    def accuracy(self) -> Percent | None:
        """Over the latest answers of each level."""
        marks = [mark for level in self.levels.values() for mark in level.latest]
        return share(sum(marks), len(marks)) if marks else None

    @property
    def pace(self) -> float | None:
        paces = [pace for level in self.levels.values() for pace in level.paces[-ENOUGH:]]
        return median(paces) if paces else None

    @property
    def seconds(self) -> float:
        return sum(level.seconds for level in self.levels.values())

    @property
    def accurate_at(self) -> list[int]:
        return [number for number in LEVELS if self.level(number).accurate]

    @property
    def reached(self) -> list[int]:
        """The levels that have been accurate at some time, under today's rules."""
        return [number for number in LEVELS if self.level(number).ever_accurate]

    @property
    def lapsed(self) -> bool:
        """Whether a level that was learnt under earlier rules has yet to be under these."""
        return any(level.was_accurate and not level.accurate for level in self.levels.values())

    @property
    def weak(self) -> bool:
        """Whether some level has had enough answers to be judged, and is not accurate."""
        return any(len(one.marks) >= ENOUGH and not one.accurate for one in self.levels.values())


@dataclass(frozen=True)
class Standing:
    skills: dict[str, SkillStanding]

    def of(self, skill: str) -> SkillStanding:
        return self.skills.get(skill, SkillStanding())

    @property
    def seconds(self) -> float:
        return sum(skill.seconds for skill in self.skills.values())


def standing_of(db: Connection, trainee: Trainee, syllabus: Syllabus) -> Standing:
    """One pass over the trainee's answers, by an index that holds all that it reads."""
    rows = db.execute(
        "SELECT skill, level, rules, seconds, mark, pace FROM entries "
        "INDEXED BY answers_in_order WHERE trainee_id = ? AND kind = 'answer' "
        "ORDER BY skill, level, at, id",
        [trainee.id],
    )
    skills = {}
    for skill, of_the_skill in groupby(rows, itemgetter(0)):
        answers = list(of_the_skill)
        lapsed = syllabus.lapsed(skill, {a["rules"] for a in answers if a["mark"] is not None})
        levels = groupby(answers, itemgetter(1))
        skills[skill] = SkillStanding({level: _level(list(some), lapsed) for level, some in levels})
    return Standing(skills)


def _level(answers: Sequence[Row], lapsed: Collection[str | None]) -> LevelStanding:
    marks, paces, earlier_marks, spent = [], [], [], 0.0
    for _, _, rules, seconds, mark, pace in answers:
        spent += seconds
        if mark is not None and rules in lapsed:
            earlier_marks.append(mark)
        elif mark is not None:
            marks.append(mark)
            if pace is not None:
                paces.append(pace)
    return LevelStanding(marks, paces, spent, is_accurate(earlier_marks[-JUDGED_ON:]))
