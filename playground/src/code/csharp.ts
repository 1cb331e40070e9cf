import type { Position } from "../state/scene";
import { baseOf, hasTerrain } from "../state/scene";
import type { Asked, Language, MapQuestion } from "./language";
import { lines, list, moves, rows } from "./language";

/** In C#, x comes first. */
const point = ([row, col]: Position): string => `new(${col}, ${row})`;
const places = (all: readonly Position[]): string => list(all, point);
const joined = (cells: string): string => `{string.Join(" ", ${cells})}`;

const print = (name: string, found: string): string =>
  `Console.WriteLine(${name}.Status == Status.Found ? $"${found}" : "no ${name}");`;

function ask(scene: Asked, question: MapQuestion): string[] {
  const { starts, goals, members, budget } = scene;
  const mover = `using var mover = grid.Mover(${scene.moves === 8 ? "new() { Moves = 8 }" : ""});`;
  const walker = "using var mover = grid.Mover();";
  const plan = (call: string): string[] => [
    `Plan plan = grid.${call};`,
    print("plan", `{plan.Breaks} breaks: ${joined("plan.Broken")}`),
  ];
  switch (question) {
    case "route": {
      const call =
        starts.length + goals.length === 2
          ? `Route(${point(starts[0])}, ${point(goals[0])}`
          : `RouteBetween(${places(starts)}, ${places(goals)}`;
      const shown = `{route.Length} ${joined("route.Path")}`;
      return [mover, `Route route = mover.${call}, budget: ${budget});`, print("route", shown)];
    }
    case "range":
      return [
        mover,
        `using Field field = mover.FieldAround(${places(starts)}, budget: ${budget}, options: new() { MaxLength = ${scene.reach} });`,
        "Console.WriteLine(field.Reached().Length);",
      ];
    case "wall":
      throw new Error("The .NET package does not rank walls. The other languages do.");
    case "choke":
      return [
        walker,
        `Chokepoints route = mover.Chokepoints(${places(starts)}, ${places(goals)});`,
        print("route", joined("route.Cells")),
      ];
    case "seal":
      return [
        walker,
        `Seal seal = mover.Seal(${places(baseOf(scene))});`,
        print("seal", joined("seal.Cells")),
      ];
    case "connect":
      return plan(`Connect(${places(members)})`);
    case "escape":
      return plan(`Escape(${places(members)})`);
    case "regions":
      return plan("ConnectRegions()");
    case "chase":
      return [
        mover,
        `using Flow flow = mover.Flow(${point(goals[0])}, budget: ${budget});`,
        `Position[] monsters = ${places(members)};`,
        `flow.Advance(monsters, ${list(scene.charges)}, exclusive: true);`,
        'Console.WriteLine(string.Join(" ", monsters));',
      ];
  }
}

/** C# ends a line at more characters than JSON escapes. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(
    /[^ -~]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A budget is an `int` there. */
const MAX_BUDGET = 2 ** 31 - 1;

export const csharp: Language = {
  name: "C#",
  file: "Program.cs",
  program(scene, question) {
    const { board } = scene;
    const [budget, ...charges] = [scene.budget, ...scene.charges].map((it) =>
      Math.min(it, MAX_BUDGET),
    );
    return lines(
      "using Gridbreach;\n",
      `byte[] cells =\n[\n${rows(board, "cells", "    ", ",")}\n];`,
      hasTerrain(board) && `double[] terrain =\n[\n${rows(board, "terrain", "    ", ",")}\n];`,
      "// A position is (x, y): the column comes first.",
      `using var grid = new Grid(width: ${board.cols}, height: ${board.rows}, cells${hasTerrain(board) ? ", terrain" : ""});`,
      moves(
        board,
        point,
        (a, b, length) => `grid.Link(${a}, ${b}, length: ${length});`,
        (a, b) => `grid.Forbid(${a}, ${b});`,
      ),
      ask({ ...scene, budget, charges }, question),
    );
  },
  contest: (problem, input) =>
    lines(
      "using System.Diagnostics;\n",
      "// Contests belong to the command, not to the library.",
      `string[] arguments = ["judge", "--explain", "--", ${literal(problem)}];`,
      'using var judge = Process.Start(new ProcessStartInfo("gridbreach", arguments) { RedirectStandardInput = true })!;',
      `judge.StandardInput.Write(${literal(input)});`,
      "judge.StandardInput.Close();",
      "judge.WaitForExit();",
    ),
};
