"""Python's part in agreement.test.ts: JSON questions in, the essence of each answer out."""

import json
import math
import re
import sys

from gridbreach import Grid, NoRoute


def route(found):
    return [found.length, found.breaks, found.path.tolist()]


def table(values):
    return [None if value == math.inf else value for value in values.ravel().tolist()]


def answer(name, cells, options, terrain=None, starts=None, goals=None, links=(), forbidden=()):
    options = {re.sub("([A-Z])", r"_\1", key).lower(): it for key, it in options.items()}
    if "walls" in options:
        options["walls"] = {int(hardness): cell for hardness, cell in options["walls"].items()}
    if "extra" in options:
        options["extra"] = {tuple(at): length for at, length in options["extra"]}
    ends = {"field": [starts], "flow": [goals], "escape": [starts], "connect": [starts]}
    ends["seal"] = [goals, starts]
    grid = Grid(cells, terrain)
    for link in links:
        grid.link(*link)
    for move in forbidden:
        grid.forbid(*move)
    try:
        found = getattr(grid, name)(*ends.get(name, [starts, goals]), **options)
    except NoRoute:
        return None
    match name:
        case "route":
            return route(found)
        case "tradeoff":
            return [route(one) for one in found]
        case "field":
            return table(found.lengths)
        case "flow":
            return table(found.costs)
        case "shortcuts":
            return [[wall.at, wall.length] for wall in found.walls]
        case "matrix":
            return table(found)
        case "chokepoints" | "seal":
            return found.cells.tolist()
    return found.broken.tolist()


json.dump([answer(**question) for question in json.load(sys.stdin)], sys.stdout)
