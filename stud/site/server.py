"""The web server: the site's files, and the routes by which its pages ask the engine."""

import asyncio
import ipaddress
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from stud.errors import InputError
from stud.i18n.language import Language, find_language
from stud.messages import Message
from stud.site.ask.form import Query
from stud.site.ask.reply import reply
from stud.site.script_data import as_json
from stud.site.training import practice
from stud.spec.books import RuleBook

MOST_REQUEST_BYTES = 4096

Asked = TypeVar("Asked", Query, practice.PracticeRequest)

_TOO_LONG = Message("serve.too-large", "The question is too long.")
_TOO_MUCH = Message("serve.too-much", "The sums at this table have grown too large to play on.")
_UNREADABLE = Message("serve.unreadable", "The question could not be read.")


class SiteFiles(StaticFiles):
    """The files in `folder`. While `building` is set, a request for a missing one waits for it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self.building = Event()

    async def get_response(self, path: str, scope: Scope) -> Response:
        while True:
            may_appear = self.building.is_set()
            try:
                response = await super().get_response(path, scope)
            except HTTPException as error:
                if error.status_code != 404 or not may_appear:
                    raise
                await asyncio.sleep(0.1)
            else:
                # A browser must check its copy each time: a restart may have changed the rules.
                response.headers["Cache-Control"] = "no-cache"
                return response


def engine_routes(book: RuleBook, first: Language) -> list[Route]:
    """The routes behind "Ask the engine" and the practice tables."""

    def respond(status: int, data: object, language: Language = first) -> Response:
        return Response(as_json(data, language), status, media_type="application/json")

    def route(path: str, model: type[Asked], answer: Callable[[Asked, Language], object]) -> Route:
        async def endpoint(request: Request) -> Response:
            body = b""
            with suppress(ClientDisconnect):
                async for chunk in request.stream():
                    if len(body := body + chunk) > MOST_REQUEST_BYTES:
                        return respond(413, {"error": _TOO_LONG})
            try:
                asked = model.model_validate_json(body)
            except ValidationError:
                return respond(400, {"error": _UNREADABLE})
            language = find_language(asked.lang, first.locales) or first
            try:
                data = answer(asked, language)
            except InputError as error:
                return respond(422, {"error": error.message}, language)
            except ValidationError:
                # The answer would hold a sum too large for JavaScript to count exactly.
                return respond(422, {"error": _TOO_MUCH}, language)
            currency = book.currency_of(asked.game)
            return respond(200, data, replace(language, currency=currency, marks_english=True))

        return Route(path, endpoint, methods=["POST"])

    return [
        route("/ask", Query, lambda query, language: reply(query, book, language)),
        route("/play", practice.PracticeRequest, lambda turn, _: practice.reply(turn, book)),
    ]


def application(book: RuleBook, files: SiteFiles, first: Language, host: str) -> Starlette:
    """The web application, for a server that listens at the IP address `host`."""
    # Otherwise another site could point its own name at this computer, and read the answers.
    local = ipaddress.ip_address(host).is_loopback
    names = ["localhost", in_a_url(host)] if local else ["*"]
    return Starlette(
        routes=[*engine_routes(book, first), Mount("/", files)],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=names)],
    )


def in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
