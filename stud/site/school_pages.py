"""The pages of the site that only `stud school` has. Their scripts fill them from its routes."""

from stud.messages import Message
from stud.site.page_writer import PageWriter

_TITLES = {
    "class": Message("page.class", "Your class"),
    "sitting": Message("page.exam", "Exam"),
    "asked": Message("class.asked", "A trainee’s answers"),
}


def write_school_pages(writer: PageWriter) -> None:
    for name, title in _TITLES.items():
        writer.page(name, "school", name=name, title=title)
