import { describe, expect, test } from "vitest";
import { emptyBoard } from "../src/state/scene";
import { CELLAR, cellAt, sceneOf } from "./support/scenes";
import { PHONE, hasBrowser, visit } from "./support/visit";

describe.skipIf(!hasBrowser)("drawing", () => {
  test("a stroke is solved before it ends, and is undone as one", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.gets("Length 14, 0 breaks");
    await expect.poll(() => user.colourAt("answer", 4, 3)).toEqual([0, 103, 177, 255]);
    const [from, to] = [await user.pointAt(4, 2), await user.pointAt(4, 4)];
    await user.page.mouse.move(from.x, from.y);
    await user.page.mouse.down();
    await user.page.mouse.move(to.x, to.y, { steps: 4 });
    await user.gets("No route with 0 breaks");
    await user.page.mouse.up();
    await user.press("Undo");
    await user.gets("Length 14, 0 breaks");
    await user.page.keyboard.press("Control+Shift+Z");
    await user.gets("No route with 0 breaks");
  });

  test("each brush paints its kind of cell", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.page.getByRole("spinbutton", { name: "Hardness" }).fill("40");
    await user.drag([1, 0]);
    await user.pick("Solid");
    await user.drag([1, 1]);
    await user.pick("Terrain");
    await user.press("Raise cost");
    await user.drag([1, 2]);
    await user.pick("Erase");
    await user.press("Raise size");
    await user.drag([0, 3]);
    const scene = await user.scene();
    expect([...scene.board.cells.slice(0, 11)]).toEqual([0, 0, 0, 0, 0, 0, 0, 40, 255, 0, 0]);
    expect(scene.board.terrain[9]).toBe(4);
  });

  test("ends and members are dragged, and members come and go", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.drag([0, 6], [2, 1]);
    await user.gets("Length 3, 0 breaks");
    await user.pick("Member");
    await user.gets("join 2 members");
    await user.drag([4, 0], [3, 1]);
    await user.drag([4, 6]);
    await user.drag([1, 5]);
    expect((await user.scene()).members).toEqual([
      [3, 1],
      [1, 5],
    ]);
  });

  test("the keyboard alone paints, carries a mark and sets the budget", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.page.focus("#stage");
    const keys =
      "Space ArrowDown Space ArrowRight 2 Space ArrowDown x Shift+ArrowDown ArrowRight g ]";
    for (const key of keys.split(" ")) await user.page.keyboard.press(key);
    await user.sees("#cell", "(3, 2) open");
    const scene = await user.scene();
    expect(scene).toMatchObject({ starts: [[1, 0]], goals: [[3, 2]], budget: 1 });
    expect([1, 2, 3].map((row) => cellAt(scene, row, 1))).toEqual([2, 255, 255]);
  });

  test("the wheel zooms about the pointer, and the right button pans", async () => {
    const user = await visit();
    const { mouse } = user.page;
    const [here, there] = [await user.pointAt(10, 10), await user.pointAt(10, 16)];
    await mouse.move(here.x, here.y);
    await mouse.wheel(0, -182);
    await mouse.move(there.x, there.y);
    await user.sees("#cell", "(10, 14)");
    await mouse.down({ button: "right" });
    await mouse.move(here.x, here.y);
    await mouse.up({ button: "right" });
    await user.sees("#cell", "(10, 14)");
    await user.press("Fit the map");
    await mouse.move(here.x, here.y);
    await user.sees("#cell", "(10, 10)");
    expect(await user.page.isDisabled("#undo")).toBe(true);
  });

  test("on a phone one finger paints, and two zoom without painting", async () => {
    const user = await visit(sceneOf(CELLAR), PHONE);
    const touch = user.touch.bind(user);
    await touch("touchStart", [4, 2]);
    await touch("touchMove", [4, 4]);
    await touch("touchEnd");
    await user.gets("No route");
    const painted = await user.scene();
    await user.press("Undo");

    await touch("touchStart", [2, 2]);
    await touch("touchStart", [2, 2], [2, 4]);
    await touch("touchMove", [2, 1], [2, 5]);
    await touch("touchEnd");
    // The start has left its place on the screen.
    await expect.poll(() => user.colourAt("marks", 0, 0)).toEqual([0, 0, 0, 0]);
    await user.press("Redo");
    expect(await user.scene()).toEqual(painted);
  });

  test("a tap beside a mark is for the cell under it", async () => {
    const scene = sceneOf("SG", { board: emptyBoard(30, 30), starts: [[9, 9]] });
    const user = await visit(scene, PHONE);
    await user.touch("touchStart", [9, 10]);
    await user.touch("touchEnd");
    expect(cellAt(await user.scene(), 9, 10)).toBe(1);
    await user.pick("Member");
    for (const col of [20, 21]) {
      await user.touch("touchStart", [9, col]);
      await user.touch("touchEnd");
    }
    expect((await user.scene()).members).toEqual([
      [9, 20],
      [9, 21],
    ]);
  });

  test("terrain and walls leave each other alone, and the eraser takes both", async () => {
    const user = await visit(sceneOf("S~#.G"));
    await user.drag([0, 1]);
    await user.pick("Terrain");
    await user.drag([0, 2], [0, 3]);
    const { board } = await user.scene();
    expect([board.cells.join(""), board.terrain.join("")]).toEqual(["01100", "13331"]);
    await user.pick("Erase");
    await user.drag([0, 1], [0, 3]);
    await user.gets("Length 4, 0 breaks");
  });

  test("each stroke of the keyboard is undone on its own", async () => {
    const user = await visit(sceneOf("S...G"));
    await user.page.focus("#stage");
    for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Control+Z"]) {
      await user.page.keyboard.press(key);
    }
    expect((await user.scene()).board.cells.join("")).toBe("01000");
  });

  test("stairs and one-way moves are drawn, followed and erased", async () => {
    const user = await visit(sceneOf("S.*..G"));
    await user.pick("Stairs");
    await user.drag([0, 1], [0, 3]);
    await user.gets("Length 4, 0 breaks");
    await user.pick("One-way");
    await user.drag([0, 5]);
    await user.drag([0, 4]);
    await user.gets("Sealed off");
    await user.drag([0, 0], [0, 5]);
    await user.gets("Length 1, 0 breaks");
    const { board } = await user.scene();
    expect([board.links.length, board.forbidden]).toEqual([
      3,
      [
        [
          [0, 4],
          [0, 5],
        ],
      ],
    ]);
    await user.pick("Chokepoints");
    await user.sees("#detail", "Erase the one-way ones first");
    await user.pick("Erase");
    await user.drag([0, 3], [0, 5]);
    expect((await user.scene()).board).toMatchObject({ links: [], forbidden: [] });
  });

  test("a blank map of any size is under New, and its thinnest wall shows", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.page.press("#new", "ArrowDown");
    await user.sees("#size", "5 × 7");
    await user.press("New");
    for (const name of ["rows", "cols"]) await user.page.fill(`[name=${name}]`, "3000");
    await user.press("Create");
    await user.sees("#size", "3000 × 3000");
    const darkest = async (row: number) => {
      const near = [-4, 0, 4].map((step) => user.colourAt("ground", row + step, 1500));
      return Math.min(...(await Promise.all(near)).map(([red]) => red));
    };
    for (const row of [1001, 1202, 1403]) {
      await user.drag([row, 1400], [row, 1600]);
      await expect.poll(() => darkest(row)).toBeLessThan(225);
    }
  });

  test("on a phone's side, the first screen has the map, the tools and the answer", async () => {
    const user = await visit("", { ...PHONE, viewport: { width: 740, height: 340 } });
    await user.gets(/^Length/);
    for (const id of ["#stage", "#tools", "#headline"]) {
      const { y, height } = await user.page.locator(id).boundingBox();
      expect(y + height, id).toBeLessThanOrEqual(340);
    }
  });

  test.each([320, 390, 900, 970])("no view is wider than a screen of %i pixels", async (width) => {
    const user = await visit("", { viewport: { width, height: 800 } });
    for (const tab of await user.page.locator("#views input").all()) {
      await tab.check();
      expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test("the map follows the colour scheme", async () => {
    const user = await visit(sceneOf(CELLAR));
    const red = async () => (await user.colourAt("ground", 1, 1))[0];
    await expect.poll(red).toBeGreaterThan(200);
    await user.page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(red).toBeLessThan(50);
  });
});
