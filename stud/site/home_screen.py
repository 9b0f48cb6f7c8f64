"""What a phone needs to put the site on its home screen: a web app manifest, and icons."""

import json
from base64 import b64encode
from pathlib import Path

from resvg_py import svg_to_bytes

from stud.files.writing import write_scratch
from stud.i18n.language import Language
from stud.site.page_writer import ASSETS
from stud.spec.books import RuleBook
from stud.spec.house import Logo

WEB_MANIFEST = "manifest.webmanifest"
COLOUR = "#12563c"  # that of the header, in site.css
_ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
# Android may cut an icon down to a circle of 80% of its width, and this square lies inside that.
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '<image x="22" y="22" width="56" height="56" href="data:{};base64,{}"/></svg>'
)


def web_manifest(name: object, language: Language, root: str) -> str:
    """The manifest of the `index.html` beside it. `root` leads from there to the site's root."""
    icons = [
        {"src": root + file, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, file in _ICONS.items()
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": language.say(name),
        "lang": language.tag,
        "dir": language.direction,
        "start_url": "index.html",
        "scope": root,
        "display": "standalone",
        "theme_color": COLOUR,
        "background_color": COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False)


def write_icons(book: RuleBook, site: Path) -> None:
    """The house's logo on white, or else the site's own on its colour. iOS takes only a PNG."""
    logo = book.logo or Logo("image/svg+xml", (ASSETS / "logo.svg").read_bytes())
    picture = _ICON.format(logo.media_type, b64encode(logo.data).decode())
    for size, file in _ICONS.items():
        icon = svg_to_bytes(
            picture,
            background="#fff" if book.logo else COLOUR,
            width=size,
            height=size,
            skip_system_fonts=not book.logo,
        )
        write_scratch(site / file, icon)
