/** Positions, between the forms that users give and flat arrays of rows and columns. */

import * as check from "./checks.js";
import type { Position } from "./types.js";

export const NOWHERE: Float64Array = new Float64Array();

function checkWhole(row: unknown, col: unknown, role: string): void {
  if (typeof row !== "number" || typeof col !== "number") {
    const wrong = typeof row === "number" ? col : row;
    throw check.mistyped(`the row and the column of the ${role}`, "numbers", wrong);
  }
  if (!Number.isInteger(row) || !Number.isInteger(col)) {
    throw new RangeError(`the ${role} (${row}, ${col}) must be two whole numbers`);
  }
}

export function position(value: unknown, role: string): Position {
  if (!check.isList(value) || value.length !== 2) {
    throw check.mistyped(`the ${role}`, "[row, col]", value);
  }
  checkWhole(value[0], value[1], role);
  return [value[0] as number, value[1] as number];
}

export function isOnePosition(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && typeof value[0] !== "object";
}

/** Copies any `Places`. As floats, numbers far off the map do not wrap round onto it. */
export function flatten(value: unknown, role: string): Float64Array {
  if (!check.isList(value) || isOnePosition(value)) return new Float64Array(position(value, role));
  if (Array.isArray(value)) {
    const numbers = new Float64Array(2 * value.length);
    for (let nth = 0; nth < value.length; nth++) {
      [numbers[2 * nth], numbers[2 * nth + 1]] = position(value[nth], role);
    }
    return numbers;
  }
  // A mask would otherwise pass for many positions in the top-left corner.
  if (!(value instanceof Int32Array || value instanceof Uint32Array || value.length === 2)) {
    const forms = "[row, col], an array of those, or an Int32Array of rows and columns";
    throw new TypeError(`the ${role} must be ${forms}, not a ${value.constructor.name}`);
  }
  for (let nth = 0; nth < value.length; nth += 2) checkWhole(value[nth], value[nth + 1], role);
  return new Float64Array(value as ArrayLike<number>);
}

export function pairs(numbers: ArrayLike<number>): Position[] {
  const cells = new Array<Position>(numbers.length / 2);
  for (let nth = 0; nth < cells.length; nth++)
    cells[nth] = [numbers[2 * nth], numbers[2 * nth + 1]];
  return cells;
}

/** The places that were given, or else the marks, if there are any. */
export function chosen(given: unknown, marks: Position[], role: string): Float64Array | undefined {
  if (given != null && Object.getPrototypeOf(given) === Object.prototype) {
    throw check.mistyped(`the ${role}`, "[row, col], or undefined before the options", given);
  }
  return given == null && !marks.length ? undefined : flatten(given ?? marks, role);
}

/** Each query's start and then its goals, and the number of those. */
export function queryEnds(value: unknown): [Float64Array, Uint32Array] {
  const queries = check.list(value, "the queries");
  const ends: number[] = [];
  const counts = new Uint32Array(queries.length).map((_, nth) => {
    const query = queries[nth];
    if (!check.isList(query) || query.length !== 2) {
      throw check.mistyped(`query ${nth}`, "[start, goal]", query);
    }
    ends.push(...position(query[0], `start of query ${nth}`));
    const role = `goal of query ${nth}`;
    const goals = isOnePosition(query[1]) ? position(query[1], role) : flatten(query[1], role);
    for (const number of goals) ends.push(number);
    return goals.length / 2;
  });
  return [new Float64Array(ends), counts];
}
