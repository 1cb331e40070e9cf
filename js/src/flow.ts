/** Flows: the way to the goals from every cell. */

import type { wasm_bindgen } from "../generated/core.js";
import { drawable, parse, routeAnswer } from "./answers.js";
import type { Snapshot } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { budgets, flatten, isOnePosition, pairs, position } from "./places.js";
import type { Question } from "./question.js";
import type { Instance, Recipe } from "./runtime.js";
import { searched, searchRecipe } from "./searches.js";
import type { LimitReached, Places, Position, Refusal, Route } from "./types.js";

type Native = wasm_bindgen.Flow;
type Budgets = number | ArrayLike<number>;

/** @internal */
export function flow(
  map: Snapshot,
  question: Question,
  search = (it: Instance): Native | undefined => it.api.flow(map.native(it), question),
): Flow | LimitReached {
  const recipe = searched(search);
  if (!recipe) return routeAnswer({ status: "limit_reached" }, map, question);
  return drawable(new Flow(map, question, recipe), (page, it) =>
    page.flow(map.native(it), question, it.get(recipe)),
  );
}

/**
 * The cost and the next move from every cell to the goals, for every budget up to its own. Its
 * arrays are in reading order, and are made on first use. Later edits of the grid do not change it.
 *
 * Where a method takes a budget, the default is the flow's own. A flow with a price alone has none,
 * and searches again for the largest that it is asked about.
 */
export class Flow {
  readonly status = "found";
  readonly #map: Snapshot;
  readonly #question: Question;
  readonly #recipe: Recipe<Native>;
  /** For a flow with a price alone, its twin that serves budgets. */
  #budgeted?: Recipe<Native>;
  #costs?: Float64Array;
  #breaks?: Int32Array;

  /** @internal */
  constructor(map: Snapshot, question: Question, recipe: Recipe<Native>) {
    this.#map = map;
    this.#question = question;
    this.#recipe = recipe;
  }

  /** From each cell, the least length + price × breaks + starting value; Infinity out of reach. */
  get costs(): Float64Array {
    return (this.#costs ??= core.run((it) => it.get(this.#recipe).costs()));
  }

  /** The breaks of the route from each cell, and -1 out of reach. */
  get breaks(): Int32Array {
    return (this.#breaks ??= core.run((it) => it.get(this.#recipe).breaks()));
  }

  /** As `costs`, over the routes with at most so many breaks. */
  costsAt(budget: number): Float64Array {
    const most = check.budget(budget);
    return core.run((it) => this.#serving(it, most).costs(most));
  }

  /**
   * Where one mover goes next, or each of many. A mover with no route, or at its route's end, stays
   * where it is. Following this, and paying for each wall from the budget, achieves the cost.
   */
  next(mover: Position, budget?: number): Position;
  next(movers: readonly Position[], budget?: Budgets): Position[];
  next(movers: Int32Array | Uint32Array, budget?: Budgets): Int32Array;
  next(movers: Places, budget?: Budgets): Position | Position[] | Int32Array {
    const cells = flatten(movers, "mover", this.#map);
    const { shared, each } = budgets(budget, cells.length / 2, "mover");
    const most = each.length ? each.reduce((one, other) => Math.max(one, other)) : shared;
    const next = core.run((it) => this.#serving(it, most).next(cells, shared, each));
    if (isOnePosition(movers)) return [next[0], next[1]];
    return Array.isArray(movers) ? pairs(next) : next;
  }

  /** The route from one cell. A refusal takes a search, to find its cause. */
  route(start: Position, budget?: number): Route | Refusal {
    const [map, question] = [this.#map, this.#question];
    const at = position(start, "start", map);
    const most = budget == null ? undefined : check.budget(budget);
    const json = core.run((it) => {
      const flow = this.#serving(it, most);
      return flow.route(...at, most) ?? flow.explain(map.native(it), question, ...at, most);
    });
    const options = { ...question.options, budget: most ?? question.options.budget };
    return routeAnswer(parse(json), map, { ...question, options, starts: new Int32Array(at) });
  }

  /**
   * The flow whose starting values are `-factor` times these costs. Above 1, a mover will pass the
   * danger to reach a far safer place, and not hide in a corner.
   */
  flee(factor = 1.2): Flow | LimitReached {
    check.number(factor, "the factor");
    const [map, fled] = [this.#map, this.#recipe];
    return flow(map, this.#question, (it) => it.get(fled).flee(map.native(it), factor));
  }

  #serving(instance: Instance, budget: number | undefined): Native {
    if (budget === undefined) return instance.get(this.#recipe);
    const known = instance.get(this.#budgeted ?? this.#recipe);
    if (!known.needsSearch(budget)) return known;
    const recipe = searchRecipe((it) =>
      it.get(this.#recipe).withBudget(this.#map.native(it), this.#question, budget),
    );
    const found = instance.get(recipe);
    this.#budgeted = recipe;
    return found;
  }
}
