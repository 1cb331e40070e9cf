/** Solves and explains the inputs of contest problems about breaking walls. */

import { drawable } from "./answers.js";
import { Board } from "./board.js";
import * as check from "./checks.js";
import { files } from "./files.js";
import { type Grid, gridOf } from "./grid.js";
import type { Data } from "./maps.js";
import { borrow } from "./runtime.js";
import type { Position } from "./types.js";

export interface Problem {
  /** What `judge` knows it by. */
  name: string;
  /** What it asks for. */
  summary: string;
  /** What its input holds. */
  format: string;
}

export interface Solution {
  /** The number to print, which is -1 if there is no way. */
  answer: number;
  /** How it is counted, in whole lines. */
  explanation: string;
  /** The map, with a start and a goal, or with the prisoners as members. */
  grid: Grid;
  /** The breaks allowed, where the problem limits them. */
  budget: number | null;
  /** The route, or each prisoner's way. If the budget allows none, one with the fewest breaks. */
  paths: Position[][];
  /** The walls on those paths. */
  broken: Position[];
}

export function problems(): Problem[] {
  return JSON.parse(files.run(({ api }) => api.problems()));
}

/** Solves each case of an input. A bad input throws a RangeError that names the place. */
export function judge(problem: string | number, input: Data): Solution[] {
  const name = typeof problem === "number" ? String(problem) : check.text(problem, "the problem");
  const bytes = check.bytes(input, "the input").slice();
  return files.run(({ api }) =>
    borrow(new api.Contest(name, bytes), (contest) =>
      Array.from({ length: contest.count() }, (_, nth) => {
        const { starts, goals, members, ...solution } = JSON.parse(contest.solve(nth));
        const grid = gridOf(Board.taking(contest.grid(nth)));
        solution.grid = Object.assign(grid, { starts, goals, members });
        return drawable(solution, (page, it) =>
          borrow(new it.api.Contest(name, bytes), (again) => again.draw(nth, page)),
        );
      }),
    ),
  );
}
