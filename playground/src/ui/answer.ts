/** The answer in words, with its timing and what can be done about it. */

import type { App } from "../app";
import { byId, onClick, setText } from "../dom";
import { number } from "../words";

export function setUpAnswer({ store, director }: App): void {
  const { answers, tradeoffs } = director;
  const section = byId("answer");
  const offer = byId<HTMLButtonElement>("offer");
  let timer: number | undefined;

  onClick("stop", () => director.stop());
  onClick("again", () => director.restart());
  onClick("offer", () => {
    // An offer that is out of date would overwrite the newer edits.
    if (answers.isCurrent && answers.report?.offer) store.change(answers.report.offer.patch);
  });

  for (const source of [answers, tradeoffs]) source.watch(show);

  function show(): void {
    const { report, bound, status, isCurrent } = answers;
    section.dataset.status = status;
    section.classList.toggle("refusal", !!report?.isRefusal);
    for (const id of ["report", "gauge", "offer"])
      byId(id).classList.toggle("stale", !!report && !isCurrent);
    byId("report").ariaBusy = `${status === "solving" && !isCurrent}`;
    setText("headline", report?.headline ?? (status === "stopped" ? "Stopped" : "Solving…"));
    setText("detail", report?.detail ?? "");

    offer.hidden = !report?.offer;
    setText("offer", report?.offer?.label ?? "");
    byId("stop").hidden = status !== "solving" && tradeoffs.status !== "solving";
    byId("again").hidden =
      status !== "stopped" && (tradeoffs.status !== "stopped" || store.scene.view !== "route");
    showTiming();

    byId("gauge").hidden = !bound;
    if (!bound) return;
    setText("lower-bound", number(bound.lowerBound));
    setText("best-plan", number(bound.breaks));
    byId("proven").style.width =
      `${bound.breaks > 0 ? (100 * bound.lowerBound) / bound.breaks : 100}%`;
  }

  /** A quick search leaves the last timing in place, so that the line does not flicker. */
  function showTiming(): void {
    const { report, status } = answers;
    if (status === "solving") {
      timer ??= window.setTimeout(() => setText("timing", "Searching…"), 150);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    if (status === "stopped") setText("timing", report ? "Stopped early" : "");
    else setText("timing", timing(report?.milliseconds));
  }
}

function timing(milliseconds?: number): string {
  if (milliseconds === undefined) return "";
  return `Solved in ${milliseconds < 1 ? "under 1" : number(Math.round(milliseconds))} ms`;
}
