import type { Grid, Refusal } from "gridbreach";
import type { Scene } from "../state/scene";
import { counted, number } from "../words";
import type { Front, Report } from "./report";
import type { Solver } from "./solving";
import { cellsOf, gridOf, maxMemory, refusalReport, timed } from "./solving";

export const route: Solver = ({ scene }) => {
  const { board, starts, goals, budget, moves } = scene;
  const grid = gridOf(board);
  const [answer, milliseconds] = timed(() =>
    grid.route(starts, goals, { budget, moves, maxMemory }),
  );
  if (!("path" in answer)) {
    return { answer, report: { ...refused(grid, scene, answer), milliseconds } };
  }
  const { length, steps, breaks, path, broken } = answer;
  const through = breaks > 0 ? `through ${counted(broken.length, "wall")}` : "and no wall broken";
  const report = {
    headline: `Length ${number(length)}, ${counted(breaks, "break")}`,
    detail: `${counted(steps, "step")} ${through}. No route within the budget is shorter.`,
    overlay: { paths: [cellsOf(board, path)], broken: cellsOf(board, broken) },
    milliseconds,
  };
  return { answer, report };
};

function refused(grid: Grid, scene: Scene, refusal: Refusal): Report {
  if (!("breaksNeeded" in refusal)) return refusalReport(refusal);
  const { board, starts, goals, budget, moves } = scene;
  const needed = counted(refusal.breaksNeeded, "break");
  const least = grid.route(starts, goals, { moves, maxMemory });
  return {
    headline: `No route with ${counted(budget, "break")}`,
    detail: `It takes at least ${needed} to reach the goal.`,
    isRefusal: true,
    offer: { label: `Allow ${needed}`, patch: { budget: refusal.breaksNeeded } },
    overlay:
      "path" in least
        ? { refused: { path: cellsOf(board, least.path), broken: cellsOf(board, least.broken) } }
        : undefined,
  };
}

export function tradeoff({ board, starts, goals, moves }: Scene): Front {
  const answer = gridOf(board).tradeoff(starts, goals, { moves, maxMemory });
  if (answer.status !== "found") return `${refusalReport(answer).headline}: nothing to chart.`;
  return answer.routes.map(({ breaks, length, path }) => ({
    breaks,
    length,
    path: cellsOf(board, path),
  }));
}
