"""Where the school listens, and the address by which phones reach it."""

import re
import ssl
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from stud.errors import InputError
from stud.files.reading import read_bytes
from stud.messages import Message
from stud.site.server import in_a_url

_URL = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
_USUAL_PORTS = {"http": 80, "https": 443}

_PLAIN = Message(
    "school.plain-http",
    "Over plain HTTP, anyone on the network can read the records and copy a sign-in. Give --cert "
    "and --key, or put a proxy with HTTPS in front and give --url. To accept the risk, give "
    "--plain-http.",
)
_NO_URL = Message(
    "school.no-url",
    "The cards need an address that phones can open. Give this computer’s own IP address, or "
    "give --url.",
)
_BAD_URL = Message(
    "school.bad-url",
    "“{text}” is not an address such as {url}. It may have a port, but no path.",
    url="https://school.example",
)
_BAD_CERTIFICATE = Message(
    "school.bad-certificate",
    "This is not a certificate in PEM form with its key, or the key has a password. Give the "
    "certificate with --cert and its key with --key.",
)


@dataclass(frozen=True)
class Address:
    """An origin, as a browser writes it."""

    scheme: str
    host: str  # an IPv6 address is in brackets
    port: int

    def __str__(self) -> str:
        port = "" if self.port == _USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"

    @property
    def is_local(self) -> bool:
        """Whether only this computer can use it."""
        return is_loopback(self.host.strip("[]"))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def parse_url(text: str) -> Address:
    found = _URL.fullmatch(text.strip().lower())
    if not found or int(found[3] or 0) > 65535:
        raise InputError(_BAD_URL.given(text=text))
    return Address(found[1], found[2], int(found[3] or _USUAL_PORTS[found[1]]))


def require_safe(host: str, url: Address | None, has_certificate: bool, plain_http: bool) -> None:
    """Refuse, before any port is opened, to send records over a network in the clear."""
    listens_in_clear = not is_loopback(host) and not has_certificate
    is_reached_in_clear = url is not None and url.scheme == "http" and not url.is_local
    if (listens_in_clear or is_reached_in_clear) and not plain_http:
        raise InputError(_PLAIN, "--host" if listens_in_clear else "--url")
    if url is None and re.fullmatch("[0.:]+", host):
        raise InputError(_NO_URL, "--host")


def require_certificate(certificate: str | None, key: str | None) -> None:
    if not certificate:
        raise InputError(_BAD_CERTIFICATE, "--cert")
    for path in filter(None, (certificate, key)):
        read_bytes(Path(path), megabytes=1)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise InputError(_BAD_CERTIFICATE, certificate) from None


def own_address(host: str, port: int, has_certificate: bool) -> Address:
    return Address("https" if has_certificate else "http", in_a_url(host), port)
