"""The web server: the site's files, and the routes by which its pages ask the engine."""

import ipaddress
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from stud.errors import InputError
from stud.i18n.language import Language, find_language
from stud.messages import Message
from stud.site.ask.form import Query
from stud.site.ask.reply import reply
from stud.site.requests import TOO_LONG, UNREADABLE, body_of
from stud.site.script_data import as_json
from stud.site.site_files import SiteFiles
from stud.site.training import practice
from stud.spec.books import RuleBook

MOST_REQUEST_BYTES = 4096

Asked = TypeVar("Asked", Query, practice.PracticeRequest)

_TOO_MUCH = Message("serve.too-much", "The sums at this table have grown too large to play on.")


def engine_routes(book: RuleBook, first: Language) -> list[Route]:
    """The routes behind "Ask the engine" and the practice tables."""

    def respond(status: int, data: object, language: Language = first) -> Response:
        return Response(as_json(data, language), status, media_type="application/json")

    def route(path: str, model: type[Asked], answer: Callable[[Asked, Language], object]) -> Route:
        async def endpoint(request: Request) -> Response:
            if (body := await body_of(request, MOST_REQUEST_BYTES)) is None:
                return respond(413, {"error": TOO_LONG})
            try:
                asked = model.model_validate_json(body)
            except ValidationError:
                return respond(400, {"error": UNREADABLE})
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


def application(
    book: RuleBook, files: SiteFiles, first: Language, host: str, more: Sequence[Route] = ()
) -> Starlette:
    """The web application, for a server that listens at the IP address `host`."""
    # Otherwise another site could point its own name at this computer, and read the answers.
    local = ipaddress.ip_address(host).is_loopback
    names = ["localhost", in_a_url(host)] if local else ["*"]
    return Starlette(
        routes=[*engine_routes(book, first), *more, Mount("/", files)],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=names)],
    )


def in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
