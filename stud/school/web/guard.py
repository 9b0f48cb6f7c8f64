"""What every request goes through: where it came from, its size, who sent it, and how often."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.school.classes import NotFound
from stud.school.database import CANNOT_USE
from stud.school.school import School
from stud.school.tokens import hashed
from stud.school.web.limits import MOST_FORM_BYTES, RateLimits
from stud.school.web.templating import template
from stud.school.web.visit import UNREADABLE, NotSignedIn, Visit

Handler = Callable[[Visit], Response]

TOO_OFTEN = Message("school.too-often", "Too many requests. Wait a moment, and try again.")
_OTHER_SITE = Message("school.other-site", "This request came from another site, and was refused.")
_TOO_LARGE = Message("school.too-large", "This is larger than {size} KB. Nothing was changed.")
_NOT_FOUND = Message("school.not-found", "There is no such page or record.")
_NOT_SAVED = Message(
    "school.not-saved", "{problem} Nothing was changed. Is the server’s disk full?"
)
_SIGN_IN = Message(
    "school.sign-in",
    "You are not signed in. A trainee scans their card, or asks for a new one if it no longer "
    "works. The instructor opens the address that the server printed when it last started.",
)

_PRIVATE = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; form-action 'self'; base-uri 'none'",
}


class Who(Enum):
    ANYONE = auto()
    TRAINEE = auto()  # who reaches only `Visit.me`
    INSTRUCTOR = auto()


@dataclass(frozen=True)
class Endpoint:
    """A route under `/school`. A POST is one transaction, and is answered once that is kept."""

    who: Who
    method: str
    path: str
    handler: Handler
    form_on: Handler | None = None  # the page to show again, with what was typed, if it is refused
    most_bytes: int = MOST_FORM_BYTES
    is_slow: bool = False  # so it begins its own transaction, and keeps no other writer waiting


class Guard:
    def __init__(self, school: School) -> None:
        self.school, self.limits = school, RateLimits()

    def route(self, endpoint: Endpoint) -> Route:
        async def respond(request: Request) -> Response:
            response = await self._respond(endpoint, request)
            response.headers.update(_PRIVATE)
            return response

        return Route(f"/school{endpoint.path}", respond, methods=[endpoint.method])

    async def _respond(self, endpoint: Endpoint, request: Request) -> Response:
        if endpoint.method == "GET":
            return await run_in_threadpool(self._answer, endpoint, request, b"", FormData())
        if is_from_another_site(request, self.school):
            return self.refusal(request, 403, _OTHER_SITE)
        # A body of no stated length is refused too, since it could be of any.
        length = int(request.headers.get("content-length", 0))
        if length > endpoint.most_bytes or "transfer-encoding" in request.headers:
            return self.refusal(request, 413, _TOO_LARGE.given(size=endpoint.most_bytes // 2**10))
        try:
            body = await request.body()
            async with request.form(max_files=1, max_part_size=endpoint.most_bytes) as form:
                return await run_in_threadpool(self._answer, endpoint, request, body, form)
        except (HTTPException, ClientDisconnect):
            return self.refusal(request, 400, UNREADABLE)

    def _answer(
        self, endpoint: Endpoint, request: Request, body: bytes, form: FormData
    ) -> Response:
        database, language = self.school.database, self._language(request)
        writes = endpoint.method == "POST" and not endpoint.is_slow
        try:
            try:
                with database.writing() if writes else database.reading() as db:
                    visit = Visit(self.school, request, language, db, body, form)
                    if not self._is_within_limit(endpoint.who, visit):
                        return self.refusal(request, 429, TOO_OFTEN)
                    return endpoint.handler(visit)
            except InputError as error:
                problem = error.message
            except sqlite3.OperationalError as error:
                return self.refusal(
                    request, 507, _NOT_SAVED.given(problem=CANNOT_USE.given(cause=str(error)))
                )
            if endpoint.form_on is None:
                return self.refusal(request, 422, problem)
            with database.reading() as db:
                return endpoint.form_on(
                    Visit(self.school, request, language, db, body, form, problem)
                )
        except NotSignedIn:
            if not self.limits.strangers.allows(client_of(request)):
                return self.refusal(request, 429, TOO_OFTEN)
            return self.refusal(request, 401, _SIGN_IN)
        except NotFound:
            return self.refusal(request, 404, _NOT_FOUND)

    def _is_within_limit(self, who: Who, visit: Visit) -> bool:
        """Raises `NotSignedIn` for anybody whom the route is not for."""
        if who is Who.INSTRUCTOR and not visit.is_instructor:
            raise NotSignedIn
        if who is Who.ANYONE:  # its handler turns strangers away
            return self.limits.people.allows(
                hashed(client_of(visit.request) + visit.request.url.path)
            )
        return self.limits.people.allows(str(visit.me.id) if who is Who.TRAINEE else "instructor")

    def _language(self, request: Request) -> Language:
        asked = request.query_params.get("lang")
        return next((one for one in self.school.spoken if one.code == asked), self.school.spoken[0])

    def refusal(self, request: Request, status: int, problem: Message) -> Response:
        """A page for a person, or JSON for a script."""
        language = self._language(request)
        headers = {"Retry-After": "5"} if status == 429 else None
        if "text/html" not in request.headers.get("accept", ""):
            return JSONResponse({"error": language.say(problem)}, status, headers)
        page = template("refused", language).render(problem=problem)
        return HTMLResponse(page, status, headers)


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def is_from_another_site(request: Request, school: School) -> bool:
    """By what the browser says. Another port or subdomain is another site, though cookies go there.

    A request that says nothing comes from no browser, which is all that could be tricked.
    """
    if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return True
    source = request.headers.get("origin") or request.headers.get("referer")
    if source is None:
        return False
    own = (str(school.address), f"{request.url.scheme}://{request.headers.get('host')}")
    return not any(f"{source}/".startswith(f"{origin}/") for origin in own)
