/** The views that ask where new walls would cut routes. */

import type { Grid } from "gridbreach";
import { buildWalls, openWalls } from "../state/edits";
import type { Scene } from "../state/scene";
import { baseOf } from "../state/scene";
import { counted, number } from "../words";
import type { Report } from "./report";
import type { Solver } from "./solving";
import { MAX_PATHS, cellsOf, gridOf, maxMemory, refusalReport, timed } from "./solving";

export const chokepoints: Solver = ({ scene }) => {
  const { board, starts, goals } = scene;
  const grid = gridOf(board);
  const [answer, milliseconds] = timed(() => grid.chokepoints(starts, goals, { maxMemory }));
  if (answer.status === "limit_reached") return { answer, report: refusalReport(answer) };
  if (answer.status !== "found") return { answer, report: blocked(grid, scene) };
  const { cells } = answer;
  const today = starts
    .slice(0, MAX_PATHS)
    .map((at) => grid.route(at, goals, { budget: 0, maxMemory }));
  const [some, every] = starts.length > 1 ? ["a start", "every start"] : ["the start", "the start"];
  const report = {
    headline: cells.length > 0 ? counted(cells.length, "chokepoint") : "No chokepoints",
    detail:
      cells.length > 0
        ? `One new wall on a marked cell would leave ${some} no route without breaks.`
        : `Wherever you build one wall, ${every} keeps a route without breaks.`,
    overlay: {
      chokepoints: cellsOf(board, cells),
      paths: today.map((route) => cellsOf(board, "path" in route ? route.path : [])),
    },
    milliseconds,
  };
  return { answer, report };
};

/** Chokepoints are about every start, so each needs its own way. */
function blocked(grid: Grid, { board, starts, goals }: Scene): Report {
  const routes = grid.routes(
    starts.map((at) => [at, goals]),
    { maxMemory },
  );
  const sealed = starts.filter((_, nth) => !("path" in routes[nth]));
  const needy = routes.flatMap((route) => ("path" in route && route.breaks > 0 ? [route] : []));
  const who = (count: number): string =>
    starts.length === 1
      ? "the start"
      : `${number(count)} of the ${counted(starts.length, "start")}`;
  if (sealed.length > 0) {
    const detail = `No number of breaks would give ${who(sealed.length)} a route.`;
    return {
      headline: "Sealed off",
      detail,
      isRefusal: true,
      overlay: { cutOff: cellsOf(board, sealed) },
    };
  }
  return {
    headline: "Already blocked",
    detail: `Chokepoints lie on routes without breaks, and there is none for ${who(needy.length)}.`,
    isRefusal: true,
    offer: {
      label: "Open a way",
      patch: openWalls(
        board,
        needy.flatMap(({ broken }) => broken),
      ),
    },
  };
}

export const seal: Solver = ({ scene }) => {
  const { board } = scene;
  const [grid, inside] = [gridOf(board), baseOf(scene)];
  const [answer, milliseconds] = timed(() => grid.seal(inside, undefined, { maxMemory }));
  if (answer.status === "limit_reached") return { answer, report: refusalReport(answer) };
  const cells = answer.status === "found" ? answer.cells : [];
  const overlay = { seal: { base: cellsOf(board, inside), walls: cellsOf(board, cells) } };
  if (answer.status !== "found") {
    const detail = "The base meets the edge of the map. Move G, or lower the radius.";
    return { answer, report: { headline: "No room for a seal", detail, isRefusal: true, overlay } };
  }
  if (cells.length === 0) {
    const detail = "Nothing gets from the edge of the map to the base without a break.";
    return { answer, report: { headline: "The base is sealed", detail, overlay, milliseconds } };
  }
  const report = {
    headline: `${counted(cells.length, "new wall")} to seal the base`,
    detail: "As many ways lead in without sharing a cell, so fewer walls cannot do.",
    overlay: { ...overlay, paths: answer.ways.map((way) => cellsOf(board, way)) },
    offer: { label: "Build them", patch: buildWalls(board, cells) },
    milliseconds,
  };
  return { answer, report };
};
