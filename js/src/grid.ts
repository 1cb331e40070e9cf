/** The grid: making and editing a map, and the questions that can be put to it. */

import { drawable, parse, parseRoute, routeAnswer } from "./answers.js";
import { Board } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { type Field, field } from "./field.js";
import { type Flow, flow } from "./flow.js";
import * as groups from "./groups.js";
import { budgets, flatten, pairs, position } from "./places.js";
import * as ask from "./question.js";
import { borrow } from "./runtime.js";
import { replaceSymbols, splitRows } from "./symbols.js";
import * as tables from "./tables.js";
import type * as T from "./types.js";

const NOWHERE = new Int32Array();

/** @internal A grid that owns this board. */
export let gridOf: (board: Board) => Grid;

/**
 * A map whose walls can be broken. A position is `[row, col]`.
 *
 * A start or a goal is one position or several, of which the best pair wins. Left out, it is the
 * map's marks, or else the top-left and the bottom-right cell. That there is no answer is a
 * `status`; misuse throws a RangeError or a TypeError.
 */
export class Grid {
  /** The cells marked as starts. */
  starts: T.Position[] = [];
  /** The cells marked as goals. */
  goals: T.Position[] = [];
  /** The cells marked as members of a group. */
  members: T.Position[] = [];
  #board: Board;

  static {
    gridOf = (board) => {
      const grid = new Grid(1, 1);
      grid.#board = board;
      return grid;
    };
  }

