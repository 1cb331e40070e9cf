/** The arguments, options and plain answers of the public interface. */

export type Position = readonly [row: number, col: number];

/** One position or several. A typed array holds a row and a column in turn. */
export type Places = Position | readonly Position[] | Int32Array | Uint32Array;

/** 0 is open, 1 to 254 a wall that takes so many breaks, and 255 or -1 solid. `true` is a wall. */
export type Cell = number | boolean | "open" | "wall" | "solid";

/** An array of rows. */
export type Table<T> = readonly ArrayLike<T>[];

/** A number for some cells, or for every cell in reading order. */
export type CellValues = readonly (readonly [Position, number])[] | Float64Array | Float32Array;

export interface Move {
  from: Position;
  to: Position;
}

export interface Link extends Move {
  length: number;
}

export interface MoveOptions {
  /** The way back too. */
  both?: boolean;
}

export interface LinkOptions extends MoveOptions {
  /** One for all the links, or one for each. */
  length?: number | ArrayLike<number>;
}

/** What describes a kind of unit. */
export interface MoverOptions {
  /** 4, the default, or 8 with diagonals. */
  moves?: 4 | 8;
  /** The side cells that a diagonal needs open: both (the default), one or none. */
  corners?: "never" | "cut" | "squeeze";
  /** A diagonal's length on plain ground, from 1 to 2; √2 by default. */
  diagonal?: number;
  /** This mover's reading of some hardnesses, such as `{ 1: "open", 3: "solid" }`. */
  walls?: Readonly<Record<number, Cell>>;
  /** Makes every harder wall solid. */
  maxHardness?: number;
  /** The mover covers so many cells a side, and its position is their top-left one. */
  size?: number;
  /** Cells never to enter. */
  avoid?: Places;
  /** Length added for entering a cell. */
  extra?: CellValues;
}

/** What every question about routes takes. */
export interface Options extends MoverOptions {
  /** A cap on the search's units of work, each a cell or a block of cells. */
  maxWork?: number;
  /** A cap on the search's bytes; 4 GiB by default. */
  maxMemory?: number;
}

export interface PrepareOptions {
  /** The price of the routes to come. Without one, the index is for a budget of 0. */
  price?: number;
  /** A cap on the index's bytes; 4 GiB by default. */
  maxMemory?: number;
}

/** How near a goal is near enough. */
export interface RangeOptions {
  /** Any cell so near a goal will do, and the goal may be solid: 1 is beside it, 1.5 adds corners. */
  within?: number;
  /** Of those cells, only the ones with a clear line to their goal. */
  sight?: boolean;
}

export interface MatrixOptions extends Options {
  /** The most breaks. With neither this nor a price, a route has the fewest breaks. */
  budget?: number;
  /** The length that one break counts as. */
  price?: number;
}

export interface RouteOptions extends MatrixOptions, RangeOptions {
  /** If no goal can be reached, go to the reachable cell nearest one. */
  partial?: boolean;
  /** At `maxWork`, go to the cell nearest a goal so far. */
  bestEffort?: boolean;
  /** Among the best routes, take one that changes direction least. */
  fewestTurns?: boolean;
}

export interface RoutesOptions extends Omit<RouteOptions, "budget"> {
  /** One for all queries, or one for each. */
  budget?: number | ArrayLike<number>;
}

export interface TradeoffOptions extends Options, RangeOptions {
  /** The most breaks. */
  budget?: number;
}

/** The options of a field or a flow. */
export interface FieldOptions extends Options {
  /** The most breaks: 0 unless given, and unlimited with a price alone. */
  budget?: number;
  /** The length that one break counts as. */
  price?: number;
  /** Leaves out the cells whose cost is above this. */
  maxLength?: number;
}

export interface FlowOptions extends FieldOptions, RangeOptions {}

export interface NextOptions {
  /**
   * No two movers end on one cell. Each takes the best free move that it can pay for and that lowers
   * its cost, and waits if there is none. Earlier movers choose first.
   */
  exclusive?: boolean;
}

export interface ChokepointsOptions extends Options {
  /** Tries blocks of so many rows and columns, by their top-left cells. */
  footprint?: readonly [rows: number, cols: number];
}

export interface SealOptions extends Options {
  /** Cells that must not be walled. */
  keep?: Places;
}

