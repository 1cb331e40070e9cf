/** What the page asks the worker, and the words and shapes that it gets back. */

import type { Chase } from "../state/chase";
import type { Level, Position, Scene } from "../state/scene";

export interface Question {
  readonly scene: Scene;
  readonly chase?: Chase;
  /** A group's search ends at its first plan with so few breaks. */
  readonly enough?: number;
}

/** Cells by their index, which crosses between threads far faster than positions do. */
export type Cells = Uint32Array;

export interface Overlay {
  readonly paths?: readonly Cells[];
  readonly broken?: Cells;
  /** A route that the budget does not allow, and its walls. */
  readonly refused?: { readonly path: Cells; readonly broken: Cells };
  /** Lengths are infinite out of reach. */
  readonly range?: {
    readonly lengths: Float64Array;
    readonly breaks: Int32Array;
    readonly max: number;
  };
  /** Walls, best first, and the length that each saves; none if there was no route before. */
  readonly shortcuts?: { readonly walls: Cells; readonly saves?: readonly number[] };
  readonly chokepoints?: Cells;
  readonly seal?: { readonly base: Cells; readonly walls: Cells };
  readonly cutOff?: Cells;
}

export interface Bound {
  readonly breaks: number;
  readonly lowerBound: number;
}

export interface Report {
  readonly headline: string;
  readonly detail: string;
  readonly isRefusal?: boolean;
  readonly overlay?: Overlay;
  /** A change that the user may well want next. */
  readonly offer?: { readonly label: string; readonly patch: Partial<Scene> };
  readonly bound?: Bound;
  /** The next cell of each monster in a chase. */
  readonly next?: readonly Position[];
  /** The case on show, and the answers to all cases. */
  readonly contest?: { readonly level: Level; readonly answers: readonly number[] };
  /** The time that the search alone took. */
  readonly milliseconds?: number;
}

/** News from a search that goes on: a first answer, or a better bound. */
export type Progress = Report | Bound;

/** One route of a trade-off. */
export interface Choice {
  readonly breaks: number;
  readonly length: number;
  readonly path: Cells;
}

/** The routes of a trade-off by rising breaks, or why there are none to chart. */
export type Front = readonly Choice[] | string;
