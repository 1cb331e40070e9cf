/** The trade-off as a step chart: the least length for each budget. */

import { svg } from "../dom";
import { counted, number } from "../words";
import type { Choice } from "../worker/report";

/** In the units of the chart's view box. The side margins match the ends of the slider below. */
const [WIDTH, SIDE, TOP, BOTTOM] = [320, 12, 26, 146];
/** Up to this budget, every point has room for its label. */
const ROOMY = 12;

export const inWords = ({ breaks, length }: Choice): string =>
  `${counted(breaks, "break")}: length ${number(length)}.`;

/** The budget at a fraction of the chart's width. */
export function budgetAt(fraction: number, maxBudget: number): number {
  const share = (fraction * WIDTH - SIDE) / (WIDTH - 2 * SIDE);
  return Math.round(Math.min(Math.max(share, 0), 1) * maxBudget);
}

export function chart(
  front: readonly Choice[],
  budget: number,
  maxBudget: number,
  previewed?: number,
): SVGElement[] {
  const x = (breaks: number): number => SIDE + (breaks / maxBudget) * (WIDTH - 2 * SIDE);
  const parts = [
    svg("rect", { class: "allowed", x: 0, y: 2, width: x(budget), height: BOTTOM - 2, rx: 4 }),
    svg("path", { class: "axis", d: `M0 ${BOTTOM}H${WIDTH}` }),
    svg("path", { class: "budget", d: `M${x(budget)} 2V${BOTTOM}` }),
  ];
  const tick = tickStep(maxBudget);
  for (let breaks = 0; breaks <= maxBudget; breaks += tick) {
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
      d: `M${x(front[0].breaks)} ${y(longest)}${steps}H${x(maxBudget)}`,
    }),
  );

  const bestWithin = (limit: number): Choice | undefined =>
    front.findLast(({ breaks }) => breaks <= limit);
  const [chosen, pointed] = [bestWithin(budget), bestWithin(previewed ?? -1)];
  const isSparse = maxBudget <= ROOMY;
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
function tickStep(max: number): number {
  const least = Math.max(max / (max < 100 ? 10 : 5), 1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
