"""`stud site` never harms a file that it did not write."""

import pytest

from stud.site import output


@pytest.fixture
def build(run, monkeypatch, tmp_path):
    """Run the command, with a site of just the named files."""

    def build(*names):
        def build_site(book, folder, first, variant):
            for name in names:
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_text("site")

        monkeypatch.setattr(output, "build_site", build_site)
        return run("site", "--out", tmp_path / "out")

    return build


def test_a_rebuild_replaces_its_own_files_and_keeps_the_users(build, write, tmp_path):
    build("index.html", "en/old.html")
    notes = write("out/en/notes.txt", "mine")
    assert build("index.html", "en/new.html").status == 0
    assert sorted(path.name for path in notes.parent.iterdir()) == ["new.html", "notes.txt"]


def test_a_users_file_in_the_way_stops_the_build_before_it_writes(build, write, tmp_path):
    index = write("out/index.html", "mine")
    assert build("index.html", "en/a.html").complaint.startswith(f"{index}: This file is not from")
    assert (list(index.parent.iterdir()), index.read_text()) == ([index], "mine")


def test_a_manifest_cannot_point_outside_the_folder(build, write):
    outside = write("precious.txt", "mine")
    write(f"out/{output.MANIFEST}", f"../precious.txt\n{outside}\n")
    assert build("index.html").status == 0
    assert outside.exists()


def test_a_file_in_place_of_the_folder_is_reported(build, write):
    write("out", "mine")
    assert "A file stands where a folder is needed" in build("index.html").complaint
