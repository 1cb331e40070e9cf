import type { Board, Position } from "../state/scene";
import { baseOf, hasTerrain } from "../state/scene";
import type { Asked, Language, MapQuestion } from "./language";
import { lines, list, moves, rows, tuple } from "./language";

const MAIN = "fn main() -> Result<(), Box<dyn std::error::Error>> {";

const places = (all: readonly Position[]): string => list(all, tuple);

function ask(scene: Asked, question: MapQuestion): string[] {
  const { starts, goals, members } = scene;
  const ends =
    starts.length + goals.length === 2
      ? `Query::new(${tuple(starts[0])}, ${tuple(goals[0])})`
      : `Query::between(${places(starts)}, ${places(goals)})`;
  const options = `.budget(${scene.budget})${scene.moves === 8 ? ".moves(gridbreach::Moves::Eight)" : ""}`;
  const solve = (name: string, method: string, query: string): string[] => [
    `let query = ${query};`,
    `let Some(${name}) = grid.${method}(&query)?.found() else {`,
    `    println!("no ${name}");`,
    "    return Ok(());",
    "};",
  ];
  const plan = (method: string, group: string): string[] => [
    ...solve("plan", method, `Group::new(${group})`),
    'println!("{} {:?}", plan.breaks(), plan.broken());',
  ];
  switch (question) {
    case "route":
      return [
        ...solve("route", "route", ends + options),
        'println!("{} {:?}", route.length(), route.path());',
      ];
    case "range":
      return [
        ...solve(
          "field",
          "field",
          `Query::around(${places(starts)})${options}.max_length(${scene.reach})`,
        ),
        'println!("{}", field.reached()?.len());',
      ];
    case "wall":
      return [
        ...solve("shortcuts", "shortcuts", ends),
        'println!("{:?}", shortcuts.walls().first());',
      ];
    case "choke":
      return [...solve("route", "chokepoints", ends), 'println!("{:?}", route.cells());'];
    case "seal":
      return [
        ...solve("seal", "seal", `Query::towards(${places(baseOf(scene))})`),
        'println!("{:?}", seal.cells());',
      ];
    case "connect":
    case "escape":
      return plan(question, places(members));
    case "regions":
      return plan("connect", "grid.regions().members()");
    case "chase":
      return [
        ...solve("flow", "flow", `Query::towards([${tuple(goals[0])}])${options}`),
        `let mut monsters = ${places(members)}.map(Into::into);`,
        `grid.next_exclusive(&flow, &mut monsters, &${list(scene.charges)})?;`,
        'println!("{monsters:?}");',
      ];
  }
}

const table = (board: Board, layer: "cells" | "terrain"): string =>
  `static ${layer.toUpperCase()}: [[u8; ${board.cols}]; ${board.rows}] = [\n${rows(board, layer, "    [", "],")}\n];\n`;

const indented = (line: string): string => `    ${line}`;

function literal(text: string): string {
  const escape = (character: string): string =>
    character === "\n" ? "\\n" : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return `"${text.replace(/["\\]|[^ -~]/gu, escape)}"`;
}

export const rust: Language = {
  name: "Rust",
  file: "main.rs",
  program(scene, question) {
    const { board } = scene;
    const terrain = hasTerrain(board) ? ".with_terrain(TERRAIN.concat())?" : "";
    const edits = moves(
      board,
      tuple,
      (a, b, length) => `grid.link(${a}, ${b}, ${length}_f64)?;`,
      (a, b) => `grid.forbid(${a}, ${b})?;`,
    );
    return lines(
      `use gridbreach::{Grid, ${scene.view === "group" ? "Group" : "Query"}};\n`,
      table(board, "cells"),
      hasTerrain(board) && table(board, "terrain"),
      MAIN,
      [
        `let ${edits.length > 0 ? "mut " : ""}grid = Grid::from_rows(&CELLS)?${terrain};`,
        ...edits,
        ...ask(scene, question),
        "Ok(())",
      ].map(indented),
      "}",
    );
  },
  contest: (problem, input) =>
    lines(
      "use std::io::Write;\nuse std::process::{Command, Stdio};\n",
      `const INPUT: &str = ${literal(input)};\n`,
      MAIN,
      ...[
        "// Contests belong to the command, not to the library.",
        `let arguments = ["judge", "--explain", "--", ${literal(problem)}];`,
        'let mut judge = Command::new("gridbreach").args(arguments).stdin(Stdio::piped()).spawn()?;',
        'judge.stdin.take().ok_or("no pipe")?.write_all(INPUT.as_bytes())?;',
        "judge.wait()?;",
        "Ok(())",
      ].map(indented),
      "}",
    ),
};