  /**
   * `cells` and `terrain` are in reading order, and are copied. The terrain is the positive cost of
   * entering each cell. By default every cell is open and costs 1.
   */
  constructor(
    rows: number,
    cols: number,
    cells?: ArrayLike<T.Cell> | null,
    terrain?: ArrayLike<number> | null,
  ) {
    if (check.isList(rows)) {
      throw check.mistyped("rows", "a number (Grid.fromRows takes an array)", rows);
    }
    const shape = tables.shape(rows, cols);
    const bytes = cells == null ? new Uint8Array(rows * cols) : tables.cells(cells, shape);
    const isCompact = terrain == null || terrain instanceof Uint8Array;
    const costs = isCompact ? terrain : tables.numbers(terrain, "the terrain", shape);
    const board = new Board(rows, cols, bytes, costs ?? null);
    this.#board = costs ? core.run(({ api }) => Board.fromNative(board.toNative(api))) : board;
    drawable(this, (page, it) => {
      const [starts, goals, members] = [this.starts, this.goals, this.members].map((marks) =>
        flatten(marks, "mark", this),
      );
      return page.map(this.#board.snapshot().native(it), starts, goals, members);
    });
  }

  /**
   * A grid from an array of rows. **`true` is a wall**; see `fromWalkable` for the reverse. Rows or
   * cells may also be strings of a text map's symbols, as in `["S.#", "..G"]`.
   */
  static fromRows(cells: T.Table<T.Cell | string>, terrain?: T.Table<number>): Grid {
    const { rows, cols, values } = tables.joinRows(splitRows(cells), "the map");
    const marks = replaceSymbols(values, { rows, cols });
    const costs = terrain == null ? undefined : tables.joinRows(terrain, "the terrain");
    if (costs && (costs.rows !== rows || costs.cols !== cols)) {
      const shapes = `${costs.rows} x ${costs.cols}, but the map is ${rows} x ${cols}`;
      throw new RangeError(`the terrain is ${shapes}`);
    }
    return Object.assign(
      new Grid(rows, cols, values as T.Cell[], costs?.values as number[]),
      marks,
    );
  }

  /** A grid from rows in which true is open. The other cells become `blocked`, by default walls. */
  static fromWalkable(
    walkable: T.Table<boolean | number>,
    options?: { blocked?: T.Cell; terrain?: T.Table<number> },
  ): Grid {
    const checks = { blocked: check.cell, terrain: check.list };
    const { blocked = 1, terrain } = check.options(options, checks, null);
    const { values, ...shape } = tables.joinRows(walkable, "the map");
    const cells = tables.walkable(values, shape).map((isOpen) => (isOpen ? 0 : blocked));
    const row = (_: unknown, nth: number): number[] =>
      cells.slice(nth * shape.cols, (nth + 1) * shape.cols);
    return Grid.fromRows(Array.from({ length: shape.rows }, row), terrain as T.Table<number>);
  }

  /**
   * A grid from the cost of entering each cell. Infinite, NaN and negative cells are solid, and so
   * are those that cost `blocked`. A cost of 0 is refused unless `blocked` is 0.
   */
  static fromCosts(costs: T.Table<number>, options?: { blocked?: number }): Grid {
    const { blocked } = check.options(options, { blocked: check.number }, null);
    const { values, rows, cols } = tables.joinRows(costs, "the costs");
    const numbers = tables.numbers(values, "the cost", { rows, cols });
    // A no-data value such as 1e30 is another number once an array has rounded it.
    const solid = blocked && costs[0] instanceof Float32Array ? Math.fround(blocked) : blocked;
    return gridOf(
      core.run(({ api }) => Board.fromNative(api.Grid.fromCosts(rows, cols, numbers, solid))),
    );
  }

  get rows(): number {
    return this.#board.rows;
  }

  get cols(): number {
    return this.#board.cols;
  }

  /** A copy of the cells in reading order, with 255 for solid. */
  get cells(): Uint8Array {
    return this.#board.cells.slice();
  }

  /** A copy of the terrain in reading order, or null if every cost is 1. */
  get terrain(): Uint8Array | Float64Array | null {
    const { terrain } = this.#board;
    return terrain?.some((cost) => cost !== 1) ? terrain.slice() : null;
  }

  /** A grid with the same cells, terrain and marks, which can be edited on its own. */
  copy(): Grid {
    const copied = (marks: T.Position[]): T.Position[] => pairs(flatten(marks, "mark", this));
    return Object.assign(gridOf(this.#board.copy()), {
      starts: copied(this.starts),
      goals: copied(this.goals),
      members: copied(this.members),
    });
  }

  get(at: T.Position): number {
    return this.#board.cells[this.#index(at)];
  }

  set(at: T.Position, cell: T.Cell): void {
    const [board, index] = [this.#board, this.#index(at)];
    this.#board = board.edit(index, check.cell(cell, "a cell"), board.cost(index));
  }

  /** Changes the cost of entering one cell, to any positive number. */
  setTerrain(at: T.Position, cost: number): void {
    const [board, index] = [this.#board, this.#index(at)];
    if (!(check.number(cost, "the terrain") >= 1e-12 && cost <= 1e12)) {
      throw check.outOfRange("the terrain", "a number from 1e-12 to 1e12", cost);
    }
    this.#board = board.edit(index, board.cells[index], cost);
  }

  /** Opens a route's or a plan's walls. If one lies off this map, nothing changes. */
  open(answer: { readonly broken: readonly T.Position[] }): void {
    if (!check.isList(answer?.broken)) {
      throw check.mistyped("the answer", "a route or a plan that was found", answer);
    }
    for (const at of pairs(flatten(answer.broken, "wall", this))) this.set(at, 0);
  }

  /**
   * The best route. By default it has the fewest breaks. With a `budget` it is the shortest with at
   * most so many, and with a `price` each break counts as that much length; the two combine.
   */
  route(start?: T.Places, goal?: T.Places, options?: T.RouteOptions): T.Route | T.Refusal {
    const map = this.#board.snapshot();
    const question = this.#between(start, goal, check.options(options, ask.ROUTE, this));
    const answer = core.run((it) => borrow(it.api.route(map.native(it), question), parseRoute));
    return routeAnswer(answer, map, question);
  }

  /** A route for each `[start, goal]`. Avoided cells and extras are prepared only once. */
  routes(
    queries: readonly (readonly [start: T.Position, goal: T.Position])[],
    options?: T.RoutesOptions,
  ): (T.Route | T.Refusal)[] {
    const map = this.#board.snapshot();
    const ends = ask.queryEnds(queries, map);
    const { budget, ...rest } = check.options(options, ask.ROUTES, map);
    const { shared, each } = budgets(budget, queries.length, "query");
    const question = ask.question(NOWHERE, NOWHERE, { ...rest, budget: shared });
    const answers = core.run((it) => it.api.routes(map.native(it), question, ends, each));
    return answers.map((json, nth) =>
      routeAnswer(parse(json), map, {
        ...question,
        options: { ...question.options, budget: shared ?? each[nth] },
        starts: ends.subarray(4 * nth, 4 * nth + 2),
        goals: ends.subarray(4 * nth + 2, 4 * nth + 4),
      }),
    );
  }

  /** Every route that no other beats on both length and breaks. */
  tradeoff(start?: T.Places, goal?: T.Places, options?: T.TradeoffOptions): T.Tradeoff | T.Refusal {
    const map = this.#board.snapshot();
    const question = this.#between(start, goal, check.options(options, ask.TRADEOFF, this));
    const json = core.run((it) => it.api.tradeoff(map.native(it), question));
    const answer = parse<T.Tradeoff | T.Refusal>(json);
    if (answer.status === "found") answer.routes.forEach((it) => routeAnswer(it, map, question));
    return drawable(answer, (page, it) => page.tradeoff(map.native(it), question));
  }

  /** The length from the nearest start to every cell, within a budget and a length. */
  field(start?: T.Places, options?: T.FieldOptions): Field | T.LimitReached {
    const checked = check.options(options, ask.FIELD, this);
    return field(this.#board.snapshot(), this.#between(start, NOWHERE, checked));
  }

  /**
   * The way to the goals from every cell, for every budget up to this one. Goals may have starting
   * values, which are added to the cost of ending there; in an array, Infinity is no goal.
   */
  flow(goals?: T.Places | T.CellValues, options?: T.FieldOptions): Flow | T.LimitReached {
    const valued = ask.valuedGoals(goals, this);
    const checked = check.options(options, ask.FIELD, this);
    const question = { ...this.#between(NOWHERE, valued ? NOWHERE : goals, checked), ...valued };
    return flow(this.#board.snapshot(), question);
  }

  /** The single walls whose removal shortens the 4-move route without a break, best first. */
  shortcuts(
    start?: T.Places,
    goal?: T.Places,
    options?: T.ShortcutsOptions,
  ): T.Shortcuts | T.Refusal {
    const map = this.#board.snapshot();
    const { top, ...rest } = check.options(options, ask.SHORTCUTS, this);
    const question = this.#between(start, goal, rest);
    const json = core.run((it) => it.api.shortcuts(map.native(it), question, top));
    const answer = { status: "found", ...parse<object>(json) } as T.Shortcuts | T.Refusal;
    return drawable(answer, (page, it) => page.shortcuts(map.native(it), question, top));
  }

  /** The cells on which one new wall would cut some start off from every goal, with 4 moves. */
  chokepoints(starts?: T.Places, goals?: T.Places, options?: T.Options): T.Chokepoints | T.Refusal {
    const map = this.#board.snapshot();
    const question = this.#between(starts, goals, check.options(options, ask.MOVER, this));
    const json = core.run((it) => it.api.chokepoints(map.native(it), question));
    const answer = parse<T.Chokepoints | T.Refusal>(json);
    return drawable(answer, (page, it) => page.chokepoints(map.native(it), question));
  }

  /** Each open area's label, size and first cell. */
  regions(): T.Regions {
    return groups.regions(this.#board.snapshot());
  }

  /**
   * The walls of least total hardness that let every member leave the map. Members move in 4
   * directions and ignore terrain. By default, the search for a proof takes a few seconds' work.
   */
  escape(members?: T.Places, options?: T.GroupOptions): T.Plan | T.NoPlan {
    const checked = check.options(options, groups.ESCAPE, null);
    const chosen = this.#chosen(members, this.members, "member");
    return groups.plan(this.#board.snapshot(), true, chosen, checked);
  }

  /** The walls of least total hardness that join the members, as in `escape`. */
  connect(members?: T.Places, options?: T.ConnectOptions): T.Plan | T.NoPlan {
    const checked = check.options(options, groups.CONNECT, null);
    const chosen = this.#chosen(members, checked.regions ? [] : this.members, "member");
    return groups.plan(this.#board.snapshot(), false, chosen, checked);
  }

  #index(at: unknown): number {
    const [row, col] = position(at, "cell", this);
    return row * this.cols + col;
  }

  #chosen(given: unknown, marks: T.Position[], role: string): Int32Array | undefined {
    if (given != null && Object.getPrototypeOf(given) === Object.prototype) {
      throw check.mistyped(`the ${role}`, "[row, col], or undefined before the options", given);
    }
    return given == null && !marks.length ? undefined : flatten(given ?? marks, role, this);
  }

  #between(start: unknown, goal: unknown, options: ask.Options): ask.Question {
    const starts = this.#chosen(start, this.starts, "start");
    return ask.question(starts, this.#chosen(goal, this.goals, "goal"), options);
  }
}
