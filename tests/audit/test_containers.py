"""Workbooks and zips of records, and their limits."""
# XML is kept whole.
# ruff: noqa: E501

import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from tests.audit.samples import LOG, PHH, STARS

ROWS = [line.split(",") for line in LOG.splitlines()]
NETS = [["125"], ["59"], ["-1500"], ["2761.55"]]
OFFICE = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(raw := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return raw.getvalue()


def is_number(text):
    return text.lstrip("-").replace(".", "").isdigit()


def xlsx(sheets, top=1, more=""):
    def cell(column, line, text):
        value = f"><v>{text}</v>" if is_number(text) else f' t="inlineStr"><is><t>{text}</t></is>'
        return f'<c r="{"BCDEFGHIJK"[column]}{line}"{value}</c>'

    files, listed, linked = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(
            f'<row r="{line}">{"".join(cell(c, line, text) for c, text in enumerate(row))}</row>'
            for line, row in enumerate(rows, top)
        )
        files[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet><sheetData>{data}{more}</sheetData></worksheet>"
        )
        listed += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        kind = f"{OFFICE}/officeDocument/2006/relationships"
        linked += f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
    main = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{main}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{linked}</Relationships>"
    return zipped(files)


def ods(sheets, top=1, more=""):
    def cell(text):
        if is_number(text):
            return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    def table(name, rows):
        lines = (
            "".join(map(cell, row)) or "<table:table-cell/>" for row in [[]] * (top - 1) + rows
        )
        data = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
        return f'<table:table table:name="{name}">{data}{more}</table:table>'

    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:spreadsheet>{''.join(table(*s) for s in sheets.items())}</office:spreadsheet>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


@pytest.fixture
def audit(run, tmp_path):
    def audit(name, content):
        (tmp_path / name).write_bytes(content)
        return run("audit", tmp_path, "--json")

    return audit


@pytest.mark.parametrize("save", [xlsx, ods])
def test_each_sheet_of_a_workbook_is_a_log_with_its_own_rows(audit, save):
    noisy = [[cell.replace("2761.55", "2761.5499999999997") for cell in row] for row in ROWS]
    wrong = [ROWS[0], [*ROWS[1][:6], "100", ""], [*ROWS[3][:6], "-1.500", ""]]
    sheets = {"Monday": noisy, "Notes": [["Quiet night"]], "Empty": [], "Tuesday": wrong}
    outcome = audit(f"log.{save.__name__}", save(sheets, top=3))
    *monday, underpaid, fraction = outcome.json
    assert [(f["verdict"], f["finishing_stacks"]) for f in monday] == [("ok", n) for n in NETS]
    assert underpaid["clause"] == "caribbean.win"
    assert underpaid["place"].endswith("[Tuesday]:4")
    assert fraction["overpaid"] == [{"player": None, "amount": "1498.5"}]
    assert "[Notes]" in outcome.err


def test_a_sheet_with_no_rounds_matters_only_if_no_other_has_any(audit):
    assert audit("a.xlsx", xlsx({"Monday": ROWS, "Tuesday": ROWS[:1]})).status == 0
    (found,) = audit("b.xlsx", xlsx({"Tuesday": ROWS[:1]})).json[-1:]
    assert found["cause"] == "This log has a header, but no rounds."


FAR_CELL = '<row r="{0}"><c r="XFD{0}"><v>1</v></c></row>'
REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
    'table:number-columns-repeated="90" office:value-type="float" office:value="1"/></table:table-row>'
)


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.xlsx", xlsx({"a": ROWS}, more=FAR_CELL.format(1048576)), "more than 10000000 cells"),
        ("a.xlsx", xlsx({"a": ROWS}, more=FAR_CELL.format(700)), "more than 10000000 cells"),
        ("a.ods", ods({"a": ROWS}, more=REPEATED), "more than 10000000 cells"),
        ("a.xlsx", xlsx({"a": ROWS}, more=" " * 6_000_000), "300 times its size"),
        ("a.zip", zipped({"a.csv": LOG + "\n" * 6_000_000}), "300 times its size"),
        ("a.xlsx", xlsx({"a": ROWS})[:-40], "is damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": "<a"}), "is damaged"),
        ("a.xlsx", xlsx({"a": [["Rota"], ["Ana"]]}), "no format that is read"),
        ("a.zip", zipped({"b.zip": zipped({"a.phh": PHH})}), "a.zip/b.zip: This may be a record"),
        ("a.zip", zipped({"a.phh": PHH}, ZIP_BZIP2), "a.zip/a.phh: This zip"),
        ("a.zip", zipped({"a.phh": PHH}, 0).replace(b"136", b"137"), "a.zip/a.phh: This zip"),
    ],
    ids=range(11),
)
def test_a_container_that_is_damaged_or_past_a_limit_is_refused(audit, name, content, complaint):
    outcome = audit(name, content)
    assert [finding["verdict"] for finding in outcome.json] == ["unreadable"]
    assert complaint in outcome.err


def test_a_zip_is_searched_like_a_folder(audit):
    files = {
        "day/": "",
        "day/a.phh": PHH.replace("[136, 67", "[67, 136"),
        "day/b.txt": STARS.encode("utf-16"),
        "day/c.xlsx": xlsx({"Log": ROWS[:2]}),
        "../d.csv": LOG,
        "__MACOSX/day/._a.phh": "\0",
        "LICENSE": "Anyone may copy this.",
    }
    outcome = audit("records.zip", zipped(files))
    found = [(f["source"].partition(".zip/")[2], f["verdict"]) for f in outcome.json]
    assert found == [
        *[("../d.csv", "ok")] * 4,
        ("day/a.phh", "violation"),
        ("day/b.txt", "ok"),
        ("day/c.xlsx", "ok"),
    ]
    assert (outcome.status, outcome.err[:19]) == (1, "Passed over 2 files")
