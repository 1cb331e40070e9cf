/** Movers: one kind of unit on one grid. */

import * as check from "./checks.js";
import { core } from "./core.js";
import { checksOf, type Setting } from "./options.js";
import { NOWHERE } from "./places.js";
import { put } from "./question.js";
import { type Asker, Routing } from "./routing.js";
import { Recipe } from "./runtime.js";
import type { MoverOptions } from "./types.js";

/** For each cell, roughly. A mover finds its regions only when a query needs them. */
const REGION_BYTES = 16;

/**
 * One kind of unit on one grid. It follows the grid's edits and keeps its regions through them, so
 * it refuses a query with a budget of 0 between two of them without a search. A refusal's
 * `breaksNeeded` is worked out when it is read.
 */
export class Mover extends Routing<keyof MoverOptions> {
  /** @internal */
  constructor({ board, marks }: Asker, options: unknown) {
    const settings = Object.values(check.options(options, checksOf("mover", false))) as Setting[];
    const question = { name: "mover", settings, starts: NOWHERE, goals: NOWHERE };
    const mover = new Recipe(
      (it) => put(it, { ...question, map: board.snapshot() }, (grid, native) => native.keep(grid)),
      undefined,
      REGION_BYTES * board.rows * board.cols,
    );
    core.run((it) => void it.get(mover));
    const asker = { board, marks, mover };
    super(() => asker);
  }
}
