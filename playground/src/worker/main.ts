/** The worker. Only this folder calls the gridbreach package. */

import { LANGUAGES, codeFor } from "../code";
import { toLink } from "../state/link";
import type { Scene, View } from "../state/scene";
import { checkMoves } from "../state/scene";
import { messageOf } from "../words";
import { chase } from "./chase";
import { chokepoints, seal } from "./defence";
import { group } from "./group";
import type { Source } from "./read";
import type { Progress, Question, Report } from "./report";
import { route, tradeoff } from "./route";
import type { Solved, Solver } from "./solving";
import { bestWall, range } from "./surveys";

export type Tasks = typeof tasks;

export type Reply =
  | { kind: "started" }
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; output: unknown }
  | { kind: "failed"; message: string };

const reply = (message: Reply): void => postMessage(message);

const SOLVERS = { route, range, wall: bestWall, choke: chokepoints, seal, group, chase };

/** Contests, map readers and pictures share a larger module, which loads on first use. */
async function solverOf(view: View): Promise<Solver> {
  return view === "contest" ? (await import("./contest")).contest : SOLVERS[view];
}

const warmedUp = new Set<View>();

async function solve(question: Question): Promise<Solved> {
  const { view } = question.scene;
  checkMoves(question.scene);
  const solver = await solverOf(view);
  reply({ kind: "started" });
  const run = (): Solved => solver(question, (progress) => reply({ kind: "progress", progress }));
  const solved = run();
  // A first run spends most of a short time on compiling, so a second one is timed in its place.
  const isRetimed = !warmedUp.has(view) && (solved.report.milliseconds ?? Infinity) < 200;
  warmedUp.add(view);
  return isRetimed ? run() : solved;
}

const tasks = {
  solve: async (question: Question): Promise<Report> => (await solve(question)).report,
  tradeoff: (scene: Scene) => {
    reply({ kind: "started" });
    return tradeoff(scene);
  },
  picture: async (question: Question): Promise<string> =>
    (await import("gridbreach/maps")).toSvg((await solve(question)).answer),
  link: toLink,
  code: ({ scene, chase, language }: Question & { language: number }) =>
    codeFor(LANGUAGES[language], scene, chase),
  read: async (source: Source) => (await import("./read")).read(source),
  problems: async () => (await import("gridbreach/contests")).problems(),
};

onmessage = async ({ data }: MessageEvent<{ name: keyof Tasks; input: never }>) => {
  try {
    reply({ kind: "done", output: await tasks[data.name](data.input) });
  } catch (error) {
    reply({ kind: "failed", message: messageOf(error) });
  }
};
