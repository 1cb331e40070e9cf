import { judge } from "gridbreach/contests";
import { levelOf, withEnds } from "./level";
import type { Solver } from "./solving";
import { cellsOf, timed } from "./solving";

export const contest: Solver = ({ scene: { problem, input, caseIndex } }) => {
  const [cases, milliseconds] = timed(() => judge(problem, input));
  const shown = cases.at(Math.min(caseIndex, cases.length - 1));
  if (!shown) throw new Error("The input holds no case.");
  const level = levelOf(shown.grid);
  const { board } = level;
  const paths = shown.paths.map((path) => cellsOf(board, path));
  const broken = cellsOf(board, shown.broken);
  const isRefusal = shown.answer < 0;
  const question =
    level.members.length > 0
      ? ({ view: "group", job: "escape" } as const)
      : ({ view: "route", moves: 4, budget: shown.budget ?? shown.answer } as const);
  const report = {
    headline: `The answer is ${shown.answer}`,
    detail: shown.explanation.trim(),
    isRefusal,
    overlay:
      isRefusal && paths.length > 0 ? { refused: { path: paths[0], broken } } : { paths, broken },
    contest: { level, answers: cases.map(({ answer }) => answer) },
    offer: { label: "Edit this map", patch: { ...withEnds(level), ...question } },
    milliseconds,
  };
  return { answer: shown, report };
};
