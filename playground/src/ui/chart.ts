/** The trade-off as a step chart: the least length for each budget. */

import { svg } from "../dom";
import { counted, number } from "../words";
import type { Choice } from "../worker/report";

/** In the units of the chart's view box. The side margins match the ends of the slider below. */
const [WIDTH, SIDE, TOP, BOTTOM] = [320, 12, 26, 146];
/** On an axis this long, every point has room for its label. */
const ROOMY = 12;

export const inWords = ({ breaks, length }: Choice): string =>
  `${counted(breaks, "break")}: length ${number(length)}.`;

/** The least and the most breaks on the axis. */
export type Span = readonly [least: number, most: number];

/** A click within so many units of a point means that point. */
const SNAP = 14;

/** It fits the routes whatever the budget is, so that they keep their room. */
export function spanOf(front: readonly Choice[]): Span {
  const [first, last] = [front[0].breaks, front[front.length - 1].breaks];
  const least = first > ROOMY ? first - 1 : 0;
  return [least, Math.max(last + 1, least + 4)];
}

const placeOn = ([least, most]: Span, breaks: number): number =>
  SIDE + Math.min(Math.max((breaks - least) / (most - least), 0), 1) * (WIDTH - 2 * SIDE);

/** The budget at a fraction of the chart's width. */
export function budgetAt(fraction: number, front: readonly Choice[], span: Span): number {
  const distance = (breaks: number): number => Math.abs(placeOn(span, breaks) - fraction * WIDTH);
  const near = front.map(({ breaks }) => breaks).filter((breaks) => distance(breaks) <= SNAP);
  if (near.length > 0) return near.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const share = (fraction * WIDTH - SIDE) / (WIDTH - 2 * SIDE);
  return span[0] + Math.round(Math.min(Math.max(share, 0), 1) * (span[1] - span[0]));
}

export function chart(
  front: readonly Choice[],
  budget: number,
  span: Span,
  previewed?: number,
): SVGElement[] {
  const [least, most] = span;
  const x = (breaks: number): number => placeOn(span, breaks);
  const parts = [
    svg("rect", { class: "allowed", x: 0, y: 2, width: x(budget), height: BOTTOM - 2, rx: 4 }),
    svg("path", { class: "axis", d: `M0 ${BOTTOM}H${WIDTH}` }),
    svg("path", { class: "budget", d: `M${x(budget)} 2V${BOTTOM}` }),
  ];
  const tick = tickStep(most - least, most);
  for (let breaks = Math.ceil(least / tick) * tick; breaks <= most; breaks += tick) {
    parts.push(svg("text", { x: x(breaks), y: BOTTOM + 17 }, number(breaks)));
  }
  if (front.length === 0) return parts;

  const [longest, shortest] = [front[0].length, front[front.length - 1].length];
  const y = (length: number): number =>
    TOP +
    (longest > shortest ? (longest - length) / (longest - shortest) : 0.5) * (BOTTOM - TOP - 16);
  const steps = front.map(({ breaks, length }) => `H${x(breaks)}V${y(length)}`).join("");
  parts.push(
    svg("path", {
      class: "steps",
      d: `M${x(front[0].breaks)} ${y(longest)}${steps}H${x(most)}`,
    }),
  );

  const bestWithin = (limit: number): Choice | undefined =>
    front.findLast(({ breaks }) => breaks <= limit);
  const [chosen, pointed] = [bestWithin(budget), bestWithin(previewed ?? -1)];
  const isSparse = most - least <= ROOMY;
  for (const choice of front) {
    const [cx, cy] = [x(choice.breaks), y(choice.length)];
    const kind = choice === chosen ? "chosen" : choice === pointed ? "pointed" : "";
    const r = kind ? 6 : front.length > 40 ? 1 : isSparse ? 4 : 2.5;
    parts.push(svg("circle", { class: kind, cx, cy, r }, svg("title", {}, inWords(choice))));
    if (!isSparse && choice !== (pointed ?? chosen)) continue;
    const side = cx > WIDTH - 45 ? "end" : "start";
    const at = { x: cx + (side === "end" ? -6 : 5), y: cy - 8 };
    parts.push(svg("text", { class: `length ${side} ${kind}`, ...at }, number(choice.length)));
  }
  return parts;
}

/** 1, 2 or 5 times a power of ten, for at most ten intervals, or five where the labels are wide. */
function tickStep(width: number, max: number): number {
  const least = Math.max(width / (max < 100 ? 10 : 5), 1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
