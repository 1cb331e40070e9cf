import { Grid } from "gridbreach";
import { describe, expect, test } from "vitest";
import { found } from "../../js/test/support/found";
import { firstScene } from "../src/presets";
import { rubble } from "../src/presets/generated";
import { scatter } from "../src/state/edits";
import { CELLAR, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

/** Far too many members for a proof, so the search takes all the effort that it is allowed. */
function hardGroup() {
  const level = rubble(700);
  level.board.cells.forEach(
    (cell, i, cells) => (cells[i] = cell || i % 13 ? 1 + ((i * i) % 7) : 0),
  );
  return { ...firstScene(), ...level, members: scatter(level.board, 900), view: "group" as const };
}

describe.skipIf(!hasBrowser)("searching", () => {
  test("an outdated answer is faded, and cannot be acted on", async () => {
    const user = await visit(sceneOf(CELLAR, { view: "wall" }));
    await user.gets("One wall saves 8");
    const release = await user.page.evaluateHandle(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (...message) {
        held.push(() => postMessage.apply(this, message));
      };
      return () => {
        Worker.prototype.postMessage = postMessage;
        held.forEach((send) => send());
      };
    });
    await user.pick("Solid");
    await user.drag([0, 3], [1, 3]);
    for (const id of ["#report", "#layer-answer"]) {
      const opacity = () =>
        user.page.locator(id).evaluate((element) => getComputedStyle(element).opacity);
      await expect.poll(opacity).toBe("0.25");
    }
    await user.sees("#timing", "Searching…");
    await user.press("Remove it");
    await release.evaluate((send) => send());
    await user.gets("One wall saves 4");
    await expect
      .poll(() => user.page.locator("#report.stale, #layer-answer.stale").count())
      .toBe(0);
  });

  test("the chart's old caption does not pass for a new one", async () => {
    const user = await visit(sceneOf("S*G"));
    await user.sees("#chart-note", "nothing to chart");
    await user.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await user.pick("Erase");
    await user.drag([0, 1]);
    await user.sees("#chart-note", "Working out");
  });

  test("a long search shows its bound, and can be stopped or replaced", async () => {
    const scene = hardGroup();
    const { rows, cols, cells } = scene.board;
    const quick = found(new Grid(rows, cols, cells).connect(scene.members, { quick: true })).breaks;
    const user = await visit(scene);
    const { page } = user;
    await user.sees("[data-status=solving] #gauge", /Lower bound [\d,]+\s+Best plan [\d,]+/);
    const searching = page.workers();
    const best = async () => Number((await page.innerText("#best-plan")).replaceAll(",", ""));
    await expect.poll(best).toBeLessThan(quick);
    const shown = await best();
    await user.press("Stop");
    await user.sees("#timing", "Stopped early");
    const breaks = await best();
    expect(breaks).toBeLessThanOrEqual(shown);
    await user.sees("#headline", `${breaks.toLocaleString("en")} breaks to join`);
    expect((await user.download("#picture")).replaceAll(",", "")).toContain(`${breaks} breaks`);
    const survivors = (workers) => () =>
      page.workers().filter((worker) => workers.includes(worker)).length;
    await expect.poll(survivors(searching)).toBeLessThan(searching.length);

    await user.press("Solve again");
    await user.sees("[data-status=solving] #report:not(.stale)", /breaks to join/);
    const again = page.workers();
    await user.pick("Range");
    await user.gets(/in range/);
    await expect.poll(survivors(again)).toBeLessThan(again.length);
  });
});
