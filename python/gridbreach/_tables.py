"""Checks the types of arrays that hold a value for each cell, and turns them into bytes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Packed, PlainPlaces, Shape, as_array, number, pack, positions


def table(values: ArrayLike, name: str, may_be_strings: bool = False) -> NDArray[Any]:
    """A two-dimensional array of numbers, of a size that a grid can have, or else any strings."""
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} must be numbers; Grid.from_text and Grid.from_file read text")
    array = as_array(values, name)
    if may_be_strings and array.ndim in (1, 2) and array.size and _has_strings(array):
        return array.astype(str)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be integers, bools or floats, not {array.dtype}")
    if array.ndim != 2 or array.size == 0:
        raise ValueError(f"{name} needs rows and columns, but its shape is {array.shape}")
    # A view of this size may take no memory, so it is refused before it is copied.
    if array.size > _native.MAX_CELLS:
        raise ValueError(f"{name} has {array.size} cells, past the limit of {_native.MAX_CELLS}")
    return array


def _has_strings(array: NDArray[Any]) -> bool:
    # pandas keeps its strings as objects.
    return isinstance(array.flat[0], str | bytes)


def table_of_shape(values: ArrayLike, name: str, shape: Shape) -> NDArray[Any]:
    array = table(values, name)
    if array.shape != shape:
        raise ValueError(f"{name} has the shape {array.shape}, but the map has {shape}")
    return array


def unmasked(values: Any) -> Any:
    """The values, with infinity for any that are masked."""
    if not np.ma.is_masked(values):
        return values
    return (values if values.dtype.kind == "f" else values.astype(np.float64)).filled(np.inf)


def packed(array: NDArray[Any]) -> Packed:
    """The numbers in reading order: as bytes, or else as the narrowest floats that hold them."""
    if array.dtype.kind != "f" and (array.size == 0 or 0 <= array.min() <= int(array.max()) <= 255):
        return array.astype(np.uint8, copy=False).tobytes()
    return array.astype("<f4" if np.can_cast(array.dtype, "f4") else "<f8", copy=False).tobytes()


def packed_terrain(terrain: ArrayLike | None, shape: Shape) -> Packed | None:
    return None if terrain is None else packed(table_of_shape(terrain, "the terrain", shape))


def cell(value: object) -> str | float:
    """A cell's name or its number."""
    return value if isinstance(value, str) else number(value, "a cell")


def is_selection(index: object) -> bool:
    """Whether an index picks cells as NumPy would: by slices, by a mask, or by `np.where`."""
    if isinstance(index, tuple):
        return any(_is_slice(part) or isinstance(part, list) or _is_array(part) for part in index)
    return _is_slice(index) or (isinstance(index, np.ndarray) and index.dtype == bool)


def _is_slice(index: object) -> bool:
    return isinstance(index, slice) or index is ...


def _is_array(index: object) -> bool:
    return isinstance(index, np.ndarray) and index.ndim > 0


def is_list_of_positions(index: object) -> bool:
    if isinstance(index, np.ndarray):
        return index.ndim == 2
    if isinstance(index, list):
        return not index or hasattr(index[0], "__len__")
    return isinstance(index, set | frozenset)


def as_index(index: Any) -> Any:
    """Turns a position or a list of them, which NumPy would take for rows, into NumPy's form."""
    if not isinstance(index, list | np.ndarray):
        return index
    array = np.asarray(index)
    if array.dtype.kind not in "iu" or array.shape[-1:] != (2,):
        return index
    return tuple(array.tolist()) if array.ndim == 1 else (array[..., 0], array[..., 1])


def assignment(index: Any, values: ArrayLike, shape: Shape) -> tuple[PlainPlaces, Packed]:
    """The cells that a selection or a list of positions picks, and a value for each."""
    places: PlainPlaces
    if is_selection(index):
        axes = np.indices(shape, sparse=True)
        rows, cols = (np.broadcast_to(axis, shape)[index] for axis in axes)
        places, wanted = pack(rows, cols), rows.shape
    else:
        places, wanted = positions(index, shape, "cell"), (len(index),)
    array = as_array(values, "the value")
    if array.dtype.kind not in "biuf":
        raise TypeError(f"the value must be integers, bools or floats, not {array.dtype}")
    try:
        return places, packed(np.broadcast_to(array, wanted))
    except ValueError:
        shapes = f"{array.shape}, but the cells to set have {wanted}"
        raise ValueError(f"the value has the shape {shapes}") from None
