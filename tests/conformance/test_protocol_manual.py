"""docs/protocol.md names all that the protocol has, and its examples are true."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from stud import load_rules
from stud.conformance.codec import encode_rules
from stud.conformance.reference import rule_on
from stud.conformance.round_codec import step_rules
from stud.conformance.schemas import schemas
from tests.conformance.conftest import LIVE_HOUSE

MANUAL = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")
EXAMPLES = [
    [json.loads(text) for text in re.split(r"\n(?=\{)", block)]
    for block in re.findall(r'```json\n(\{"op".*?)```', MANUAL, re.DOTALL)
]


@pytest.mark.parametrize(("asked", "reply"), EXAMPLES, ids=[asked["op"] for asked, _ in EXAMPLES])
def test_an_example_has_the_references_reply(asked, reply):
    if "side_bet_returns" in reply:
        rules = encode_rules(load_rules(LIVE_HOUSE), "caribbean", ["side_bets", "exchange"])
    elif asked["op"] == "round":
        rules = step_rules(load_rules())
    else:
        rules = encode_rules(load_rules(), asked["game"])
    request = asked | {"id": "1", "rules": rules}
    assert rule_on(request).answer == reply
    for message, schema in zip((request, reply | {"id": "1"}), schemas().values(), strict=True):
        jsonschema.Draft202012Validator(schema).validate(message)


def test_every_key_and_every_named_value_of_the_schemas_is_described():
    names = set()
    for model in (model for schema in schemas().values() for model in schema["$defs"].values()):
        names |= {*model.get("properties", ())}
        for listed in re.findall(r'"enum": (\[.*?\])|"const": (".*?")', json.dumps(model)):
            names |= {*re.findall('"(.*?)"', "".join(listed))}
    assert {name for name in names if not re.search(rf'[`" ]{name}[`":]', MANUAL)} == set()
