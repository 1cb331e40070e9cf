import { Grid, type MoverOptions, type Position } from "gridbreach";
import { toSvg } from "gridbreach/maps";
import { expect, test } from "vitest";
import { found } from "./support/found.js";
import { seeded, table } from "./support/questions.js";

const SIDE = 20;
const MOVERS: MoverOptions[] = [
  {},
  { moves: 8, corners: "squeeze", walls: { 2: "open" } },
  { moves: 8, walls: { 2: 5 }, extra: new Float64Array(SIDE * SIDE).map((_, nth) => nth % 3) },
];

test.each(MOVERS)("through edits, a mover answers as its grid does (%#)", (options) => {
  const random = seeded(3);
  const below = (count: number) => Math.floor(random() * count);
  const [cell, place] = [
    () => [0, 0, 0, 1, 2][below(5)],
    (): Position => [below(SIDE), below(SIDE)],
  ];
  const grid = Grid.fromRows(table(SIDE, SIDE, cell));
  const mover = grid.mover(options);
  const [ours, theirs] = [[], []] as { status: string }[][];
  for (let edit = 0; edit < 300; edit++) {
    grid.set(place(), [0, 0, 1, 1, 2][below(5)]);
    const [start, goal, budget] = [place(), place(), below(2)];
    ours.push(
      mover.route(start, goal, { budget }),
      ...mover.routes([[goal, start]], { budget: [0] }),
    );
    theirs.push(
      grid.route(start, goal, { ...options, budget }),
      grid.route(goal, start, { ...options, budget: 0 }),
    );
  }
  // Breaks are counted only now, for the map as it was.
  expect(ours).toEqual(theirs);
  expect(theirs.filter((it) => it.status === "over_budget").length).toBeGreaterThan(0);
});

test("a mover has its own regions, which follow edits", () => {
  const grid = Grid.fromRows([".#", "#."]);
  const mover = grid.mover({ moves: 8, corners: "cut" });
  expect([...mover.regions().labels]).toEqual([1, 0, 0, 2]);
  grid.set([0, 1], "open");
  expect([...mover.regions().labels]).toEqual([1, 1, 0, 1]);
  expect(toSvg(mover.regions())).toContain("<svg");
});

test("a mover reads its arrays once", () => {
  const extra = Float64Array.of(0, 2, 0);
  const mover = new Grid(1, 3).mover({ extra });
  extra.fill(9);
  expect(found(mover.flow([0, 2])).costs).toEqual(Float64Array.of(4, 1, 0));
  expect(toSvg(mover.route())).toContain("<svg");
});
