/** The legend lists only what the view can show. */

import type { App } from "../app";
import type { Point } from "../canvas/camera";
import type { Nib } from "../canvas/glyphs";
import * as glyphs from "../canvas/glyphs";
import { currentPalette, darkScheme, inkOn, ramp } from "../canvas/palette";
import { freshContext } from "../canvas/pen";
import { byId, html } from "../dom";
import type { View } from "../state/scene";

type Entry = [name: string, draw: (nib: Nib, at: Point, side: number) => void];

const SIDE = 20;

const line =
  (width: number, dash: number[]): Entry[1] =>
  ({ context, palette }, { x, y }, side) => {
    context.moveTo(x - side * 0.4, y);
    context.lineTo(x + side * 0.45, y);
    context.strokeStyle = palette.series[0];
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  };

const heat =
  (fraction: number, isNotched = false): Entry[1] =>
  (nib, at, side) => {
    const colour = ramp(nib.palette.heat, fraction);
    glyphs.block(nib, at, side, colour);
    if (isNotched) glyphs.notch(nib, at, side * 1.05, inkOn(colour));
  };

const PLAIN: Entry[] = [
  ["Wall: 1 break", (...square) => glyphs.wall(...square, 1)],
  ["Solid", glyphs.solid],
];
const GRADED: Entry[] = [
  ["Harder wall", (...square) => glyphs.wall(...square, 3)],
  ["Slow terrain", glyphs.terrain],
  [
    "Stairs or link",
    (nib, at, side) => glyphs.link(nib, { ...at, x: 7 }, { ...at, x: 31 }, side * 0.8),
  ],
  ["One-way", (nib, at, side) => glyphs.ledge(nib, { ...at, x: side }, { ...at, x: 0 })],
];
const START: Entry = ["Start", glyphs.start];
const ENDS: Entry[] = [START, ["Goal", glyphs.goal]];
const ROUTE: Entry = ["Route", line(4, [])];
const BROKEN: Entry = ["Broken wall", glyphs.broken];
const NEEDED: Entry = ["Break needed", glyphs.needed];
const MEMBER: Entry = ["Member", glyphs.member];

const ENTRIES: Record<View, Entry[]> = {
  route: [...ENDS, ROUTE, ["Other budgets", line(2, [0, 5])], BROKEN, NEEDED],
  range: [START, ["Takes a break", heat(0.5, true)], ["Near", heat(0)], ["Far", heat(1)]],
  wall: [
    ...ENDS,
    ROUTE,
    ["Length saved", (nib, at, side) => glyphs.shortcut(nib, at, side, nib.palette.savings[1], 8)],
  ],
  choke: [...ENDS, ROUTE, ["Chokepoint", glyphs.chokepoint]],
  seal: [
    ["Base", glyphs.base],
    ["New wall", glyphs.newWall],
    ["Way in", line(2, [])],
  ],
  group: [MEMBER, ["Cut off", glyphs.cutOff], ["Way", line(4, [])], BROKEN],
  chase: [
    ["Charges left", (nib, at, side) => glyphs.monster(nib, at, side, nib.palette.series[0], 2)],
    ["You", glyphs.goal],
    ROUTE,
    BROKEN,
  ],
  contest: [...ENDS, ROUTE, ["Prisoner", glyphs.member], BROKEN, NEEDED],
};

export function setUpLegend({ store }: App): void {
  let shown: View | undefined;
  const show = (): void => {
    shown = store.scene.view;
    const ground = shown === "contest" ? PLAIN : [...PLAIN, ...GRADED];
    byId("legend").replaceChildren(...[...ENTRIES[shown], ...ground].map(item));
  };
  darkScheme.addEventListener("change", show);
  store.watch(() => {
    if (store.scene.view !== shown) show();
  });
}

function item([name, draw]: Entry): HTMLElement {
  const canvas = html("canvas");
  const box = SIDE + 6;
  const nib = { context: freshContext(canvas, box, box), palette: currentPalette() };
  draw(nib, { x: box / 2, y: box / 2 }, SIDE);
  return html("li", {}, canvas, name);
}
