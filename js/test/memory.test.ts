// Each program runs in a Node of its own, whose WebAssembly memories have a limit.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "./support/native.js";

const PRELUDE = `
  import { Grid } from "gridbreach";
  import { toSvg } from "gridbreach/maps";
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      if (!this.exports.unpack) memories.push(this.exports.memory);
    }
  };
  const failure = (job) => { try { job(); } catch (error) { return String(error); } };
  const print = (value) => console.log(JSON.stringify(value));`;

function runWith(megabytes: number, program: string) {
  const flags = [`--wasm-max-mem-pages=${megabytes * 16}`, "--input-type=module"];
  const options = { cwd: ROOT, input: PRELUDE + program, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, flags, options));
}

test.each([
  ["a map", "new Grid(8000, 8000).route()"],
  ["a search", "new Grid(3000, 3000).flow()"],
  ["an array", "new Grid(2500, 2500).field([0, 0], { maxLength: 3 }).lengths"],
  ["a plan", "new Grid(3000, 3000, new Uint8Array(9e6).fill(1)).connect([[0, 0], [2999, 2999]])"],
  ["a picture", "toSvg(new Grid(8000, 8000))"],
])("%s that is too large is an error, after which everything still works", (_, job) => {
  const program = `
    const grid = Grid.fromRows([[0, 1, 0], [0, 0, 0]]);
    const flow = grid.flow([0, 2], { budget: 1 });
    grid.set([0, 1], 5);
    const error = failure(() => ${job});
    print([error, flow.next([0, 0]), grid.route([0, 0], [0, 2], { budget: 4 }).steps, toSvg(flow)]);`;
  expect(runWith(32, program)).toEqual([
    expect.stringMatching(/^RangeError: out of memory/),
    [0, 1],
    4,
    expect.stringContaining("<svg"),
  ]);
});

const FLOWS = `
  const grid = new Grid(400, 200);
  const flows = Array.from({ length: 400 }, (_, row) => grid.flow([row, 0]));
  const steps = flows.filter((_, row) => row % 100 === 0).map((it) => it.route([0, 0]).steps);
  print({ steps, instances: memories.length, megabytes: memories[0].buffer.byteLength / 2 ** 20 });`;

test("a loop that never yields holds a bounded amount, and its old flows still answer", () => {
  const { steps, instances, megabytes } = runWith(1024, FLOWS);
  expect([steps, instances]).toEqual([[0, 100, 200, 300], 1]);
  expect(megabytes).toBeGreaterThan(64);
  expect(megabytes).toBeLessThan(100);
});

test("a cache that fills the memory is dropped without an error", () => {
  const { steps, instances } = runWith(32, FLOWS);
  expect(steps).toEqual([0, 100, 200, 300]);
  expect(instances).toBeGreaterThan(1);
});
