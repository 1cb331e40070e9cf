/** Positions, between the forms that users give and flat arrays of rows and columns. */

import * as check from "./checks.js";
import type { Position } from "./types.js";

export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

function checkOnMap(row: unknown, col: unknown, role: string, { rows, cols }: Shape): void {
  if (typeof row !== "number" || typeof col !== "number") {
    const wrong = typeof row === "number" ? col : row;
    throw check.mistyped(`the row and the column of the ${role}`, "numbers", wrong);
  }
  if (!Number.isInteger(row) || !Number.isInteger(col)) {
    throw new RangeError(`the ${role} (${row}, ${col}) must be two whole numbers`);
  }
  if (row < 0 || row >= rows || col < 0 || col >= cols) {
    const map = `the map of ${rows} rows and ${cols} columns`;
    throw new RangeError(`the ${role} (${row}, ${col}) is off ${map}`);
  }
}

export function position(value: unknown, role: string, shape: Shape): Position {
  if (!check.isList(value) || value.length !== 2) {
    throw check.mistyped(`the ${role}`, "[row, col]", value);
  }
  checkOnMap(value[0], value[1], role, shape);
  return [value[0] as number, value[1] as number];
}

export function isOnePosition(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && typeof value[0] !== "object";
}

/** Checks any `Places`, and copies them. */
export function flatten(value: unknown, role: string, shape: Shape): Int32Array {
  if (!check.isList(value) || isOnePosition(value)) {
    return new Int32Array(position(value, role, shape));
  }
  if (Array.isArray(value)) {
    const numbers = new Int32Array(2 * value.length);
    for (let nth = 0; nth < value.length; nth++) {
      [numbers[2 * nth], numbers[2 * nth + 1]] = position(value[nth], role, shape);
    }
    return numbers;
  }
  // A mask would otherwise pass for many positions in the top-left corner.
  if (!(value instanceof Int32Array || value instanceof Uint32Array || value.length === 2)) {
    const forms = "[row, col], an array of those, or an Int32Array of rows and columns";
    throw new TypeError(`the ${role} must be ${forms}, not a ${value.constructor.name}`);
  }
  for (let nth = 0; nth < value.length; nth += 2)
    checkOnMap(value[nth], value[nth + 1], role, shape);
  return new Int32Array(value as ArrayLike<number>);
}

export function pairs(numbers: Int32Array): Position[] {
  const cells = new Array<Position>(numbers.length / 2);
  for (let nth = 0; nth < cells.length; nth++)
    cells[nth] = [numbers[2 * nth], numbers[2 * nth + 1]];
  return cells;
}

/** One budget for all of `count` movers or queries, or one for each. */
export function budgets(
  value: unknown,
  count: number,
  noun: string,
): { shared?: number; each: Uint32Array } {
  if (!check.isList(value)) {
    const shared = value === undefined || value === null ? undefined : check.budget(value);
    return { shared, each: new Uint32Array() };
  }
  if (value.length !== count) {
    throw check.outOfRange("budget", `one number, or ${count}: one for each ${noun}`, value);
  }
  return { each: new Uint32Array(count).map((_, nth) => check.budget(value[nth], "each budget")) };
}
