/** The budget with its slider and chart, the range's greatest length and the base's radius. */

import type { App } from "../app";
import { byId, setText } from "../dom";
import { MAX_BUDGET, MAX_RADIUS, MAX_REACH } from "../state/scene";
import type { Choice } from "../worker/report";
import type { Span } from "./chart";
import { budgetAt, chart, inWords, spanOf } from "./chart";
import { stepper } from "./controls";

export function setUpBudget({ store, tools, director: { tradeoffs } }: App): void {
  const setBudget = (budget: number): void => store.change({ budget }, "budget");
  const setReach = (reach: number): void => store.change({ reach }, "reach");
  const showBudget = stepper(byId("budget-field"), "Budget", [0, MAX_BUDGET], setBudget);
  const showReach = stepper(byId("reach-field"), "Length", [1, MAX_REACH], setReach);
  const setRadius = (radius: number): void => store.change({ radius }, "radius");
  const showRadius = stepper(
    byId("radius-field"),
    "Radius of the base",
    [0, MAX_RADIUS],
    setRadius,
  );
  const [budgetSlider, reachSlider] = ["budget", "reach"].map((id) => byId<HTMLInputElement>(id));
  budgetSlider.oninput = () => setBudget(budgetSlider.valueAsNumber);
  reachSlider.oninput = () => setReach(reachSlider.valueAsNumber);

  const plot = byId<SVGSVGElement>("chart");
  let choices: readonly Choice[] = [];
  const span = (): Span => [Number(budgetSlider.min), Number(budgetSlider.max)];
  const budgetUnder = ({ clientX }: PointerEvent): number => {
    const { left, width } = plot.getBoundingClientRect();
    return budgetAt((clientX - left) / width, choices, span());
  };
  plot.onpointerdown = (event) => {
    plot.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") setBudget(budgetUnder(event));
  };
  plot.onpointermove = (event) => {
    if (event.buttons === 0) tools.set({ previewed: budgetUnder(event) });
    else if (event.pointerType !== "touch") setBudget(budgetUnder(event));
  };
  // A finger may be about to scroll the page, so it counts only when it lifts.
  plot.onpointerup = (event) => setBudget(budgetUnder(event));
  plot.onpointerleave = () => tools.set({ previewed: undefined });

  let shown: unknown[] = [];
  for (const source of [store, tools, tradeoffs]) source.watch(show);

  function show(): void {
    const { view, budget, reach, radius, board } = store.scene;
    const { front, status } = tradeoffs;
    const inputs = [store.scene, front, status, tools.previewed];
    if (inputs.every((input, i) => input === shown[i])) return;
    shown = inputs;

    choices = view === "route" && typeof front === "object" ? front : [];
    showBudget(budget);
    showReach(reach);
    showRadius(radius);
    slide(budgetSlider, budget, choices.length > 0 ? spanOf(choices) : [0, Math.max(budget, 10)]);
    slide(reachSlider, reach, [1, Math.max(reach, 2 * (board.rows + board.cols))]);

    plot.replaceChildren(...chart(choices, budget, span(), tools.previewed));
    plot.classList.toggle("stale", status !== "done");
    plot.ariaLabel = `Trade-off. ${choices.slice(0, 12).map(inWords).join(" ")}`;
    const note = typeof front === "string" ? front : "What each break buys. Pick a point.";
    const waiting =
      status === "stopped" ? "The trade-off was stopped." : "Working out the trade-off…";
    setText("chart-note", status === "done" ? note : waiting);
  }

  /** A slider keeps its scale while it is being dragged. */
  function slide(slider: HTMLInputElement, value: number, [least, most]: Span): void {
    if (!slider.matches(":active")) [slider.min, slider.max] = [`${least}`, `${most}`];
    slider.value = `${value}`;
  }
}
