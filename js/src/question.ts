/** A question, as the recipe from which any instance of a module can put it to the engine. */

import type { wasm_bindgen } from "../generated/core.js";
import type { NativeGrid, Snapshot } from "./board.js";
import { core } from "./core.js";
import type { Setting } from "./options.js";
import { borrow, type Instance, type Recipe } from "./runtime.js";

type Native = wasm_bindgen.Question;
export type NativeMover = Recipe<Native>;

export interface Question {
  map: Snapshot;
  /** That of its method. */
  name: string;
  settings: Setting[];
  mover?: NativeMover;
  starts: Float64Array;
  goals: Float64Array;
}

/** Lends `use` the engine's form of a question, which is the first to check the values. */
export function put<T>(
  instance: Instance,
  { map, name, settings, mover, starts, goals }: Question,
  use: (grid: NativeGrid, question: Native) => T,
): T {
  const grid = map.native(instance);
  const native = mover ? instance.get(mover).derive(name) : new instance.api.Question(grid, name);
  return borrow(native, () => {
    native.between(starts, goals);
    for (const setting of settings) setting(native);
    return use(grid, native);
  });
}

/** Puts a question to the module that searches. */
export function ask<T>(
  question: Question,
  use: (api: Instance["api"], grid: NativeGrid, question: Native) => T,
): T {
  return core.run((it) => put(it, question, (grid, native) => use(it.api, grid, native)));
}

const warned = new Set<string>();

/** The start or the goal on a map without marks. Each warning is given once. */
export function defaultEnd(map: Snapshot, role: "start" | "goal"): Float64Array {
  const { at, warning } = core.run((it) =>
    borrow(it.api.defaultEnd(map.native(it), role === "start"), ({ at, warning }) => ({
      at,
      warning,
    })),
  );
  if (warning && !warned.has(warning)) {
    warned.add(warning);
    console.warn(`gridbreach: ${warning}`);
  }
  return new Float64Array(at);
}
