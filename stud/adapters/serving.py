"""An adapter's side of the protocol, over standard input and output."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from typing import Any

Json = dict[str, Any]


def serve(
    package: str,
    games: Sequence[str],
    operations: Mapping[str, Callable[[Json], Json]],
    **declared: object,
) -> None:
    """`declared` holds any other keys of the hello: its `structures` and its `extras`."""
    hello = {"protocol": 1, "name": package, "version": version(package), **declared}
    for line in sys.stdin:
        request = json.loads(line)
        try:
            if request["op"] == "hello":
                reply = hello | {"games": games, "operations": list(operations)}
            else:
                reply = operations[request["op"]](request)
        except Exception as error:  # the engine's own fault, which the runner reports
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)
