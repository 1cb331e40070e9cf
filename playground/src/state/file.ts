/** A scene as a map file in gridbreach's own format, which docs/map-formats.md defines. */

import type { Scene } from "./scene";
import { hasTerrain, rowsOf } from "./scene";

export function toFile({ board, starts, goals, members, budget, moves }: Scene): string {
  const { rows, cols, links, forbidden } = board;
  const small = { version: 1, rows, cols, budget, moves, starts, goals, members, links, forbidden };
  const table = (layer: "cells" | "terrain"): string =>
    `"${layer}": [\n${rowsOf(board, layer)
      .map((row) => `[${row}]`)
      .join(",\n")}\n]`;
  const fields = Object.entries(small).map(([name, it]) => `"${name}": ${JSON.stringify(it)}`);
  fields.push(table("cells"), ...(hasTerrain(board) ? [table("terrain")] : []));
  return `{\n${fields.join(",\n")}\n}\n`;
}
