import { Grid } from "gridbreach";
import { toSvg } from "gridbreach/maps";
import { describe, expect, test } from "vitest";
import { startChase } from "../src/state/chase";
import { chase } from "../src/worker/chase";
import { cellAt, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

const YARD = sceneOf("G$.#... ...#... ...#... S$.#... .......", { view: "chase", budget: 1 });

/** Leads the player to the far corner, with the monsters held at their lairs. */
async function paused() {
  const user = await visit(YARD);
  await user.gets("2 monsters, one flow");
  await user.press("Pause");
  await user.press("Restart");
  const { x, y } = await user.pointAt(0, 6);
  await user.page.mouse.move(x, y);
  const isDrawn = (layer, row, col) => async () => (await user.colourAt(layer, row, col))[3] > 0;
  await expect.poll(isDrawn("answer", 0, 3)).toBe(true);
  return { user, isDrawn };
}

test("two monsters that meet head on swap", () => {
  const scene = sceneOf("S$$3G .***. .....", { view: "chase", budget: 3 });
  const { report } = chase({ scene, chase: startChase(scene) }, () => {});
  expect(report.next).toEqual([
    [0, 2],
    [0, 1],
  ]);
});

describe.skipIf(!hasBrowser)("a chase", () => {
  test("a monster with a charge digs to the pointer, and drawing does not disturb that", async () => {
    const { user, isDrawn } = await paused();
    await expect.poll(isDrawn("answer", 4, 3)).toBe(true);
    await user.page.press("#pause", "Enter");
    await expect.poll(isDrawn("marks", 0, 5)).toBe(true);
    await user.pick("Solid");
    await user.drag([0, 6], [1, 6]);
    await user.drag([3, 0], [4, 0]);
    await user.pick("Wall");
    await user.drag([2, 0]);
    const scene = await user.scene();
    const cells = [
      [0, 6],
      [3, 0],
      [4, 0],
      [2, 0],
    ].map(([row, col]) => cellAt(scene, row, col));
    expect([cells, scene.starts, scene.goals]).toEqual([[0, 0, 255, 1], YARD.starts, YARD.goals]);
    // The monsters have passed, so what is left there is the broken wall.
    expect([await isDrawn("answer", 0, 3)(), await isDrawn("marks", 0, 6)()]).toEqual([true, true]);
  });

  test("Code and SVG show the target on the screen", async () => {
    const { user } = await paused();
    const { rows, cols, cells } = YARD.board;
    const flow = new Grid(rows, cols, cells).flow([0, 6], { budget: 1 });
    expect(await user.download("#picture")).toBe(toSvg(flow));
    await user.press("Code");
    await user.sees("#code-text", "grid.flow((0, 6), budget=1)");
  });

  test("it says when a monster has no route", async () => {
    const user = await visit(sceneOf("G.S*$", { view: "chase" }));
    await user.sees("#detail", "no route for 1 monster");
  });
});
