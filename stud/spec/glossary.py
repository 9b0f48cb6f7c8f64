"""The terms of the games."""

from functools import cache

from stud.files import read_toml
from stud.messages import Message
from stud.spec.schema import SPEC, Model, validate


class Term(Model):
    term: str
    meaning: str


@cache
def glossary() -> dict[str, tuple[Message, Message]]:
    """Each term and its meaning, by id."""
    path = SPEC / "glossary.toml"
    return {
        id: (Message(f"term.{id}", entry.term), Message(f"term.{id}.meaning", entry.meaning))
        for id, entry in validate(dict[str, Term], read_toml(path), str(path)).items()
    }
