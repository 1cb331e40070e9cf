import { startChase } from "../state/chase";
import { counted } from "../words";
import type { Solver } from "./solving";
import { MAX_PATHS, cellsOf, gridOf, maxMemory, nobodyHere, refusalReport, timed } from "./solving";

export const chase: Solver = ({ scene, chase = startChase(scene) }) => {
  const { board, moves } = scene;
  const { monsters, target, broken } = chase;
  if (monsters.length === 0) return nobodyHere(board, "monsters");
  const grid = gridOf(board);
  for (const wall of broken) grid.set(wall, "open");

  const charges = monsters.map((monster) => monster.charges);
  const budget = Math.max(...charges);
  const [flow, milliseconds] = timed(() => grid.flow(target, { budget, moves, maxMemory }));
  if (flow.status !== "found") return { answer: flow, report: refusalReport(flow) };
  const trails = monsters.slice(0, MAX_PATHS).map(({ at, charges }) => flow.route(at, charges));
  const stuck = monsters.filter(({ at, charges }) => flow.cost(at, charges) === Infinity).length;
  const news = stuck === 0 ? "" : ` There is no route for ${counted(stuck, "monster")}.`;
  const report = {
    headline: `${counted(monsters.length, "monster")}, one flow`,
    detail: `Each heads for you by the best route for the charges that it has left.${news}`,
    next: flow.next(
      monsters.map(({ at }) => at),
      charges,
      { exclusive: true },
    ),
    overlay: {
      paths: trails.map((trail) => cellsOf(board, "path" in trail ? trail.path : [])),
      broken: cellsOf(board, broken),
    },
    milliseconds,
  };
  return { answer: flow, report };
};
