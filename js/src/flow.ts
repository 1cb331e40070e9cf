/** Flows: the way to the goals from every cell. */

import type { wasm_bindgen } from "../generated/core.js";
import { answerTo, parse, routeAnswer } from "./answers.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import * as options from "./options.js";
import { flatten, isOnePosition, pairs, position } from "./places.js";
import { put, type Question } from "./question.js";
import type { Instance, Recipe } from "./runtime.js";
import { searched, searchRecipe } from "./searches.js";
import type { LimitReached, NextOptions, Places, Position, Refusal, Route } from "./types.js";

type Native = wasm_bindgen.Flow;
type Budgets = number | ArrayLike<number>;

/** @internal */
export function flow(question: Question, fled?: [Recipe<Native>, number]): Flow | LimitReached {
  const search = (it: Instance): Native | undefined =>
    fled ? it.get(fled[0]).flee(question.map.native(it), fled[1]) : put(it, question, it.api.flow);
  const recipe = searched(search, fled?.[0]);
  if (!recipe) return routeAnswer({ status: "limit_reached" }, question);
  return answerTo(question, new Flow(question, recipe), (page, grid, native, it) =>
    page.flow(grid, native, it.get(recipe)),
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
  readonly #question: Question;
  readonly #recipe: Recipe<Native>;
  /** For a flow with a price alone, its twin that serves budgets. */
  #budgeted?: Recipe<Native>;
  #costs?: Float64Array;
  #breaks?: Int32Array;
  #nearest?: Int32Array;

  /** @internal */
  constructor(question: Question, recipe: Recipe<Native>) {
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

  /**
   * The index of the goal that each cell's route uses, and -1 out of reach. For an array of starting
   * values, that is the goal's index in the array.
   */
  get nearest(): Int32Array {
    return (this.#nearest ??= core.run((it) => it.get(this.#recipe).nearest()));
  }

  /** One cell's cost, for which no array is made. */
  cost(at: Position, budget?: number): number {
    const [[row, col], most] = [position(at, "cell"), options.budget(budget)];
    return core.run((it) => this.#serving(it, most).cost(row, col, most));
  }

  /** As `costs`, over the routes with at most so many breaks. */
  costsAt(budget: number): Float64Array {
    const most = options.budget(check.number(budget, "budget"));
    return core.run((it) => this.#serving(it, most).costs(most));
  }

  /**
   * Where one mover goes next, or each of many. A mover with no route, or at its route's end, stays
   * where it is. Following this, and paying for each wall from the budget, achieves the cost.
   */
  next(mover: Position, budget?: number): Position;
  next(movers: readonly Position[], budget?: Budgets, options?: NextOptions): Position[];
  next(movers: Int32Array | Uint32Array, budget?: Budgets, options?: NextOptions): Int32Array;
  next(movers: Places, budget?: Budgets, given?: NextOptions): Position | Position[] | Int32Array {
    const { exclusive } = check.options(given, { exclusive: check.flag });
    const cells = flatten(movers, "mover");
    const each = options.budgets(budget, cells.length / 2, "mover");
    const most = each.length ? each.reduce((one, other) => Math.max(one, other)) : undefined;
    const next = core.run((it) => {
      const flow = this.#serving(it, most);
      if (!exclusive) return flow.next(cells, each);
      return flow.nextApart(this.#question.map.native(it), cells, each);
    });
    if (isOnePosition(movers)) return [next[0], next[1]];
    return Array.isArray(movers) ? pairs(next) : next;
  }

  /** The route from one cell. A refusal takes a search, to find its cause. */
  route(start: Position, budget?: number): Route | Refusal {
    const [question, most] = [this.#question, options.budget(budget)];
    const starts = new Float64Array(position(start, "start"));
    const json = core.run((it) => {
      const flow = this.#serving(it, most);
      return (
        flow.route(starts, most) ??
        put(it, question, (grid, native) => flow.explain(grid, native, starts, most))
      );
    });
    const own = most === undefined ? [] : [options.numberSetting(most, "budget")];
    const settings = [...question.settings, ...own];
    return routeAnswer(parse(json), { ...question, settings, starts });
  }

  /**
   * The flow whose starting values are `-factor` times these costs. Above 1, a mover will pass the
   * danger to reach a far safer place, and not hide in a corner.
   */
  flee(factor = 1.2): Flow | LimitReached {
    return flow(this.#question, [this.#recipe, check.number(factor, "the factor")]);
  }

  #serving(instance: Instance, budget: number | undefined): Native {
    if (budget === undefined) return instance.get(this.#recipe);
    const known = instance.get(this.#budgeted ?? this.#recipe);
    if (!known.needsSearch(budget)) return known;
    const recipe = searchRecipe((it) =>
      put(it, this.#question, (grid, native) =>
        it.get(this.#recipe).withBudget(grid, native, budget),
      ),
    );
    const found = instance.get(recipe);
    this.#budgeted = recipe;
    return found;
  }
}
