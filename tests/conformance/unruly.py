"""An adapter that misbehaves in the way that its first argument names. It says who brings it in."""

import json
import os
import subprocess
import sys
import time

how, *rest = sys.argv[1:]
NASTY = "<script>alert(1)</script> {{ 7*7 }} ]]> \x1b[2J\x00 & \u2028"


def answer(request, count):
    if request["op"] == "hello":
        name = NASTY if how == "nasty" else "unruly"
        operations = ["settle"] if how == "useless" else ["bring-in"]
        games = ["seven-card"]
        return {
            "protocol": 1 + (how == "newer"),
            "name": name,
            "games": games,
            "operations": operations,
        }
    cards = [("23456789TJQKA".index(card[0]), card[1]) for card in request["upcards"]]
    seat = cards.index(min(cards))
    if how == "nasty":
        print(NASTY, file=sys.stderr)
        return {"error": NASTY} if count % 2 else {"seat": 1 - seat, "note": NASTY}
    return {
        "wrong-case": {"id": "other", "seat": seat},
        "wrong-shape": {"seat": str(seat)},
        "true-for-one": {"seat": bool(seat)},
        "empty": {},
        "by-seat": {"seat": cards.index(min(cards, key=lambda card: card[0]))},
    }.get(how, {"seat": seat})


if how == "exits":
    sys.exit("no licence")
if how == "parent":
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    with open(rest[0], "w") as file:  # noqa: PTH123
        file.write(f"{os.getpid()} {child.pid}")
while how.startswith("floods"):
    os.write(
        2 if how == "floods-errors" else 1, b"y\n" * 999 if how == "floods-lines" else b"y" * 9999
    )
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    if how == "silent" or (how in ("hangs", "parent") and count):
        time.sleep(600)
    if (how == "dies" and count == 3) or (
        how == "dies-once" and request.get("upcards") == ["2c", "2d"]
    ):
        sys.exit(3)
    if how == "noisy":
        print("thinking " * 5000, file=sys.stderr)
    reply = (
        line.strip()
        if how == "echoes"
        else json.dumps({"id": request["id"]} | answer(request, count))
    )
    print("[" * 30000 if how == "deep" else reply, flush=True)
    if how == "twice":
        print(reply, flush=True)
