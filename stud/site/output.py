"""Writing the site into a user's folder, without ever harming a file that is theirs."""

from pathlib import Path

from stud.files.reading import read_text
from stud.files.writing import Outputs, files_in, scratch_folder
from stud.i18n.language import Language, languages
from stud.site.build import build_site, write_sources
from stud.site.offline import FILE_LIST
from stud.site.variant import Variant
from stud.spec.books import RuleBook

# Lists what a build wrote, so that the next one knows what it may replace or remove.
MANIFEST = ".stud-site"


class SiteFolder:
    """A folder to write the site to. Raises at once if the front pages cannot be written there."""

    manifest_name = MANIFEST

    def __init__(
        self, outputs: Outputs, out: Path, first: Language, spoken: tuple[Language, ...]
    ) -> None:
        self.outputs, self.out, self.first, self.spoken = outputs, out, first, spoken
        self.manifest = out / self.manifest_name
        outputs.folder(out)
        outputs.claim(self.manifest, lambda path: not path.is_symlink())
        listed = read_text(self.manifest).splitlines() if self.manifest.is_file() else []
        # A name in the manifest counts only if it is that of a file inside the folder.
        self.earlier = {out / name for name in files_in(out) & {*listed}} if listed else set()
        codes = [language.code for language in spoken or languages(first.locales)]
        for folder in (out, *(out / code for code in codes)):
            outputs.require_replaceable(folder / "index.html", self._is_ours)

    def _is_ours(self, path: Path) -> bool:
        return path in self.earlier and not path.is_symlink()

    def _build(self, book: RuleBook, folder: Path) -> None:
        build_site(book, folder, self.first, Variant(languages=self.spoken))

    def write(self, book: RuleBook) -> None:
        """Build the site, and put it in place of the files that the last build wrote."""
        with scratch_folder() as built:
            self._build(book, built)
            # If the folder is being served, devices learn of a new version once all of it is there.
            names = sorted(files_in(built), key=lambda name: (name == FILE_LIST, name))
            # The manifest goes first, so that a build that is killed half way can be run again.
            self.outputs.write(self.manifest, "".join(f"{name}\n" for name in names))
            for folder in sorted({(self.out / name).parent for name in names}):
                self.outputs.folder(folder)
            for name in names:
                self.outputs.claim(self.out / name, self._is_ours)
                self.outputs.write(self.out / name, (built / name).read_bytes())
        for path in filter(self._is_ours, self.earlier - {self.out / name for name in names}):
            self.outputs.claim(path, self._is_ours)
            self.outputs.remove(path)


class SourcesFolder(SiteFolder):
    """A folder to write the site's sources to, for MkDocs or Zensical to build."""

    manifest_name = ".stud-sources"

    def _build(self, book: RuleBook, folder: Path) -> None:
        write_sources(book, folder, self.first, Variant(languages=self.spoken))
