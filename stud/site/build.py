"""Building the whole site: a plain MkDocs project for each language, with no plugin of our own."""

import gc
import html
import os
from functools import partial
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
from stud.site.pages import Edition, Entry, Pages
from stud.site.search import rewrite_index
from stud.site.templating import environment
from stud.site.training.questions import question_files
from stud.spec.books import RuleBook
from stud.workers import workers

OVERRIDES = Path(__file__).parent / "overrides"
SITE_NAME = Message("site.name", "Stud poker rules")

# Pages that only a site at a known address can use.
_UNUSED = ("404.html", "sitemap.xml.gz")


STATIC, LIVE, FOR_LMS = Edition(), Edition(live=True), Edition(for_lms=True)


def build_site(book: RuleBook, out: Path, first: Language, edition: Edition = STATIC) -> None:
    """Fill the empty folder `out`. Its front page is in the language `first`."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    spoken = [first] if edition.for_lms else languages()
    codes = [language.code for language in spoken]
    # No page depends on the questions, so other processes make them meanwhile. They are
    # short-lived, and would spend a quarter of their time looking for garbage.
    with workers(len(book.games), gc.disable) as pool:
        questions = pool.map(partial(question_files, book, codes=codes), book.games)
        content = gather(book)
        for language in spoken:
            _build_language(content, language, spoken, out / language.code, edition)
        for path, text in (file for files in questions for file in files.items()):
            (out / path).write_text(text, encoding="utf-8")
    ordered = sorted(spoken, key=lambda language: language != first)
    front = environment(first).get_template("front.html.jinja")
    page = front.render(languages=ordered, name=_name(book), logo=book.logo, site_name=SITE_NAME)
    (out / "index.html").write_text(page, encoding="utf-8")


def _build_language(
    content: Content, language: Language, spoken: list[Language], out: Path, edition: Edition
) -> None:
    with TemporaryDirectory(prefix="stud-pages-") as project:
        nav = Pages(content, language, Path(project, "docs"), edition).write()
        config = Path(project, "mkdocs.yml")
        config.write_text(yaml.safe_dump(_config(content.book, language, spoken, nav)), "utf-8")
        build(load_config(str(config), site_dir=str(out.resolve())))
    rewrite_index(out, language)
    for name in _UNUSED:
        (out / name).unlink(missing_ok=True)


def _name(book: RuleBook) -> Message | str:
    return SITE_NAME if book.built_in else book.title


def _config(
    book: RuleBook, language: Language, spoken: list[Language], nav: list[Entry]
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
        "site_name": say(_name(book)),
        "copyright": say(Message("site.book", "Rule book: {book}", book=book.title)),
        "nav": titled(nav),
        "not_in_nav": "drill-*.md",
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
        "extra_css": [
            f"assets/{name}.css" for name in ("site", "table", "floor", "training", "odds", "paper")
        ],
        "extra_javascript": [f"assets/{name}.js" for name in ("site", "table", "examples")],
        "extra": {
            "generator": False,
            "polyfills": ["assets/search.js", "assets/iframe-worker.js"],
            # Not a list, which would have the theme fetch each language's sitemap.
            "alternate": len(spoken) > 1,
            "languages": [{"code": o.code, "tag": o.tag, "name": o.name} for o in spoken],
        },
    }


def _theme_language(language: Language) -> str:
    folder = Path(material.__file__).parent / "templates" / "partials" / "languages"
    tags = (language.tag, language.tag.partition("-")[0])
    return next((tag for tag in tags if (folder / f"{tag}.html").exists()), "en")
