/** The symbols of the map and its legend. Each fills a square of a given side around a point. */

import { number } from "../words";
import type { Point } from "./camera";
import { inkOn, terrainColour, wallColour } from "./palette";
import type { Pen } from "./pen";
import { DETAIL, LEGIBLE, label } from "./pen";

export type Nib = Pick<Pen, "context" | "palette">;

export function block({ context }: Nib, { x, y }: Point, side: number, colour: string): void {
  context.fillStyle = colour;
  if (side < DETAIL) return context.fillRect(x - side / 2, y - side / 2, side, side);
  const inner = side - Math.max(1, side * 0.06);
  context.beginPath();
  context.roundRect(x - inner / 2, y - inner / 2, inner, inner, side * 0.16);
  context.fill();
}

/** Strokes straight lines, each given as x, y, x, y in sides from the centre. */
function lines(
  { context }: Nib,
  at: Point,
  side: number,
  colour: string,
  width: number,
  all: number[][],
): void {
  context.beginPath();
  for (const [x1, y1, x2, y2] of all) {
    context.moveTo(at.x + x1 * side, at.y + y1 * side);
    context.lineTo(at.x + x2 * side, at.y + y2 * side);
  }
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1, side * width);
  context.stroke();
}

const cross = (nib: Nib, at: Point, side: number, colour: string): void =>
  lines(nib, at, side, colour, 0.1, [
    [-0.18, -0.18, 0.18, 0.18],
    [-0.18, 0.18, 0.18, -0.18],
  ]);

/** Fills the current path inside a rim of the floor's colour, which sets it off from anything. */
function fillWithRim({ context, palette }: Nib, side: number, colour: string): void {
  context.strokeStyle = palette.floor;
  context.lineWidth = side * 0.18;
  context.stroke();
  context.fillStyle = colour;
  context.fill();
}

function disc(nib: Nib, { x, y }: Point, side: number, colour: string): void {
  nib.context.beginPath();
  nib.context.arc(x, y, side / 2, 0, 2 * Math.PI);
  fillWithRim(nib, side, colour);
}

function polygon(nib: Nib, at: Point, side: number, colour: string, corners: number[][]): void {
  nib.context.beginPath();
  for (const [x, y] of corners) nib.context.lineTo(at.x + x * side, at.y + y * side);
  nib.context.closePath();
  fillWithRim(nib, side, colour);
}

export function wall(nib: Nib, at: Point, side: number, hardness: number): void {
  const colour = wallColour(nib.palette, hardness);
  block(nib, at, side, colour);
  if (hardness > 1 && side >= LEGIBLE)
    label(nib.context, at, side * 0.9, `${hardness}`, inkOn(colour));
}

export function solid(nib: Nib, at: Point, side: number): void {
  block(nib, at, side, nib.palette.solid);
  const hatch = [
    [-0.32, 0.32, 0.32, -0.32],
    [-0.32, -0.04, -0.04, -0.32],
    [0.04, 0.32, 0.32, 0.04],
  ];
  lines(nib, at, side, nib.palette.hatch, 0.05, hatch);
}

export function ripple({ context, palette }: Nib, { x, y }: Point, side: number): void {
  const half = side * 0.2;
  context.beginPath();
  context.moveTo(x - half, y);
  context.bezierCurveTo(x - half / 4, y - half, x + half / 4, y + half, x + half, y);
  context.strokeStyle = `${palette.ripple}80`;
  context.lineWidth = Math.max(1, side * 0.045);
  context.stroke();
}

export function terrain(nib: Nib, at: Point, side: number): void {
  block(nib, at, side, terrainColour(nib.palette, 4));
  ripple(nib, at, side);
}

export function broken(nib: Nib, at: Point, side: number): void {
  block(nib, at, side, nib.palette.broken);
  if (side >= DETAIL) cross(nib, at, side, inkOn(nib.palette.broken));
}

const redBlock =
  (sign: string) =>
  (nib: Nib, at: Point, side: number): void => {
    block(nib, at, side, nib.palette.danger);
    if (side >= DETAIL) label(nib.context, at, side * 1.1, sign, inkOn(nib.palette.danger));
  };

export const needed = redBlock("?");
export const newWall = redBlock("+");

export function shortcut(nib: Nib, at: Point, side: number, colour: string, saves?: number): void {
  block(nib, at, side, colour);
  if (side >= LEGIBLE)
    label(nib.context, at, side * 0.9, saves ? `−${number(saves)}` : "+", inkOn(colour));
}

export function ring({ context }: Nib, { x, y }: Point, side: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, side / 2, 0, 2 * Math.PI);
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1.5, side * 0.06);
  context.stroke();
}

