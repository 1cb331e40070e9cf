/** The questions about groups and open areas. */

import { drawable, parse } from "./answers.js";
import type { Snapshot } from "./board.js";
import * as check from "./checks.js";
import { core } from "./core.js";
import { flatten, pairs } from "./places.js";
import { borrow } from "./runtime.js";
import type { GroupOptions, NoPlan, Plan, Position, Regions } from "./types.js";

export const ESCAPE = {
  quick: check.flag,
  timeLimit: check.amount,
  maxMemory: check.count,
  watch: (value: unknown, name: string): GroupOptions["watch"] => {
    if (typeof value !== "function") throw check.mistyped(name, "a function", value);
    return value as GroupOptions["watch"];
  },
};
export const CONNECT = { ...ESCAPE, regions: check.flag };

export function plan(
  map: Snapshot,
  escapes: boolean,
  given: Int32Array | undefined,
  { watch, ...options }: check.Checked<typeof CONNECT>,
): Plan | NoPlan {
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
  const planned = core.run((it) => {
    const found = it.api.plan(map.native(it), escapes, given, options, { report });
    return found && borrow(found, ({ json, members }) => ({ json, members }));
  });
  if (thrown.length) throw thrown[0];

  const members = planned?.members ?? given ?? new Int32Array();
  const answer = planned
    ? parse<Plan | NoPlan>(planned.json)
    : ({ status: "interrupted" } as const);
  const cutOff = "cutOff" in answer ? flatten(answer.cutOff, "member", map) : undefined;
  if (answer.status !== "found") {
    return drawable(answer, (page, it) =>
      page.noPlan(map.native(it), members, cutOff ?? new Int32Array()),
    );
  }
  const { breaks, lowerBound } = answer;
  const broken = flatten(answer.broken, "wall", map);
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

export function regions(map: Snapshot): Regions {
  const answer = core.run((it) =>
    borrow(it.api.regions(map.native(it)), ({ labels, sizes, cells }) => ({
      labels,
      sizes,
      cells: pairs(cells),
    })),
  );
  return drawable(answer, (page, it) => page.regions(map.native(it)));
}
