/**
 * The usual symbols of a text map. They are listed here, as well as in the readers, so that a map
 * in a program's source does not need the larger module. A test holds the two lists together.
 */

import * as check from "./checks.js";
import type { Shape } from "./places.js";
import { nameAt } from "./tables.js";
import type { Position } from "./types.js";

type Marks = Record<"starts" | "goals" | "members", Position[]>;

const CELLS = new Map<string, number | keyof Marks>([
  ...Array.from({ length: 10 }, (_, digit) => [`${digit}`, digit] as const),
  [".", 0],
  [" ", 0],
  ["#", 1],
  ["*", check.SOLID],
  ["S", "starts"],
  ["G", "goals"],
  ["E", "goals"],
  ["$", "members"],
]);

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
    const meaning = CELLS.get(symbol);
    if (meaning === undefined) {
      const expected = "a space, a digit or one of .#*SGE$ (readMap takes a legend)";
      throw check.outOfRange(nameAt("the symbol", nth, shape), expected, symbol);
    }
    const isMark = typeof meaning === "string";
    if (isMark) marks[meaning].push([Math.floor(nth / shape.cols), nth % shape.cols]);
    values[nth] = isMark ? 0 : meaning;
  }
  return marks;
}
