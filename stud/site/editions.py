"""What the pages and their scripts are told of the edition, and of each skill's rules."""

from typing import Any

from stud.editions.skills import skill_digests, skill_rules, skills_ever_changed
from stud.i18n.language import Language
from stud.messages import Listed, Message
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.edition import digest, edition_id, edition_line, has_changes

WHAT_CHANGED = Message("page.changes", "What has changed")

_LAPSED = Message(
    "progress.lapsed", "Its rules have changed, so your earlier answers no longer count."
)
_LAPSED_BY = Message(
    "progress.lapsed-by",
    "Your earlier answers no longer count, since these rules have changed: {title}.",
)


def edition_settings(book: RuleBook, language: Language) -> dict[str, Any]:
    """For the theme's partials, which escape these words themselves."""
    notice = Message("edition.notice", "The house’s rules have changed.")
    if book.file.effective:
        notice = Message("edition.notice-from", "The house’s rules have changed, as from {date}.")
    return {
        "id": edition_id(book),
        "line": language.say(edition_line(book)),
        "notice": has_changes(book) and language.say(notice.given(date=book.file.effective)),
        "link": language.say(Message("edition.read", "Read what has changed")),
    }


def mastery_data(book: RuleBook) -> dict[str, Any]:
    """For progress-skills.js: each skill's digest, and why answers with another do not count."""
    now, changed = skill_rules(book), skills_ever_changed(book)
    why: dict[str, dict[str, Message]] = {skill: {} for skill in now}
    for edition in book.earlier:
        for skill, then in skill_rules(edition).items():
            if skill in now and then != now[skill]:
                rules = now[skill]
                differing = (c for id, c in clauses().items() if then.get(id) != rules.get(id))
                titles = Listed(tuple(clause.title for clause in differing))
                why[skill][digest(then)] = _LAPSED_BY.given(title=titles)
    skills = {
        skill: {"rules": rules, "undated": skill not in changed, "why": why[skill]}
        for skill, rules in skill_digests(book).items()
    }
    words = {"lapsed": _LAPSED, "stage": Message("progress.stage-lapsed", "Lapsed")}
    link = WHAT_CHANGED if has_changes(book) else None
    return {"mastery": {"edition": edition_id(book), "skills": skills, "link": link, **words}}
