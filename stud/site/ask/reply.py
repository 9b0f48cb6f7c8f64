"""The reply to a question from the page “Ask the engine”, as the data that `ask.js` shows."""

from typing import Any

from stud.errors import IllegalAction, InputError
from stud.i18n.language import Language
from stud.site.ask.form import Form, Query
from stud.site.ask.payout import payout
from stud.site.ask.pot_limit import wager_limits
from stud.site.ask.showdown import side_pots, winner
from stud.site.pictures import Painter
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook

_TOOLS = {"winner": winner, "pots": side_pots, "pot-limit": wager_limits, "caribbean": payout}


def reply(query: Query, book: RuleBook, language: Language) -> dict[str, Any]:
    form = Form(query, book, language)
    try:
        answer = _TOOLS[query.tool](form)
    except IllegalAction as refusal:
        raise InputError(form.narrator.message(refusal)) from None
    painter, rules = Painter(form.narrator), applicable_clauses(book, query.game)
    events = [event for event in answer.reasons if event.clause in rules]
    deciding = {event.clause: rules[event.clause] for event in events}
    # A line of the verdict is not said twice: its clause is quoted in its place.
    reasons = [
        (rules[c].text if text in answer.verdict else text, c)
        for text, c in painter.reasons(events)
    ]
    return {
        "verdict": answer.verdict,
        "table": answer.shown,
        "reasons": [
            *(reason for at, reason in enumerate(reasons) if reason not in reasons[at - 1 : at]),
            *((rule.note, id) for id, rule in deciding.items() if rule.note),
        ],
        "clauses": {
            id: [rule.clause.title, f"{query.game}/rules.html#{id}"]
            for id, rule in deciding.items()
        },
    }
