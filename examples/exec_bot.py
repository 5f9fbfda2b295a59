"""A strategy as a program: noggin farm examples/exec_bot.py random"""
import json
import sys


def place(view, cells, spaces):
    # What each colour is worth on each cell. A point is worth more the weaker its colour is.
    worth = {
        color: [cell["gain"].get(color, 0) / (1 + score) for cell in cells]
        for color, score in view["score"].items()
    }
    ways = [way for tile in view["hand"] for way in [(tile["c0"], tile["c1"]), (tile["c1"], tile["c0"])]]
    most = -1
    for c0, c1 in ways:
        first, second = worth[c0], worth[c1]
        for i, j in spaces:
            if first[i] + second[j] > most:
                most = first[i] + second[j]
                best = c0, cells[i], c1, cells[j]
    c0, one, c1, other = best
    return {"c0": c0, "d0": one["d"], "a0": one["a"], "c1": c1, "d1": other["d"], "a1": other["a"]}


def answer(message):
    if message["type"] == "hello":
        return {"name": "exec-py", "legal": "spaces"}
    if message["type"] == "swap":
        return {"swap": True}
    return place(message["view"], message["cells"], message["spaces"])


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
