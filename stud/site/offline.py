"""What the site needs to be kept on a device: its service worker, and the lists of its files.

`<language>/offline.json` gives the digest of each file of a language. `offline.json` at the root
gives the digests of those lists, so a device learns from one small file whether anything changed.
"""

import html
import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from stud.files.writing import files_in, write_scratch
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.home_screen import COLOUR
from stud.site.unused_files import linked_from
from stud.site.variant import Variant
from stud.spec.books import RuleBook
from stud.spec.edition import edition_id, has_changes
from stud.spec.guide import spec_version

FILE_LIST = "offline.json"
WORKER = Path(__file__).parent / "worker"

# Each is a `data-` attribute for `offline.js`, which fills in the placeholders.
_WORDS = {
    "arrived": Message("offline.arrived", "A new edition of the rules has arrived."),
    "replaced": Message(
        "offline.replaced", "A new edition of the rules has arrived. This page shows the old one."
    ),
    "coming": Message(
        "offline.coming",
        "The rules have changed, and this page may be out of date. "
        "The new edition has not finished downloading.",
    ),
    "unconfirmed": Message(
        "offline.unconfirmed",
        "These rules may be out of date. Last checked: {time}.",
        time="{time}",
    ),
    "diverted": Message(
        "offline.diverted", "That page is not saved on this device, and needs a connection."
    ),
    "what-changed": Message("offline.what-changed", "See what changed"),
    "reload": Message("offline.reload", "Show the new edition"),
    "close": Message("offline.close", "Close"),
    "saving": Message("offline.saving", "Saving for use offline: {percent}", percent="{percent}"),
    "paused": Message(
        "offline.paused", "Not yet saved for use offline. The download will go on when it can."
    ),
    "complete": Message(
        "offline.complete", "Saved for use offline. Last checked: {time}.", time="{time}"
    ),
    "no-room": Message("offline.no-room", "This device has no room to save the site."),
    "declined": Message(
        "offline.declined",
        "Not saved for use offline. A copy takes {megabytes}.",
        megabytes="{megabytes}",
    ),
    "save": Message("offline.save", "Save a copy"),
    "remove": Message("offline.remove", "Keep no copy"),
}


def keeps_a_copy(variant: Variant) -> bool:
    """An LMS has its own player, and `stud serve` is often restarted with other rules."""
    return variant.for_school or not (variant.live or variant.for_lms)


def page_settings(book: RuleBook, language: Language) -> dict[str, str]:
    """What the theme's templates write into each page for the offline copy."""
    data = {name: language.say(words) for name, words in _WORDS.items()}
    data |= {"edition": _edition(book), "language": language.code}
    data |= {"changes": "yes"} if has_changes(book) else {}
    attributes = (f'data-{name}="{html.escape(value)}"' for name, value in data.items())
    return {"colour": COLOUR, "attributes": " ".join(attributes)}


def write_worker(site: Path) -> None:
    for script in WORKER.glob("*.js"):
        write_scratch(site / script.name, script.read_text(encoding="utf-8"))


def write_no_list(site: Path) -> None:
    """Tell a worker that an earlier site left at this address to remove its copy and itself."""
    write_scratch(site / FILE_LIST, "null")


def write_file_lists(site: Path, book: RuleBook, codes: list[str]) -> None:
    """List the files of the finished site. The list at the root is written last."""
    languages = {}
    for code in sorted(codes):
        paths = [site / code / name for name in files_in(site / code)]
        listed = _as_json(_digests(paths, site))
        write_scratch(site / code / FILE_LIST, listed)
        size = sum(path.stat().st_size for path in paths)
        languages[code] = {"digest": _digest(listed.encode()), "bytes": size}
    front = {path for path in site.iterdir() if path.is_file() and path.suffix != ".js"}
    front |= {path for path in linked_from(site / "index.html") if path.suffix != ".html"}
    published: dict[str, Any] = {
        "edition": _edition(book),
        "changes": has_changes(book),
        "files": _digests(front, site),
        "languages": languages,
    }
    version = _digest(_as_json(published).encode())
    write_scratch(site / FILE_LIST, _as_json(published | {"version": version}))


def _edition(book: RuleBook) -> str:
    """A mark that changes when staff must be told: with the house's edition, or with the spec."""
    return _digest(f"{edition_id(book)} {spec_version()}".encode())


def _digests(paths: Iterable[Path], site: Path) -> dict[str, str]:
    return {path.relative_to(site).as_posix(): _digest(path.read_bytes()) for path in paths}


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _as_json(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))
