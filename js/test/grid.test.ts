import { Grid } from "gridbreach";
import { toSvg } from "gridbreach/maps";
import { expect, test, vi } from "vitest";
import { found } from "./support/found.js";
import { seeded, table } from "./support/questions.js";

// prettier-ignore
const ROWS = [[0, 2, 0], [0, 1, 0], [0, 0, 0]];

test("a route is plain data", () => {
  const route = Grid.fromRows(ROWS).route([0, 0], [0, 2], { budget: 2 });
  // prettier-ignore
  expect(structuredClone(route)).toStrictEqual({
    status: "found", steps: 2, length: 2, breaks: 2, turns: 0,
    path: [[0, 0], [0, 1], [0, 2]], waypoints: [[0, 0], [0, 2]], broken: [[0, 1]],
  });
});

test("cells can be numbers, booleans, names or typed arrays, and are copied", () => {
  const cells = Uint8Array.of(0, 1, 255, 255);
  const flat = new Grid(1, 4, cells);
  for (const row of [[0, 1, -1, 255], [false, true, "solid", -1] as const, cells]) {
    expect(Grid.fromRows([row]).cells).toEqual(cells);
  }
  cells[0] = flat.cells[0] = 9;
  expect(flat.get([0, 0])).toBe(0);
});

test("walkable cells and costs make grids", () => {
  expect([...Grid.fromWalkable([[true, false, 2, 0]]).cells]).toEqual([0, 1, 0, 1]);
  expect([...Grid.fromWalkable([[1], [0]], { blocked: "solid" }).cells]).toEqual([0, 255]);
  const grid = Grid.fromCosts([[1, 0.25, Infinity, NaN, -1, 0]], { blocked: 0 });
  expect([...grid.cells]).toEqual([0, 0, 255, 255, 255, 255]);
  expect(grid.terrain).toEqual(Float64Array.of(1, 0.25, 1, 1, 1, 1));
  expect(Grid.fromCosts([Float32Array.of(1, 1e30)], { blocked: 1e30 }).get([0, 1])).toBe(255);
});

test("marks are the default ends, and a copy has its own", () => {
  const grid = Object.assign(Grid.fromRows(ROWS), { starts: [[2, 0]], goals: [[2, 1]] });
  const copy = grid.copy();
  grid.starts.pop();
  grid.set([2, 1], 7);
  expect(copy.route()).toMatchObject({ steps: 1, breaks: 0 });
  expect(grid.route()).toMatchObject({ steps: 3, breaks: 7 });
});

test("after any edits, answers are those of a new grid, and earlier ones stay as they were", () => {
  const random = seeded(1);
  const below = (count: number) => Math.floor(random() * count);
  const [grid, options] = [new Grid(9, 9), { budget: 2 }];
  const kept = [];
  // More edits than one board's history holds.
  for (let edit = 0; edit < 4000; edit++) {
    const at = [1 + below(8), below(9)] as const;
    if (edit > 500 && random() < 0.3) grid.setTerrain(at, edit < 2000 ? 1 + below(5) : random());
    else grid.set(at, [0, 0, 1, 2, 255][below(5)]);
    if (edit % 37) continue;
    const fresh = found(new Grid(9, 9, grid.cells, grid.terrain).flow([0, 0], options));
    kept.push([found(grid.flow([0, 0], options)), fresh]);
  }
  for (const [flow, fresh] of kept) {
    expect(flow.costs).toEqual(fresh.costs);
    expect(found(flow.flee()).costs).toEqual(found(fresh.flee()).costs);
  }
});

test("a batch answers as single routes do, with a budget for each query", () => {
  const grid = Grid.fromRows([[0, 2, 0, 255, 0]]);
  const queries = [2, 2, 4].map((col) => [[0, 0] as const, [0, col] as const] as const);
  const budget = [2, 1, 9];
  const routes = grid.routes(queries, { budget });
  expect(routes.map((it) => it.status)).toEqual(["found", "over_budget", "sealed"]);
  expect(routes).toEqual(queries.map((ends, nth) => grid.route(...ends, { budget: budget[nth] })));
});

test("a solid end, or no end at all, refuses only its own query", () => {
  const grid = Grid.fromRows([[0, 255, 0, 0]]);
  // prettier-ignore
  const routes = grid.routes([[[0, 1], [0, 2]], [[0, 2], [0, 1]], [[0, 2], [0, 3]]]);
  expect(routes.map((it) => it.status)).toEqual(["sealed", "sealed", "found"]);
  // prettier-ignore
  expect(grid.route([0, 3], [[0, 1], [0, 2]])).toMatchObject({ steps: 1 });
  expect(grid.route([0, 3], [])).toEqual({ status: "sealed" });
});

test("many cells can be edited at once", () => {
  const grid = new Grid(1, 3);
  grid.set(Int32Array.of(0, 0, 0, 2), ["wall", 7]);
  grid.setTerrain(Int32Array.of(0, 1, 0, 2), 0.5);
  expect([[...grid.cells], [...grid.terrain!]].flat()).toEqual([1, 0, 7, 1, 0.5, 0.5]);
});

test("a default end on a wall gives one warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const grid = Grid.fromRows([[0, 0, 0, 0, 0, 0, 1]]);
  expect([grid.route(), grid.route()]).toMatchObject([{ breaks: 1 }, { breaks: 1 }]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("the default (0, 6) is a wall")]]);
  warn.mockRestore();
});

