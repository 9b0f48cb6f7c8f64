"""The routes under `/review`, by which a reviewer at this computer corrects a translation."""

from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from stud.errors import InputError
from stud.i18n.language import Language, languages
from stud.messages import Message
from stud.site.requests import TOO_LONG, UNREADABLE, body_of
from stud.site.review_desk import Desk
from stud.site.review_rebuild import Rebuilder
from stud.site.script_data import as_json
from stud.site.site_files import SiteFiles
from stud.site.variant import Variant
from stud.spec.books import RuleBook

MOST_BYTES = 2**20  # the text of the longest page, with room to spare
_THIS_COMPUTER = ("127.0.0.1", "::1")
_ADDED_BY_PROXIES = ("forwarded", "via", "x-forwarded-", "x-real-ip")

_ELSEWHERE = Message("review.elsewhere", "Review works only in a browser on the server’s computer.")
_WORDS = (
    Message("review.mode", "Review"),
    Message("review.hint", "Tap a sentence. Turn Review off to use the page."),
    Message("review.whole-page", "Whole page"),
    Message("review.reload", "Load the corrected page"),
    Message("review.close", "Close"),
    Message("review.translation", "Translation"),
    Message("review.approve", "Approve"),
    Message("review.save", "Save and approve"),
    Message("review.anyway", "It is right: save it anyway"),
    Message("review.checking", "Checking…"),
    Message("review.untranslated", "Missing or out of date"),
    Message("review.unreviewed", "Not reviewed"),
    Message("review.approved", "Approved"),
    Message("review.nothing", "This text is in no catalog. It may be the house’s own."),
    Message("review.offline", "The server did not answer. Is it still running?"),
)


class _Asked(BaseModel):
    lang: str


class _Open(_Asked):
    page: str
    texts: list[str]


class _Save(_Asked):
    id: str
    forms: list[str] = Field(max_length=9)
    version: str
    accept: list[str] = []


Asked = TypeVar("Asked", bound=_Asked)


def is_from_this_computer(request: Request) -> bool:
    """Whether one of our own pages sent the request, straight from a browser on this computer."""
    host = request.headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        return False
    return (
        request.client is not None
        and request.client.host in _THIS_COMPUTER
        and not any(header.startswith(_ADDED_BY_PROXIES) for header in request.headers)
        and name in (*_THIS_COMPUTER, "localhost")
        and request.headers.get("origin") == f"http://{host}"
    )


def review_routes(
    book: RuleBook, files: SiteFiles, first: Language, variant: Variant
) -> list[Route]:
    spoken = {each.code: each for each in variant.languages or languages(first.locales)}
    rebuilder, desks, one_at_a_time = Rebuilder(book, variant, files), dict[str, Desk](), Lock()

    def desk(code: str) -> Desk:
        if code not in desks:
            desks[code] = Desk(spoken[code])
            rebuilder.prepare()
        return desks[code]

    def save(asked: _Save) -> object:
        outcome = desk(asked.lang).approve(asked.id, asked.forms, asked.version, asked.accept)
        if outcome["saved"]:
            first.locales.forget()  # for the engine's answers
            rebuilder.ask(desk(asked.lang).language, outcome["corrected"])
        return outcome

    def respond(status: int, data: object, language: Language = first) -> Response:
        text = as_json(data, replace(language, marks_english=True))
        return Response(text, status, media_type="application/json")

    def answered(answer: Callable[[Asked], object], asked: Asked) -> Response:
        with one_at_a_time:
            try:
                return respond(200, answer(asked), spoken[asked.lang])
            except InputError as error:
                # Not in the language itself, whose catalog may be what cannot be read.
                return respond(422, {"error": str(error)})

    def route(name: str, model: type[Asked], answer: Callable[[Asked], object]) -> Route:
        async def endpoint(request: Request) -> Response:
            if not is_from_this_computer(request):
                return respond(403, {"error": _ELSEWHERE})
            if (body := await body_of(request, MOST_BYTES)) is None:
                return respond(413, {"error": TOO_LONG})
            try:
                asked = model.model_validate_json(body)
            except ValidationError:
                return respond(400, {"error": UNREADABLE})
            if asked.lang not in spoken:
                return respond(400, {"error": UNREADABLE})
            return await run_in_threadpool(answered, answer, asked)

        return Route(f"/review/{name}", endpoint, methods=["POST"])

    return [
        route(
            "words", _Asked, lambda _: {word.id.removeprefix("review."): word for word in _WORDS}
        ),
        route(
            "open", _Open, lambda asked: {"entries": desk(asked.lang).open(asked.page, asked.texts)}
        ),
        route("save", _Save, save),
    ]
