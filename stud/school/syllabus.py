"""What a house's school teaches: its skills, under the edition of the rules that is in force."""

from collections.abc import Collection
from dataclasses import dataclass

from stud.editions.skills import lapsed_digests, skill_digests, skills_ever_changed
from stud.messages import Listed, Message
from stud.site.training.words import skills_of
from stud.spec.books import RuleBook
from stud.spec.edition import edition_id, edition_line, has_changes
from stud.spec.games import game_name
from stud.training.exam import exam_skills, game_of


@dataclass(frozen=True)
class Skill:
    id: str  # `GAME/DRILL`
    game: Message
    title: Message
    page: str  # in a language's folder of the site
    seconds: int  # the pace to aim for

    @property
    def name(self) -> Message:
        return Message("word.skill", "{game}: {skill}", game=self.game, skill=self.title)

    def page_at(self, level: int) -> str:
        return self.page.replace(".html", f".html?level={level}")


class Syllabus:
    def __init__(self, book: RuleBook) -> None:
        self.book = book
        self.skills = {
            id: Skill(id, **facts)
            for game in book.games
            for id, facts in skills_of(book, game).items()
        }
        self.examined = exam_skills(book, book.games)
        self.digests = skill_digests(book)
        self._ever_changed = skills_ever_changed(book)
        self.edition_id = edition_id(book)
        self.has_changes = has_changes(book)
        self.edition = Message(
            "school.edition", "{book}. {edition}", book=book.title, edition=edition_line(book)
        )

    def of_game(self, game: str) -> list[Skill]:
        """In the order of the course, which ends with dealing a hand."""
        return [skill for skill in self.skills.values() if skill.id.startswith(f"{game}/")]

    def name_of(self, skill: str) -> object:
        """The skill's id, if the house no longer teaches it."""
        return self.skills[skill].name if skill in self.skills else skill

    def coverage(self, skills: Collection[str]) -> Listed:
        """What an exam was on: a game's name if that had all its skills, and else each skill's."""
        whole = {*self.book.games} - {game_of(s) for s in self.examined if s not in skills}
        names = (game_name(game_of(s)) if game_of(s) in whole else self.name_of(s) for s in skills)
        return Listed(tuple(dict.fromkeys(names)))

    def lapsed(self, skill: str, digests: set[str | None]) -> Collection[str | None]:
        """Which of the digests on a trainee's marks in a skill are of rules that have changed."""
        if skill not in self.digests:
            return ()
        return lapsed_digests(digests, self.digests[skill], skill in self._ever_changed)
