import type { ReadOptions } from "gridbreach/maps";
import { readMap } from "gridbreach/maps";
import type { Level } from "../state/scene";
import { levelOf, withEnds } from "./level";

export interface Source {
  readonly map: Blob;
  /** Tilesets and levels that the map may refer to. */
  readonly companions: readonly File[];
  readonly options: ReadOptions;
}

const MAX_FILE_BYTES = 256 * 2 ** 20;

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`The playground opens files of up to ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

export async function read(source: Source): Promise<{ level: Level; warnings: string[] }> {
  const names = source.companions.map(({ name }) => name);
  const twice = names.find((name, nth) => names.indexOf(name) < nth);
  if (twice !== undefined) {
    throw new Error(`Two files are called ${twice}. Rename one, or embed them in the map.`);
  }
  const entries = source.companions.map(async (file) => [file.name, await bytesOf(file)]);
  const files = Object.fromEntries(await Promise.all(entries));
  const { grid, warnings } = readMap(await bytesOf(source.map), { ...source.options, files });
  return { level: withEnds(levelOf(grid)), warnings };
}
