/** Reads maps as people save them, and draws the answers. */

import { drawings } from "./answers.js";
import { Board } from "./board.js";
import * as check from "./checks.js";
import { files } from "./files.js";
import { type Grid, gridOf } from "./grid.js";
import { pairs } from "./places.js";
import { borrow } from "./runtime.js";

/** The content of a file. */
export type Data = string | ArrayBuffer | Uint8Array;

/** These are the command's flags of the same names. What is left out is told from the content. */
export interface ReadOptions {
  /** Such as `"text"` or `"tiled"`. `"costs"` reads each number as the cost of entering its cell. */
  format?: string;
  /** What symbols, numbers, colours or tiles mean: `{ "+": "wall" }` or `["+=wall"]`. */
  legend?: Readonly<Record<string, string | number>> | readonly string[];
  /** The lines to skip at the top. */
  skipLines?: number;
  /** The pixels along one side of a cell in a PNG. */
  cellSize?: number;
  /** The layers of an editor's map that hold the walls. */
  layer?: string | readonly string[];
  /** The level of an LDtk project. */
  level?: string;
  /** A file of terrain costs for this map. */
  terrain?: Data;
  /** The tilesets and levels that the map links to, by their paths from it or by unique names. */
  files?: Readonly<Record<string, Data>>;
  /** What a form calls these options, such as `{ skipLines: "Skip lines" }`, for advice to use. */
  labels?: Readonly<Record<string, string>>;
}

export interface ReadMap {
  grid: Grid;
  /** The breaks that the file allows, and its moves, if it says. */
  budget: number | null;
  moves: 4 | 8 | null;
  /** What was skipped. */
  warnings: string[];
}

/** What a bad file throws. */
export interface ReadError extends RangeError {
  /** The path of a linked file that `files` lacks. */
  missing?: string;
  /** The layers or the levels to choose among, if that would mend it. */
  layers?: string[];
  levels?: string[];
}

function texts(value: unknown, name: string): string[] {
  const all = check.isList(value) ? Array.from(value) : [value];
  return all.map((one) => check.text(one, name));
}

const READ = {
  format: check.text,
  legend: (value, name) =>
    check.isList(value) || typeof value === "string"
      ? texts(value, name)
      : Object.entries(check.record(value, name)).map(([key, meaning]) => `${key}=${meaning}`),
  skipLines: check.count,
  cellSize: check.count,
  layer: texts,
  level: check.text,
  terrain: check.bytes,
  files: (value, name) => {
    const entries = Object.entries(check.record(value, name));
    return new Map(entries.map(([link, data]) => [link, check.bytes(data, `the file ${link}`)]));
  },
  labels: (value, name) => {
    const entries = Object.entries(check.record(value, name));
    return new Map(entries.map(([option, label]) => [option, check.text(label, "a label")]));
  },
} satisfies check.Checks;

/**
 * A grid from text, a table, an array, or a Moving AI, PNG, Tiled, LDtk, NumPy or gridbreach file. A
 * bad file throws a `ReadError` that names the place.
 */
export function readMap(data: Data, options?: ReadOptions): ReadMap {
  const bytes = check.bytes(data, "the map");
  const { layer = [], terrain, files: linked, labels, ...rest } = check.options(options, READ);
  const advice: Omit<ReadError, keyof RangeError> = {};
  const caller = {
    file: (link: string) => linked?.get(link),
    label: (option: string) => labels?.get(option),
    lacks: (link: string) => void (advice.missing = link),
    offers(layers: string[], levels: string[]) {
      if (layers.length > 0) advice.layers = layers;
      if (levels.length > 0) advice.levels = levels;
    },
  };
  try {
    return files.run(({ api }) => {
      const map = api.readMap(bytes, { ...rest, layers: layer }, terrain, caller);
      const [starts, goals, members] = [map.starts, map.goals, map.members].map(pairs);
      const { budget = null, moves = null, warnings } = map;
      const grid = Object.assign(gridOf(Board.taking(map.intoGrid())), { starts, goals, members });
      return { grid, budget, moves: moves as ReadMap["moves"], warnings };
    });
  } catch (error) {
    throw error instanceof RangeError ? Object.assign(error, advice) : error;
  }
}

/** Draws a grid, or an answer on its map as that was when asked. A clone of one cannot be drawn. */
export function toSvg(subject: object, options?: { title?: string }): string {
  const { title } = check.options(options, { title: check.text });
  const draw = drawings.get(subject);
  if (!draw) {
    throw check.mistyped("the subject", "a grid, or the very answer that it gave", subject);
  }
  return files.run((it) => borrow(new it.api.Page(title), (page) => draw(page, it)));
}
