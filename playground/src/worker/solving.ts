/** What the solvers of all views share. */

import type { Refusal } from "gridbreach";
import { Grid } from "gridbreach";
import { scatter } from "../state/edits";
import type { Board, Link, Move, Position, Size } from "../state/scene";
import { hasTerrain, indexOf } from "../state/scene";
import type { Cells, Progress, Question, Report } from "./report";

export interface Solved {
  readonly report: Report;
  /** The package's own answer, for a picture. */
  readonly answer: object;
}

export type Solver = (question: Question, tell: (progress: Progress) => void) => Solved;

/** Low enough that a phone does not close the page. */
export const maxMemory = 512 * 2 ** 20;

/** With more lines than this, none could be followed by eye. */
export const MAX_PATHS = 12;

export function gridOf(board: Board): Grid {
  const { rows, cols, cells, terrain, links, forbidden } = board;
  const grid = new Grid(rows, cols, cells, hasTerrain(board) ? terrain : undefined);
  const ends = (moves: readonly (Move | Link)[], end: 0 | 1): Position[] =>
    moves.map((it) => it[end]);
  grid.link(ends(links, 0), ends(links, 1), { length: links.map((link) => link[2]) });
  grid.forbid(ends(forbidden, 0), ends(forbidden, 1));
  return grid;
}

export const cellsOf = (size: Size, positions: readonly Position[]): Cells =>
  Uint32Array.from(positions, (at) => indexOf(size, at));

export function timed<T>(search: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [search(), performance.now() - start];
}

/** The report for a refusal that no budget would mend. */
export function refusalReport({ status }: Refusal): Report {
  const [headline, detail] =
    status === "sealed"
      ? [
          "Sealed off",
          "Solid cells or one-way moves cut every way, so no number of breaks would help.",
        ]
      : ["Too large", `The search would need more than ${maxMemory / 2 ** 20} MiB of memory.`];
  return { headline, detail, isRefusal: true };
}

export function nobodyHere(board: Board, who: string): Solved {
  const report = {
    headline: `No ${who} yet`,
    detail: `Place ${who} with the Member tool.`,
    offer: { label: "Add five", patch: { members: scatter(board, 5) } },
  };
  return { report, answer: gridOf(board) };
}
