"""The course in one language, as a SCORM 1.2 package."""

from dataclasses import replace
from math import ceil
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from stud.files.writing import Outputs, files_in, scratch_folder, write_scratch
from stud.i18n.language import Language
from stud.site.build import build_site
from stud.site.page_writer import ASSETS
from stud.site.templating import environment
from stud.site.theme import SITE_NAME
from stud.site.training.questions import ids_in, paper_data, set_files
from stud.site.variant import FOR_LMS
from stud.spec.books import RuleBook
from stud.training.exam import exam_skills, fresh_paper, game_of, unguessable_seed

LONGEST_TITLE = 200  # that SCORM allows
ATTEMPTS = 10  # that a learner can make before the exam's pool repeats a question
_OURS = b"stud course"  # as the archive's comment


def claim_package(outputs: Outputs, out: Path) -> None:
    outputs.folder(out.parent)
    outputs.claim(out, _is_ours)


def write_package(book: RuleBook, outputs: Outputs, out: Path, language: Language) -> None:
    with scratch_folder() as site:
        build_site(book, site, language, FOR_LMS)
        add_exam_pool(book, site, language)
        _add_launcher(book, site, language)
        outputs.write_zip(out, site, _OURS)


def _is_ours(path: Path) -> bool:
    try:
        with ZipFile(path) as package:
            return package.comment == _OURS
    except BadZipFile:
        return False


def add_exam_pool(book: RuleBook, site: Path, language: Language) -> None:
    """Write the questions of the package's exam, which no other package and no site has."""
    skills = exam_skills(book, book.games)
    each = ATTEMPTS * ceil(book.file.exam.questions / len(skills))
    published = ids_in(site / language.code)
    pool = fresh_paper(book, skills, each * len(skills), unguessable_seed(), published)
    data = paper_data(book, pool)
    spoken = [replace(language, marks_english=True)]
    for game, clauses in data["clauses"].items():
        own = [q | {"forCredit": True} for q in data["questions"] if game_of(q["skill"]) == game]
        sets = [("exam-pool", {"questions": own, "clauses": clauses})]
        for path, text in set_files(book, game, sets, spoken).items():
            write_scratch(site / path, text)


def _add_launcher(book: RuleBook, site: Path, language: Language) -> None:
    def write(name: str, template: str, **context: object) -> None:
        text = environment(language).get_template(template).render(context, title=title)
        write_scratch(site / name, text)

    title = language.say(SITE_NAME if book.built_in else book.title)[:LONGEST_TITLE]
    script = "scorm-launcher.js"
    write_scratch(site / script, (ASSETS / script).read_text(encoding="utf-8"))
    write("index.html", "launcher.html.jinja")
    mark = f"{book.file.exam.pass_mark.percent.normalize():f}"
    write("imsmanifest.xml", "imsmanifest.xml.jinja", files=sorted(files_in(site)), pass_mark=mark)
