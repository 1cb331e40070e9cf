import { problems } from "gridbreach/contests";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../src/presets";
import { CELLAR, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

describe.skipIf(!hasBrowser)("the views", () => {
  test("the page opens on a solved map, and every preset is solved", async () => {
    const user = await visit();
    await user.gets(/^Length \d+, 2 breaks/);
    for (const name of PRESETS.keys()) {
      const { board, view } = PRESETS.get(name)();
      await user.preset(name);
      await user.sees("#size", `${board.rows} × ${board.cols}`);
      if (view === "group") await user.sees("#report:not(.stale) #headline", /breaks to/);
      else await user.gets(view === "seal" ? /new walls/ : /^Length/);
      if (name === "1000 × 1000") await user.sees("#timing", /Solved in [\d,]+ ms/);
    }
  });

  test("the slider and the chart set the same budget", async () => {
    const user = await visit(sceneOf(CELLAR));
    const { page } = user;
    await expect
      .poll(() => page.locator("#chart .length").allTextContents())
      .toEqual(["14", "10", "6"]);
    await page.fill("#budget", "2");
    await user.gets("Length 10, 1 break");
    expect(await page.textContent("#chart text.chosen")).toBe("10");
    const { x, y } = await page.locator("#chart circle").last().boundingBox();
    await page.mouse.click(x + 4, y + 4);
    await user.gets("Length 6, 3 breaks");
    expect(await page.inputValue("#budget")).toBe("3");
  });

  test("a refusal offers the breaks that are needed, if any would do", async () => {
    const user = await visit(sceneOf("S.9.4.G", { budget: 1 }));
    await user.gets("No route with 1 break");
    await user.press("Allow 13 breaks");
    await user.gets("Length 6, 13 breaks");
    await user.pick("Solid");
    await user.drag([0, 1]);
    await user.gets("Sealed off");
    expect(await user.page.isHidden("#offer")).toBe(true);
  });

  test("range, best wall and chokepoints", async () => {
    const user = await visit(sceneOf(CELLAR, { view: "range", reach: 3 }));
    await user.gets("9 cells in range");
    await user.page.fill("#budget", "3");
    await user.gets("10 cells in range");
    await user.pick("Chokepoints");
    await user.gets("3 chokepoints");
    await user.pick("Best wall");
    await user.gets("One wall saves 8");
    await user.press("Remove it");
    await user.gets("No single wall helps");
    await user.pick("Chokepoints");
    await user.gets("No chokepoints");
  });

  test("a group is joined or freed", async () => {
    const user = await visit(sceneOf("S444444 4$#$2.4 444444G", { view: "group" }));
    await user.gets("1 break to join 2 members");
    await user.pick("Free members");
    await user.gets("5 breaks to free 2 members");
    await user.sees("#gauge", /Lower bound 5\s+Best plan 5/);
    await user.press("Open 2 walls");
    await user.gets("0 breaks to free");
    await user.pick("Join all areas");
    await user.gets(/to join \d areas/);
  });

  test("a click beside a point picks it, and a large budget leaves the points their room", async () => {
    const scene = sceneOf(CELLAR, { budget: 1_000_000 });
    scene.board.cells.forEach((cell, nth, cells) => (cells[nth] = cell < 4 ? 60 * cell : cell));
    const user = await visit(scene);
    await user.sees("#chart-note", "What each break buys");
    const points = await user.page.locator("#chart circle").all();
    const [first, second] = await Promise.all(points.map((point) => point.boundingBox()));
    expect(second.x - first.x).toBeGreaterThan(50);
    await user.page.mouse.click(second.x - 5, second.y);
    await user.gets("Length 10, 60 breaks");
  });

  test("chokepoints speak of every start, and the offer opens a way for each", async () => {
    const user = await visit(sceneOf("S.G#S ***.* ***#S", { view: "choke" }));
    await user.sees("#detail", "none for 2 of the 3 starts");
    await user.press("Open a way");
    await user.sees("#detail", "would leave a start no route");
  });

  test("a base is sealed, unless it meets the edge", async () => {
    const user = await visit(
      sceneOf("S...... .##.##. .#...#. .#.G... .#...#. .#####. .......", { view: "seal" }),
    );
    await user.gets("No room for a seal");
    await user.page.getByRole("spinbutton", { name: "Radius of the base" }).fill("1");
    await user.gets("2 new walls to seal the base");
    await user.press("Build them");
    await user.gets("The base is sealed");
  });

  test("each contest problem has a sample, and an answer with its reason", async () => {
    const answers = {
      14442: 14,
      2206: 20,
      14923: 19,
      1261: 1,
      9376: 5,
      "leetcode-1293": 13,
      "leetcode-2290": 1,
    };
    const user = await visit();
    await user.pick("Contest");
    for (const { name } of problems()) {
      await user.page.selectOption("#problem", name);
      await user.gets(new RegExp(`^The answer is ${answers[name]}$`));
      await user.sees("#detail", /as \(row, column\)/);
    }
  });

  test("a contest input's cases, its errors, and its map to edit", async () => {
    const user = await visit(sceneOf(CELLAR, { view: "contest" }));
    await user.page.selectOption("#problem", "9376");
    await user.page.fill("#input", "1\n2 2\n$$\n<img src=x>");
    await user.sees("#detail", /line 4/);
    expect(await user.page.locator("aside img").count()).toBe(0);
    await user.page.fill("#input", "2\n2 2\n$$\n..\n3 4\n****\n#$$*\n****");
    await user.press("Case 2: 1");
    await user.gets("The answer is 1");
    await user.press("Edit this map");
    await user.gets("1 break to free 2 members");
  });
});
