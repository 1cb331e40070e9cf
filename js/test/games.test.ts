// What only JavaScript can get wrong about links, crowds and prepared movers. agreement.test.ts and
// native.test.ts compare the answers themselves.

import { Grid, type Position } from "gridbreach";
import { toSvg } from "gridbreach/maps";
import { expect, test } from "vitest";
import { found } from "./support/found.js";
import { seeded, table } from "./support/questions.js";

test("links and forbidden moves are edited, listed and copied", () => {
  const grid = Grid.fromRows(["..*.."]);
  grid.link([0, 1], [0, 3], { length: 2.5, both: true });
  grid.forbid([0, 4], [0, 3]);
  const [before, copy] = [grid.flow([0, 4]), grid.copy()];
  grid.unlink([0, 1], [0, 3]);
  grid.allow([0, 4], [0, 3]);
  expect([grid.links, grid.forbidden]).toEqual([[{ from: [0, 3], to: [0, 1], length: 2.5 }], []]);
  expect([grid.route().status, found(grid.route([0, 4], [0, 0])).length]).toEqual(["sealed", 4.5]);
  expect(copy.forbidden).toEqual([{ from: [0, 4], to: [0, 3] }]);
  expect([found(copy.route()).length, found(before).cost([0, 0])]).toEqual([4.5, 4.5]);
  expect(toSvg(copy)).toMatch(/>link<.*>forbidden/s);
});

test("a bad link or move is an error, and changes nothing", () => {
  const grid = new Grid(2, 3);
  const ends: Position[] = [
    [0, 1],
    [0, 3],
  ];
  expect(() => grid.link([0, 0], ends)).toThrow(/\(0, 3\) is off the map/);
  expect(() => grid.link([0, 0], [1, 2], { length: 0 })).toThrow(RangeError);
  expect(() => grid.forbid([0, 0], [1, 1])).toThrow(/neighbours/);
  expect([grid.links, grid.forbidden]).toEqual([[], []]);
});

test("an exclusive move leaves no two on one cell", () => {
  const flow = found(Grid.fromRows(["...", "*.*"]).flow([1, 1]));
  const movers: Position[] = [
    [0, 0],
    [0, 2],
  ];
  expect(flow.next(movers)).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(flow.next(movers, 0, { exclusive: true })).toEqual([
    [0, 1],
    [0, 2],
  ]);
});

test("a smoothed route is for the map as it was", () => {
  const grid = new Grid(4, 9);
  const route = found(grid.route());
  grid.set([1, 3], "solid");
  expect(route.smoothed).toEqual([
    [0, 0],
    [3, 8],
  ]);
  expect(found(grid.route()).smoothed.length).toBeGreaterThan(2);
});

test("a prepared mover gives the ordinary answers through edits, for less work", () => {
  const random = seeded(3);
  const below = (count: number) => Math.floor(random() * count);
  const grid = Grid.fromRows(
    table(90, 90, () => +(random() < 0.25)),
    table(90, 90, () => 1 + below(9)),
  );
  const [plain, prepared] = [
    grid.mover({ moves: 8 }),
    grid.mover({ moves: 8 }).prepare({ price: 7 }),
  ];
  for (let turn = 0; turn < 20; turn++) {
    grid.set([below(90), below(90)], below(3));
    const ends = [
      [below(9), below(90)],
      [80 + below(9), below(90)],
    ] as const;
    const [one, other] = [plain, prepared].map((it) => found(it.route(...ends, { price: 7 })));
    expect([other.length, other.breaks]).toEqual([one.length, one.breaks]);
  }
  const leastWork = (mover: typeof plain) => {
    let maxWork = 1;
    while (mover.route([0, 0], [89, 89], { price: 7, maxWork }).status !== "found") maxWork *= 2;
    return maxWork;
  };
  expect(leastWork(prepared)).toBeLessThan(leastWork(plain));
  expect(() => grid.mover().prepare({ maxMemory: 1000 })).toThrow(/maxMemory/);
});
