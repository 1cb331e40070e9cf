/** The options of the questions about routes, checked and laid out for the engine. */

import * as check from "./checks.js";
import { flatten, position, type Shape } from "./places.js";
import * as tables from "./tables.js";

/** Read by `crates/gridbreach-wasm/src/question.rs`. Ends that are left out are the corners. */
export interface Question {
  options: { budget?: number; price?: number };
  starts?: Int32Array;
  goals?: Int32Array;
  avoid?: Int32Array;
  extraCells?: Int32Array;
  extraLengths?: Float64Array;
  goalValues?: Float64Array;
  goalMap?: Float64Array;
}

function walls(value: unknown): Map<number, number> {
  const entries = Object.entries(check.record(value, "walls"));
  return new Map(
    entries.map(([hardness, cell]) => [
      check.whole(Number(hardness), "a hardness in walls", 1, check.SOLID - 1),
      check.cell(cell, `walls[${hardness}]`),
    ]),
  );
}

function isForEveryCell(value: unknown): boolean {
  return value instanceof Float64Array || value instanceof Float32Array;
}

/** From `[[row, col], number][]`. */
function someCells(value: unknown, role: string, shape: Shape): [Int32Array, Float64Array] {
  const entries = check.list(value, `each ${role}`);
  const cells = new Int32Array(2 * entries.length);
  const numbers = new Float64Array(entries.length).map((_, nth) => {
    const entry = entries[nth];
    if (!check.isList(entry) || entry.length !== 2 || !check.isList(entry[0])) {
      const expected = "[[row, col], number] (for every cell, pass a Float64Array)";
      throw check.mistyped(`each ${role}`, expected, entry);
    }
    cells.set(position(entry[0], role, shape), 2 * nth);
    return check.number(entry[1], `the value of a ${role}`);
  });
  return [cells, numbers];
}

function extra(value: unknown, name: string, shape: Shape): [Int32Array, Float64Array] {
  if (!isForEveryCell(value)) {
    return someCells(check.list(value, name), "cell with an extra length", shape);
  }
  const all = tables.numbers(value, name, shape);
  const lengths = all.filter((length) => length !== 0);
  const cells = new Int32Array(2 * lengths.length);
  for (let index = 0, end = 0; end < cells.length; index++) {
    if (all[index] === 0) continue;
    cells[end++] = index / shape.cols;
    cells[end++] = index % shape.cols;
  }
  return [cells, lengths];
}

/** A flow's goals, if they come with starting values. */
export function valuedGoals(goals: unknown, shape: Shape): Partial<Question> | undefined {
  if (isForEveryCell(goals)) {
    return { goals: new Int32Array(), goalMap: tables.numbers(goals, "the goals", shape) };
  }
  if (Array.isArray(goals) && check.isList(goals[0]?.[0])) {
    const [cells, goalValues] = someCells(goals, "goal", shape);
    return { goals: cells, goalValues };
  }
  return undefined;
}

export const MOVER = {
  moves: check.choice(4, 8),
  corners: check.choice("never", "cut", "squeeze"),
  diagonal: check.amount,
  walls,
  maxHardness: (value, name) => check.whole(value, name, 0, check.SOLID),
  size: (value, name, { rows, cols }) => check.whole(value, name, 1, Math.min(rows, cols)),
  avoid: (value, _, shape) => flatten(value, "cell to avoid", shape),
  extra,
  maxWork: check.count,
  maxMemory: check.count,
} satisfies check.Checks<Shape>;

export const TRADEOFF = { ...MOVER, budget: check.budget };
export const FIELD = { ...TRADEOFF, price: check.amount, maxLength: check.amount };
export const SHORTCUTS = { ...MOVER, top: check.budget };
export const ROUTE = {
  ...TRADEOFF,
  price: check.amount,
  partial: check.flag,
  bestEffort: check.flag,
  fewestTurns: check.flag,
};
export const ROUTES = { ...ROUTE, budget: (value: unknown): unknown => value };

export type Options = check.Checked<typeof ROUTE & typeof FIELD>;

/** Each query's start and goal. */
export function queryEnds(value: unknown, shape: Shape): Int32Array {
  const queries = check.list(value, "the queries");
  const ends = new Int32Array(4 * queries.length);
  for (let nth = 0; nth < queries.length; nth++) {
    const query = queries[nth];
    if (!check.isList(query) || query.length !== 2) {
      throw check.mistyped(`query ${nth}`, "[start, goal]", query);
    }
    ends.set(position(query[0], `start of query ${nth}`, shape), 4 * nth);
    ends.set(position(query[1], `goal of query ${nth}`, shape), 4 * nth + 2);
  }
  return ends;
}

export function question(
  starts: Int32Array | undefined,
  goals: Int32Array | undefined,
  { avoid, extra, ...options }: Options,
): Question {
  return { options, starts, goals, avoid, extraCells: extra?.[0], extraLengths: extra?.[1] };
}
