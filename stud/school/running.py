"""Starting a school's server, and running it until it is stopped."""

import socket
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from uvicorn import Config

from stud.errors import InputError
from stud.i18n.language import Language
from stud.school.address import Address, own_address
from stud.school.database import Database, file_faults
from stud.school.school import School
from stud.school.syllabus import Syllabus
from stud.school.web.app import application
from stud.site.serving import serve
from stud.site.site_files import SiteFiles
from stud.site.variant import Variant
from stud.spec.books import RuleBook


@dataclass(frozen=True)
class Network:
    listener: socket.socket
    public: Address | None  # where it differs from the listener's own
    certificate: str | None
    key: str | None


def run_school(
    book: RuleBook,
    folder: Path,
    spoken: Sequence[Language],
    network: Network,
    announce: Callable[[School], None],
    complain: Callable[[InputError], None],
) -> None:
    """Serve until interrupted. The first of `spoken` is used where no other is asked for."""
    host, port = network.listener.getsockname()[:2]
    own, syllabus = own_address(host, port, bool(network.certificate)), Syllabus(book)
    school: School

    def configure(files: SiteFiles) -> Config:
        nonlocal school
        school = School(database, syllabus, files, spoken, network.public or own)
        return Config(
            application(school, own),
            log_level="error",
            ssl_certfile=network.certificate,
            ssl_keyfile=network.key,
        )

    def archive() -> None:
        try:
            with file_faults(database.path):
                school.archive_questions()
        except InputError as error:  # a full disk must not keep the class from the site
            complain(error)

    variant = Variant(live=True, for_school=True, languages=tuple(spoken))
    with closing(Database(folder)) as database:
        serve(
            book,
            network.listener,
            spoken[0],
            variant,
            configure,
            lambda _: announce(school),
            archive,
        )
