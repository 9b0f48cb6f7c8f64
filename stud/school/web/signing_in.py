"""Signing in by a trainee's card or by the instructor's address, and signing out."""

from secrets import compare_digest

from starlette.responses import JSONResponse, RedirectResponse, Response

from stud.school import tokens
from stud.school.web.guard import Endpoint, Who, is_from_another_site
from stud.school.web.visit import NotSignedIn, Visit

CARD_DAYS = 365  # after which the card must be scanned again


def front_door(visit: Visit) -> Response:
    if visit.is_instructor:
        return visit.go_to("classes")
    if not tokens.holder_of(visit.db, visit.cookie("trainee")):
        raise NotSignedIn
    return RedirectResponse(visit.site_url("class.html"), 303)


def by_card(visit: Visit) -> Response:
    token = visit.request.path_params["token"]
    if not (trainee := tokens.holder_of(visit.db, token)):
        raise NotSignedIn
    # Otherwise another site could put a browser in somebody else's name without anyone's seeing.
    if is_from_another_site(visit.request, visit.school):
        return visit.page("confirm-sign-in", name=trainee.name)
    onward = RedirectResponse(visit.site_url("class.html"), 303)
    return visit.set_cookie(onward, "trainee", token, CARD_DAYS)


def by_key(visit: Visit) -> Response:
    given, key = map(tokens.hashed, (visit.request.path_params["token"], visit.school.key))
    if not compare_digest(given, key):
        raise NotSignedIn
    if visit.is_instructor:
        return visit.go_to("classes")
    if is_from_another_site(visit.request, visit.school):
        return visit.page("confirm-sign-in", name=None)
    with visit.school.database.writing() as db:
        session = tokens.begin_session(db)
    return visit.set_cookie(visit.go_to("classes"), "instructor", session, tokens.SESSION_DAYS)


def sign_out_everywhere(visit: Visit) -> Response:
    tokens.end_sessions(visit.db)
    return visit.set_cookie(visit.go_to(""), "instructor", "", days=0)


def sign_trainee_out(visit: Visit) -> Response:
    return visit.set_cookie(JSONResponse({}), "trainee", "", days=0)


ENDPOINTS = [
    Endpoint(Who.ANYONE, "GET", "", front_door),
    Endpoint(Who.ANYONE, "GET", "/", front_door),
    Endpoint(Who.ANYONE, "GET", "/card/{token}", by_card),
    Endpoint(Who.ANYONE, "POST", "/card/{token}", by_card),
    Endpoint(Who.ANYONE, "GET", "/key/{token}", by_key),
    Endpoint(Who.ANYONE, "POST", "/key/{token}", by_key, is_slow=True),
    Endpoint(Who.INSTRUCTOR, "POST", "/sign-out", sign_out_everywhere),
    Endpoint(Who.TRAINEE, "POST", "/me/sign-out", sign_trainee_out),
]
