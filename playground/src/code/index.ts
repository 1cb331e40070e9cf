import { startChase } from "../state/chase";
import { openWalls } from "../state/edits";
import type { Scene } from "../state/scene";
import { checkMoves, marksInUse } from "../state/scene";
import { command } from "./command";
import { csharp } from "./csharp";
import { javascript } from "./javascript";
import type { Language } from "./language";
import { python } from "./python";
import { rust } from "./rust";

export const LANGUAGES: readonly Language[] = [python, rust, javascript, csharp, command];

/** Throws an error that is fit to show if there is nothing to ask. */
export function codeFor(language: Language, scene: Scene, chase = startChase(scene)): string {
  const { view, job, problem, input, members } = scene;
  if (view === "contest") return language.contest(problem, input);
  checkMoves(scene);
  if (marksInUse(scene).includes("members") && members.length === 0) {
    throw new Error("Place some members first.");
  }
  const { monsters, target, broken } = chase;
  const now = {
    ...openWalls(scene.board, broken),
    goals: [target],
    members: monsters.map(({ at }) => at),
  };
  const charges = monsters.map((monster) => monster.charges);
  const asked = { ...scene, ...(view === "chase" && now), charges };
  return language.program(asked, view === "group" ? job : view);
}
