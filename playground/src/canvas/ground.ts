/** The bottom layer: floor, terrain, walls and links. */

import type { Board } from "../state/scene";
import { OPEN, SOLID } from "../state/scene";
import * as glyphs from "./glyphs";
import { pixel, ramp, terrainColour, wallColour } from "./palette";
import type { Pen } from "./pen";
import { DETAIL, fillCells, forCellsInView, strideOf } from "./pen";

export function drawGround(pen: Pen, board: Board): void {
  const { cells, terrain, rows, cols } = board;
  const { context, camera, palette } = pen;
  const { x, y, scale } = camera;
  const table = (colourOf: (value: number) => string): Uint32Array =>
    new Uint32Array(256).map((_, value) => pixel(colourOf(value)));
  const floors = table((cost) => terrainColour(palette, cost));

  const stride = strideOf(camera);
  if (stride > 1) {
    // The root keeps a block with a single wall visible.
    const shades = table((share) =>
      ramp([palette.floor, palette.walls[1]], Math.sqrt(share / 255)),
    );
    fillCells(pen, (index) => {
      const share = Math.ceil((255 * wallsInBlock(board, index, stride)) / stride ** 2);
      return share > 0 ? shades[share] : floors[terrain[index]];
    });
  } else if (scale < DETAIL) {
    const walls = table((cell) => wallColour(palette, cell));
    fillCells(pen, (index) =>
      cells[index] === OPEN ? floors[terrain[index]] : walls[cells[index]],
    );
  } else {
    fillCells(pen, (index) => floors[terrain[index]]);
    drawLines(pen);
    forCellsInView(pen, (at, index) => {
      if (cells[index] === SOLID) glyphs.solid(pen, at, scale);
      else if (cells[index] !== OPEN) glyphs.wall(pen, at, scale, cells[index]);
      else if (terrain[index] > 1) glyphs.ripple(pen, at, scale);
    });
  }
  context.strokeStyle = palette.edge;
  context.lineWidth = 1;
  context.strokeRect(x - 0.5, y - 0.5, cols * scale + 1, rows * scale + 1);
  drawMoves(pen, board);
}

function wallsInBlock({ cells, cols }: Board, first: number, side: number): number {
  const [width, end] = [
    Math.min(side, cols - (first % cols)),
    Math.min(first + side * cols, cells.length),
  ];
  let count = 0;
  for (let row = first; row < end; row += cols) {
    for (let index = row; index < row + width; index++) if (cells[index] !== OPEN) count++;
  }
  return count;
}

function drawMoves(pen: Pen, { links, forbidden }: Board): void {
  const { camera } = pen;
  const side = Math.max(camera.scale, links.length <= 200 ? 10 : 2);
  for (const [from, to] of links)
    glyphs.link(pen, camera.centreOf(from), camera.centreOf(to), side);
  for (const [from, to] of forbidden) glyphs.ledge(pen, camera.centreOf(from), camera.centreOf(to));
}

function drawLines({ context, camera, palette }: Pen): void {
  const { x, y, scale } = camera;
  const { top, left, bottom, right } = camera.visible();
  context.fillStyle = palette.line;
  for (let row = top + 1; row < bottom; row++) {
    context.fillRect(x + left * scale, y + row * scale - 0.5, (right - left) * scale, 1);
  }
  for (let col = left + 1; col < right; col++) {
    context.fillRect(x + col * scale - 0.5, y + top * scale, 1, (bottom - top) * scale);
  }
}
