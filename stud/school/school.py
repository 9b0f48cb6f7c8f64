"""A running school: its records, its rules and its site."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock

from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.school.address import Address
from stud.school.database import Database
from stud.school.exams import Exam
from stud.school.question_archive import archive
from stud.school.sittings import InEachLanguage
from stud.school.syllabus import Syllabus
from stud.school.tokens import new_token
from stud.site.site_files import SiteFiles
from stud.site.training.questions import ids_in, paper_data, paper_in
from stud.training.exam import fresh_paper, game_of, unguessable_seed

_STARTING = Message("school.starting", "The school is still starting. Try again in a moment.")
_SKILLS_GONE = Message(
    "school.skills-gone", "The house no longer teaches the skills of this exam. Set a new one."
)


@dataclass
class School:
    database: Database
    syllabus: Syllabus
    files: SiteFiles
    spoken: Sequence[Language]  # the first is used where no other is asked for
    address: Address  # by which people reach it
    # It signs the instructor in for as long as this process runs, and is stored nowhere.
    key: str = field(default_factory=new_token)
    _one_paper_at_a_time: Lock = field(default_factory=Lock)

    @property
    def instructors_address(self) -> str:
        return f"{self.address}/school/key/{self.key}"

    @property
    def edition(self) -> InEachLanguage:
        return {language.code: language.say(self.syllabus.edition) for language in self.spoken}

    @property
    def _site(self) -> Path:
        return Path(self.files.all_directories[0])

    def archive_questions(self) -> None:
        """To be called once the site is whole."""
        codes = (language.code for language in self.spoken)
        archive(self.database, self._site, codes, self.syllabus)

    @cached_property
    def _published(self) -> set[str]:
        return ids_in(self._site / self.spoken[0].code)

    def new_paper(self, exam: Exam) -> list[InEachLanguage]:
        """Questions for one sitting, which nobody has seen, each with its answers and clauses."""
        if self.files.building.is_set():
            raise InputError(_STARTING)
        if not (skills := [skill for skill in exam.skills if skill in self.syllabus.examined]):
            raise InputError(_SKILLS_GONE)
        book = self.syllabus.book
        with self._one_paper_at_a_time:
            drawn = fresh_paper(book, skills, exam.questions, unguessable_seed(), self._published)
            # As on paper, no step may give away the answer to another.
            data = paper_data(book, [(skill, question.for_paper()) for skill, question in drawn])
            said = {language.code: paper_in(book, data, language) for language in self.spoken}
        return [
            {
                code: paper["questions"][at] | {"clauses": paper["clauses"][game_of(one["skill"])]}
                for code, paper in said.items()
            }
            for at, one in enumerate(data["questions"])
        ]
