"""Draws a picture's parts with Matplotlib, which only this module imports."""

from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.legend_handler import HandlerTuple
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from ._arguments import position_array

# An entry of the legend: its text, its kind, its colours, and its lists of cells.
_Item: TypeAlias = tuple[str, str, list[str], list[bytearray]]
# The title; the top, left, rows and columns shown; the cells along a pixel; the pixels; the items.
_Figure: TypeAlias = tuple[str, list[int], int, bytes, list[_Item]]

_MARKERS = {"disc": "o", "diamond": "D", "square": "s"}
_ARROW_LENGTH = 0.6


def plot(figure: _Figure, ax: Axes | None, legend: bool) -> Axes:
    if ax is None:
        # Importing pyplot chooses a backend, which a program with its own axes may not want.
        from matplotlib import pyplot

        ax = pyplot.gca()
    title, (top, left, rows, cols), block, pixels, items = figure
    image = np.frombuffer(pixels, np.uint8).reshape(-(-rows // block), -1, 3)
    extent = (left - 0.5, left + cols - 0.5, top + rows - 0.5, top - 0.5)
    ax.imshow(image, extent=extent)
    handles = [_draw(ax, item, max(rows, cols)) for item in items]
    ax.set(title=title, xlim=extent[:2], ylim=extent[2:])
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    if legend and items:
        ax.legend(
            handles,
            [label for label, *_ in items],
            handler_map={tuple: HandlerTuple(ndivide=None, pad=0)},
            loc="upper left",
            bbox_to_anchor=(1, 1),
            frameon=False,
        )
    return ax


def _draw(ax: Axes, item: _Item, side: int) -> Any:
    """Draws one item over a map whose longer side has `side` cells. Returns its legend's handle."""
    _, kind, colours, cells = item
    if kind == "swatches":
        return tuple(Patch(color=colour) for colour in colours) or Patch(visible=False)
    colour, points = colours[0], [position_array(part)[:, ::-1] for part in cells]
    if kind == "bars":
        # The edge between two cells is the line between their centres, turned by a right angle.
        points = [ends.mean(0) + (ends - ends.mean(0))[:, ::-1] for ends in points]
    if kind in ("line", "stroke", "bars"):
        width = 1 if kind == "stroke" else 2
        return ax.add_collection(LineCollection(points, colors=colour, linewidths=width, zorder=2))
    if kind == "arrows":
        if points:
            tails, heads = np.array(points).transpose(1, 2, 0)
            moves = (heads - tails) / np.hypot(*(heads - tails))
            gaps = np.diff(np.unique(tails[0]))
            scale = 1 / (_ARROW_LENGTH * (gaps.min() if gaps.size else 1))
            style: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "pivot": "middle"}
            ax.quiver(*tails, *moves, color=colour, scale=scale, **style)
        return Line2D([], [], color=colour, marker=">", linestyle="none")
    area = np.clip(200 / side, 5, 12) ** 2
    x, y = points[0].T
    return ax.scatter(x, y, area, colour, marker=_MARKERS[kind], edgecolors="white", zorder=3)
