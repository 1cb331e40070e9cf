import type { GroupOptions, NoPlan, Plan } from "gridbreach";
import { openWalls } from "../state/edits";
import type { Position, Scene, Size } from "../state/scene";
import { counted } from "../words";
import type { Cells, Report } from "./report";
import type { Solver } from "./solving";
import { cellsOf, gridOf, maxMemory, nobodyHere, timed } from "./solving";

type Outcome = Plan | NoPlan;

const NEWS_EVERY_MS = 80;
const ROUND_GROWTH = 3;
const LEAST_ROUND_MS = 700;
const MAX_WAYS = 500;

/**
 * Reports a quick plan first, then each better one. A search tells only its figures while it runs, and
 * Stop ends its worker. So to hand a better plan over, it ends and starts again. Searches repeat
 * exactly and each round is longer by a factor, so little time is lost.
 */
export const group: Solver = ({ scene, enough = -1 }, tell) => {
  const { board, members, job } = scene;
  if (job !== "regions" && members.length === 0) return nobodyHere(board, "members");
  const grid = gridOf(board);
  const search = (options: GroupOptions): Outcome => {
    if (job === "regions") return grid.connect(undefined, { ...options, regions: true, maxMemory });
    return grid[job](members, { ...options, maxMemory });
  };

  let [plan, milliseconds] = timed(() => search({ quick: true }));
  let [lowerBound, isCutShort] = [0, true];
  while (isCutShort && plan.status === "found" && !plan.optimal && plan.breaks > enough) {
    const [{ breaks }, began] = [plan, performance.now()];
    lowerBound = Math.max(lowerBound, plan.lowerBound);
    const detail = "This is the best plan so far. No plan can beat the lower bound.";
    tell({ ...describe(scene, plan), detail, bound: { breaks, lowerBound }, milliseconds });

    const due = began + Math.max(ROUND_GROWTH * milliseconds, LEAST_ROUND_MS);
    let told = began;
    const watch: GroupOptions["watch"] = (news) => {
      const [now, best] = [performance.now(), news.breaks ?? Infinity];
      lowerBound = Math.max(lowerBound, news.lowerBound);
      if (now - told >= NEWS_EVERY_MS) {
        told = now;
        tell({ breaks, lowerBound });
      }
      isCutShort = best <= enough || (enough < 0 && best < breaks && now >= due);
      return !isCutShort;
    };
    isCutShort = false;
    [plan, milliseconds] = timed(() => search({ watch }));
  }
  return { answer: plan, report: { ...describe(scene, plan), milliseconds } };
};

function describe({ board, members, job }: Scene, plan: Outcome): Report {
  if (plan.status === "sealed") {
    return {
      headline: "Sealed off",
      detail: `Solid cells cut off ${counted(plan.cutOff.length, "member")}, so no plan can work.`,
      isRefusal: true,
      overlay: { cutOff: cellsOf(board, plan.cutOff) },
    };
  }
  if (plan.status !== "found") throw new Error("The search ended before its first plan.");
  const { breaks, lowerBound, optimal, broken, cutOff = [] } = plan;
  const who =
    job === "regions" ? counted(plan.members.length, "area") : counted(members.length, "member");
  const proof = optimal
    ? "Proven: no plan needs fewer."
    : "Not proven best, but no plan can beat the lower bound.";
  const apart = cutOff.length > 0 ? ` Solid cells cut off ${counted(cutOff.length, "area")}.` : "";
  return {
    headline: `${counted(breaks, "break")} to ${job === "escape" ? "free" : "join"} ${who}`,
    detail: proof + apart,
    bound: { breaks, lowerBound },
    overlay: {
      paths: job === "regions" || members.length > MAX_WAYS ? [] : branches(board, plan.ways),
      broken: cellsOf(board, broken),
      cutOff: cellsOf(board, cutOff),
    },
    offer:
      broken.length > 0
        ? { label: `Open ${counted(broken.length, "wall")}`, patch: openWalls(board, broken) }
        : undefined,
  };
}

/** Ends each way where it meets an earlier one, so that together they draw a tree. */
function branches(size: Size, ways: readonly Position[][]): Cells[] {
  const drawn = new Set<number>();
  return ways.map((way) => {
    const cells = cellsOf(size, way);
    const meeting = cells.findIndex((cell) => drawn.has(cell));
    const branch = meeting < 0 ? cells : cells.slice(0, meeting + 1);
    for (const cell of branch) drawn.add(cell);
    return branch;
  });
}
