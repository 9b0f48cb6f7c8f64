"""Mutants of the formal rules that change no ruling, so that no scenario could notice them."""

from functools import cache

from stud.files.reading import read_toml
from stud.messages import Message
from stud.spec.schema import SPEC, Model, validate


class EquivalentMutants(Model):
    reason: str
    mutants: tuple[str, ...]


@cache
def equivalent_mutants() -> dict[str, Message]:
    """Each mutant's id, and the reason."""
    path = SPEC / "equivalent-mutants.toml"
    groups = validate(dict[str, EquivalentMutants], read_toml(path), str(path))
    return {
        mutant: Message(f"equivalent.{id}", group.reason)
        for id, group in groups.items()
        for mutant in group.mutants
    }
