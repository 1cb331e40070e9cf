/** Movers: one kind of unit on one grid. */

import type { wasm_bindgen } from "../generated/core.js";
import type { Board } from "./board.js";
import { core } from "./core.js";
import { type Setting, settingsOf } from "./options.js";
import { NOWHERE } from "./places.js";
import { type NativeMover, put } from "./question.js";
import { type Asker, Routing } from "./routing.js";
import { borrow, type Instance, Recipe } from "./runtime.js";
import type { MoverOptions, PrepareOptions } from "./types.js";

/** For each cell, roughly. A mover finds its regions only when a query needs them. */
const REGION_BYTES = 16;

/**
 * One kind of unit on one grid. It follows the grid's edits and keeps its regions through them, so
 * it refuses a query with a budget of 0 between two of them without a search. A refusal's
 * `breaksNeeded` is worked out when it is read.
 */
export class Mover extends Routing<keyof MoverOptions> {
  readonly #asker: Asker;
  readonly #settings: Setting[];

  /** @internal */
  constructor({ board, marks }: Asker, options: unknown) {
    super(() => this.#asker);
    this.#settings = settingsOf("mover", false, options);
    this.#asker = { board, marks, mover: kept(board, this.#settings) };
  }

  /**
   * Builds an index for routes at a price, or else with a budget of 0. It makes long routes and
   * matrices several times faster, with just the same lengths and breaks, and follows the grid's
   * edits. A query that it does not suit gets the ordinary search. It throws a `RangeError` if
   * `maxMemory` has no room for about 240 bytes a cell.
   */
  prepare(options?: PrepareOptions): this {
    const index = settingsOf("prepare", true, options);
    this.#asker.mover = kept(this.#asker.board, this.#settings, index);
    return this;
  }
}

/** Makes the engine's mover now, and again whenever the engine has dropped it. */
function kept(board: Board, settings: Setting[], index?: Setting[]): NativeMover {
  const question = { name: "mover", settings, starts: NOWHERE, goals: NOWHERE };
  const make = (it: Instance): wasm_bindgen.Question =>
    put(it, { ...question, map: board.snapshot() }, (grid, native) =>
      borrow(native.keep(grid), (mover) => {
        if (index) {
          borrow(mover.derive("prepare"), (preparing) => {
            for (const setting of index) setting(preparing);
            preparing.prepare(grid);
          });
        }
        return mover.derive("mover");
      }),
    );
  const mover = new Recipe(make, undefined, index ? 0 : REGION_BYTES * board.rows * board.cols);
  core.run((it) => void it.get(mover));
  return mover;
}
