/** A value for every cell, between the forms that users give and flat typed arrays. */

import * as check from "./checks.js";
import type { Shape } from "./places.js";

const MAX_CELLS = 2 ** 30;

export function shape(rows: unknown, cols: unknown): Shape {
  const sides = { rows: check.whole(rows, "rows"), cols: check.whole(cols, "cols") };
  const cells = sides.rows * sides.cols;
  if (cells === 0) throw new RangeError("a map needs at least one row and one column");
  if (cells > MAX_CELLS) {
    throw new RangeError(`a map of ${rows} x ${cols} is past the limit of ${MAX_CELLS} cells`);
  }
  return sides;
}

/** Joins an array of rows into reading order. */
export function joinRows(value: unknown, name: string): Shape & { values: unknown[] } {
  const table = Array.from(check.list(value, name), (row, nth) =>
    check.list(row, `row ${nth} of ${name}`),
  );
  const { rows, cols } = shape(table.length, table[0]?.length ?? 0);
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

export function cells(value: unknown, shape: Shape): Uint8Array {
  const values = filling(value, "the cells", shape);
  if (values instanceof Uint8Array) return new Uint8Array(values);
  const bytes = new Uint8Array(values.length);
  for (let nth = 0; nth < bytes.length; nth++) {
    bytes[nth] =
      check.cellByte(values[nth]) ?? check.cell(values[nth], nameAt("the cell", nth, shape));
  }
  return bytes;
}

export function numbers(value: unknown, name: string, shape: Shape): Float64Array {
  const values = filling(value, name, shape);
  for (let nth = 0; nth < values.length; nth++) {
    if (typeof values[nth] !== "number") check.number(values[nth], nameAt(name, nth, shape));
  }
  return new Float64Array(values as ArrayLike<number>);
}

/** Whether each cell is walkable. Cost arrays mark obstacles with the numbers that this refuses. */
export function walkable(values: unknown[], shape: Shape): boolean[] {
  return values.map((value, nth) => {
    if (typeof value === "boolean") return value;
    if (typeof value === "number" && value >= 0 && value < Infinity) return value > 0;
    const fault = typeof value === "number" ? check.outOfRange : check.mistyped;
    const expected = "true, false or a finite number from 0 (Grid.fromCosts takes costs)";
    throw fault(nameAt("the cell", nth, shape), expected, value);
  });
}
