"""The choices of examples/exec_bot.py, made from the whole list of legal placements."""
import json
import sys


def answer(message):
    if message["type"] == "hello":
        return {"name": "exec-py"}
    if message["type"] == "swap":
        return {"swap": True}
    score = message["view"]["score"]

    def value(placement):
        # A point is worth more the weaker its colour is.
        return sum(points / (1 + score[color]) for color, points in placement["gain"].items())

    return max(message["legal"], key=value)


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
