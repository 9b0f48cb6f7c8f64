"""Reading the body of a request, up to a limit."""

from contextlib import suppress

from starlette.requests import ClientDisconnect, Request

from stud.messages import Message

TOO_LONG = Message("serve.too-large", "The question is too long.")
UNREADABLE = Message("serve.unreadable", "The question could not be read.")


async def body_of(request: Request, most_bytes: int) -> bytes | None:
    """The body, or None as soon as it is found to be too long."""
    body = b""
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            if len(body := body + chunk) > most_bytes:
                return None
    return body
