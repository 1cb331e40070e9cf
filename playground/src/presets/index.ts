import type { Level, Scene, Settings } from "../state/scene";
import { USUAL_RADIUS } from "../state/scene";
import { castle, outpost, prison, twoFloors } from "./drawn";
import { caves, marsh, maze, rubble } from "./generated";
import { SAMPLES } from "./samples";

const USUAL = {
  view: "route",
  budget: 2,
  moves: 4,
  reach: 22,
  radius: USUAL_RADIUS,
  job: "connect",
} as const;

const preset =
  (level: () => Level, settings: Partial<Settings> = {}) =>
  () => ({ ...level(), ...USUAL, ...settings });

/** Each sets all of a scene but its contest input. */
export const PRESETS = new Map([
  ["Castle", preset(castle)],
  ["Maze", preset(() => maze(31, 49), { budget: 3, reach: 40 })],
  ["Marsh, with diagonals", preset(marsh, { moves: 8, budget: 7, reach: 45 })],
  ["Two floors", preset(twoFloors, { budget: 1, reach: 30 })],
  ["A base to seal", preset(outpost, { view: "seal" })],
  ["Prison break", preset(prison, { view: "group", job: "escape", budget: 4 })],
  ["Caves to join", preset(() => caves(56, 88, 6, 8, 0.44), { view: "group", job: "regions" })],
  ["A crowd of 200", preset(() => caves(220, 340, 5, 200, 0.35), { view: "group", reach: 150 })],
  ["1000 × 1000", preset(() => rubble(1000), { budget: 5, reach: 900 })],
]);

export const firstScene = (): Scene => ({
  ...preset(castle)(),
  problem: "14442",
  input: SAMPLES.get("14442") ?? "",
  caseIndex: 0,
});
