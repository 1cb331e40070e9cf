/** The middle layers: an answer, and the other routes of a trade-off. */

import type { Board } from "../state/scene";
import { OPEN, positionOf } from "../state/scene";
import type { Cells, Overlay } from "../worker/report";
import * as glyphs from "./glyphs";
import { inkOn, pixel, ramp } from "./palette";
import type { Pen } from "./pen";
import { DETAIL, fillCells, forCellsInView, forEachInView, label } from "./pen";

const NONE = new Uint32Array();
const HEAT_STEPS = 64;

export function drawOverlay(pen: Pen, board: Board, overlay: Overlay): void {
  const { palette, camera } = pen;
  const { paths = [], broken = NONE, chokepoints = NONE, refused, seal } = overlay;
  // Marks are larger than tiny cells, so that they stay visible, unless they would hide the map.
  const sideFor = ({ length }: Cells): number =>
    Math.max(camera.scale, length <= 60 ? 9 : length <= 3000 ? 3 : 1);

  if (overlay.range) drawRange(pen, board, overlay.range);
  if (seal) forEachInView(pen, seal.base, (at) => glyphs.base(pen, at, camera.scale));
  const width = Math.max(camera.scale * (seal ? 0.1 : 0.22), paths.length > 12 ? 1.5 : 2.5);
  for (const path of paths) stroke(pen, path, palette.floor, width * 1.7);
  paths.forEach((path, i) => {
    stroke(pen, path, palette.series[paths.length > 12 ? 0 : i % palette.series.length], width);
  });
  forEachInView(pen, broken, (at) => glyphs.broken(pen, at, sideFor(broken)));
  if (refused) {
    stroke(pen, refused.path, palette.danger, width * 0.7, [width, width * 1.8]);
    forEachInView(pen, refused.broken, (at) => glyphs.needed(pen, at, sideFor(refused.broken)));
  }
  if (overlay.shortcuts) drawShortcuts(pen, overlay.shortcuts, sideFor(overlay.shortcuts.walls));
  forEachInView(pen, chokepoints, (at) => glyphs.chokepoint(pen, at, sideFor(chokepoints)));
  if (seal) forEachInView(pen, seal.walls, (at) => glyphs.newWall(pen, at, sideFor(seal.walls)));
}

export function drawAlternatives(pen: Pen, paths: readonly Cells[], emphasised?: Cells): void {
  const width = Math.max(pen.camera.scale * 0.09, 1.5);
  for (const path of paths)
    stroke(pen, path, `${pen.palette.series[0]}70`, width, [0, width * 2.4]);
  if (emphasised) stroke(pen, emphasised, pen.palette.ink, width * 1.4, [width * 2, width * 3]);
}

function stroke(
  { context, camera }: Pen,
  path: Cells,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  const { top, left, bottom, right } = camera.visible();
  context.beginPath();
  // Bends of under two pixels cannot be seen, and a long path has thousands of them.
  const stride = Math.ceil(2 / camera.scale);
  const { cols } = camera.size;
  const isLeap = (one: number, other = one): boolean =>
    Math.abs((one % cols) - (other % cols)) > 1 || Math.abs(one - other) > cols + 1;
  let isDrawing = false;
  path.forEach((index, i) => {
    // A link has a line of its own.
    const [leaves, lands] = [isLeap(index, path[i + 1]), isLeap(index, path[i - 1])];
    if (i % stride !== 0 && i < path.length - 1 && !leaves && !lands) return;
    const [row, col] = positionOf(camera.size, index);
    const outside = Math.max(top - row, row + 1 - bottom, left - col, col + 1 - right);
    const inView = outside <= stride;
    const isStraight = stride === 1 && index - path[i - 1] === path[i + 1] - index;
    const { x, y } = camera.centreOf([row, col]);
    if (inView && !isDrawing) context.moveTo(x, y);
    else if (inView && (outside > 0 || !isStraight || leaves)) context.lineTo(x, y);
    isDrawing = inView && !leaves;
  });
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}

function drawRange(
  pen: Pen,
  { cells }: Board,
  { lengths, breaks, max }: NonNullable<Overlay["range"]>,
): void {
  const { context, camera, palette } = pen;
  const colours = Array.from({ length: HEAT_STEPS + 1 }, (_, i) =>
    ramp(palette.heat, i / HEAT_STEPS),
  );
  const pixels = colours.map(pixel);
  const step = (index: number): number => Math.round((lengths[index] / (max || 1)) * HEAT_STEPS);
  const isLit = (index: number): boolean => breaks[index] >= 0 && cells[index] === OPEN;
  if (camera.scale < DETAIL)
    return fillCells(pen, (index) => (isLit(index) ? pixels[step(index)] : 0));
  forCellsInView(pen, (at, index) => {
    if (breaks[index] < 0) return;
    if (!isLit(index)) return glyphs.notch(pen, at, camera.scale, palette.ink);
    const colour = colours[step(index)];
    glyphs.block(pen, at, camera.scale, colour);
    if (breaks[index] > 0) glyphs.notch(pen, at, camera.scale, inkOn(colour));
    if (camera.scale >= 20) {
      label(context, at, camera.scale * 0.68, `${Math.round(lengths[index])}`, inkOn(colour));
    }
  });
}

function drawShortcuts(
  pen: Pen,
  { walls, saves }: NonNullable<Overlay["shortcuts"]>,
  side: number,
): void {
  forEachInView(pen, walls, (at, i) => {
    const colour = ramp(pen.palette.savings, saves ? saves[i] / saves[0] : 0.5);
    glyphs.shortcut(pen, at, side, colour, saves?.[i]);
  });
  forEachInView(pen, walls.subarray(0, 1), (at) => {
    glyphs.ring(pen, at, Math.max(side * 1.7, 22), pen.palette.ink);
  });
}
