/** Each edit gives the parts of the scene that it changes. */

import type { Board, Link, Mark, Move, Position, Scene } from "./scene";
import {
  MARKS,
  MAX_MARKS,
  MAX_MOVES,
  areNeighbours,
  OPEN,
  SOLID,
  canStand,
  contains,
  indexOf,
  marksInUse,
  positionOf,
  samePosition,
} from "./scene";

/** It leaves alone what it has no value for. */
export interface Brush {
  readonly cell?: number;
  readonly cost?: number;
  /** The side of the square that it covers. */
  readonly size: number;
}

export interface MarkRef {
  readonly mark: Mark;
  readonly index: number;
}

/** The cells of a line, joined by their sides so that no diagonal move slips through a stroke. */
function* line([row, col]: Position, to: Position): Generator<Position> {
  const [down, across] = [to[0] - row, to[1] - col];
  const [height, width] = [Math.abs(down), Math.abs(across)];
  for (let y = 0, x = 0; y <= height && x <= width;) {
    yield [row + y * Math.sign(down), col + x * Math.sign(across)];
    if ((2 * x + 1) * height < (2 * y + 1) * width) x++;
    else y++;
  }
}

/** The top-left cell of a brush that is held over `at`. */
export function brushCorner([row, col]: Position, size: number): Position {
  const half = Math.floor((size - 1) / 2);
  return [row - half, col - half];
}

function* swept(board: Board, from: Position, to: Position, size: number): Generator<number> {
  for (const at of line(from, to)) {
    const [top, left] = brushCorner(at, size);
    for (let row = top; row < top + size; row++) {
      for (let col = left; col < left + size; col++) {
        if (contains(board, [row, col])) yield indexOf(board, [row, col]);
      }
    }
  }
}

/** A wall goes round the marks on show. No mark may be buried, nor a chase's goal walled. */
export const marksSpared = (scene: Scene, cell?: number): readonly Mark[] =>
  cell === SOLID || (cell && scene.view === "chase") ? MARKS : marksInUse(scene);

/**
 * Paints a line, round some marks and those who are `standing` in a chase. Erasing also takes away the
 * links and forbidden moves that it touches.
 */
export function paint(
  scene: Scene,
  [from, to]: Move,
  { cell, cost, size }: Brush,
  standing: readonly Position[] = [],
): Partial<Scene> {
  const { board } = scene;
  const marks = marksSpared(scene, cell).flatMap((mark) => scene[mark]);
  const spared = new Set(cell ? [...marks, ...standing].map((at) => indexOf(board, at)) : []);
  const indices = [...swept(board, from, to, size)].filter((index) => !spared.has(index));
  const erased = new Set(cell === OPEN ? indices : []);
  const isErased = ([a, b]: Move | Link): boolean =>
    erased.has(indexOf(board, a)) || erased.has(indexOf(board, b));
  const layers = {
    cells: filled(board.cells, indices, cell),
    terrain: filled(board.terrain, indices, cost),
    links: without(board.links, isErased),
    forbidden: without(board.forbidden, isErased),
  };
  const isSame = Object.entries(layers).every(([name, it]) => it === board[name as keyof Board]);
  return isSame ? {} : { board: { ...board, ...layers } };
}

/** The same list if nothing goes. */
const without = <T>(items: readonly T[], goes: (item: T) => boolean): readonly T[] =>
  items.some(goes) ? items.filter((item) => !goes(item)) : items;

/** Stairs both ways; or else one way, by a link or, to a neighbour, by forbidding the way back. */
export function join({ board }: Scene, [from, to]: Move, isOneWay: boolean): Partial<Scene> {
  const isFull = board.links.length + board.forbidden.length + 2 > MAX_MOVES;
  if (isFull || samePosition(from, to) || !canStand(board, from) || !canStand(board, to)) return {};
  const isBetween = (move: Move | Link): boolean =>
    [from, to].every((end) => samePosition(end, move[0]) || samePosition(end, move[1]));
  const [links, forbidden] = [without(board.links, isBetween), without(board.forbidden, isBetween)];
  if (isOneWay && areNeighbours(from, to)) {
    return { board: { ...board, links, forbidden: [...forbidden, [to, from]] } };
  }
  const back: Link[] = isOneWay ? [] : [[to, from, 1]];
  return { board: { ...board, forbidden, links: [...links, [from, to, 1], ...back] } };
}

/** A copy with the value at those indices, or the same array if it has it there already. */
function filled(array: Uint8Array, indices: readonly number[], value?: number): Uint8Array {
  if (value === undefined || indices.every((index) => array[index] === value)) return array;
  const copy = array.slice();
  for (const index of indices) copy[index] = value;
  return copy;
}

const setting =
  (cell: number) =>
  (board: Board, places: readonly Position[]): { board: Board } => {
    const indices = places.map((at) => indexOf(board, at));
    return { board: { ...board, cells: filled(board.cells, indices, cell) } };
  };

export const openWalls = setting(OPEN);
export const buildWalls = setting(1);

/** The mark on show that is nearest to a point, if one lies within `radius` cells on both axes. */
export function markNear(scene: Scene, [y, x]: Position, radius: number): MarkRef | undefined {
  let nearest: MarkRef | undefined;
  for (const mark of marksInUse(scene)) {
    for (const [index, [row, col]] of scene[mark].entries()) {
      const distance = Math.max(Math.abs(row + 0.5 - y), Math.abs(col + 0.5 - x));
      if (distance <= radius) [nearest, radius] = [{ mark, index }, distance];
    }
  }
  return nearest;
}

export function moveMark(scene: Scene, { mark, index }: MarkRef, to: Position): Partial<Scene> {
  const taken = scene[mark].some((at) => samePosition(at, to));
  if (taken || index >= scene[mark].length || !canStand(scene.board, to)) return {};
  return { [mark]: scene[mark].with(index, to) };
}

export function toggleMember({ board, members }: Scene, at: Position): Partial<Scene> {
  const others = members.filter((member) => !samePosition(member, at));
  if (others.length < members.length) return { members: others };
  return canStand(board, at) && members.length < MAX_MARKS ? { members: [...members, at] } : {};
}

/** Up to `count` open cells, spread over the board. */
export function scatter(board: Board, count: number): Position[] {
  const found = new Set<number>();
  for (let i = 0; i < count; i++) {
    // Multiples of the golden ratio keep the columns apart.
    const row = Math.floor(((i + 0.5) / count) * board.rows);
    const col = Math.floor(((0.15 + i * 0.618) % 1) * board.cols);
    const index = board.cells.indexOf(OPEN, indexOf(board, [row, col]));
    if (index >= 0) found.add(index);
  }
  return [...found].map((index) => positionOf(board, index));
}
