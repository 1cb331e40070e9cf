/**
 * The recipe for a map at any moment: its arrays at an earlier one, and the edits since. The engine
 * makes the edits, and a module may drop its copy at any time.
 */

import type { wasm_bindgen } from "../generated/core.js";
import { core } from "./core.js";
import { borrow, type Core, type Instance, Recipe } from "./runtime.js";

export type NativeGrid = wasm_bindgen.Grid;
export type Terrain = Uint8Array | Float64Array | null;

/** An edit is its kind, a row and a column, the same for the other end of a move, and a value. */
export const EDIT_NUMBERS = 6;
export const EDIT_KINDS = { cell: 0, terrain: 1, link: 2, forbid: 4 };

export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

/** The map at one moment. */
export interface Snapshot extends Shape {
  native(instance: Instance): NativeGrid;
}

interface Journal extends Shape {
  readonly cells: Uint8Array;
  readonly terrain: Terrain;
  /** The edits that make its links and forbidden moves. */
  readonly moves: Float64Array;
  /** As the native grid takes them. */
  readonly edits: number[];
  readonly capacity: number;
}

export function terrainOf(grid: NativeGrid): Terrain {
  return grid.wholeTerrain() ?? grid.realTerrain() ?? null;
}

export function nativeGrid(
  api: Core,
  { rows, cols }: Shape,
  cells: Uint8Array | null,
  terrain: Terrain,
): NativeGrid {
  return terrain instanceof Float64Array
    ? new api.Grid(rows, cols, cells, null, terrain)
    : new api.Grid(rows, cols, cells, terrain, null);
}

function journalOf(grid: NativeGrid): Journal {
  const [rows, cols, capacity] = [grid.rows(), grid.cols(), EDIT_NUMBERS * grid.logCapacity()];
  const [cells, terrain, moves] = [grid.cells(), terrainOf(grid), grid.moves()];
  return { rows, cols, cells, terrain, moves, edits: [], capacity };
}

/** A native grid, and how far along a journal it is. */
class Replica {
  grid: NativeGrid;
  length = 0;

  constructor(
    private readonly api: Core,
    public journal: Journal,
  ) {
    this.grid = nativeGrid(api, journal, journal.cells, journal.terrain);
    this.grid.edit(journal.moves);
  }

  advance(journal: Journal, length: number): this {
    if (journal !== this.journal) {
      this.free();
      Object.assign(this, new Replica(this.api, journal));
    }
    if (length > this.length) {
      this.grid.edit(new Float64Array(journal.edits.slice(this.length, length)));
      this.length = length;
    }
    return this;
  }

  free(): void {
    this.grid.free();
  }
}

export class Board implements Shape {
  readonly rows: number;
  readonly cols: number;
  #journal: Journal;
  #snapshot?: Snapshot;
  readonly #latest = new Recipe(({ api }) => new Replica(api, this.#journal));

  /** Takes the cells and the terrain as the engine has them. */
  constructor(grid: NativeGrid) {
    this.#journal = journalOf(grid);
    ({ rows: this.rows, cols: this.cols } = this.#journal);
  }

  /** The same, and frees the grid. */
  static taking(grid: NativeGrid): Board {
    return borrow(grid, (it) => new Board(it));
  }

  read<T>(read: (grid: NativeGrid) => T): T {
    return core.run((it) => read(this.#upToDate(it).grid));
  }

  edit(edits: Float64Array): void {
    core.run((it) => {
      const latest = this.#upToDate(it);
      latest.grid.edit(edits);
      if (latest.length + edits.length > this.#journal.capacity) {
        latest.journal = this.#journal = journalOf(latest.grid);
      } else {
        edits.forEach((number) => this.#journal.edits.push(number));
      }
      latest.length = this.#journal.edits.length;
      this.#snapshot = undefined;
    });
  }

  snapshot(): Snapshot {
    if (this.#snapshot) return this.#snapshot;
    const [journal, { length }] = [this.#journal, this.#journal.edits];
    const past = new Recipe(({ api }) => new Replica(api, journal).advance(journal, length));
    const snapshot: Snapshot = {
      rows: this.rows,
      cols: this.cols,
      native: (it) => (snapshot === this.#snapshot ? this.#upToDate(it) : it.get(past)).grid,
    };
    return (this.#snapshot = snapshot);
  }

  #upToDate(instance: Instance): Replica {
    return instance.get(this.#latest).advance(this.#journal, this.#journal.edits.length);
  }
}
