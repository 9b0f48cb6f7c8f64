"""The pages of the site that only `stud school` has. Their scripts fill them from its routes."""

from stud.messages import Message
from stud.site.page_writer import PageWriter
from stud.site.script_data import as_json

_TITLES = {
    "class": Message("page.class", "Your class"),
    "sitting": Message("page.exam", "Exam"),
    "asked": Message("class.asked", "A trainee’s answers"),
}
_WORDS = {
    "waiting": Message("class.waiting", "The school cannot be reached. Trying again…"),
    "offline": Message(
        "class.offline",
        "The school cannot be reached, so this may be out of date. You can practise: your answers "
        "are sent when it is back.",
    ),
    "stillSignedIn": Message(
        "class.still-signed-in", "You are still signed in: the school cannot be reached."
    ),
    # The script fills the name in.
    "practising": Message("class.practising", "Signed in: {name}", name="{name}"),
    "unsigned": Message(
        "class.unsigned", "Not signed in. Scan your card if this is to count for your class."
    ),
}


def write_school_pages(writer: PageWriter) -> None:
    writer.write("data/school.js", f"const STUD_SCHOOL={as_json(_WORDS, writer.language)};\n")
    for name, title in _TITLES.items():
        writer.page(name, "school", name=name, title=title)
