"""Building the whole site: a plain MkDocs project for each language, with no plugin of our own."""

import html
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import material
import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from stud.i18n.language import Language, languages
from stud.messages import Message
from stud.site.content import Content, gather
from stud.site.pages import Entry, Pages
from stud.site.search import rewrite_index
from stud.site.templating import environment
from stud.spec.books import RuleBook

OVERRIDES = Path(__file__).parent / "overrides"
SITE_NAME = Message("site.name", "Stud poker rules")

# Pages that only a site at a known address can use.
_UNUSED = ("404.html", "sitemap.xml.gz")


def build_site(book: RuleBook, out: Path, first: Language, live: bool = False) -> None:
    """Fill the empty folder `out`. Its front page is in the language `first`."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    content = gather(book)
    for language in languages():
        with TemporaryDirectory(prefix="stud-pages-") as project:
            config = write_project(content, language, Path(project), live)
            build(load_config(str(config), site_dir=str(out / language.code)))
        rewrite_index(out / language.code, language)
        for name in _UNUSED:
            (out / language.code / name).unlink(missing_ok=True)
    ordered = sorted(languages(), key=lambda language: language != first)
    front = environment(first).get_template("front.html.jinja")
    page = front.render(languages=ordered, name=_name(book), logo=book.logo, site_name=SITE_NAME)
    (out / "index.html").write_text(page, encoding="utf-8")


def write_project(content: Content, language: Language, folder: Path, live: bool) -> Path:
    nav = Pages(content, language, folder / "docs", live).write()
    config = folder / "mkdocs.yml"
    config.write_text(yaml.safe_dump(_config(content.book, language, nav)), encoding="utf-8")
    return config


def _name(book: RuleBook) -> Message | str:
    return SITE_NAME if book.built_in else book.title


def _config(book: RuleBook, language: Language, nav: list[Entry]) -> dict[str, Any]:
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
        "site_name": say(_name(book)),
        "copyright": say(Message("site.book", "Rule book: {book}", book=book.title)),
        "nav": titled(nav),
        "strict": True,
        "use_directory_urls": False,
        "theme": {
            "name": "material",
            "custom_dir": str(OVERRIDES),
            "language": _theme_language(language),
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
        "plugins": [{"search": {"lang": "en"}}, "offline"],
        "markdown_extensions": ["attr_list", {"toc": {"toc_depth": 2}}],
        "extra_css": [f"assets/{name}.css" for name in ("site", "table", "floor", "paper")],
        "extra_javascript": [f"assets/{name}.js" for name in ("site", "table", "examples", "quiz")],
        "extra": {
            "generator": False,
            "polyfills": ["assets/search.js", "assets/iframe-worker.js"],
            # Not a list, which would have the theme fetch each language's sitemap.
            "alternate": True,
            "languages": [{"code": o.code, "tag": o.tag, "name": o.name} for o in languages()],
        },
    }


def _theme_language(language: Language) -> str:
    folder = Path(material.__file__).parent / "templates" / "partials" / "languages"
    tags = (language.tag, language.tag.partition("-")[0])
    return next((tag for tag in tags if (folder / f"{tag}.html").exists()), "en")
