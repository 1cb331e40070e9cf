/** Everything that undo and a link restore. A scene is never changed in place. */

import type { Position } from "gridbreach";

export type { Position };

export const OPEN = 0;
export const SOLID = 255;
export const MAX_CELLS = 4096 * 4096;
export const MAX_MARKS = 10_000;
export const MAX_BUDGET = 2 ** 32 - 1;
export const MAX_REACH = 1e9;
export const MAX_MOVES = 100_000;
export const USUAL_RADIUS = 3;
export const MAX_RADIUS = 40;

export const VIEWS = [
  "route",
  "range",
  "wall",
  "choke",
  "seal",
  "group",
  "chase",
  "contest",
] as const;
export const JOBS = ["connect", "escape", "regions"] as const;
export const MARKS = ["starts", "goals", "members"] as const;

export type View = (typeof VIEWS)[number];
export type Job = (typeof JOBS)[number];
export type Mark = (typeof MARKS)[number];

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export type Move = readonly [from: Position, to: Position];
export type Link = readonly [from: Position, to: Position, length: number];

/** The hardness and the terrain cost of each cell, in reading order, and the moves added or forbidden. */
export interface Board extends Size {
  readonly cells: Uint8Array;
  readonly terrain: Uint8Array;
  readonly links: readonly Link[];
  readonly forbidden: readonly Move[];
}

/** A board with its marks, none of which is on a solid cell. */
export interface Level extends Readonly<Record<Mark, readonly Position[]>> {
  readonly board: Board;
}

export interface Settings {
  readonly view: View;
  readonly budget: number;
  readonly moves: 4 | 8;
  /** The greatest length in the range view. */
  readonly reach: number;
  /** How far the base of the seal view reaches from each goal. */
  readonly radius: number;
  readonly job: Job;
  /** The contest view's problem, its input, and the case on show, from 0. */
  readonly problem: string;
  readonly input: string;
  readonly caseIndex: number;
}

export type Scene = Level & Settings;

export function emptyBoard(rows: number, cols: number): Board {
  const [cells, terrain] = [new Uint8Array(rows * cols), new Uint8Array(rows * cols).fill(1)];
  return { rows, cols, cells, terrain, links: [], forbidden: [] };
}

export const indexOf = ({ cols }: Size, [row, col]: Position): number => row * cols + col;

export const positionOf = ({ cols }: Size, index: number): Position => [
  Math.floor(index / cols),
  index % cols,
];

export const contains = ({ rows, cols }: Size, [row, col]: Position): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;

export const samePosition = (a: Position, b: Position): boolean => a[0] === b[0] && a[1] === b[1];

export const areNeighbours = (a: Position, b: Position): boolean =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

export const sameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.cols === b.cols;

export const hasTerrain = (board: Board): boolean => board.terrain.some((cost) => cost !== 1);

/** Each row of a layer, as numbers between commas. */
export const rowsOf = (board: Board, layer: "cells" | "terrain"): string[] =>
  Array.from({ length: board.rows }, (_, row) =>
    board[layer].subarray(row * board.cols, (row + 1) * board.cols).join(),
  );

export const canStand = (board: Board, at: Position): boolean =>
  contains(board, at) && board.cells[indexOf(board, at)] !== SOLID;

/** The marks that the scene's view asks about, which are those that can be dragged. */
export function marksInUse({ view, job }: Settings): readonly Mark[] {
  if (view === "contest") return [];
  if (view === "group") return job === "regions" ? [] : ["members"];
  if (view === "chase") return ["members"];
  if (view === "seal") return ["goals"];
  return view === "range" ? ["starts"] : ["starts", "goals"];
}

/** The seal view's base: the goals, and the open cells in a square round each. */
export function baseOf({ board, goals, radius }: Scene): Position[] {
  const base = new Set(goals.map((at) => indexOf(board, at)));
  for (const [row, col] of goals) {
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = col - radius; x <= col + radius; x++) {
        const index = indexOf(board, [y, x]);
        if (contains(board, [y, x]) && board.cells[index] === OPEN) base.add(index);
      }
    }
  }
  return [...base].map((index) => positionOf(board, index));
}

/** Throws an error that is fit to show if the scene's view cannot honour the board's moves. */
export function checkMoves({ view, board }: Scene): void {
  const kinds = [board.links, board.forbidden];
  if (view === "group" && kinds.some((moves) => moves.length > 0)) {
    throw new Error("A group cannot use stairs or one-way moves. Erase them first.");
  }
  const isOneWay = (moves: readonly (Move | Link)[]): boolean => {
    const all = new Set(moves.map(([from, to]) => `${from}:${to}`));
    return moves.some(([from, to]) => !all.has(`${to}:${from}`));
  };
  if (view === "choke" && kinds.some(isOneWay)) {
    throw new Error("Chokepoints need every move to lead both ways. Erase the one-way ones first.");
  }
}
