// A lockstep game needs every platform to give the same answer, down to the choice among ties and
// the point at which a cap ends a search.

import { expect, test } from "vitest";
import { askCommand } from "./support/native.js";
import { ask, asJson, NAMES, type Question, question } from "./support/questions.js";

function compare(asked: Question) {
  const answer = asJson(asked);
  expect(answer, `${asked.name} ${JSON.stringify(asked.options)}`).toEqual(askCommand(asked));
  return answer.status;
}

const withOptions = (asked: Question, more: object) => ({
  ...asked,
  options: { ...asked.options, ...more },
});

test.each(NAMES)("%s gives the command's JSON", (name) => {
  const seen = Array.from({ length: 40 }, (_, seed) => compare(question(seed, name)));
  expect(seen).toContain("found");
  if (name === "route") expect(seen).toEqual(expect.arrayContaining(["over_budget", "sealed"]));
});

test.each(["route", "tradeoff", "flow"] as const)("%s agrees on larger maps", (name) => {
  for (let seed = 0; seed < 8; seed++) compare(question(seed, name, 120));
});

const CAPPED = ["route", "tradeoff", "field", "flow", "shortcuts"] as const;

test.each(CAPPED.flatMap((name) => [[name, "maxWork"] as const, [name, "maxMemory"] as const]))(
  "%s stops at the same %s",
  (name, cap) => {
    let stopped = 0;
    for (let seed = 0; seed < 10; seed++) {
      const capped = (most: number) => withOptions(asked, { [cap]: most });
      const asked = question(seed, name, 60);
      let [low, high] = [0, 2 ** 28];
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (ask(capped(middle)).status === "limit_reached") low = middle;
        else high = middle;
      }
      if (compare(capped(low)) === "limit_reached") stopped++;
      expect(compare(capped(high))).not.toBe("limit_reached");
    }
    expect(stopped).toBeGreaterThan(0);
  },
);

test("a best effort ends on the same cell", () => {
  const seen = Array.from({ length: 20 }, (_, seed) =>
    compare(withOptions(question(seed, "route", 60), { bestEffort: true, maxWork: 40 * seed })),
  );
  expect(seen).toContain("partial");
});

test("a group's memory cap leaves the same plan", () => {
  for (let seed = 0; seed < 12; seed++) {
    compare(withOptions(question(seed, "connect", 60), { maxMemory: 4 ** (seed % 6) * 1000 }));
  }
});
