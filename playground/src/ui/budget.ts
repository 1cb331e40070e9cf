/** The budget with its slider and chart, and the range's greatest length. */

import type { App } from "../app";
import { byId, setText } from "../dom";
import { MAX_BUDGET, MAX_REACH } from "../state/scene";
import { budgetAt, chart, inWords } from "./chart";
import { stepper } from "./controls";

export function setUpBudget({ store, tools, director: { tradeoffs } }: App): void {
  const setBudget = (budget: number): void => store.change({ budget }, "budget");
  const setReach = (reach: number): void => store.change({ reach }, "reach");
  const showBudget = stepper(byId("budget-field"), "Budget", [0, MAX_BUDGET], setBudget);
  const showReach = stepper(byId("reach-field"), "Length", [1, MAX_REACH], setReach);
  const [budgetSlider, reachSlider] = ["budget", "reach"].map((id) => byId<HTMLInputElement>(id));
  budgetSlider.oninput = () => setBudget(budgetSlider.valueAsNumber);
  reachSlider.oninput = () => setReach(reachSlider.valueAsNumber);

  const plot = byId<SVGSVGElement>("chart");
  const budgetUnder = ({ clientX }: PointerEvent): number => {
    const { left, width } = plot.getBoundingClientRect();
    return budgetAt((clientX - left) / width, Number(budgetSlider.max));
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
    const { view, budget, reach, board } = store.scene;
    const { front, status } = tradeoffs;
    const inputs = [store.scene, front, status, tools.previewed];
    if (inputs.every((input, i) => input === shown[i])) return;
    shown = inputs;

    const choices = view === "route" && typeof front === "object" ? front : [];
    showBudget(budget);
    showReach(reach);
    slide(
      budgetSlider,
      budget,
      choices.length > 0 ? Math.max(choices[choices.length - 1].breaks + 1, 4) : 10,
    );
    slide(reachSlider, reach, 2 * (board.rows + board.cols));

    plot.replaceChildren(...chart(choices, budget, Number(budgetSlider.max), tools.previewed));
    plot.classList.toggle("stale", status !== "done");
    plot.ariaLabel = `Trade-off. ${choices.slice(0, 12).map(inWords).join(" ")}`;
    const note = typeof front === "string" ? front : "What each break buys. Pick a point.";
    const waiting =
      status === "stopped" ? "The trade-off was stopped." : "Working out the trade-off…";
    setText("chart-note", front === undefined ? waiting : note);
  }

  /** A slider grows to hold its value, and keeps its scale while it is being dragged. */
  function slide(slider: HTMLInputElement, value: number, usualMax: number): void {
    const isHeld = slider.matches(":active") || plot.matches(":active");
    slider.max = `${Math.max(value, isHeld ? Number(slider.max) : usualMax)}`;
    slider.value = `${value}`;
  }
}
