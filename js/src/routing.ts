/** The questions about routes, which a grid and a mover both answer. */

import { answerTo, parse, parseRoute, routeAnswer } from "./answers.js";
import type { Board } from "./board.js";
import * as check from "./checks.js";
import { type Field, field } from "./field.js";
import { type Flow, flow } from "./flow.js";
import { regions } from "./groups.js";
import { budgets, numberSetting, settingsOf, valuedGoals } from "./options.js";
import { chosen, flatten, NOWHERE, queryEnds } from "./places.js";
import { ask, defaultEnd, type NativeMover, type Question } from "./question.js";
import { borrow } from "./runtime.js";
import type * as T from "./types.js";

/** @internal */
export interface Asker {
  board: Board;
  marks: Record<"starts" | "goals", T.Position[]>;
  mover?: NativeMover;
}

/**
 * A start or a goal is one position or several, of which the best pair wins. Left out, it is the
 * map's marks, or else the top-left and the bottom-right cell. That there is no answer is a
 * `status`; misuse throws a RangeError or a TypeError. `Fixed` names the options that are set already.
 */
export class Routing<Fixed extends string> {
  readonly #asker: () => Asker;

  /** @internal */
  constructor(asker: () => Asker) {
    this.#asker = asker;
  }

  /**
   * The best route. By default it has the fewest breaks. With a `budget` it is the shortest with at
   * most so many, and with a `price` each break counts as that much length; the two combine.
   */
  route(
    start?: T.Places,
    goal?: T.Places,
    options?: Omit<T.RouteOptions, Fixed>,
  ): T.Route | T.Refusal {
    const question = this.#between(start, goal, this.#question("route", options));
    const answer = ask(question, (api, grid, it) => borrow(api.route(grid, it), parseRoute));
    return routeAnswer(answer, question);
  }

  /**
   * A route for each `[start, goal]`, whose goal may be several. An end on a solid cell refuses only
   * its own query.
   */
  routes(
    queries: readonly (readonly [start: T.Position, goal: T.Places])[],
    options?: Omit<T.RoutesOptions, Fixed>,
  ): (T.Route | T.Refusal)[] {
    const [ends, counts] = queryEnds(queries);
    const { budget, ...rest } = check.record(options ?? {}, "the options");
    const isList = check.isList(budget);
    const each = budgets(isList ? budget : undefined, queries.length, "query");
    const question = this.#question("routes", isList ? rest : options);
    const answers = ask(question, (api, grid, it) => api.routes(grid, it, ends, counts, each));
    let taken = 0;
    const take = (count: number): Float64Array => ends.subarray(taken, (taken += 2 * count));
    return answers.map((json, nth) =>
      routeAnswer(parse(json), {
        ...question,
        settings: [...question.settings, ...(isList ? [numberSetting(each[nth], "budget")] : [])],
        starts: take(1),
        goals: take(counts[nth]),
      }),
    );
  }

  /** The length of the best route from each source to each target, by default the sources. */
  matrix(
    sources: T.Places,
    targets?: T.Places,
    options?: Omit<T.MatrixOptions, Fixed>,
  ): T.Matrix | T.LimitReached {
    const question = this.#question("matrix", options);
    question.starts = flatten(sources, "source");
    question.goals = chosen(targets, [], "target") ?? question.starts;
    const json = ask(question, (api, grid, it) => api.matrix(grid, it));
    // JSON has no Infinity, but a number too large for a float becomes it.
    return JSON.parse(json.replaceAll("null", "1e999"));
  }

  /** Every route that no other beats on both length and breaks. */
  tradeoff(
    start?: T.Places,
    goal?: T.Places,
    options?: Omit<T.TradeoffOptions, Fixed>,
  ): T.Tradeoff | T.Refusal {
    const question = this.#between(start, goal, this.#question("tradeoff", options));
    const answer = parse<T.Tradeoff | T.Refusal>(
      ask(question, (api, grid, it) => api.tradeoff(grid, it)),
    );
    if (answer.status === "found") answer.routes.forEach((it) => routeAnswer(it, question));
    return answerTo(question, answer, (page, grid, it) => page.tradeoff(grid, it));
  }

  /** The length from the nearest start to every cell, within a budget and a length. */
  field(start?: T.Places, options?: Omit<T.FieldOptions, Fixed>): Field | T.LimitReached {
    return field(this.#between(start, [], this.#question("field", options)));
  }

  /**
   * The way to the goals from every cell, for every budget up to this one. Goals may have starting
   * values, which are added to the cost of ending there; in an array, Infinity is no goal.
   */
  flow(
    goals?: T.Places | T.CellValues,
    options?: Omit<T.FlowOptions, Fixed>,
  ): Flow | T.LimitReached {
    const question = this.#question("flow", options);
    const valued = valuedGoals(goals, question.map);
    if (!valued) return flow(this.#between([], goals, question));
    return flow({ ...question, goals: valued[0], settings: [...question.settings, valued[1]] });
  }

  /** The single walls whose removal shortens the 4-move route without a break, best first. */
  shortcuts(
    start?: T.Places,
    goal?: T.Places,
    options?: Omit<T.ShortcutsOptions, Fixed>,
  ): T.Shortcuts | T.Refusal {
    const question = this.#between(start, goal, this.#question("shortcuts", options));
    const json = ask(question, (api, grid, it) => api.shortcuts(grid, it));
    const answer = parse<T.Shortcuts | T.Refusal>(json);
    return answerTo(question, answer, (page, grid, it) => page.shortcuts(grid, it));
  }

  /** The cells on which one new wall would cut some start off from every goal. */
  chokepoints(
    starts?: T.Places,
    goals?: T.Places,
    options?: Omit<T.ChokepointsOptions, Fixed>,
  ): T.Chokepoints | T.Refusal {
    const question = this.#between(starts, goals, this.#question("chokepoints", options));
    const json = ask(question, (api, grid, it) => api.chokepoints(grid, it));
    const answer = parse<T.Chokepoints | T.Refusal>(json);
    return answerTo(question, answer, (page, grid, it) => page.chokepoints(grid, it));
  }

  /**
   * The fewest open cells whose walling leaves no break-free route from outside to inside. The
   * outside defaults to the open cells of the border.
   */
  seal(
    inside: T.Places,
    outside?: T.Places,
    options?: Omit<T.SealOptions, Fixed>,
  ): T.Seal | T.Uncuttable | T.LimitReached {
    const [question, given] = [this.#question("seal", options), chosen(outside, [], "outside")];
    [question.starts, question.goals] = [given ?? NOWHERE, flatten(inside, "inside")];
    const answer = parse<T.Seal>(ask(question, (api, grid, it) => api.seal(grid, it, !given)));
    return answerTo(question, answer, (page, grid, it) => page.seal(grid, it, !given));
  }

  /**
   * The label, the size and the first cell of each area: a grid's open areas, or those that a mover
   * crosses without a break. Different labels prove that no such route joins two positions.
   */
  regions(): T.Regions {
    return regions(this.#question("mover", undefined));
  }

  #question(name: string, options: unknown): Question {
    const { board, mover } = this.#asker();
    const settings = settingsOf(name, !!mover, options);
    return { map: board.snapshot(), name, settings, mover, starts: NOWHERE, goals: NOWHERE };
  }

  #between(start: unknown, goal: unknown, question: Question): Question {
    const { marks } = this.#asker();
    question.starts = chosen(start, marks.starts, "start") ?? defaultEnd(question.map, "start");
    question.goals = chosen(goal, marks.goals, "goal") ?? defaultEnd(question.map, "goal");
    return question;
  }
}
