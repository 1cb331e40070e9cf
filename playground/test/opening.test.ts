// Which of several files is the map, and what the form keeps from one to the next.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CELLAR, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

const tiled = (body: string) =>
  `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">${body}</map>`;
const layer = (name: string, tiles: string) =>
  `<layer name="${name}" width="3" height="1"><data encoding="csv">${tiles}</data></layer>`;
const linked = (path: string) =>
  tiled(`<tileset firstgid="1" source="${path}"/>${layer("Walls", "0,1,0")}`);
const LAYERED = tiled(layer("Near", "0,1,0") + layer("Far", "0,0,1"));
const TILESET = `<tileset name="rock" tilecount="1"><tile id="0">
  <properties><property name="hardness" type="int" value="4"/></properties></tile></tileset>`;
const JSON_TILESET = `{"type": "tileset", "tilecount": 1, "tiles": [
  {"id": 0, "properties": [{"name": "hardness", "type": "int", "value": 6}]}]}`;
const PNG = readFileSync(
  new URL("../../crates/gridbreach-cli/tests/release_0_1/white-black-red.png", import.meta.url),
);

const level = (identifier: string, intGridCsv: number[]) => ({
  identifier,
  layerInstances: [
    {
      __identifier: "Walls",
      __type: "IntGrid",
      __cWid: intGridCsv.length,
      __cHei: 1,
      __gridSize: 8,
      intGridCsv,
    },
  ],
});
const PROJECT = JSON.stringify({
  jsonVersion: "1.5.3",
  defs: {},
  levels: [level("Hall", [0, 0]), level("Crypt", [0, 0, 0, 0])],
});

describe.skipIf(!hasBrowser)("opening", () => {
  test("the map is told by its content from tilesets and images", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.choose(
      ["rock.png", PNG],
      ["rock.tsx", TILESET],
      ["a.tmx", linked("../sets/rock.tsx")],
    );
    await user.sees("#detail", "at least 4 breaks");
    await user.sees("#notice", "Opened a.tmx");
    await user.choose(["rock.json", JSON_TILESET], ["b.tmx", linked("rock.json")]);
    await user.sees("#detail", "at least 6 breaks");
    await user.choose(["notepad.txt", Buffer.from("\ufeffS.#\r\n..G\r\n", "utf16le")]);
    await user.gets("Length 3, 0 breaks");
    await user.choose(["rock.tsx", TILESET], ["rock.tsx", TILESET], ["a.tmx", linked("rock.tsx")]);
    await user.sees("#open-error", /Two files are called rock\.tsx/);
    await user.choose(["rock.png", PNG], ["rock.tsx", TILESET]);
    await user.sees("#open-error", "rock.tsx is a tileset");
  });

  test("a missing tileset is asked for, and can be added", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.choose(["a.tmx", linked("../sets/rock.tsx")]);
    await user.sees("#files-label", "Add ../sets/rock.tsx");
    await user.choose(["rock.tsx", TILESET]);
    await user.sees("#detail", "at least 4 breaks");
  });

  test("advice names the form's fields, and no option outlives its file", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.choose(["map.png", PNG]);
    await user.sees("#open-error", /rgb:ff0000=\w+ under Legend/);
    await user.page.fill("[name=legend]", "rgb:ff0000=wall");
    await user.page.fill("[name=cellSize]", "1");
    await user.press("Open the map");
    await user.sees("#size", "2 × 6");
    expect((await user.scene()).board.cells.join("")).toBe("001111001111");
    expect(await user.page.inputValue("#map-files")).toBe("");
    await user.choose(["map.png", PNG]);
    await user.sees("#open-error", "rgb:ff0000");
    await user.page.fill("[name=legend]", "#=open");
    await user.choose(["next.txt", "S#G"]);
    await user.gets("No route");
  });

  test("layers and levels are offered as lists, and pasting a name keeps the file", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.choose(["a.tmx", LAYERED]);
    await user.page.getByRole("checkbox", { name: "Far" }).check();
    await user.press("Open the map");
    await user.gets("Length 1, 0 breaks");
    await user.choose(["world.ldtk", PROJECT]);
    await user.pick("Hall");
    expect(await user.page.inputValue("[name=level]")).toBe("Hall");
    await user.page.fill("[name=level]", "");
    await user.paste("[name=level]", "Crypt");
    await user.press("Open the map");
    await user.gets("Length 3, 0 breaks");
  });

  test("a contest's input goes to Contest, with its problem", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.paste("#stage", "3 1\n010\n");
    await user.gets("The answer is 1");
    await user.sees("#notice", "problem 1261");
    await user.pick("Route");
    await user.choose(["input.txt", "1 3 1\n010\n"]);
    await user.gets("The answer is 3");
    expect(await user.page.inputValue("#problem")).toBe("14442");
    const saved = await user.download("#save");
    expect(JSON.parse(saved)).toMatchObject({ cells: [[0, 1, 0]], budget: 1, moves: 4 });
    await user.paste("#stage", saved);
    await user.gets("Length 2, 1 break");
  });
});
