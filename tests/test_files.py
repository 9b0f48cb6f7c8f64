import pytest

from stud import InputError, files


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            ("a = 'mão Т♠'\nb\n", e)
            for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        ("a = 'Ação'\nb\n", "cp1252"),
        ("a = 'Казино'\nb\n", "cp1251"),
    ],
)
def test_text_reads_the_same_however_it_was_saved(write, text, encoding, line_end):
    assert files.read_text(write("file", text.replace("\n", line_end), encoding)) == text


def test_a_file_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    assert len(files.read_text(write("fits", "x" * 2**20))) == 2**20
    with pytest.raises(InputError, match="big: The file is larger than 1 MB"):
        files.read_text(write("big", "x" * (2**20 + 1)))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a = 1\nb = oops\n", "f:2: This is not valid TOML.*b = oops"),
        ("a = 1\na = 2\n", "f:2: This key or table is set twice"),
        ("a = [1,\n2\n", "f:2: This is not valid TOML"),
        ("a = " + "[" * 5000, "f:1: This is not valid TOML"),
        ("a = " + "9" * 5000, "f:1: This is not valid TOML"),
    ],
    ids=["value", "twice", "unclosed", "deep", "huge"],
)
def test_broken_toml_names_its_line(text, complaint):
    with pytest.raises(InputError, match=complaint):
        files.parse_toml(text, "f")
