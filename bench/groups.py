"""Plans for groups, beside rustworkx's approximate Steiner tree."""

from typing import Any

import numpy as np
import rustworkx
from common import heading, ratio, require, row, timed
from gridbreach import Grid
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Cells = NDArray[np.uint8]


def pockets(side: int, rng: np.random.Generator) -> Cells:
    """Many small caves in rock."""
    rock = rng.random((side, side)) < 0.58
    for _ in range(3):
        rock = sliding_window_view(np.pad(rock, 1, constant_values=1), (3, 3)).sum((2, 3)) >= 5
    return rock.astype(np.uint8)


def contracted(cells: Cells) -> tuple[Any, NDArray[np.intp]]:
    """A graph in which each open area is one node, and the node of each cell."""
    flat, numbers = cells.ravel(), np.arange(cells.size).reshape(cells.shape)
    pairs = [(numbers[:, :-1], numbers[:, 1:]), (numbers[:-1], numbers[1:])]
    edges = np.concatenate([np.stack(pair, -1).reshape(-1, 2) for pair in pairs])
    areas = rustworkx.PyGraph()
    areas.add_nodes_from(range(cells.size))
    areas.add_edges_from_no_data(list(map(tuple, edges[~flat[edges].any(axis=1)].tolist())))
    node, graph = np.empty(cells.size, np.intp), rustworkx.PyGraph()
    for area in rustworkx.connected_components(areas):
        node[list(area)] = graph.add_node(int(flat[min(area)]))
    for a, b in np.unique(np.sort(node[edges]), axis=0).tolist():
        if a != b:
            graph.add_edge(a, b, (graph[a] + graph[b]) / 2)
    return graph, node.reshape(cells.shape)


def compare(name: str, cells: Cells, members: Any) -> None:
    grid = Grid(cells)
    ask: dict[str, Any] = {"regions": True} if members is None else {"members": members}
    quick, quick_ms = timed(lambda: grid.connect(**ask, quick=True))
    best, best_ms = timed(lambda: grid.connect(**ask))
    graph, node = contracted(cells)
    terminals = sorted(set(node[tuple(quick.members.T)].tolist()))
    tree, their_ms = timed(rustworkx.steiner_tree, graph, terminals, float)
    theirs = sum(tree.nodes())
    require(best.lower_bound <= min(theirs, quick.breaks, best.breaks), name)
    grid.open(quick)
    require(np.isfinite(grid.field(quick.members[0])[tuple(quick.members.T)]).all(), name)
    figures = quick_ms, quick.breaks, ratio(their_ms / quick_ms), theirs
    row(name, len(terminals), *figures, best_ms, best.breaks, best.lower_bound)


def beside_rustworkx(seed: int) -> None:
    columns = ("Quick, ms", "Breaks", "vs rustworkx", "Its breaks", "Default, ms", "Breaks")
    heading("Joining a group", "Map", "Members", *columns, "Bound")
    rng = np.random.default_rng(seed)
    compare("caves 256, all regions", pockets(256, rng), None)
    for side, count in ((256, 10), (256, 24), (1000, 200)):
        maps = {
            "caves": pockets(side, rng),
            "noise": (rng.random((side, side)) < 0.6).astype(np.uint8),
            "hard rock": rng.integers(1, 10, (side, side), np.uint8),
        }
        for name, cells in maps.items():
            members = rng.integers(0, side, (count, 2))
            cells[tuple(members.T)] = 0
            compare(f"{name} {side}", cells, members)
