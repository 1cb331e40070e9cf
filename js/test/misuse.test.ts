import { Grid } from "gridbreach";
import { judge } from "gridbreach/contests";
import { readMap, toSvg } from "gridbreach/maps";
import { expect, test } from "vitest";
import { found } from "./support/found.js";

// prettier-ignore
const grid = Grid.fromRows([[0, 1, 0], [0, 255, 0]]);
const flow = found(grid.flow([0, 2], { budget: 1 }));
const bad = (value: unknown) => value as never;
const route = (options: unknown) => () => grid.route([0, 0], [0, 2], bad(options));

// prettier-ignore
const MISUSES: [string, ErrorConstructor, () => unknown][] = [
  ["at least one row", RangeError, () => Grid.fromRows([])],
  ["row 1 of the map has 1 cells", RangeError, () => Grid.fromRows([[0, 0], [0]])],
  ["row 0 of the map must be an array", TypeError, () => Grid.fromRows(bad([0, 1]))],
  ["the symbol at (1, 0) must be", RangeError, () => Grid.fromRows(["..", "😀."])],
  ["Grid.fromRows takes an array", TypeError, () => new Grid(bad([[0, 1]]), bad(undefined))],
  ["undefined before the options", TypeError, () => grid.connect(bad({ regions: true }))],
  ["pass a Float64Array", TypeError, route({ extra: [0, 0, 0, 1, 0, 0] })],
  ["readMap takes a text", TypeError, () => Grid.fromRows(bad("..#"))],
  ["not a Uint8Array", TypeError, route({ avoid: Uint8Array.of(0, 0, 0, 1, 0, 0) })],
  ["the map has 256 at (0, 1)", RangeError, () => Grid.fromRows([[0, 256]])],
  ["the map has 0.5 at (0, 0)", RangeError, () => Grid.fromRows([[0.5]])],
  ["the cell at (0, 0) must be", TypeError, () => Grid.fromRows([new Array(1)])],
  ["past the limit", RangeError, () => new Grid(1e5, 1e5)],
  ["do not fill", RangeError, () => new Grid(2, 2, [0])],
  ["do not fill", RangeError, () => new Grid(2, 2, null, new Uint8Array(3))],
  ["the terrain is 2 x 1", RangeError, () => Grid.fromRows([[0, 0]], [[1], [1]])],
  ["the terrain at (0, 1) costs 0", RangeError, () => Grid.fromRows([[0, 0]], [[1, 0]])],
  ["{ blocked: 0 }", RangeError, () => Grid.fromCosts([[0]])],
  ["Grid.fromCosts", RangeError, () => Grid.fromWalkable([[Infinity]])],
  ["the cell (2, 0) is off the map", RangeError, () => grid.set([2, 0], 0)],
  ["a cell must be", RangeError, () => grid.set([0, 0], 300)],
  ["the terrain at (0, 0)", RangeError, () => grid.setTerrain([0, 0], NaN)],
  ["the cell (5, 5) is off", RangeError, () => grid.open({ broken: [[0, 1], [5, 5]] })],
  ["a route or a plan", TypeError, () => grid.open(bad({ status: "sealed" }))],
  ["the start (-1, 0) is off", RangeError, () => grid.route([-1, 0])],
  ["(4294967296, 0) is off", RangeError, () => grid.route([2 ** 32, 0])],
  ["two whole numbers", RangeError, () => grid.route([0.5, 0])],
  ["the start must be [row, col]", TypeError, () => grid.route(bad({ x: 0, y: 0 }))],
  ["must be numbers", TypeError, () => grid.route(Int32Array.of(0, 0, 1))],
  ["one for each of the 1 cells", RangeError, () => grid.set([[0, 0]], [1, 1])],
  ["a cell must be", RangeError, () => grid.set([[0, 0], [0, 2]], [1, 300])],
  ["moves must be 4 or 8", RangeError, () => grid.mover(bad({ moves: 6 }))],
  ['unknown option "moves"', TypeError, () => grid.mover().route([0, 0], [0, 2], bad({ moves: 8 }))],
  ["maxHardness must be", RangeError, route({ maxHardness: 256 })],
  ["cell", RangeError, () => readMap("S.", { cellSize: 0 })],
  ["the goal (1, 1) is on a solid cell", RangeError, () => grid.route([0, 0], [1, 1])],
  ["the start of query 1 (2, 1)", RangeError, () => grid.routes([[[0, 0], [0, 0]], [[2, 1], [0, 0]]])],
  ['unknown option "max_work"', TypeError, route({ max_work: 1 })],
  ['unknown option "maxLength"', TypeError, route({ maxLength: 1 })],
  ["the options must be", TypeError, route(3)],
  ["budget must be a whole number", RangeError, route({ budget: -1 })],
  ["budget must be a whole number", RangeError, route({ budget: NaN })],
  ["budget must be a number", TypeError, route({ budget: "1" })],
  ["moves must be 4 or 8", RangeError, route({ moves: 6 })],
  ["diagonal", RangeError, route({ diagonal: 3 })],
  ["price", RangeError, route({ price: Infinity })],
  ["does not fit", RangeError, route({ size: 2 })],
  ["a hardness in walls", RangeError, route({ walls: { 0: 1 } })],
  ["walls must be a plain object", TypeError, route({ walls: new Map([[1, 0]]) })],
  ["extra", RangeError, route({ extra: [[[0, 0], -1]] })],
  ["above the flow's own", RangeError, () => flow.next([0, 0], 2)],
  ["one for each mover", RangeError, () => flow.next([[0, 0]], [1, 1])],
  ["the mover (9, 9) is off", RangeError, () => flow.next([9, 9])],
  ["factor", RangeError, () => flow.flee(NaN)],
  ["at least one member", RangeError, () => grid.connect()],
  ["quick or timeLimit", RangeError, () => grid.escape([0, 0], { quick: true, timeLimit: 1 })],
  ["members or regions", RangeError, () => grid.connect([0, 0], { regions: true })],
  ['legend: { "x": "wall" }', RangeError, () => readMap("S.\n.x")],
  ["a string or bytes", TypeError, () => readMap(bad(7))],
  ["the very answer", TypeError, () => toSvg({ ...grid.route() })],
  ["the problem must be one of", RangeError, () => judge("1000", "")],
  ["the input, line", RangeError, () => judge("2206", "1 2\n0x\n")],
];

test.each(MISUSES)("%s", (message, kind, misuse) => {
  expect(misuse).toThrow(kind);
  expect(misuse).toThrow(message);
  expect([...grid.cells]).toEqual([0, 1, 0, 0, 255, 0]);
  expect(grid.route()).toMatchObject({ steps: 3, breaks: 1 });
  expect(flow.next([0, 0])).toEqual([0, 1]);
  expect(readMap("S#G").grid.cols).toBe(3);
});
