import type { Position } from "../state/scene";
import { baseOf, hasTerrain } from "../state/scene";
import type { Asked, Language, MapQuestion } from "./language";
import { lines, list, moves, oneOrList, rows } from "./language";

const pair = (at: Position): string => list(at);

function ask(scene: Asked, question: MapQuestion): string {
  const start = oneOrList(scene.starts, pair);
  const ends = `${start}, ${oneOrList(scene.goals, pair)}`;
  const members = list(scene.members, pair);
  const options = `budget: ${scene.budget}${scene.moves === 8 ? ", moves: 8" : ""}`;
  const plan = (call: string): string =>
    `const plan = grid.${call};\nif (plan.status === "found") console.log(plan.breaks, plan.broken);\nelse console.log(plan);`;
  switch (question) {
    case "route":
      return `const route = grid.route(${ends}, { ${options} });\nconsole.log(route);`;
    case "range":
      return `const field = grid.field(${start}, { ${options}, maxLength: ${scene.reach} });\nconsole.log(field.reached.length / 2);`;
    case "wall":
      return `console.log(grid.shortcuts(${ends}, { top: 1 }));`;
    case "choke":
      return `console.log(grid.chokepoints(${ends}));`;
    case "seal":
      return `const seal = grid.seal(${list(baseOf(scene), pair)});\nconsole.log(seal.status === "found" ? seal.cells : seal);`;
    case "connect":
    case "escape":
      return plan(`${question}(${members})`);
    case "regions":
      return plan("connect(undefined, { regions: true })");
    case "chase":
      return `const flow = grid.flow(${pair(scene.goals[0])}, { ${options} });\nconsole.log(flow.next(${members}, ${list(scene.charges)}, { exclusive: true }));`;
  }
}

export const javascript: Language = {
  name: "JavaScript",
  file: "solve.mjs",
  program: (scene, question) =>
    lines(
      'import { Grid } from "gridbreach";\n',
      `const cells = [\n${rows(scene.board, "cells", "  [", "],")}\n];`,
      hasTerrain(scene.board) &&
        `const terrain = [\n${rows(scene.board, "terrain", "  [", "],")}\n];`,
      `const grid = Grid.fromRows(cells${hasTerrain(scene.board) ? ", terrain" : ""});`,
      moves(
        scene.board,
        pair,
        (a, b, length) => `grid.link(${a}, ${b}, { length: ${length} });`,
        (a, b) => `grid.forbid(${a}, ${b});`,
      ),
      ask(scene, question),
    ),
  contest: (problem, input) =>
    lines(
      'import { judge } from "gridbreach/contests";\n',
      `const input = ${JSON.stringify(input)};`,
      `for (const { answer, explanation } of judge(${JSON.stringify(problem)}, input)) {`,
      "  console.log(`${answer}\\n${explanation}`);",
      "}",
    ),
};
