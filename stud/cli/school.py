"""`stud school`: serves the site to a class, and keeps the class's records."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from stud.cli import serve
from stud.cli.console import Console, ExitStatus
from stud.cli.site import languages_in
from stud.cli.usage import Option
from stud.errors import InputError, located
from stud.messages import Message

if TYPE_CHECKING:
    from stud.school.school import School

_READY = (
    Message("school.ready", "The school is at {url} (Ctrl+C stops it)."),
    Message("school.instructors-address", "Sign in as the instructor, and keep this secret: {url}"),
)


def run(
    console: Console,
    rules: str | None,
    data: str | None,
    backup: str | None,
    port: int | None,
    host: str | None,
    url: str | None,
    cert: str | None,
    key: str | None,
    plain_http: bool,
    languages: str | None,
) -> ExitStatus:
    if not data:
        raise InputError(Message("school.where", "Give --data with a folder for the records."))
    if backup is not None:
        return _back_up(console, Path(data), Path(backup))

    from stud.i18n.language import languages as every_language
    from stud.school import address
    from stud.school.running import Network, run_school
    from stud.site.serving import listen
    from stud.spec.books import load_rules

    host = serve.DEFAULT_HOST if host is None else host
    with located("--url"):
        public = None if url is None else address.parse_url(url)
    if cert or key:
        address.require_certificate(cert, key)
    address.require_safe(host, public, bool(cert), plain_http)
    book, first = load_rules(rules), console.language
    spoken = languages_in(languages, console) or tuple(every_language(first.locales))
    with listen(host, serve.DEFAULT_PORT if port is None else port) as listener:
        console.complain(Message("serve.building", "Building the site…"))
        run_school(
            book,
            Path(data),
            sorted(spoken, key=lambda language: language.code != first.code),
            Network(listener, public, cert, key),
            partial(_announce, console),
            lambda error: console.complain(error.message, error.place),
        )
    return ExitStatus.ALL_WELL


def _announce(console: Console, school: "School") -> None:
    addresses = {"url": f"{school.address}/", "instructor": school.instructors_address}
    if console.json:
        console.emit(addresses)
    else:
        for sentence, url in zip(_READY, addresses.values(), strict=True):
            console.say(sentence.given(url=url))


def _back_up(console: Console, folder: Path, target: Path) -> ExitStatus:
    from shutil import copyfileobj

    from stud.files.reading import opened
    from stud.files.writing import Outputs, scratch_folder
    from stud.school.database import FILE_NAME, back_up

    # Opening it first names a missing file, which SQLite would make.
    with opened(folder / FILE_NAME), Outputs([folder / FILE_NAME]) as outputs:
        outputs.claim(target)
        with scratch_folder() as scratch, opened(back_up(folder / FILE_NAME, scratch)) as copy:
            copyfileobj(copy, outputs.open_binary(target, private=True))
    done = Message("school.backed-up", "The records are copied to {path}", path=str(target))
    console.result({"backup": str(target)}, done)
    return ExitStatus.ALL_WELL


PARAMETERS = [
    Option("--data DIR", Message("help.school.data", "the folder of the school’s records")),
    Option(
        "--backup FILE",
        Message(
            "help.school.backup", "only copy the records to a new file, even while they are in use"
        ),
    ),
    *serve.PARAMETERS,
    Option(
        "--url ADDRESS",
        Message("help.school.url", "the address that phones open, such as that of a proxy"),
    ),
    Option("--cert FILE", Message("help.school.cert", "a certificate, to serve HTTPS")),
    Option("--key FILE", Message("help.school.key", "the certificate’s private key")),
    Option(
        "--plain-http",
        Message("help.school.plain-http", "allow HTTP on a network, where anyone can listen in"),
    ),
]
