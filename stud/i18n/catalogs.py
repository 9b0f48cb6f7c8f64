"""Finding translations, in `locales/` and in a user's own folder, which takes precedence."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

from stud.errors import WRONG_TYPE, InputError, with_nearest
from stud.files.reading import DATA, file_error, read_toml
from stud.i18n.po import CatalogEntry, entries_in
from stud.messages import Message

LOCALES = DATA / "locales"
ENGLISH = "en"
ABOUT = "language.toml"
SCOPES = STAFF, ALL = "staff", "all"

NO_SUCH_CODE = Message("house.language", "“{code}” is not the code of a language.")
NO_SUCH_KEY = Message("catalog.key", "There is no key “{key}”.")


@dataclass(frozen=True)
class About:
    base: str = ""  # the language that says all that this one does not
    model_translated: bool = False
    reviewed: bool = False  # by a native speaker
    scope: str = ALL  # which entries its catalogs hold
    rules: str = ""  # the rule book whose staff it is for: a name, or a path from its folder


class Locales:
    """The folders of catalogs. Each file is read once, until `forget` is called."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.roots = [folder, LOCALES] if folder and folder.resolve() != LOCALES else [LOCALES]
        self.forget()

    def forget(self) -> None:
        self._about_each: dict[str, About] = {}
        self._layers: dict[str, list[dict[str, CatalogEntry]]] = {}
        self._entries: dict[Path, dict[str, CatalogEntry]] = {}
        self._found: dict[tuple[str, str, str], CatalogEntry | None] = {}

    def __reduce__(self) -> tuple[object, tuple[Path | None]]:
        return _in_another_process, (self.folder,)

    def codes_in(self, root: Path) -> list[str]:
        try:
            folders = [path for path in root.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            raise file_error(error, root) from None
        found = sorted(path for path in folders if (path / ABOUT).is_file() or catalogs_in(path))
        for path in found if root != LOCALES else ():
            if (code := known_code(path.name)) != path.name:
                problem = NO_SUCH_CODE.given(code=path.name)
                raise InputError(with_nearest(problem, code or "", [code or "?"]), str(path))
        return [path.name for path in found]

    @cached_property
    def codes(self) -> list[str]:
        others = {code for root in self.roots for code in self.codes_in(root)} - {ENGLISH}
        return [ENGLISH, *sorted(others)]

    def about(self, code: str) -> About:
        if code not in (known := self._about_each):
            said: dict[str, object] = {}
            for path in (root / code / ABOUT for root in reversed(self.roots)):
                said |= self._about(path) if path.is_file() else {}
            known[code] = About(**said)  # type: ignore[arg-type]
        return known[code]

    def _about(self, path: Path) -> dict[str, object]:
        kinds = {field.name.replace("_", "-"): field.type for field in fields(About)}
        for key, value in (said := read_toml(path)).items():
            if key not in kinds:
                raise InputError(with_nearest(NO_SUCH_KEY.given(key=key), key, kinds), str(path))
            if type(value) is not kinds[key]:
                raise InputError(WRONG_TYPE.given(key=key), str(path))
        if said.get("base") and said["base"] not in self.codes:
            problem = Message("catalog.base", "“base” must be one of {codes}.", codes=self.codes)
            raise InputError(problem, str(path))
        if said.get("scope", ALL) not in SCOPES:
            problem = Message("catalog.scope", "“scope” must be one of {choices}.")
            raise InputError(problem.given(choices=", ".join(SCOPES)), str(path))
        return {key.replace("-", "_"): value for key, value in said.items()}

    def lineage(self, code: str) -> list[str]:
        codes = [code]
        while (base := self.about(codes[-1]).base) and base not in codes:
            codes.append(base)
        return codes

    def layers(self, code: str) -> list[dict[str, CatalogEntry]]:
        """The sets of entries that the language can use, in order of precedence."""
        if code not in (known := self._layers):
            known[code] = [self.entries(folder) for folder in self.folders(code)]
        return known[code]

    def folders(self, code: str) -> list[Path]:
        """The folders that the language draws on, in order of precedence."""
        folders = (root / link for link in self.lineage(code) for root in self.roots)
        return [folder for folder in folders if folder.is_dir()]

    def entries(self, folder: Path) -> dict[str, CatalogEntry]:
        if self.roots[1:] and folder.parent == LOCALES:
            return SHIPPED.entries(folder)
        if folder not in (known := self._entries):
            known[folder] = {e.id: e for path in catalogs_in(folder) for e in entries_in(path)}
        return known[folder]

    def find(self, code: str, message: Message) -> CatalogEntry | None:
        """The entry that translates a message. A stale or a faulty entry is never returned."""
        if (key := (code, message.id, message.english)) not in (known := self._found):
            sound = (e for e in self.tries(code, message) if not (e.is_stale(message) or e.faults))
            known[key] = next(sound, None)
        return known[key]

    def tries(self, code: str, message: Message) -> list[CatalogEntry]:
        return [layer[message.id] for layer in self.layers(code) if message.id in layer]


SHIPPED = Locales()


@cache
def _in_another_process(folder: Path | None) -> Locales:
    return Locales(folder) if folder else SHIPPED


def catalogs_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.po") if not path.name.startswith("."))


def known_code(text: str) -> str | None:
    """The language code as its folder spells it: `pt-br` gives `pt_BR`."""
    from babel import UnknownLocaleError
    from babel.core import Locale, get_locale_identifier, parse_locale

    try:
        code = get_locale_identifier(parse_locale(text.strip().replace("-", "_")))
        Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        return None
    return code
