/** Options, of which the engine lists the names and the kinds. Only their types are checked here. */

import type { wasm_bindgen } from "../generated/core.js";
import type { Shape } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { flatten, position } from "./places.js";
import * as tables from "./tables.js";

/** Gives one option to the engine's question. It holds its own copy of the value. */
export type Setting = (question: wasm_bindgen.Question) => void;

/** `name` is the option's in JavaScript, and `key` the engine's. */
type Kind = (value: unknown, name: string, key: string) => Setting;

function isForEveryCell(value: unknown): value is Float64Array | Float32Array {
  return value instanceof Float64Array || value instanceof Float32Array;
}

/** From `[[row, col], number][]`. */
function someCells(entries: ArrayLike<unknown>, role: string): [Float64Array, Float64Array] {
  const cells = new Float64Array(2 * entries.length);
  const numbers = new Float64Array(entries.length).map((_, nth) => {
    const entry = entries[nth];
    if (!check.isList(entry) || entry.length !== 2 || !check.isList(entry[0])) {
      const expected = "[[row, col], number] (for every cell, pass a Float64Array)";
      throw check.mistyped(`each ${role}`, expected, entry);
    }
    cells.set(position(entry[0], role), 2 * nth);
    return check.number(entry[1], `the value of a ${role}`);
  });
  return [cells, numbers];
}

export function numberSetting(value: unknown, name: string, key = name): Setting {
  const number = check.number(value, name);
  return (it) => it.setNumber(key, number);
}

const KINDS: Record<string, Kind> = {
  whole: numberSetting,
  number: numberSetting,
  flag(value, name, key) {
    const isSet = check.flag(value, name);
    return (it) => it.setFlag(key, isSet);
  },
  word(value, name, key) {
    const word = check.text(value, name);
    return (it) => it.setWord(key, word);
  },
  readings(value, name, key) {
    const entries = Object.entries(check.record(value, name)).flatMap(([hardness, cell]) => [
      Number(hardness),
      tables.cell(cell, `${name}[${hardness}]`),
    ]);
    return (it) => it.setReadings(key, new Float64Array(entries));
  },
  places(value, name, key) {
    const places = flatten(value, `cell in ${name}`);
    return (it) => it.setPlaces(key, places);
  },
  size(value, name, key) {
    if (!check.isList(value) || value.length !== 2)
      throw check.mistyped(name, "[rows, cols]", value);
    const [rows, cols] = [check.count(value[0], name), check.count(value[1], name)];
    return (it) => it.setSize(key, rows, cols);
  },
  cell_values(value, name, key) {
    const [places, values] = isForEveryCell(value)
      ? [undefined, new Float64Array(value)]
      : someCells(check.list(value, name), `cell in ${name}`);
    return (it) => it.setCellValues(key, places, values);
  },
};

type Checks = Record<string, (value: unknown, name: string) => Setting>;

const known = [new Map<string, Checks>(), new Map<string, Checks>()];

/** The options of a question. One to a mover leaves out the mover's. */
export function checksOf(question: string, hasMover: boolean): Checks {
  let checks = known[+hasMover].get(question);
  if (!checks) {
    const rows: string[][] = JSON.parse(core.run(({ api }) => api.optionKinds(question, hasMover)));
    checks = {};
    for (const [name, key, kind] of rows) checks[name] = (value) => KINDS[kind](value, name, key);
    known[+hasMover].set(question, checks);
  }
  return checks;
}

/** Checks the options that were given to a question. */
export function settingsOf(question: string, hasMover: boolean, given: unknown): Setting[] {
  return Object.values(check.options(given, checksOf(question, hasMover))) as Setting[];
}

/** A flow's goals and the setting of their starting values, if they come with any. */
export function valuedGoals(goals: unknown, shape: Shape): [Float64Array, Setting] | undefined {
  if (isForEveryCell(goals)) {
    const values = tables.numbers(goals, "the goals", shape);
    return [new Float64Array(), (it) => it.setGoalValues(values, true)];
  }
  if (Array.isArray(goals) && check.isList(goals[0]?.[0])) {
    const [cells, values] = someCells(goals, "goal");
    return [cells, (it) => it.setGoalValues(values, false)];
  }
  return undefined;
}

/** No budget, one for all of `count` things such as a "mover", or one for each. */
export function budgets(value: unknown, count: number, noun: string): Uint32Array {
  if (value == null) return new Uint32Array();
  const isList = check.isList(value);
  const numbers = isList ? value : [value];
  const given = new Float64Array(numbers.length).map((_, nth) =>
    check.number(numbers[nth], "budget"),
  );
  return core.run(({ api }) => api.budgets(given, isList ? count : 1, noun));
}

/** One budget, if it is given. */
export function budget(value: unknown): number | undefined {
  return value == null ? undefined : budgets(check.number(value, "budget"), 1, "")[0];
}
