"""Writing the site into a user's folder, without ever harming a file that is theirs."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from stud.errors import InputError
from stud.files import read_text
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.build import build_site
from stud.site.pages import Edition
from stud.spec.books import RuleBook

# Lists what a build wrote, so that the next one knows what it may replace or remove.
MANIFEST = ".stud-site"


def write_site(
    book: RuleBook, out: Path, first: Language, spoken: tuple[Language, ...] = ()
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    manifest = out / MANIFEST
    earlier = set(read_text(manifest).splitlines()) if manifest.is_file() else set()
    with TemporaryDirectory(prefix="stud-site-") as built:
        build_site(book, Path(built), first, Edition(languages=spoken))
        files = files_in(Path(built))
        for name in sorted(files - earlier):
            if (out / name).exists():
                message = Message(
                    "site.in-the-way",
                    "This file is not from an earlier build, and would be overwritten. "
                    "Choose another folder.",
                )
                raise InputError(message, str(out / name))
        # Written first, so that a build that is cut short can be run again.
        _list(manifest, files | earlier)
        for name in files:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(built, name), out / name)
    for name in (earlier - files) & files_in(out):
        (out / name).unlink()
    _list(manifest, files)


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _list(manifest: Path, names: set[str]) -> None:
    manifest.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
