"""SHA-256 digests by which two reports can be told to be of the same suite, or the same rules."""

import json
from collections.abc import Iterable
from hashlib import sha256

from stud.conformance.case import Case
from stud.conformance.codec import encode_rules
from stud.conformance.protocol import EXTRAS
from stud.spec.books import RuleBook


def digest_of_cases(cases: Iterable[Case]) -> str:
    """Of each case's id, its request, and which parts of the answer it checks."""
    digest, encode = sha256(), json.JSONEncoder(check_circular=False).encode
    for case in cases:
        digest.update(encode([case.id, case.request, case.checked_keys]).encode())
    return digest.hexdigest()


def digest_of_rules(book: RuleBook) -> str:
    """Of the book's games, and of every option that the protocol can send for them."""
    keys = [extra.replace("-", "_") for extra in EXTRAS]
    rules = {
        game: [encode_rules(book, game), encode_rules(book, game, keys)] for game in book.games
    }
    return sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()
