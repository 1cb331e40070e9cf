/** Fields: the length from the starts to every cell. */

import type { wasm_bindgen } from "../generated/core.js";
import { answerTo, parse, routeAnswer } from "./answers.js";
import { core } from "./core.js";
import { position } from "./places.js";
import { ask, put, type Question } from "./question.js";
import type { Recipe } from "./runtime.js";
import { searched } from "./searches.js";
import type { LimitReached, Position, Refusal, Route } from "./types.js";

/** @internal */
export function field(question: Question): Field | LimitReached {
  const recipe = searched((it) => put(it, question, it.api.field));
  if (!recipe) return routeAnswer({ status: "limit_reached" }, question);
  return answerTo(question, new Field(question, recipe), (page, grid, native, it) =>
    page.field(grid, native, it.get(recipe)),
  );
}

/**
 * The length from the nearest start to every cell: a movement range. Its arrays are in reading
 * order, and are made on first use. Later edits of the grid do not change it.
 */
export class Field {
  readonly status = "found";
  readonly #question: Question;
  readonly #recipe: Recipe<wasm_bindgen.Field>;
  #lengths?: Float64Array;
  #breaks?: Int32Array;
  #nearest?: Int32Array;
  #reached?: Int32Array;

  /** @internal */
  constructor(question: Question, recipe: Recipe<wasm_bindgen.Field>) {
    this.#question = question;
    this.#recipe = recipe;
  }

  /** Infinity out of reach. It leaves out any price. */
  get lengths(): Float64Array {
    return (this.#lengths ??= core.run((it) => it.get(this.#recipe).lengths()));
  }

  /** One cell's length, for which no array is made. */
  length(at: Position): number {
    const [row, col] = position(at, "cell");
    return core.run((it) => it.get(this.#recipe).length(row, col));
  }

  /** The breaks of the route to each cell, and -1 out of reach. */
  get breaks(): Int32Array {
    return (this.#breaks ??= core.run((it) => it.get(this.#recipe).breaks()));
  }

  /** The index of the start that each cell's route begins at, and -1 out of reach. */
  get nearest(): Int32Array {
    return (this.#nearest ??= core.run((it) => it.get(this.#recipe).nearest()));
  }

  /** The row and the column of each cell in reach. Its cost follows their number, not the map. */
  get reached(): Int32Array {
    return (this.#reached ??= core.run((it) => it.get(this.#recipe).reached()));
  }

  /** The route to one cell. A refusal takes a search, to find its cause. */
  route(goal: Position): Route | Refusal {
    const goals = new Float64Array(position(goal, "goal"));
    const json =
      core.run((it) => it.get(this.#recipe).route(goals)) ??
      ask(this.#question, (api, grid, question) => api.explainField(grid, question, goals));
    return routeAnswer(parse(json), { ...this.#question, goals });
  }
}
