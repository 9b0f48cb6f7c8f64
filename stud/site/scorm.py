"""The course in one language, as a SCORM 1.2 package."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.build import FOR_LMS, SITE_NAME, build_site
from stud.site.output import files_in
from stud.site.pages import ASSETS
from stud.site.templating import environment
from stud.spec.books import RuleBook

LONGEST_TITLE = 200  # that SCORM allows
_OURS = b"stud course"  # as the archive's comment


def write_package(book: RuleBook, out: Path, language: Language) -> None:
    if out.exists() and not _is_ours(out):
        message = Message(
            "scorm.in-the-way",
            "This is not a package from an earlier build, and would be overwritten. "
            "Choose another name.",
        )
        raise InputError(message, str(out))
    out.parent.mkdir(parents=True, exist_ok=True)
    # Beside its place, so that a build that fails leaves the last package whole.
    with TemporaryDirectory(prefix=".stud-", dir=out.parent) as scratch:
        site, archive = Path(scratch, "site"), Path(scratch, "package.zip")
        build_site(book, site, language, FOR_LMS)
        _add_launcher(book, site, language)
        with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as package:
            package.comment = _OURS
            for name in sorted(files_in(site)):
                package.write(site / name, name)
        archive.replace(out)


def _is_ours(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as package:
        return package.comment == _OURS


def _add_launcher(book: RuleBook, site: Path, language: Language) -> None:
    def write(name: str, template: str, **context: object) -> None:
        text = environment(language).get_template(template).render(context, title=title)
        (site / name).write_text(text, encoding="utf-8")

    title = language.say(SITE_NAME if book.built_in else book.title)[:LONGEST_TITLE]
    shutil.copyfile(ASSETS / "scorm.js", site / "scorm.js")
    write("index.html", "launcher.html.jinja")
    mark = f"{book.file.exam.pass_mark.percent.normalize():f}"
    write("imsmanifest.xml", "imsmanifest.xml.jinja", files=sorted(files_in(site)), pass_mark=mark)
