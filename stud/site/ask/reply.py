"""The reply to a question from the page “Ask the engine”, as the data that `ask.js` shows."""

from typing import Any

from stud.errors import IllegalAction, InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.ask.form import Form, Query
from stud.site.ask.payout import payout
from stud.site.ask.pot_limit import wager_limits
from stud.site.ask.showdown import side_pots, winner
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook

_TOOLS = {"winner": winner, "pots": side_pots, "pot-limit": wager_limits, "caribbean": payout}


def reply(query: Query, book: RuleBook, language: Language) -> dict[str, Any]:
    form = Form(query, book, language)
    try:
        answer = _TOOLS[query.tool](form)
    except IllegalAction as refusal:
        raise InputError(form.narrator.message(refusal)) from None
    rules = applicable_clauses(book, query.game)
    events = [event for event in answer.reasons if event.clause in rules]
    deciding = {event.clause: rules[event.clause] for event in events}
    reasons: list[tuple[Message, str]] = []
    for event in events:
        # A line of the verdict is not said twice: its clause is quoted in its place.
        text = form.narrator.message(event)
        is_verdict = text in answer.verdict
        reason = rules[event.clause].text if is_verdict else text, event.clause
        # Nor is anything else, but for a payment: two pots may be of one size.
        if reason not in reasons or ("amount" in event.data and not is_verdict):
            reasons.append(reason)
    return {
        "verdict": answer.verdict,
        "table": answer.shown,
        "reasons": [
            *reasons,
            *((rule.note, id) for id, rule in deciding.items() if rule.note),
        ],
        "clauses": {
            id: [rule.clause.title, f"{query.game}/rules.html#{id}"]
            for id, rule in deciding.items()
        },
    }
