/** Maps whose rows or cells are the usual symbols of a text map. */

import type { Shape } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { nameAt } from "./tables.js";
import type { Position } from "./types.js";

type Marks = Record<"starts" | "goals" | "members", Position[]>;

const meanings = new Map<string, number | keyof Marks>();

/** Turns the rows that are strings into arrays of symbols. */
export function splitRows(table: unknown): unknown[] {
  if (typeof table === "string") {
    throw check.mistyped("the map", "an array of rows (readMap takes a text)", table);
  }
  return Array.from(check.list(table, "the map"), (row) =>
    typeof row === "string" ? [...row] : row,
  );
}

/** Replaces each symbol among the values by its cell, and returns the marks. */
export function replaceSymbols(values: unknown[], shape: Shape): Marks {
  const marks: Marks = { starts: [], goals: [], members: [] };
  for (let nth = 0; nth < values.length; nth++) {
    const symbol = values[nth];
    if (typeof symbol !== "string" || [...symbol].length !== 1) continue;
    const meaning: number | keyof Marks | undefined =
      meanings.get(symbol) ?? core.run(({ api }) => api.symbol(symbol));
    if (meaning === undefined) {
      const expected = "a space, a digit or one of .#*SGE$ (readMap takes a legend)";
      throw check.outOfRange(nameAt("the symbol", nth, shape), expected, symbol);
    }
    meanings.set(symbol, meaning);
    const isMark = typeof meaning === "string";
    if (isMark) marks[meaning].push([Math.floor(nth / shape.cols), nth % shape.cols]);
    values[nth] = isMark ? 0 : meaning;
  }
  return marks;
}
