import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { command } from "../../js/test/support/native";
import { PRESETS, firstScene } from "../src/presets";
import type { Scene } from "../src/state/scene";
import { number } from "../src/words";
import { CELLAR, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

describe.skipIf(!hasBrowser)("files", () => {
  test("a map is pasted onto the page, and undo brings the old one back", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.page.evaluate(() => navigator.clipboard.writeText("grid = [[0,1,0],[0,0,0]]"));
    await user.page.press("#stage", "ControlOrMeta+V");
    await user.gets("Length 3, 0 breaks");
    await user.press("Undo");
    await user.gets("Length 14, 0 breaks");
  });

  test("a map of costs keeps them, or is refused if they are not whole", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.press("Open");
    await user.page.click("#reading summary");
    await user.page.selectOption("[name=format]", "costs");
    await user.page.fill("#map-text", "4,0.5,7");
    await user.press("Open the map");
    await user.page.getByText("only whole costs").waitFor();
    await user.page.fill("#map-text", "4,5,7");
    await user.press("Open the map");
    await user.gets("Length 12, 0 breaks");
  });

  test("a dropped file is a map, or in the contest view an input", async () => {
    const user = await visit(sceneOf(CELLAR));
    const drop = async (text: string) => {
      const dataTransfer = await user.page.evaluateHandle(
        (bytes) => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(bytes)], "saved.txt"));
          return data;
        },
        [...Buffer.from(`\ufeff${text}`, "utf16le")],
      );
      await user.page.dispatchEvent("#stage", "drop", { dataTransfer });
    };
    await drop("S...G\r\n");
    await user.gets("Length 4, 0 breaks");
    await user.pick("Contest");
    await drop("1 3 1\r\n010\r\n");
    await user.gets("The answer is 3");
  });

  test("a long paste is read without filling the text box", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.press("Open");
    await user.page.evaluate(() =>
      navigator.clipboard.writeText(`${".".repeat(500)}\n`.repeat(500)),
    );
    await user.page.press("#map-text", "ControlOrMeta+V");
    await user.gets("Length 998, 0 breaks");
    expect(await user.page.inputValue("#map-text")).toBe("");
  });

  test("a bad map gets its place and cause, loses nothing, and can be mended", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.press("Open");
    await user.page.fill("#map-text", "S....\n.<b>.\n....G");
    await user.press("Open the map");
    await user.sees("#open-error", /line 2, column 2[^]*\.<b>\./);
    await user.sees("#size", "5 × 7");
    await user.page.fill("[name=legend]", "<=wall\nb=solid\n>=2");
    await user.press("Open the map");
    await user.gets("Length 6, 0 breaks");
    expect([...(await user.scene()).board.cells.slice(5, 10)]).toEqual([0, 1, 255, 2, 0]);
  });

  test("a map that the playground cannot hold is refused", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.choose(["rock.txt", "***\n***"]);
    await user.sees("#open-error", "Every cell of the map is solid");
    const folder = await mkdtemp(join(tmpdir(), "gridbreach-map-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "huge.txt"), `${".".repeat(4097)}\n`.repeat(4096));
    await user.page.setInputFiles("#map-files", join(folder, "huge.txt"));
    await user.sees("#open-error", "4096 × 4097 cells");
  });

  test("a saved map gives the same answer in the command, and opens whole", async () => {
    const scene = { ...firstScene(), ...PRESETS.get("Two floors")(), moves: 8 as const, budget: 3 };
    scene.board.terrain.fill(4, 20, 90);
    const user = await visit(scene);
    const saved = await user.download("#save");
    const { length, breaks } = JSON.parse(command(["route", "-", "--json"], saved));
    await user.gets(`Length ${number(length)}, ${breaks} break`);
    await user.preset("Maze");
    await user.choose(["saved.json", saved]);
    await user.sees("#notice", "Opened saved.json");
    const sorted = ({ board, ...rest }: Scene) => ({
      ...rest,
      ...board,
      links: board.links.toSorted(),
      reach: 0,
    });
    expect(sorted(await user.scene())).toEqual(sorted(scene));
  });

  test("every view is saved as its own SVG", async () => {
    const user = await visit(sceneOf(CELLAR));
    const pictures = [];
    for (const tab of await user.page.locator("#views input").all()) {
      await tab.check();
      pictures.push(await user.download("#picture"));
    }
    for (const picture of pictures) expect(picture).toMatch(/<svg[^]*<\/svg>/);
    expect(pictures[0]).toContain("<title>Length 14, 0 breaks</title>");
    expect(new Set(pictures).size).toBe(8);
  });

  test("code is copied and downloaded", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.press("Code");
    await user.pick("Rust");
    await user.press("Copy");
    await user.sees("#code-note", "Copied");
    expect(await user.clipboard()).toContain("Query::new((0, 0), (0, 6)).budget(0)");
    expect(await user.download("#code-save")).toBe(await user.clipboard());
  });
});
