/** The views that ask about every cell or every wall at once. */

import { openWalls } from "../state/edits";
import { counted, number, place } from "../words";
import type { Solver } from "./solving";
import { cellsOf, gridOf, maxMemory, refusalReport, timed } from "./solving";

export const range: Solver = ({ scene: { board, starts, budget, moves, reach } }) => {
  const grid = gridOf(board);
  const options = { budget, moves, maxLength: reach, maxMemory };
  const [answer, milliseconds] = timed(() => grid.field(starts, options));
  if (answer.status !== "found") return { answer, report: refusalReport(answer) };
  const { lengths, breaks } = answer;
  const reached = breaks.reduce((count, spent) => count + Number(spent >= 0), 0);
  const max = lengths.reduce(
    (most, length) => (length < Infinity ? Math.max(most, length) : most),
    0,
  );
  const report = {
    headline: `${counted(reached, "cell")} in range`,
    detail: `Each is within a length of ${number(reach)} and ${counted(budget, "break")} of the start.`,
    overlay: { range: { lengths, breaks, max } },
    milliseconds,
  };
  return { answer, report };
};

export const bestWall: Solver = ({ scene: { board, starts, goals } }) => {
  const grid = gridOf(board);
  const [answer, milliseconds] = timed(() => grid.shortcuts(starts, goals, { maxMemory }));
  if (answer.status !== "found") return { answer, report: refusalReport(answer) };
  const { length, walls } = answer;
  const today = grid.route(starts, goals, { budget: 0, maxMemory });
  const overlay = {
    paths: "path" in today ? [cellsOf(board, today.path)] : [],
    shortcuts: {
      walls: cellsOf(
        board,
        walls.map(({ at }) => at),
      ),
      saves: length === null ? undefined : walls.map(({ saves }) => saves ?? 0),
    },
  };
  if (walls.length === 0) {
    const detail =
      length === null
        ? "There is no route without breaks, and removing one wall would not make one."
        : `The route without breaks has length ${number(length)}, whichever wall you remove.`;
    return { answer, report: { headline: "No single wall helps", detail, overlay, milliseconds } };
  }
  const [best] = walls;
  const effect =
    length === null
      ? `opens a route of length ${number(best.length)}`
      : `cuts the route from ${number(length)} to ${number(best.length)}`;
  const report = {
    headline:
      best.saves === null ? "One wall opens a route" : `One wall saves ${number(best.saves)}`,
    detail: `Removing the wall at ${place(best.at)} ${effect}. In all, ${counted(walls.length, "wall")} would help.`,
    offer: { label: "Remove it", patch: openWalls(board, [best.at]) },
    overlay,
    milliseconds,
  };
  return { answer, report };
};
