import { baseOf, hasTerrain } from "../state/scene";
import type { Asked, Language, MapQuestion } from "./language";
import { lines, list, moves, oneOrList, rows, tuple } from "./language";

function ask(scene: Asked, question: MapQuestion): string {
  const start = oneOrList(scene.starts, tuple);
  const ends = `${start}, ${oneOrList(scene.goals, tuple)}`;
  const members = list(scene.members, tuple);
  const options = `budget=${scene.budget}${scene.moves === 8 ? ", moves=8" : ""}`;
  const plan = (call: string): string =>
    `plan = grid.${call}\nprint(plan.breaks, plan.broken.tolist())`;
  switch (question) {
    case "route":
      return `route = grid.route(${ends}, ${options})\nprint(route.length, route.path.tolist())`;
    case "range":
      return `field = grid.field(${start}, ${options}, max_length=${scene.reach})\nprint(len(field.reached))`;
    case "wall":
      return `print(grid.shortcuts(${ends}, top=1).walls)`;
    case "choke":
      return `print(grid.chokepoints(${ends}).cells.tolist())`;
    case "seal":
      return `print(grid.seal(${list(baseOf(scene), tuple)}).cells.tolist())`;
    case "connect":
    case "escape":
      return plan(`${question}(${members})`);
    case "regions":
      return plan("connect(regions=True)");
    case "chase":
      return `flow = grid.flow(${tuple(scene.goals[0])}, ${options})\nprint(flow.next(${members}, budget=${list(scene.charges)}, exclusive=True).tolist())`;
  }
}

export const python: Language = {
  name: "Python",
  file: "solve.py",
  program: (scene, question) =>
    lines(
      "import gridbreach\n",
      `cells = [\n${rows(scene.board, "cells", "    [", "],")}\n]`,
      hasTerrain(scene.board) && `terrain = [\n${rows(scene.board, "terrain", "    [", "],")}\n]`,
      `grid = gridbreach.Grid(cells${hasTerrain(scene.board) ? ", terrain" : ""})`,
      moves(
        scene.board,
        tuple,
        (a, b, length) => `grid.link(${a}, ${b}, length=${length})`,
        (a, b) => `grid.forbid(${a}, ${b})`,
      ),
      "try:",
      ask(scene, question).replace(/^/gm, "    "),
      "except gridbreach.NoRoute as refusal:\n    print(refusal)",
    ),
  // A JSON string is a Python string too.
  contest: (problem, input) =>
    lines(
      "import subprocess\n",
      `text = ${JSON.stringify(input)}`,
      "# Contests belong to the command, which the Python package installs.",
      `command = ["gridbreach", "judge", "--explain", "--", ${JSON.stringify(problem)}]`,
      "subprocess.run(command, input=text.encode(), check=True)",
    ),
};
