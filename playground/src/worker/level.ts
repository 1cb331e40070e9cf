/** A grid of the package as a level that the playground can hold. */

import type { Grid } from "gridbreach";
import type { Board, Level } from "../state/scene";
import {
  MARKS,
  MAX_CELLS,
  MAX_MARKS,
  MAX_MOVES,
  OPEN,
  SOLID,
  canStand,
  positionOf,
} from "../state/scene";
import { number, place } from "../words";

/** Throws an error that is fit to show if the grid is past a limit. */
export function levelOf(grid: Grid): Level {
  const { rows, cols, starts, goals, members } = grid;
  if (rows * cols > MAX_CELLS) {
    const limit = number(MAX_CELLS);
    throw new Error(`The map has ${rows} × ${cols} cells, and the playground holds ${limit}.`);
  }
  const terrain = grid.terrain ?? new Uint8Array(rows * cols).fill(1);
  if (!(terrain instanceof Uint8Array)) {
    throw new Error("The playground takes only whole costs from 1 to 255.");
  }
  const links = grid.links.map(({ from, to, length }) => [from, to, length] as const);
  const forbidden = grid.forbidden.map(({ from, to }) => [from, to] as const);
  if (links.length + forbidden.length > MAX_MOVES) {
    throw new Error(
      `The map has over ${number(MAX_MOVES)} links and forbidden moves, the playground's limit.`,
    );
  }
  const board: Board = { rows, cols, cells: grid.cells, terrain, links, forbidden };
  const level = { board, starts, goals, members };
  for (const mark of MARKS) {
    if (level[mark].length > MAX_MARKS) {
      throw new Error(`The map has over ${number(MAX_MARKS)} ${mark}, the playground's limit.`);
    }
    const buried = level[mark].find((at) => !canStand(level.board, at));
    if (buried) throw new Error(`One of the ${mark} is on a solid cell, at ${place(buried)}.`);
  }
  return level;
}

/** Gives a map without ends its first and last open cell, or wall if none is open. */
export function withEnds(level: Level): Level {
  const { board, starts, goals } = level;
  const hasOpen = board.cells.includes(OPEN);
  const fits = (cell: number): boolean => (hasOpen ? cell === OPEN : cell !== SOLID);
  const [first, last] = [board.cells.findIndex(fits), board.cells.findLastIndex(fits)];
  if (first < 0) throw new Error("Every cell of the map is solid, so nothing can stand on it.");
  return {
    ...level,
    starts: starts.length > 0 ? starts : [positionOf(board, first)],
    goals: goals.length > 0 ? goals : [positionOf(board, last)],
  };
}