test("a long chain of fled flows can be found again", () => {
  let flow = found(new Grid(1, 3).flow([0, 0]));
  for (let turn = 0; turn < 6000; turn++) flow = found(flow.flee(1));
  // The module that draws has none of them.
  expect(toSvg(flow)).toContain("<svg");
});

test("extras can be given for some cells or for all", () => {
  const [grid, all] = [new Grid(2, 3), Float32Array.of(0, 0.5, 0, 0, Infinity, 0)];
  expect(grid.route([0, 0], [0, 2], { extra: all })).toMatchObject({ length: 2.5 });
  expect(grid.route([0, 0], [0, 2], { extra: [[[0, 1], 9]] })).toMatchObject({ length: 4 });
});

test("a field gives its cells, its routes and its refusals", () => {
  const field = found(Grid.fromRows([[0, 1, 0, 0, 3]]).field([0, 0], { budget: 1, maxLength: 2 }));
  expect(field.lengths).toEqual(Float64Array.of(0, 1, 2, Infinity, Infinity));
  expect(field.reached).toEqual(Int32Array.of(0, 0, 0, 1, 0, 2));
  expect([field.length([0, 2]), field.length([0, 3])]).toEqual([2, Infinity]);
  expect(field.route([0, 2])).toMatchObject({ steps: 2, breaks: 1 });
  expect(field.route([0, 3])).toEqual({ status: "too_far", breaksNeeded: 1 });
  expect(field.route([0, 4])).toEqual({ status: "over_budget", breaksNeeded: 4 });
});

test.each([{ budget: 2 }, { price: 0 }])("a flow with %o serves smaller budgets", (options) => {
  const flow = found(Grid.fromRows(ROWS).flow([0, 2], options));
  expect([0, 1, 2].map((budget) => flow.costsAt(budget)[0])).toEqual([6, 4, 2]);
  expect(flow.route([0, 0], 1)).toMatchObject({ steps: 4, breaks: 1 });
  expect([flow.cost([0, 0]), flow.cost([0, 0], 0)]).toEqual([2, 6]);
  expect(flow.next([0, 0])).toEqual([0, 1]);
  expect(flow.next([[1, 0]], 0)).toEqual([[2, 0]]);
  expect(flow.next(Int32Array.of(1, 0, 1, 0), [1, 0])).toEqual(Int32Array.of(1, 1, 2, 0));
  expect(flow.next([])).toEqual([]);
});

test("a flow's goals can have values, and a flow can be fled", () => {
  const [grid, costs] = [new Grid(1, 4), Float64Array.of(0, 0, -1, -2)];
  // prettier-ignore
  expect(found(grid.flow([[[0, 0], 0], [[0, 3], -2]])).costs).toEqual(costs);
  expect(found(grid.flow(Float64Array.of(0, Infinity, Infinity, -2))).costs).toEqual(costs);
  expect(found(found(grid.flow([0, 0])).flee(2)).costs).toEqual(Float64Array.of(-3, -4, -5, -6));
});

test("a plan joins the regions, and has a way for each member", () => {
  const grid = Grid.fromRows([[0, 0, 2, 0, 255, 0]]);
  expect(grid.regions()).toMatchObject({
    labels: Int32Array.of(1, 1, 0, 2, 0, 3),
    sizes: Int32Array.of(2, 1, 1),
  });
  const plan = found(grid.connect(undefined, { regions: true }));
  expect(plan).toMatchObject({ breaks: 2, lowerBound: 2, optimal: true, cutOff: [[0, 5]] });
  grid.open(plan);
  expect(grid.regions().sizes).toEqual(Int32Array.of(4, 1));
  expect(plan.ways.map((way) => way[0])).toEqual(plan.members);
  expect(plan.ways.map((way) => way.length)).toEqual([1, 4]);
});

/** A group that takes long to prove. */
function hardGroup() {
  const random = seeded(2);
  const below = (count: number) => Math.floor(random() * count);
  const grid = Grid.fromRows(table(150, 150, () => 1 + below(3)));
  grid.members = Array.from({ length: 80 }, () => [below(150), below(150)]);
  return grid;
}

test("a watcher sees the bounds close in, and can end the search", () => {
  const seen: [number | null, number][] = [];
  const plan = found(
    hardGroup().connect(undefined, {
      watch: ({ breaks, lowerBound }) => seen.push([breaks, lowerBound]) < 5,
    }),
  );
  expect(seen).toHaveLength(5);
  expect(plan.optimal).toBe(false);
  expect(plan.breaks).toBeLessThanOrEqual(seen[0][0]!);
  expect(plan.lowerBound).toBeGreaterThanOrEqual(seen[4][1]);
});

test("a time limit ends a search", () => {
  expect(hardGroup().connect(undefined, { timeLimit: 0.02 })).toMatchObject({ optimal: false });
});

test("a watcher may use and edit the grid, or throw", () => {
  const grid = hardGroup();
  const before = found(grid.connect(undefined, { quick: true }));
  const watch = () => {
    grid.open(before);
    expect(grid.connect()).toMatchObject({ breaks: 0 });
    throw new SyntaxError("mine");
  };
  expect(() => grid.connect(undefined, { watch })).toThrow(new SyntaxError("mine"));
  expect(grid.connect()).toMatchObject({ breaks: 0 });
});
