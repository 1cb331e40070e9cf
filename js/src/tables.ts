/** A value for every cell, between the forms that users give and flat typed arrays. */

import type { Shape } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";

/** Joins an array of rows into reading order. */
export function joinRows(value: unknown, name: string): Shape & { values: unknown[] } {
  const table = Array.from(check.list(value, name), (row, nth) =>
    check.list(row, `row ${nth} of ${name}`),
  );
  const [rows, cols] = [table.length, table[0]?.length ?? 0];
  const values = new Array<unknown>(rows * cols);
  table.forEach((cells, row) => {
    if (cells.length !== cols) {
      const found = `row ${row} of ${name} has ${cells.length} cells`;
      throw new RangeError(`${found}, but the first row has ${cols}`);
    }
    for (let col = 0; col < cols; col++) values[row * cols + col] = cells[col];
  });
  return { rows, cols, values };
}

/** The terrain of a map, from an array of rows. */
export function terrain(table: unknown, { rows, cols }: Shape): number[] | undefined {
  if (table == null) return undefined;
  const costs = joinRows(table, "the terrain");
  if (costs.rows !== rows || costs.cols !== cols) {
    const shapes = `${costs.rows} x ${costs.cols}, but the map is ${rows} x ${cols}`;
    throw new RangeError(`the terrain is ${shapes}`);
  }
  return costs.values as number[];
}

function filling(value: unknown, name: string, { rows, cols }: Shape): ArrayLike<unknown> {
  const values = check.list(value, name);
  if (values.length !== rows * cols) {
    const map = `a map of ${rows} x ${cols}`;
    throw new RangeError(`the ${values.length} values of ${name} do not fill ${map}`);
  }
  return values;
}

export function nameAt(name: string, index: number, { cols }: Shape): string {
  return `${name} at (${Math.floor(index / cols)}, ${index % cols})`;
}

/** `convert` gives the number of any other value that is allowed. */
export function numbers(
  value: unknown,
  name: string,
  shape: Shape,
  convert: (value: unknown) => number | undefined = () => undefined,
): Float64Array {
  const values = filling(value, name, shape);
  const numbers = new Float64Array(values.length);
  for (let nth = 0; nth < numbers.length; nth++) {
    const given = values[nth];
    if (typeof given === "number") numbers[nth] = given;
    else numbers[nth] = convert(given) ?? check.number(given, nameAt(name, nth, shape));
  }
  return numbers;
}

const namedCells = new Map<string, number>();

function truth(value: unknown): number | undefined {
  return typeof value === "boolean" ? +value : undefined;
}

function nameOrTruth(value: unknown): number | undefined {
  if (typeof value !== "string") return truth(value);
  const byte = namedCells.get(value) ?? core.run(({ api }) => api.namedCell(value));
  namedCells.set(value, byte);
  return byte;
}

/** A cell as a number. */
export function cell(value: unknown, name: string): number {
  return nameOrTruth(value) ?? check.number(value, name);
}

export function cells(value: unknown, shape: Shape): Uint8Array {
  if (value instanceof Uint8Array) return filling(value, "the cells", shape) as Uint8Array;
  const given = numbers(value, "the cell", shape, nameOrTruth);
  return core.run(({ api }) => api.cellBytes(given, shape.cols));
}

/** The cells of a map in which true is open, and false is `blocked`. */
export function walkable(values: unknown[], shape: Shape, blocked: number): Uint8Array {
  const given = numbers(values, "the cell", shape, truth);
  return core.run(({ api }) => api.cellBytes(given, shape.cols, blocked));
}
