"""The settings of one language's MkDocs project."""

import html
from pathlib import Path
from typing import Any

import material

from stud.i18n.language import Language
from stud.messages import Message
from stud.site.editions import edition_settings
from stud.site.pages import Entry
from stud.site.search import BOX_WORDS
from stud.site.variant import Variant
from stud.spec.books import RuleBook

OVERRIDES = Path(__file__).parent / "overrides"
SITE_NAME = Message("site.name", "Stud poker rules")


def site_name(book: RuleBook) -> Message | str:
    return SITE_NAME if book.built_in else book.title


def settings(
    book: RuleBook, language: Language, variant: Variant, nav: list[Entry]
) -> dict[str, Any]:
    def say(what: object) -> str:
        # The theme writes its settings into the page as they are.
        return html.escape(language.say(what))

    def titled(entries: list[Entry]) -> list[dict[str, object]]:
        return [{say(title): to if isinstance(to, str) else titled(to)} for title, to in entries]

    def palette(media: str, scheme: str, icon: str, switch: Message) -> dict[str, object]:
        toggle = {"icon": f"material/{icon}", "name": say(switch)}
        colours = {"scheme": scheme, "primary": "custom", "accent": "custom"}
        return {"media": f"(prefers-color-scheme: {media})", "toggle": toggle, **colours}

    return {
        "site_name": say(site_name(book)),
        "copyright": say(Message("site.book", "Rule book: {book}", book=book.title)),
        "nav": titled(nav),
        "validation": {"nav": {"omitted_files": "ignore"}},
        "strict": True,
        "use_directory_urls": False,
        "theme": {
            "name": "material",
            "variant": "classic",  # under Zensical, the look of Material for MkDocs
            "custom_dir": OVERRIDES.name,
            "language": _theme_language(language),
            "direction": language.direction,
            "font": False,
            "logo": "assets/logo.svg",
            "favicon": "assets/logo.svg",
            "palette": [
                palette(
                    "light", "default", "weather-night", Message("site.dark", "Use dark colours")
                ),
                palette(
                    "dark", "slate", "weather-sunny", Message("site.light", "Use light colours")
                ),
            ],
        },
        "plugins": [],
        "markdown_extensions": ["attr_list", {"toc": {"toc_depth": 2}}],
        "extra_css": [
            f"assets/{name}.css"
            for name in (
                "site",
                "table",
                "floor",
                "training",
                "odds",
                "languages",
                "search",
                "edition",
                "paper",
            )
        ],
        "extra_javascript": [
            f"assets/{name}.js"
            for name in (
                "dom",
                "search-box",
                "double-tap",
                "page-controls",
                "table",
                "worked-examples",
            )
        ],
        "extra": {
            "generator": False,
            "edition": edition_settings(book, language),
            "live": variant.live,
            "for_school": variant.for_school,
            "review": variant.live and not variant.for_school and len(language.locales.roots) > 1,
            "search": {name: say(words) for name, words in BOX_WORDS.items()},
            # Not a list, which would have the theme fetch each language's sitemap.
            "alternate": len(variant.languages) > 1,
            "languages": [
                {"code": o.code, "tag": o.tag, "name": o.name} for o in variant.languages
            ],
        },
    }


def _theme_language(language: Language) -> str:
    folder = Path(material.__file__).parent / "templates" / "partials" / "languages"
    tags = (language.tag, language.tag.partition("-")[0])
    return next((tag for tag in tags if (folder / f"{tag}.html").exists()), "en")
