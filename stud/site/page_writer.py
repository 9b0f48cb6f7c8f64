"""Writes the files of one language's MkDocs project: pages, their data and the assets."""

from base64 import b64encode
from pathlib import Path

from stud.files.writing import write_scratch
from stud.hands.cards import DECK
from stud.i18n.language import IN_ENGLISH, Language
from stud.i18n.names import card_name
from stud.reports.card_art import card_code, card_svg
from stud.site.content import Content
from stud.site.glossary_popovers import TermMarker
from stud.site.script_data import as_json
from stud.site.templating import as_text, environment
from stud.site.variant import Variant
from stud.spec.glossary import terms_of

ASSETS = Path(__file__).parent / "assets"
_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">'
    '<image width="96" height="96" href="{}"/></svg>'
)


class PageWriter:
    def __init__(
        self, content: Content, language: Language, folder: Path, variant: Variant
    ) -> None:
        self.content, self.language, self.folder, self.variant = content, language, folder, variant
        self.marker = TermMarker(language, terms_of(content.book))
        self.jinja = environment(language)
        self.jinja.filters["explained"] = self.marker
        self.jinja.globals |= {
            "content": content,
            "book": content.book,
            "spoken": variant.languages,
            "live": variant.live,
            "for_lms": variant.for_lms,
            "for_school": variant.for_school,
        }

    def page(self, path: str, template: str, **context: object) -> str:
        self.marker.marked.clear()
        text = self.jinja.get_template(f"{template}.md.jinja").render(context)
        if marked := self.marker.marked:
            text += self.jinja.get_template("popovers.jinja").render(marked=marked)
        if as_text(IN_ENGLISH) in text:
            text += self.jinja.get_template("in-english.jinja").render(mark=IN_ENGLISH)
        self.write(f"{path}.md", text)
        return f"{path}.md"

    def script(self, path: str, **data: object) -> None:
        # A script and not JSON, which a page opened from a folder may not fetch.
        cards = {card_code(card): card_name(card) for card in (*DECK, None)}
        text = as_json(data | {"cards": cards}, self.language)
        self.write(path, f"window.STUD_PAGE={text};\n")

    def assets(self) -> None:
        """Write them all. The build drops those that no page uses."""
        for asset in ASSETS.iterdir():
            self.write(f"assets/{asset.name}", asset.read_text(encoding="utf-8"))
        if logo := self.content.book.logo:
            # Inside an <image>, not even an SVG that is opened by itself can run a script.
            source = f"data:{logo.media_type};base64,{b64encode(logo.data).decode()}"
            self.write("assets/logo.svg", _LOGO.format(source))
        for card in (*DECK, None):
            self.write(f"assets/cards/{card_code(card)}.svg", card_svg(card))

    def write(self, path: str, text: str) -> None:
        write_scratch(self.folder / path, text)
