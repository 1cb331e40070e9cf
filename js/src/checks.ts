/** Checks of the types of arguments. The engine checks their values. */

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

export function count(value: unknown, name: string): number {
  if (!Number.isInteger(number(value, name)) || (value as number) < 0) {
    throw outOfRange(name, "a whole number from 0", value);
  }
  return value as number;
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

export type Checks = Record<string, (value: unknown, name: string) => unknown>;
export type Checked<C extends Checks> = { [Name in keyof C]?: ReturnType<C[Name]> };

/** Refuses unknown names. An option that is undefined or null is left out. */
export function options<C extends Checks>(given: unknown, checks: C): Checked<C> {
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(record(given ?? {}, "the options"))) {
    if (value === undefined || value === null) continue;
    if (!Object.hasOwn(checks, name)) {
      const known = Object.keys(checks).sort().join(", ");
      throw new TypeError(`unknown option ${shown(name)}; the options here are ${known}`);
    }
    checked[name] = checks[name](value, name);
  }
  return checked as Checked<C>;
}
