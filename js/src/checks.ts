/** Checks of single arguments. A wrong type is a TypeError, and a wrong value a RangeError. */

export const SOLID = 255;
export const MAX_BUDGET = 2 ** 32 - 1;

const NAMED_CELLS = new Map<unknown, number>([
  ["open", 0],
  ["wall", 1],
  ["solid", SOLID],
  [-1, SOLID],
  [false, 0],
  [true, 1],
]);

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (isList(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function mistyped(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${shown(value)}`);
}

export function outOfRange(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, not ${shown(value)}`);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function list(value: unknown, name: string): ArrayLike<unknown> {
  if (!isList(value)) throw mistyped(name, "an array", value);
  return value;
}

export function record(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw mistyped(name, "a plain object", value);
  }
  return value as Record<string, unknown>;
}

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw mistyped(name, "a number", value);
  return value;
}

export function amount(value: unknown, name: string): number {
  if (!(number(value, name) >= 0)) throw outOfRange(name, "0 or more", value);
  return value as number;
}

export function whole(
  value: unknown,
  name: string,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): number {
  const given = number(value, name);
  if (!Number.isInteger(given) || given < least || given > most) {
    throw outOfRange(name, `a whole number from ${least} to ${most}`, value);
  }
  return given;
}

export function count(value: unknown, name: string): number {
  return whole(value, name);
}

export function budget(value: unknown, name = "budget"): number {
  return whole(value, name, 0, MAX_BUDGET);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw mistyped(name, "true or false", value);
  return value;
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw mistyped(name, "a string", value);
  return value;
}

export function bytes(value: unknown, name: string): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw mistyped(name, "a string or bytes", value);
}

export function choice<T>(...choices: T[]): (value: unknown, name: string) => T {
  return (value, name) => {
    if (choices.includes(value as T)) return value as T;
    const fault = typeof value === typeof choices[0] ? outOfRange : mistyped;
    throw fault(name, choices.map(shown).join(" or "), value);
  };
}

/** A cell's byte, or undefined if the value is no cell. */
export function cellByte(value: unknown): number | undefined {
  return typeof value === "number" && (value & 255) === value ? value : NAMED_CELLS.get(value);
}

export function cell(value: unknown, name: string): number {
  const byte = cellByte(value);
  if (byte !== undefined) return byte;
  const fault = typeof value === "number" ? outOfRange : mistyped;
  throw fault(name, 'a whole number from -1 to 255, "open", "wall" or "solid"', value);
}

export type Checks<Context> = Record<
  string,
  (value: unknown, name: string, it: Context) => unknown
>;
export type Checked<C extends Checks<never>> = { [Name in keyof C]?: ReturnType<C[Name]> };

/** Refuses unknown names. An option that is undefined or null is left out. */
export function options<Context, C extends Checks<Context>>(
  given: unknown,
  checks: C,
  context: Context,
): Checked<C> {
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(record(given ?? {}, "the options"))) {
    if (value === undefined || value === null) continue;
    if (!Object.hasOwn(checks, name)) {
      const known = Object.keys(checks).sort().join(", ");
      throw new TypeError(`unknown option ${shown(name)}; the options here are ${known}`);
    }
    checked[name] = checks[name](value, name, context);
  }
  return checked as Checked<C>;
}
