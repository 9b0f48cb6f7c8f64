"""What a command prints, and how it exits."""

import json
import re
import sys
from dataclasses import dataclass
from enum import IntEnum

from stud.i18n.language import Language


class Status(IntEnum):
    ALL_WELL = 0
    RULE_BROKEN = 1
    COULD_NOT_RUN = 2


@dataclass(frozen=True)
class Console:
    language: Language

    def say(self, what: object, place: str = "") -> None:
        print(self.line(what, place), flush=True)

    def complain(self, what: object, place: str = "") -> None:
        print(self.line(what, place), file=sys.stderr)

    def emit(self, data: object) -> None:
        print(json.dumps(data), flush=True)

    def line(self, what: object, place: str = "") -> str:
        # Text from a user's file must neither break the line nor drive the terminal.
        text = f"{place}: " * bool(place) + self.language.say(what)
        return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", lambda c: ascii(c[0])[1:-1], text)
