"""Review in place, as its routes answer. The browser's part is in `installed_review.py`."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from stud import load_rules
from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.i18n.po import entries_in
from stud.site.review_rebuild import Rebuilder
from stud.site.review_routes import MOST_BYTES, review_routes
from stud.site.server import application
from stud.site.site_files import SiteFiles
from stud.site.variant import Variant
from stud.translation.extract import messages
from stud.translation.provenance import provenance
from tests.translation.folders import entries, set_entries

FLUSH, CALLED = messages()["clause.hand.flush.text"], messages()["event.called"]
CORRECTED = "Cinco cartas de un palo, no seguidas."
OURS = {"host": "127.0.0.1:8000", "origin": "http://127.0.0.1:8000"}


class Reviewer:
    """Calls the application directly, so that a request can come from any address."""

    def __init__(self, root):
        self.root, self.folder = root, root / "es"
        book, files, first = load_rules(), SiteFiles(root), self.language()
        routes = review_routes(book, files, first, Variant(live=True, languages=(first,)))
        self.app = application(book, files, first, "0.0.0.0", routes)

    def language(self):
        return Language("es", locales=Locales(self.root))

    def post(self, route, peer="127.0.0.1", headers=OURS, **asked):
        sent = []
        scope = {
            "type": "http",
            "method": "POST",
            "path": f"/review/{route}",
            "client": (peer, 50000),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }

        async def receive():
            return {"type": "http.request", "body": json.dumps({"lang": "es"} | asked).encode()}

        async def send(message):
            sent.append(message)

        with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop in this one
            thread.submit(asyncio.run, self.app(scope, receive, send)).result()
        return sent[0]["status"], json.loads(sent[1]["body"])

    def open(self, text):
        reply = self.post("open", page="seven-card/rules.html", texts=[text])[1]
        return {entry["id"]: entry for entry in reply["entries"]}

    def save(self, text, message=FLUSH, **more):
        entry = self.open(self.language().template(message))[message.id]
        asked = {"id": message.id, "forms": [text], "version": entry["version"]}
        return self.post("save", **asked | more)[1]


@pytest.fixture
def reviewer(tmp_path, monkeypatch):
    monkeypatch.setattr(Rebuilder, "prepare", lambda _: None)
    return Reviewer(tmp_path)


def test_a_sentence_opens_with_the_entries_within_it_and_no_other(reviewer):
    spanish = Language("es")
    street = messages()["event.street"].given(street=messages()["street.4"])
    text = f"{spanish.say(street)} {spanish.say(CALLED.given(seat=3, amount=4))}"
    found = reviewer.open(text)
    assert list(found) == ["event.street", "street.4", CALLED.id]
    assert found[CALLED.id]["english"] == [CALLED.english]
    assert reviewer.open("Prohibidísimo telefonear") == {}


def test_a_correction_is_checked_and_saved_beside_what_is_there(reviewer, write):
    theirs = '# Asked the pit.\nmsgctxt "term.pot"\nmsgid "Pot"\nmsgstr "Pozo"\n'
    path = write("es/rules.po", theirs)
    assert "77" in reviewer.save(CORRECTED + " 77", accept=["number"])["problems"][0]
    assert reviewer.save("<b>no</b>")["doubts"] == []
    assert reviewer.save(" ")["saved"] is False
    assert reviewer.save("Cinco cartas de un palo, seguidas.")["doubts"] == ["negation"]
    assert path.read_text("utf-8") == theirs
    assert reviewer.save("Cinco cartas de un palo, salteadas.", accept=["negation"])["saved"]
    assert "accept: negation" in path.read_text("utf-8")
    assert reviewer.save(CORRECTED)["entry"]["state"] == "approved"
    assert theirs in path.read_text("utf-8")
    assert "accept:" not in path.read_text("utf-8")
    assert reviewer.language().say(FLUSH) == CORRECTED != Language("es").say(FLUSH)
    assert provenance(reviewer.language())[-1].values["number"] == 1


def test_an_edit_made_elsewhere_meanwhile_is_not_overwritten(reviewer):
    seen = reviewer.save(CORRECTED)["entry"]["version"]
    set_entries(reviewer.folder, **{FLUSH.id: "Cinco de un palo, no en orden."})
    reply = reviewer.post("save", id=FLUSH.id, forms=[CORRECTED], version=seen)[1]
    assert (reply["saved"], reply["entry"]["state"]) == (False, "unreviewed")
    assert entries(reviewer.folder)[FLUSH.id].msgstr == "Cinco de un palo, no en orden."


@pytest.mark.parametrize("change", [{"msgstr": "No es color."}, {"msgid": "Five of a suit."}])
def test_an_approval_lapses_when_either_text_changes(reviewer, change):
    reviewer.save(Language("es").say(FLUSH))
    assert [entry.is_approved for entry in entries_in(reviewer.folder / "rules.po")] == [True]
    set_entries(reviewer.folder, **{FLUSH.id: change})
    assert [entry.is_approved for entry in entries_in(reviewer.folder / "rules.po")] == [False]
    assert provenance(reviewer.language()) == Language("es").provenance


def test_only_our_own_page_on_this_computer_changes_anything(reviewer):
    version = reviewer.open(Language("es").say(FLUSH))[FLUSH.id]["version"]
    asked = {"id": FLUSH.id, "forms": [CORRECTED], "version": version}
    for peer, headers in [
        ("192.0.2.7", OURS),
        ("192.0.2.7", OURS | {"x-forwarded-for": "127.0.0.1"}),
        ("127.0.0.1", OURS | {"x-forwarded-for": "192.0.2.7"}),
        ("127.0.0.1", OURS | {"forwarded": "for=192.0.2.7"}),
        ("127.0.0.1", OURS | {"origin": "http://other.example"}),
        ("127.0.0.1", OURS | {"origin": "http://127.0.0.1:9000"}),
        ("127.0.0.1", {"host": OURS["host"]}),
        ("127.0.0.1", {"host": "other.example:8000", "origin": "http://other.example:8000"}),
    ]:
        assert reviewer.post("save", peer, headers, **asked)[0] == 403, (peer, headers)
    for status, wrong in [
        (400, {"lang": "../es"}),
        (422, {"id": "../x"}),
        (422, {"forms": []}),
        (413, {"forms": ["x" * MOST_BYTES]}),
    ]:
        assert reviewer.post("save", **asked | wrong)[0] == status
    assert list(reviewer.root.iterdir()) == []
    assert reviewer.post("save", **asked)[1]["saved"]


def test_each_plural_form_is_corrected_and_checked(reviewer):
    seated = messages()["event.seated"]
    entry = reviewer.open(reviewer.language().template(seated.given(count=3)))[seated.id]
    assert entry["counts"] == [[1], [0, 2, 3]]
    asked = {"id": seated.id, "version": entry["version"]}
    one, many = entry["forms"]
    assert not reviewer.post("save", **asked, forms=[one, many.replace("{count}", "")])[1]["saved"]
    assert reviewer.post("save", **asked, forms=[one, f"Hoy: {many}"])[1]["corrected"]
    assert entries(reviewer.folder)[seated.id].msgstr_plural == {0: one, 1: f"Hoy: {many}"}
