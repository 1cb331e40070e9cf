/** The grid: making and editing a map, and the questions about groups. */

import { drawable } from "./answers.js";
import { Board, EDIT_KINDS, EDIT_NUMBERS, nativeGrid, terrainOf } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { plan } from "./groups.js";
import { Mover } from "./mover.js";
import { chosen, flatten, pairs, position } from "./places.js";
import { Routing } from "./routing.js";
import { replaceSymbols, splitRows } from "./symbols.js";
import * as tables from "./tables.js";
import type * as T from "./types.js";

/** @internal A grid that owns this board. */
export let gridOf: (board: Board) => Grid;

function lengths(value: unknown, name: string): number[] {
  return Array.from(check.isList(value) ? value : [value], (it) => check.number(it, name));
}

/** A map whose walls can be broken. A position is `[row, col]`. */
export class Grid extends Routing<never> {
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
    super(() => ({ board: this.#board, marks: this }));
    if (check.isList(rows)) {
      throw check.mistyped("rows", "a number (Grid.fromRows takes an array)", rows);
    }
    const shape = { rows: check.count(rows, "rows"), cols: check.count(cols, "cols") };
    const bytes = cells == null ? null : tables.cells(cells, shape);
    const isCompact = terrain == null || terrain instanceof Uint8Array;
    const costs = isCompact ? terrain : tables.numbers(terrain, "the terrain", shape);
    this.#board = core.run(({ api }) => Board.taking(nativeGrid(api, shape, bytes, costs ?? null)));
    drawable(this, (page, it) => {
      const [starts, goals, members] = [this.starts, this.goals, this.members].map((marks) =>
        flatten(marks, "mark"),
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
    const costs = tables.terrain(terrain, { rows, cols });
    return Object.assign(new Grid(rows, cols, values as T.Cell[], costs), marks);
  }

  /** A grid from rows in which true is open. The other cells become `blocked`, by default walls. */
  static fromWalkable(
    walkable: T.Table<boolean | number>,
    options?: { blocked?: T.Cell; terrain?: T.Table<number> },
  ): Grid {
    const checks = { blocked: tables.cell, terrain: check.list };
    const { blocked = 1, terrain } = check.options(options, checks);
    const { values, ...shape } = tables.joinRows(walkable, "the map");
    const cells = tables.walkable(values, shape, blocked);
    return new Grid(shape.rows, shape.cols, cells, tables.terrain(terrain, shape));
  }

  /**
   * A grid from the cost of entering each cell. Infinite, NaN and negative cells are solid, and so
   * are those that cost `blocked`. A cost of 0 is refused unless `blocked` is 0.
   */
  static fromCosts(costs: T.Table<number>, options?: { blocked?: number }): Grid {
    const { blocked } = check.options(options, { blocked: check.number });
    const { values, rows, cols } = tables.joinRows(costs, "the costs");
    const numbers = tables.numbers(values, "the cost", { rows, cols });
    // A no-data value such as 1e30 is another number once an array has rounded it.
    const solid = blocked && costs[0] instanceof Float32Array ? Math.fround(blocked) : blocked;
    return gridOf(
      core.run(({ api }) => Board.taking(api.Grid.fromCosts(rows, cols, numbers, solid))),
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
    return this.#board.read((grid) => grid.cells());
  }

  /** A copy of the terrain in reading order, or null if every cost is 1. */
  get terrain(): Uint8Array | Float64Array | null {
    const terrain = this.#board.read(terrainOf);
    return terrain?.some((cost) => cost !== 1) ? terrain : null;
  }

  /** A grid with the same cells, terrain, links and marks, which can be edited on its own. */
  copy(): Grid {
    const copied = (marks: T.Position[]): T.Position[] => pairs(flatten(marks, "mark"));
    return Object.assign(gridOf(this.#board.read((grid) => new Board(grid))), {
      starts: copied(this.starts),
      goals: copied(this.goals),
      members: copied(this.members),
    });
  }

  get(at: T.Position): number {
    const [row, col] = position(at, "cell");
    return this.#board.read((grid) => grid.get(row, col));
  }

  /** Changes one cell or many, to one value or to one each. If an edit is bad, none is made. */
  set(at: T.Places, cell: T.Cell | ArrayLike<T.Cell>): void {
    this.#edit(flatten(at, "cell"), false, cell);
  }

  /** Changes the cost of entering cells, as `set` does, to any positive number. */
  setTerrain(at: T.Places, cost: number | ArrayLike<number>): void {
    this.#edit(flatten(at, "cell"), true, cost);
  }

  /**
   * Adds a move from `a` to `b`: stairs, a teleporter, or the edge of a map that wraps. Its positive
   * length, 1 by default, stands in place of terrain. Each of the three is one for all the links or
   * one for each. If a link is bad, none is made.
   */
  link(a: T.Places, b: T.Places, options?: T.LinkOptions): void {
    const { length = [1], both } = check.options(options, { length: lengths, both: check.flag });
    this.#editMoves("link", a, b, { both }, length);
  }

  /** Takes away the links from `a` to `b`, where there are any. */
  unlink(a: T.Places, b: T.Places, options?: T.MoveOptions): void {
    this.#editMoves("unlink", a, b, options);
  }

  /**
   * Forbids the straight move from `a` to its neighbour `b`: a ledge or a one-way door, or with
   * `both` a thin wall. A diagonal needs both two-step ways round it to be allowed.
   */
  forbid(a: T.Places, b: T.Places, options?: T.MoveOptions): void {
    this.#editMoves("forbid", a, b, options);
  }

  /** Undoes `forbid`. */
  allow(a: T.Places, b: T.Places, options?: T.MoveOptions): void {
    this.#editMoves("allow", a, b, options);
  }

  /** A copy of the links. */
  get links(): T.Link[] {
    return this.#moves(EDIT_KINDS.link);
  }

  /** A copy of the forbidden moves. */
  get forbidden(): T.Move[] {
    return this.#moves(EDIT_KINDS.forbid).map(({ from, to }) => ({ from, to }));
  }

  /** Opens a route's or a plan's walls. If one lies off this map, nothing changes. */
  open(answer: { readonly broken: readonly T.Position[] }): void {
    if (!check.isList(answer?.broken)) {
      throw check.mistyped("the answer", "a route or a plan that was found", answer);
    }
    this.set(answer.broken, 0);
  }

  /** A kind of unit whose options are checked and read once. It answers the questions about routes. */
  mover(options?: T.Options): Mover {
    return new Mover({ board: this.#board, marks: this }, options);
  }

  /**
   * The walls of least total hardness that let every member leave the map. Members move in 4
   * directions and ignore terrain. By default, the search for a proof takes a few seconds' work.
   */
  escape(members?: T.Places, options?: T.GroupOptions): T.Plan | T.NoPlan {
    return plan(this.#board.snapshot(), "escape", chosen(members, this.members, "member"), options);
  }

  /** The walls of least total hardness that join the members, as in `escape`. */
  connect(members?: T.Places, options?: T.ConnectOptions): T.Plan | T.NoPlan {
    const marks = options?.regions ? [] : this.members;
    return plan(this.#board.snapshot(), "connect", chosen(members, marks, "member"), options);
  }

  #moves(wanted: number): T.Link[] {
    const [edits, moves] = [this.#board.read((grid) => grid.moves()), [] as T.Link[]];
    for (let first = 0; first < edits.length; first += EDIT_NUMBERS) {
      const [kind, row, col, toRow, toCol, length] = edits.subarray(first, first + EDIT_NUMBERS);
      if (kind === wanted) moves.push({ from: [row, col], to: [toRow, toCol], length });
    }
    return moves;
  }

  #editMoves(method: string, a: unknown, b: unknown, options: unknown, lengths = [1]): void {
    const { both = false } = check.options(options, { both: check.flag });
    const [from, to, each] = [flatten(a, "cell"), flatten(b, "cell"), new Float64Array(lengths)];
    this.#board.edit(core.run(({ api }) => api.moveEdits(method, from, to, each, both)));
  }

  #edit(places: Float64Array, isTerrain: boolean, given: unknown): void {
    const count = places.length / 2;
    if (check.isList(given) && given.length !== count) {
      throw check.outOfRange("the values", `one, or one for each of the ${count} cells`, given);
    }
    const edits = new Float64Array(EDIT_NUMBERS * count);
    const kind = isTerrain ? EDIT_KINDS.terrain : EDIT_KINDS.cell;
    for (let nth = 0; nth < count; nth++) {
      const value = check.isList(given) ? given[nth] : given;
      const number = isTerrain ? check.number(value, "the terrain") : tables.cell(value, "a cell");
      edits.set([kind, places[2 * nth], places[2 * nth + 1], 0, 0, number], EDIT_NUMBERS * nth);
    }
    this.#board.edit(edits);
  }
}
