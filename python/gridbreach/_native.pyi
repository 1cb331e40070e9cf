from collections.abc import Sequence
from os import PathLike
from typing import TypeAlias, final

from ._arguments import Position, Request, Rules
from ._drawing import Layers, Outline

__all__ = [
    "VERSION",
    "Field",
    "Grid",
    "LimitReached",
    "breaks_needed",
    "draw",
    "field",
    "plan",
    "read_map",
    "regions",
    "route",
    "routes",
    "run_command",
    "shortcuts",
    "tradeoff",
    "ways",
]

_RouteParts: TypeAlias = tuple[float, int, bytearray, bytearray, bool]

VERSION: str

class LimitReached(RuntimeError): ...

@final
class Grid:
    def __new__(cls, rows: int, cols: int, cells: bytes, terrain: bytes | None) -> Grid: ...
    def copy(self) -> Grid: ...
    def cells(self) -> bytes: ...
    def terrain(self) -> bytes | None: ...
    def get(self, at: Position, is_terrain: bool) -> int: ...
    def set(self, at: Position, is_terrain: bool, value: int) -> None: ...
    def read_terrain(self, data: bytes, name: str) -> tuple[bytes, list[str]]: ...

@final
class Field:
    def lengths(self) -> bytearray: ...
    def route(self, to: Position) -> _RouteParts | None: ...

def read_map(
    data: bytes,
    name: str,
    format: str | None,
    legend: list[str],
    skip_lines: int | None,
    cell_size: int,
) -> tuple[Grid, tuple[int, int], list[list[Position]], list[str]]: ...
def route(grid: Grid, request: Request) -> _RouteParts | None: ...
def routes(
    grid: Grid, ends: list[list[int]], rules: Rules, threads: int | None
) -> list[_RouteParts | None]: ...
def breaks_needed(grid: Grid, request: Request) -> int | None: ...
def tradeoff(grid: Grid, request: Request) -> list[_RouteParts]: ...
def field(grid: Grid, request: Request) -> Field: ...
def shortcuts(
    grid: Grid, request: Request, top: int | None
) -> tuple[float | None, list[tuple[Position, float, float | None]]]: ...
def plan(
    grid: Grid,
    escape: bool,
    members: Sequence[Position],
    quick: bool,
    time_limit: float | None,
    max_memory: int | None,
) -> tuple[int, int, bool, bytearray, bytearray] | list[Position]: ...
def ways(grid: Grid, outline: Outline) -> list[bytearray]: ...
def regions(grid: Grid) -> tuple[list[Position], list[Position]]: ...
def draw(grid: Grid, layers: Layers, path: str | PathLike[str] | None) -> str | None: ...
def run_command(arguments: list[str]) -> int: ...