export interface ShortcutsOptions extends Options {
  /** Lists only so many of the best walls. */
  top?: number;
}

export interface GroupOptions {
  /** Takes the first good plan without seeking a proof. */
  quick?: boolean;
  /** Seconds to search, in place of a fixed amount of work. */
  timeLimit?: number;
  /** A cap on the search's bytes; 4 GiB by default. */
  maxMemory?: number;
  /** Called on each improvement, and about every 10 ms. `false` ends the search. */
  watch?: (progress: Progress) => boolean | void;
}

export interface ConnectOptions extends GroupOptions {
  /** The members are the open areas that can be joined to the largest. */
  regions?: boolean;
}

export interface Progress {
  /** Those of the best plan so far, or null before the first. */
  breaks: number | null;
  /** No plan has fewer breaks. */
  lowerBound: number;
}

export interface Route {
  /** A partial route stops short of every goal, or is a best effort that is not proven best. */
  status: "found" | "partial";
  /** The number of moves. */
  steps: number;
  /** The terrain of the cells entered, times √2 on a diagonal, plus extras. */
  length: number;
  /** The total hardness of the walls entered. */
  breaks: number;
  /** How often it changes direction. */
  turns: number;
  /** Every position from the start to the goal. */
  path: Position[];
  /** The start, each position at which it turns or jumps along a link, and the end. */
  waypoints: Position[];
  /**
   * Some cells of the path, joined by clear lines, with every break and link among them. It is
   * worked out when it is read, and is not enumerable.
   */
  readonly smoothed: Position[];
  /** The walls entered, in order. */
  broken: Position[];
}

/** A cap on work or memory ended the search. An answer may still exist. */
export interface LimitReached {
  status: "limit_reached";
}

/**
 * Why there is no route. `breaksNeeded` is the smallest budget that allows one. `too_far` means a
 * cell past the `maxLength` of a field or a flow.
 */
export type Refusal =
  | { status: "over_budget"; breaksNeeded: number }
  | { status: "too_far"; breaksNeeded: number }
  | { status: "sealed" }
  | LimitReached;

export interface Tradeoff {
  status: "found";
  /** Those that no other beats on both length and breaks, by rising breaks. */
  routes: Route[];
}

export interface Shortcut {
  at: Position;
  /** The route's length once the wall is gone. */
  length: number;
  /** How much shorter that is, or null if there was no route before. */
  saves: number | null;
}

export interface Shortcuts {
  status: "found";
  /** The length of the route without a break, if there is one. */
  length: number | null;
  /** Best first. */
  walls: Shortcut[];
}

export interface Chokepoints {
  status: "found";
  /** In reading order. The starts and goals are never among them. */
  cells: Position[];
}

export interface Matrix {
  status: "found";
  /** A row for each source, with Infinity where there is no route. */
  lengths: number[][];
}

export interface Seal {
  status: "found";
  /** In reading order. Of the smallest seals, it lies nearest the inside. */
  cells: Position[];
  /** A route through each cell, from the outside in. No two share a cell that may be walled. */
  ways: Position[][];
}

/** There is no seal. */
export interface Uncuttable {
  status: "uncuttable";
  /** A route from the outside to the inside with no cell that may be walled. */
  way: Position[];
}

export interface Regions {
  /** Each cell's area, counted from 1 in reading order, and 0 for a wall or a solid cell. */
  labels: Int32Array;
  /** The cells in each area. That of label `n` is at index `n - 1`. */
  sizes: Int32Array;
  /** The first cell of each area, in the same order. */
  cells: Position[];
}

export interface Plan {
  status: "found";
  /** The total hardness of the walls. */
  breaks: number;
  /** No plan has fewer breaks. */
  lowerBound: number;
  /** Whether it is proven that none has fewer than this one. */
  optimal: boolean;
  /** The walls to open, in reading order. */
  broken: Position[];
  /** With `regions`, a cell of each open area that solid cells keep out of the plan. */
  cutOff?: Position[];
  /** Not enumerable, so JSON and clones leave it out. */
  readonly members: Position[];
  /** Each member's path, to the border or to the first member. Not enumerable either. */
  readonly ways: Position[][];
}

/** Solid cells cut off some members, or `watch` ended the search before its first plan. */
export type NoPlan = { status: "sealed"; cutOff: Position[] } | { status: "interrupted" };
