import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Grid } from "gridbreach";
import { judge, problems } from "gridbreach/contests";
import { readMap, toSvg } from "gridbreach/maps";
import { expect, test } from "vitest";
import { found } from "./support/found.js";
import { askCommand, command, ROOT, scratch } from "./support/native.js";
import { ask, NAMES, question } from "./support/questions.js";

test.each([
  "examples/dungeon.txt",
  "examples/prison.txt",
  "examples/cellar.tmx",
  "python/tests/release_0_1/white-black-red.png",
])("%s reads as it does in the command", (name) => {
  const path = join(ROOT, name);
  const legend = { png: ["rgb:ff0000=solid"], tmx: ["2=wall"] }[name.slice(-3)] ?? [];
  const shown = JSON.parse(
    command(["show", path, "--json", "--cell-size=1", ...legend.map((it) => `--legend=${it}`)]),
  );
  const { rows, cols, cells, starts, goals, members } = readMap(readFileSync(path), {
    legend,
    cellSize: 1,
  }).grid;
  expect({ rows, cols, cells: [...cells], terrain: null, starts, goals, members }).toEqual({
    ...shown,
    cells: shown.cells.flat(),
  });
});

test("a legend, terrain and errors use the names of the options", () => {
  const { grid } = readMap("S+G", { legend: { "+": 3 }, terrain: "1,2.5,1" });
  expect(grid.route()).toMatchObject({ length: 3.5, breaks: 3 });
  expect(() => readMap("0,1,2\n0,0,0\n")).toThrow(/skipLines: 1 to skip it/);
  expect(readMap("0,1,2\n0,0,0\n", { skipLines: 1 }).grid.rows).toBe(1);
});

test("rows of symbols mean what they do in a file", () => {
  const read = (make: () => Grid) => {
    try {
      const { cells, starts, goals, members } = make();
      return { cells: [...cells], starts, goals, members };
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
    }
  };
  let known = 0;
  for (let code = 32; code < 127; code++) {
    const rows = ["...", `.#${String.fromCharCode(code)}`];
    const expected = read(() => readMap(JSON.stringify(rows), { format: "json" }).grid);
    for (const form of [rows, rows.map((row) => [...row])]) {
      const given = read(() => Grid.fromRows(form));
      expect(given, rows[1]).toEqual(expected);
    }
    if (expected) known++;
  }
  expect(known).toBe(18);
});

test("a file of costs is the grid from those costs", () => {
  const { grid } = readMap("2,0.5\n0,NaN", { format: "costs", legend: { 0: "solid" } });
  // prettier-ignore
  const { cells, terrain } = Grid.fromCosts([[2, 0.5], [0, NaN]], { blocked: 0 });
  expect([grid.cells, grid.terrain]).toEqual([cells, terrain]);
});

test("a map finds its tileset among the files", () => {
  const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../art/stone.tsx"/>
    <layer name="walls" width="2" height="1"><data encoding="csv">0,1</data></layer></map>`;
  const tileset = `<tileset name="stone" tilecount="1"><tile id="0"><properties>
    <property name="hardness" type="int" value="7"/></properties></tile></tileset>`;
  const { grid } = readMap(map, { layer: "walls", files: { "stone.tsx": tileset } });
  expect([...grid.cells]).toEqual([0, 7]);
  expect(() => readMap(map)).toThrow("stone.tsx");
});

test("two tilesets of one name are two files", () => {
  const map = `<map width="2" height="1">
    <tileset firstgid="1" source="a/t.tsx"/><tileset firstgid="2" source="b/t.tsx"/>
    <layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;
  const tileset = (hardness: number) => `<tileset><tile id="0"><properties>
    <property name="hardness" value="${hardness}"/></properties></tile></tileset>`;
  const { grid } = readMap(map, { files: { "a/t.tsx": tileset(3), "b/t.tsx": tileset(4) } });
  expect([...grid.cells]).toEqual([3, 4]);
  expect(() => readMap(map, { files: { "t.tsx": tileset(3) } })).toThrow(/b\/t.tsx.*a\/t.tsx/);
});

test.each(NAMES.filter((name) => name !== "matrix"))(
  "the pictures of %s are the command's",
  (name) => {
    const file = join(scratch, "picture.svg");
    for (let seed = 0; seed < 8; seed++) {
      askCommand(question(seed, name), "--picture", file);
      const expected = readFileSync(file, "utf8");
      const title = /<title>(.*)<\/title>/.exec(expected)?.[1];
      expect(toSvg(ask(question(seed, name)), { title }), `seed ${seed}`).toBe(expected);
    }
  },
);

test("a picture shows the map as it was, and its title stays text", () => {
  const grid = Grid.fromRows([[0, 1, 0]]);
  const flow = found(grid.flow());
  const answers = [grid.route(), flow, flow.route([0, 0]), grid.regions(), grid.escape([0, 1])];
  const before = [grid, ...answers].map((it) => toSvg(it));
  grid.set([0, 1], "solid");
  expect(answers.map((it) => toSvg(it))).toEqual(before.slice(1));
  expect(toSvg(grid)).not.toBe(before[0]);
  expect(toSvg(grid, { title: "<b>&" })).toContain("&lt;b&gt;&amp;");
});

test.each(["14442", "14923", "9376"])("problem %s is answered as the command does", (name) => {
  const path = join(ROOT, `examples/${name}.in`);
  const solutions = judge(name, readFileSync(path));
  expect(solutions.map((it) => `${it.answer}\n`).join("")).toBe(command(["judge", name, path]));
  const explained = command(["judge", name, path, "--explain"]);
  for (const solution of solutions) {
    const { explanation, grid, paths } = solution;
    expect(explained).toContain(explanation);
    expect(paths.map((path) => path[0])).toEqual([...grid.starts, ...grid.members]);
    expect(toSvg(solution)).toContain("<svg");
  }
  expect(problems().map((it) => it.name)).toContain(name);
});
