import type { Position, Scene } from "../state/scene";
import { baseOf, hasTerrain } from "../state/scene";
import type { Language, MapQuestion } from "./language";
import { lines, moves, rows } from "./language";

const flags = (flag: string, places: readonly Position[]): string =>
  places.map((at) => ` --${flag} ${at.join()}`).join("");

function ask(scene: Scene, question: MapQuestion): string {
  const from = flags("from", scene.starts);
  const ends = from + flags("to", scene.goals);
  const options = ` --budget ${scene.budget}${scene.moves === 8 ? " --moves 8" : ""}`;
  switch (question) {
    case "route":
      return `route -${ends}${options}`;
    case "range":
      return `field -${from}${options} --max-length ${scene.reach}`;
    case "wall":
      return `shortcuts -${ends}`;
    case "choke":
      return `chokepoints -${ends}`;
    case "seal":
      return `seal -${flags("inside", baseOf(scene))}`;
    case "connect":
    case "escape":
      return `${question} -${flags("member", scene.members)}`;
    case "regions":
      return "connect - --regions";
    case "chase":
      return `flow -${flags("to", scene.goals.slice(0, 1))}${options}`;
  }
}

/** Between single quotes a shell reads nothing but the closing quote. */
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Pasted into a terminal, a control character would act as a key press. */
const printable = (text: string): string =>
  text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n]/gu, " ");

export const command: Language = {
  name: "Command",
  file: "solve.sh",
  program(scene, question) {
    const { board } = scene;
    // Groups ignore terrain, and take no flag for it.
    const terrain = hasTerrain(board) && scene.view !== "group";
    const edits = moves(
      board,
      (at) => at.join(),
      (a, b, length) => ` --link ${a}:${b}=${length}`,
      (a, b) => ` --forbid ${a}:${b}`,
    );
    return lines(
      `cells='\n${rows(board, "cells", "", "")}'`,
      terrain && `terrain='\n${rows(board, "terrain", "", "")}'`,
      `gridbreach ${ask(scene, question)}${edits.join("")} --format table --skip-lines 0${terrain ? " --terrain /dev/fd/3" : ""} <<END${terrain ? " 3<<END" : ""}`,
      "$cells\nEND",
      terrain && "$terrain\nEND",
    );
  },
  contest: (problem, input) =>
    lines(
      `printf %s ${quoted(printable(input))} | gridbreach judge --explain -- ${quoted(printable(problem))}`,
    ),
};
