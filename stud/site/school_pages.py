"""The pages of the site that only `stud school` has."""

from stud.site.page_writer import PageWriter


def write_school_pages(writer: PageWriter) -> None:
    pass