export function chokepoint(nib: Nib, at: Point, side: number): void {
  polygon(nib, at, side, nib.palette.danger, [
    [0, -0.44],
    [0.46, 0.38],
    [-0.46, 0.38],
  ]);
  if (side < LEGIBLE) return;
  label(nib.context, { x: at.x, y: at.y + side * 0.1 }, side * 0.8, "!", inkOn(nib.palette.danger));
}

export function cutOff(nib: Nib, at: Point, side: number): void {
  disc(nib, at, side, nib.palette.danger);
  cross(nib, at, side, inkOn(nib.palette.danger));
}

export function start(nib: Nib, at: Point, side: number): void {
  disc(nib, at, side, nib.palette.start);
  label(nib.context, at, side, "S", inkOn(nib.palette.start));
}

export function goal(nib: Nib, at: Point, side: number): void {
  polygon(nib, at, side, nib.palette.goal, [
    [0, -0.62],
    [0.62, 0],
    [0, 0.62],
    [-0.62, 0],
  ]);
  label(nib.context, at, side * 0.92, "G", inkOn(nib.palette.goal));
}

export function member(nib: Nib, at: Point, side: number): void {
  const { context, palette } = nib;
  disc(nib, at, side, palette.member);
  context.beginPath();
  context.arc(at.x, at.y - side * 0.13, side * 0.14, 0, 2 * Math.PI);
  context.moveTo(at.x, at.y + side * 0.28);
  context.ellipse(at.x, at.y + side * 0.28, side * 0.25, side * 0.21, 0, Math.PI, 0);
  context.fillStyle = inkOn(palette.member);
  context.fill();
}

export function monster(nib: Nib, at: Point, side: number, colour: string, charges: number): void {
  const half = [
    [0.2, -0.36],
    [0.48, -0.6],
    [0.5, 0.24],
    [0.26, 0.5],
  ];
  polygon(nib, at, side, colour, [...half, ...half.map(([x, y]) => [-x, y]).reverse()]);
  label(nib.context, { x: at.x, y: at.y + side * 0.06 }, side * 1.05, `${charges}`, inkOn(colour));
}

/** Marks a cell in range whose shortest route breaks a wall. */
export function notch({ context }: Nib, { x, y }: Point, side: number, colour: string): void {
  const [right, top] = [x + side * 0.47, y - side * 0.47];
  context.beginPath();
  context.moveTo(right, top);
  context.lineTo(right - side * 0.24, top);
  context.lineTo(right, top + side * 0.24);
  context.fillStyle = colour;
  context.fill();
}

/** An arrowhead whose tip is at a point. */
function arrowhead(nib: Nib, tip: Point, angle: number, side: number): void {
  const barbs = [angle - 2.5, angle + 2.5].map((it) => [
    0,
    0,
    Math.cos(it) * 0.3,
    Math.sin(it) * 0.3,
  ]);
  lines(nib, tip, side, nib.palette.member, 0.09, barbs);
}

/** A ring at its entrance, and a dashed arrow to the other end. */
export function link(nib: Nib, from: Point, to: Point, side: number): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [dx, dy] = [Math.cos(angle) * side * 0.35, Math.sin(angle) * side * 0.35];
  const tip = { x: to.x - dx, y: to.y - dy };
  ring(nib, from, side * 0.7, nib.palette.member);
  arrowhead(nib, tip, angle, side);
  // Stairs are two links, whose dashes would fill each other's gaps if both began at their own end.
  const ends = [
    [from.x + dx, from.y + dy],
    [tip.x, tip.y],
  ].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  nib.context.setLineDash([side * 0.15, side * 0.2]);
  lines(nib, { x: 0, y: 0 }, 1, nib.palette.member, side * 0.05, [ends.flat()]);
  nib.context.setLineDash([]);
}

/** A bar across a forbidden move, with an arrowhead that points the other way. */
export function ledge(nib: Nib, from: Point, to: Point): void {
  const [dx, dy] = [from.x - to.x, from.y - to.y];
  const [side, edge] = [Math.hypot(dx, dy), { x: to.x + dx / 2, y: to.y + dy / 2 }];
  const [across, down] = [(0.45 * dy) / side, (0.45 * dx) / side];
  lines(nib, edge, side, nib.palette.member, 0.09, [[-across, -down, across, down]]);
  arrowhead(nib, { x: edge.x + dx * 0.32, y: edge.y + dy * 0.32 }, Math.atan2(dy, dx), side);
}

export function base(nib: Nib, at: Point, side: number): void {
  block(nib, at, side, `${nib.palette.goal}30`);
}
