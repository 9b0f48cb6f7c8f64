"""A house's own words: one text, or one for each language."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import PlainValidator, WithJsonSchema

from stud.errors import InputError
from stud.i18n.catalogs import NO_SUCH_CODE
from stud.messages import Message, OwnWords


class OwnMessage(Message):
    """A house's own words where a `Message` is expected."""

    in_catalogs = False

    def __init__(self, id: str, words: OwnWords) -> None:
        super().__init__(id, words.nearest("en"), words=words)

    def fill(self, template: str, show: Callable[[object], str] = str) -> str:
        return self.english if show is str else show(self.values["words"])


def _own_words(value: object) -> OwnWords:
    from babel import localedata

    texts: Mapping[str, Any] = value if isinstance(value, Mapping) else {"": value}
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts.values()):
        raise InputError(Message("house.words", "Give a text in quotes, or one for each language."))
    for code in filter(None, texts):
        if not re.fullmatch(r"[A-Za-z_-]+", code) or not localedata.exists(code.replace("-", "_")):
            raise InputError(NO_SUCH_CODE.given(code=code))
    return OwnWords(
        {code.replace("-", "_"): normalize("NFC", text) for code, text in texts.items()}
    )


_TEXT = {"type": "string", "minLength": 1}
Words = Annotated[
    OwnWords,
    PlainValidator(_own_words),
    WithJsonSchema({"anyOf": [_TEXT, {"type": "object", "additionalProperties": _TEXT}]}),
]
