"""The school as a web application: its own routes, the live tables and the site."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stud.school.address import Address
from stud.school.school import School
from stud.school.web import (
    assignment_pages,
    class_pages,
    exam_pages,
    for_trainees,
    signing_in,
    trainee_pages,
)
from stud.school.web.guard import TOO_OFTEN, Guard, client_of
from stud.site.server import engine_routes

ENDPOINTS = [
    *signing_in.ENDPOINTS,
    *for_trainees.ENDPOINTS,
    *class_pages.ENDPOINTS,
    *trainee_pages.ENDPOINTS,
    *assignment_pages.ENDPOINTS,
    *exam_pages.ENDPOINTS,
]
_ON_EVERY_RESPONSE = {
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def application(school: School, listening_at: Address) -> Starlette:
    guard = Guard(school)
    engine = engine_routes(school.syllabus.book, school.spoken[0])
    for route in engine:
        route.app = _rate_limited(route.app, guard)
    # Otherwise another site could point its own name at this computer.
    hosts = [school.address.host, listening_at.host, "localhost", "127.0.0.1"]
    return Starlette(
        routes=[
            *map(guard.route, ENDPOINTS),
            Mount("/school/static", StaticFiles(directory=Path(__file__).parents[1] / "static")),
            *engine,
            Mount("/", school.files),
        ],
        middleware=[
            Middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False),
            Middleware(_with_safe_headers),
            Middleware(GZipMiddleware, minimum_size=2000, compresslevel=4),
        ],
    )


def _rate_limited(app: ASGIApp, guard: Guard) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        is_allowed = guard.limits.engine.allows(client_of(request))
        await (app if is_allowed else guard.refusal(request, 429, TOO_OFTEN))(scope, receive, send)

    return limited


def _with_safe_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ON_EVERY_RESPONSE)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
