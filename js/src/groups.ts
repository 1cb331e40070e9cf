/** The questions about groups and open areas. */

import { answerTo, drawable, parse } from "./answers.js";
import type { Snapshot } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { checksOf, type Setting } from "./options.js";
import { flatten, NOWHERE, pairs } from "./places.js";
import { ask, type Question } from "./question.js";
import { borrow } from "./runtime.js";
import type { GroupOptions, NoPlan, Plan, Position, Regions } from "./types.js";

function watcher(value: unknown, name: string): GroupOptions["watch"] {
  if (typeof value !== "function") throw check.mistyped(name, "a function", value);
  return value as GroupOptions["watch"];
}

export function plan(
  map: Snapshot,
  name: "escape" | "connect",
  given: Float64Array | undefined,
  options: unknown,
): Plan | NoPlan {
  const { watch, ...rest } = check.options(options, { ...checksOf(name, false), watch: watcher });
  const [settings, escapes] = [Object.values<Setting>(rest), name === "escape"];
  // An exception must not unwind through the engine, so it waits until the search has ended.
  const thrown: unknown[] = [];
  const report = (breaks: number | undefined, lowerBound: number): boolean => {
    try {
      return watch?.({ breaks: breaks ?? null, lowerBound }) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  const planned = ask({ map, name, settings, starts: NOWHERE, goals: NOWHERE }, (api, grid, it) => {
    const found = api.plan(grid, it, escapes, given, { report });
    return found && borrow(found, ({ json, members }) => ({ json, members }));
  });
  if (thrown.length) throw thrown[0];

  const members = new Float64Array(planned?.members ?? given ?? []);
  const answer = planned
    ? parse<Plan | NoPlan>(planned.json)
    : ({ status: "interrupted" } as const);
  const cutOff = "cutOff" in answer ? flatten(answer.cutOff, "member") : undefined;
  if (answer.status !== "found") {
    return drawable(answer, (page, it) => page.noPlan(map.native(it), members, cutOff ?? NOWHERE));
  }
  const { breaks, lowerBound } = answer;
  const broken = flatten(answer.broken, "wall");
  let ways: Position[][] | undefined;
  Object.defineProperties(answer, {
    members: { value: pairs(members) },
    ways: {
      get: () =>
        (ways ??= JSON.parse(
          core.run((it) => it.api.ways(map.native(it), escapes, members, broken)),
        )),
    },
  });
  return drawable(answer, (page, it) =>
    page.plan(map.native(it), escapes, members, broken, breaks, lowerBound, cutOff),
  );
}

export function regions(question: Question): Regions {
  const answer = ask(question, (api, grid, it) =>
    borrow(api.regions(grid, it), ({ labels, sizes, cells }) => ({
      labels,
      sizes,
      cells: pairs(cells),
    })),
  );
  return answerTo(question, answer, (page, grid, it) => page.regions(grid, it));
}
