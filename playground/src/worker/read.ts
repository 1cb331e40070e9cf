/** Finds out what some files hold: a map, a contest's input, or not enough to tell. */

import { judge, problems } from "gridbreach/contests";
import type { ReadError, ReadOptions } from "gridbreach/maps";
import { readMap } from "gridbreach/maps";
import type { Scene } from "../state/scene";
import { messageOf } from "../words";
import { levelOf, withEnds } from "./level";

export interface Source {
  /** A map with any tilesets, levels and images, in any order. */
  readonly files: readonly File[];
  readonly options: ReadOptions;
  /** The problem that wins if an input fits several, and whether any text is taken as its input. */
  readonly problem: string;
  readonly isInput: boolean;
}

export type Reading =
  | { readonly patch: Partial<Scene>; readonly news: string; readonly warnings: string[] }
  | ({ readonly error: string } & Pick<ReadError, "missing" | "layers" | "levels">);

interface Loaded {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly text: string;
}

declare class FileReaderSync {
  readAsText(file: Blob): string;
}

const MAX_FILE_BYTES = 256 * 2 ** 20;
/** Twice the largest input that a contest allows, as UTF-16. */
const MAX_CONTEST_BYTES = 8 * 2 ** 20;

/** The form's name for each option, which advice then uses. */
const labels = {
  format: "Format",
  legend: "Legend",
  skipLines: "Skip lines",
  cellSize: "Cell size",
  layer: "Layer",
  level: "Level",
};

/** An editor's map comes before a level of its own, and that before any other file. */
const RANKS = [/<map[\s>]|"tilesets"\s*:/, /"layerInstances"\s*:/];
const COMPANION = /<(tileset|template)[\s>]|"tilecount"\s*:|"type"\s*:\s*"(tileset|template)"/;

/** XML, a JSON object or a binary file. */
const ONLY_A_MAP = /^\s*[<{]|\0/;

/** Its input is a bare array, which is more often meant as a map. */
const LIKE_A_MAP = "leetcode-2290";

async function load(file: File): Promise<Loaded> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`The playground opens files of up to ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
  // Unlike `file.text()`, this honours a byte-order mark.
  const text = new FileReaderSync().readAsText(file);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()), text };
}

export async function read(source: Source): Promise<Reading> {
  const names = source.files.map(({ name }) => name);
  const twice = names.find((name, nth) => names.indexOf(name) < nth);
  if (twice !== undefined) {
    return { error: `Two files are called ${twice}. Rename one, or embed them in the map.` };
  }
  const all = await Promise.all(source.files.map(load));
  const ranked = RANKS.flatMap((pattern) => all.filter(({ text }) => pattern.test(text)));
  const [map, companion] = [ranked.at(0) ?? all[0], all.find(({ text }) => COMPANION.test(text))];
  if (companion && ranked.length === 0) {
    return { error: `${companion.name} is a tileset or a template. Choose its map with it.` };
  }
  return asContest(map, source) ?? asMap(map, all, source.options);
}

function asContest({ name, bytes, text }: Loaded, source: Source): Reading | undefined {
  if (ONLY_A_MAP.test(text)) return undefined;
  if (bytes.length > MAX_CONTEST_BYTES) {
    const error = `A contest input may have ${MAX_CONTEST_BYTES / 2 ** 20} MiB at most.`;
    return source.isInput ? { error } : undefined;
  }
  if (Object.values(source.options).some((option) => option !== undefined)) return undefined;
  const fits = (problem: string): boolean => {
    try {
      return judge(problem, bytes).length > 0;
    } catch {
      return false;
    }
  };
  const candidates = problems().filter(({ name }) => source.isInput || name !== LIKE_A_MAP);
  const fitting = candidates.map(({ name }) => name).filter(fits);
  if (fitting.length === 0 && !source.isInput) return undefined;
  const problem = fitting.includes(source.problem)
    ? source.problem
    : (fitting[0] ?? source.problem);
  const others = fitting.filter((other) => other !== problem);
  return {
    patch: { view: "contest", problem, input: text, caseIndex: 0 },
    news: `Opened ${name} as an input of problem ${problem}.`,
    warnings: others.length > 0 ? [`It also fits ${others.join(" and ")}; check the problem.`] : [],
  };
}

function asMap({ name, bytes }: Loaded, all: readonly Loaded[], options: ReadOptions): Reading {
  try {
    const files = Object.fromEntries(all.map((file) => [file.name, file.bytes]));
    const { grid, budget, moves, warnings } = readMap(bytes, { ...options, files, labels });
    const patch = {
      ...withEnds(levelOf(grid)),
      ...(budget !== null && { budget }),
      ...(moves && { moves }),
    };
    return { patch, news: `Opened ${name}, a map of ${grid.rows} × ${grid.cols}.`, warnings };
  } catch (error) {
    const { missing, layers, levels } = error as ReadError;
    if (missing)
      return { error: `${name} needs ${missing}. Add that file, from any folder.`, missing };
    return { error: messageOf(error).replace(/^the map/, () => name), layers, levels };
  }
}
