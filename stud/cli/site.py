"""`stud site`: writes the site to a folder, or the course to a SCORM package."""

from pathlib import Path

from stud.cli.console import Console, ExitStatus
from stud.cli.usage import Option
from stud.errors import InputError
from stud.i18n.language import Language, language_named
from stud.messages import Message

_LANGUAGES_HELP = Message("help.languages", "build only these languages, such as es,en")
LANGUAGES = Option("--languages CODES", _LANGUAGES_HELP)
_READY = {
    "index": Message("site.written", "The site is ready: open {path}"),
    "scorm": Message("site.packed", "The SCORM package is ready: {path}"),
    "sources": Message("site.sources", "The site’s sources are ready: {path}"),
}


def run(
    console: Console,
    rules: str | None,
    out: str | None,
    scorm: str | None,
    sources: str | None,
    languages: str | None,
) -> ExitStatus:
    if not (out or scorm or sources):
        raise InputError(Message("site.where", "Give --out with a folder, or --scorm with a file."))

    from stud.files.writing import Outputs
    from stud.site.output import SiteFolder, SourcesFolder
    from stud.site.scorm import claim_package, write_package
    from stud.spec.books import load_rules

    book, spoken, written = load_rules(rules), languages_in(languages, console), {}
    with Outputs(book.paths) as outputs:
        site = SiteFolder(outputs, Path(out), console.language, spoken) if out else None
        tree = SourcesFolder(outputs, Path(sources), console.language, spoken) if sources else None
        if scorm:
            claim_package(outputs, Path(scorm))
            write_package(book, outputs, Path(scorm), console.language)
            written["scorm"] = scorm
        if out and site:
            site.write(book)
            written["index"] = str(Path(out, "index.html"))
        if sources and tree:
            tree.write(book)
            written["sources"] = sources
    if console.json:
        console.emit(written)
    else:
        for what, path in written.items():
            console.say(_READY[what].given(path=path))
    return ExitStatus.ALL_WELL


def languages_in(codes: str | None, console: Console) -> tuple[Language, ...]:
    """Return the languages that the value of `--languages` names, each once."""
    names = () if codes is None else codes.split(",")
    return tuple(dict.fromkeys(language_named(name, console.language.locales) for name in names))


_SCORM_HELP = Message("help.site.scorm", "write a SCORM 1.2 package, in the chosen language")
_SOURCES_HELP = Message("help.site.sources", "write the site’s sources, for MkDocs or Zensical")
PARAMETERS = [
    Option("--out DIR", Message("help.site.out", "the folder to write to")),
    Option("--scorm FILE.zip", _SCORM_HELP),
    Option("--sources DIR", _SOURCES_HELP),
    LANGUAGES,
]
