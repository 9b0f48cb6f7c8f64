"""One request to the school, as the function that answers it sees it."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from sqlite3 import Connection
from typing import TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.school import tokens
from stud.school.classes import NotFound, SchoolClass, Trainee, class_of, trainee_of
from stud.school.roster import LONGEST_NAME, tidied
from stud.school.school import School
from stud.school.syllabus import Syllabus
from stud.school.web.templating import template

Model = TypeVar("Model", bound=BaseModel)

UNREADABLE = Message("school.unreadable", "The request could not be read. Load the page again.")
_TEXT = Message("school.field-text", "{field}: fill this in, with {most} characters at most.")
_NUMBER = Message("school.field-number", "{field}: give a whole number from {least} to {most}.")
_DAY = Message("school.field-day", "{field}: give a date, such as 2027-02-01.")
_NOT_CONFIRMED = Message("school.not-confirmed", "Tick the box first. Nothing was changed.")
_CHOICE = Message("school.field-choice", "{field}: choose at least one.")


class NotSignedIn(Exception):
    pass


@dataclass
class Visit:
    school: School
    request: Request
    language: Language
    db: Connection
    body: bytes = b""
    form: FormData = field(default_factory=FormData)
    problem: Message | None = None  # with the form that was sent, which is then shown again

    @property
    def syllabus(self) -> Syllabus:
        return self.school.syllabus

    # ---- Who is asking

    def cookie_name(self, role: str) -> str:
        # A browser sends a host's cookies to every port, on which there may be other schools.
        return f"stud-{role}-{self.school.database.id}"

    def cookie(self, role: str) -> str:
        return self.request.cookies.get(self.cookie_name(role), "")

    def set_cookie(self, response: Response, role: str, token: str, days: int) -> Response:
        response.set_cookie(
            self.cookie_name(role),
            token,
            max_age=days * tokens.DAY,
            path="/school",
            secure=self.school.address.scheme == "https",
            httponly=True,
            samesite="lax",  # a strict cookie would not follow a QR code from the camera's app
        )
        return response

    @cached_property
    def is_instructor(self) -> bool:
        return tokens.is_session(self.db, self.cookie("instructor"))

    @cached_property
    def me(self) -> Trainee:
        """The trainee who is signed in. Raises `NotSignedIn`."""
        if trainee := tokens.holder_of(self.db, self.cookie("trainee")):
            return trainee
        raise NotSignedIn

    # ---- What they ask for

    def id(self, name: str) -> int:
        """An id in the address's path."""
        if not re.fullmatch(r"[0-9]{1,15}", text := self.request.path_params[name]):
            raise NotFound
        return int(text)

    @cached_property
    def group(self) -> SchoolClass:
        in_path = "class" in self.request.path_params
        return class_of(self.db, self.id("class") if in_path else self.trainee.class_id)

    @cached_property
    def trainee(self) -> Trainee:
        return trainee_of(self.db, self.id("trainee"))

    def query(self, name: str, choices: Collection[str]) -> str | None:
        """A parameter of the address, if it is one of the choices."""
        value = self.request.query_params.get(name)
        return value if value in choices else None

    def json(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self.body)
        except ValidationError:
            raise InputError(UNREADABLE) from None

    # ---- The fields of a form. `label` names one in a complaint.

    def typed(self, name: str, otherwise: object = "") -> str:
        value = self.form.get(name)
        return value if isinstance(value, str) else str(otherwise)

    def ticked(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def text(self, name: str, label: Message, most: int = LONGEST_NAME, least: int = 1) -> str:
        if not least <= len(text := tidied(self.typed(name))) <= most:
            raise InputError(_TEXT.given(field=label, most=most))
        return text

    def number(self, name: str, label: Message, least: int, most: int) -> int:
        text = self.typed(name).strip()
        if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
            raise InputError(_NUMBER.given(field=label, least=least, most=most))
        return int(text)

    def day(self, name: str, label: Message) -> date:
        with suppress(ValueError):
            if 2000 <= (day := date.fromisoformat(self.typed(name).strip())).year < 2200:
                return day
        raise InputError(_DAY.given(field=label))

    def chosen(self, name: str, label: Message, choices: Collection[str]) -> list[str]:
        """At least one of the choices, in their own order."""
        if not (picked := [choice for choice in choices if choice in self.ticked(name)]):
            raise InputError(_CHOICE.given(field=label))
        return picked

    def require_confirmation(self) -> None:
        """For what cannot be undone."""
        if not self.ticked("sure"):
            raise InputError(_NOT_CONFIRMED)

    # ---- The reply

    def url(self, path: str, **query: object) -> str:
        """The address of one of the school's pages, in this language."""
        given = {name: value for name, value in query.items() if value is not None}
        return f"/school/{path}?{urlencode({'lang': self.language.code} | given)}"

    def site_url(self, page: str) -> str:
        return f"/{self.language.code}/{page}"

    def go_to(self, path: str, **query: object) -> Response:
        return RedirectResponse(self.url(path, **query), 303)

    def html(self, name: str, context: Mapping[str, object]) -> str:
        shared = {"visit": self, "url": self.url, "syllabus": self.syllabus, "today": date.today()}
        return template(name, self.language).render({**shared, **context})

    def page(self, name: str, /, **context: object) -> Response:
        return HTMLResponse(self.html(name, context), 422 if self.problem else 200)

    def download(self, content: str, media_type: str, name: str) -> Response:
        """`name` must be plain ASCII, so it never holds a person's or a class's name."""
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(content, media_type=media_type, headers=headers)
