/** The top layer: ends, members, monsters and the brush. */

import type { Chase } from "../state/chase";
import { brushCorner } from "../state/edits";
import type { Level, Mark, Position } from "../state/scene";
import type { Cells } from "../worker/report";
import * as glyphs from "./glyphs";
import type { Pen } from "./pen";
import { forEachInView } from "./pen";

const GLYPHS = { starts: glyphs.start, goals: glyphs.goal, members: glyphs.member };

/** Marks stay large enough to grab, unless there is a crowd of them. */
const sideOf = ({ camera }: Pen, count: number): number =>
  Math.max(camera.scale * 0.94, count <= 12 ? 18 : count <= 300 ? 10 : 4);

export function drawMarks(pen: Pen, level: Level, marks: readonly Mark[], cutOff?: Cells): void {
  for (const mark of marks) {
    const side = sideOf(pen, level[mark].length);
    for (const at of level[mark]) GLYPHS[mark](pen, pen.camera.centreOf(at), side);
  }
  if (!cutOff) return;
  forEachInView(pen, cutOff, (at) => glyphs.cutOff(pen, at, sideOf(pen, cutOff.length)));
}

/** For the marks of other views that a brush goes round. */
export function drawFaintly(pen: Pen, level: Level, marks: readonly Mark[]): void {
  pen.context.globalAlpha = 0.3;
  drawMarks(pen, level, marks);
  pen.context.globalAlpha = 1;
}

/** Draws each monster `fraction` of the way from where it was a turn ago. */
export function drawChase(
  pen: Pen,
  homes: readonly Position[],
  chase: Chase,
  before: Chase,
  fraction: number,
): void {
  const { camera, palette } = pen;
  const side = sideOf(pen, homes.length);
  const colourOf = (i: number): string => palette.series[i % palette.series.length];
  homes.forEach((at, i) => glyphs.ring(pen, camera.centreOf(at), side * 0.7, colourOf(i)));
  glyphs.goal(pen, camera.centreOf(chase.target), sideOf(pen, 1));
  chase.monsters.forEach(({ at, charges }, i) => {
    const from = before.monsters[i]?.at ?? at;
    const between = (axis: 0 | 1): number => from[axis] + (at[axis] - from[axis]) * fraction;
    glyphs.monster(pen, camera.centreOf([between(0), between(1)]), side, colourOf(i), charges);
  });
}

export function drawCursor({ context, camera, palette }: Pen, at: Position, size: number): void {
  const [row, col] = brushCorner(at, size);
  const { x, y, scale } = camera;
  context.beginPath();
  context.roundRect(x + col * scale, y + row * scale, size * scale, size * scale, scale * 0.16);
  for (const [colour, width] of [
    [palette.floor, 4],
    [palette.ink, 2],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}
