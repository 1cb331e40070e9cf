import { describe, expect, test } from "vitest";
import { PRESETS, firstScene } from "../src/presets";
import { advance, afterEdit, startChase } from "../src/state/chase";
import { moveMark, paint, toggleMember } from "../src/state/edits";
import { fromLink, toLink } from "../src/state/link";
import { SOLID, emptyBoard } from "../src/state/scene";
import { Store } from "../src/state/store";
import { CELLAR, cellAt, sceneOf } from "./support/scenes";

const WALL = { cell: 1, size: 1 };

describe("edits", () => {
  test("a stroke in any direction joins its ends by the sides of cells", () => {
    const scene = sceneOf("SG", { board: emptyBoard(11, 11), view: "contest" });
    for (let row = 0; row < 11; row++) {
      for (let col = 0; col < 11; col++) {
        const painted = {
          ...scene,
          ...paint(
            scene,
            [
              [5, 5],
              [row, col],
            ],
            WALL,
          ),
        };
        const count = painted.board.cells.filter(Boolean).length;
        expect([cellAt(painted, 5, 5), cellAt(painted, row, col)]).toEqual([1, 1]);
        expect(count).toBe(Math.abs(row - 5) + Math.abs(col - 5) + 1);
      }
    }
  });

  test("a brush stops at the edge, and buries no mark", () => {
    const scene = sceneOf("S.$ ..G ...");
    const { board } = paint(
      scene,
      [
        [0, 1],
        [0, 9],
      ],
      { cell: SOLID, size: 3 },
    );
    expect([...board.cells]).toEqual([0, SOLID, 0, SOLID, SOLID, 0, 0, 0, 0]);
    expect(scene.board.cells.some(Boolean)).toBe(false);
  });

  test("marks keep off solid cells and on the map", () => {
    const scene = sceneOf("S*G");
    const start = { mark: "starts", index: 0 } as const;
    expect(moveMark(scene, start, [0, 1])).toEqual({});
    expect(moveMark(scene, start, [0, 3])).toEqual({});
    expect(toggleMember(scene, [0, 1])).toEqual({});
  });
});

describe("undo", () => {
  test("takes back a gesture at once, and skips what changed nothing", () => {
    const store = new Store(sceneOf(CELLAR));
    store.change({ budget: 1 }, "slider");
    store.change({ budget: 2 }, "slider");
    store.change({ budget: 2 });
    store.show("range");
    store.undo();
    expect([store.scene.budget, store.canUndo]).toEqual([0, false]);
    store.redo();
    expect([store.scene.budget, store.scene.view, store.canRedo]).toEqual([2, "range", false]);
  });

  test("forgets the oldest steps of a huge map", () => {
    const store = new Store(sceneOf("SG", { board: emptyBoard(4096, 4096) }));
    for (let row = 1; row <= 20; row++)
      store.change(
        paint(
          store.scene,
          [
            [row, 0],
            [row, 0],
          ],
          WALL,
        ),
      );
    let steps = 0;
    for (; store.canUndo; steps++) store.undo();
    expect(steps).toBe(15);
  });
});

describe("a chase", () => {
  const scene = sceneOf("$2S.G $.... $....", { view: "chase", budget: 4 });

  test("charges a wall once", () => {
    let chase = startChase(scene);
    expect(chase.monsters.map(({ charges }) => charges)).toEqual([4, 2, 0]);
    chase = advance(chase, scene, [
      [0, 1],
      [1, 1],
      [1, 0],
    ]);
    chase = advance(chase, scene, [
      [0, 2],
      [0, 1],
      [1, 0],
    ]);
    expect(chase.monsters.map(({ charges }) => charges)).toEqual([2, 2, 0]);
    expect(chase.broken).toEqual([[0, 1]]);
    expect(
      advance(chase, scene, [
        [0, 2],
        [0, 1],
        [1, 0],
      ]),
    ).toBe(chase);
  });

  test("goes on after a stroke, unless that buries a monster", () => {
    const chase = advance(startChase(scene), scene, [
      [0, 1],
      [1, 1],
      [2, 0],
    ]);
    const after = (at, cell) =>
      afterEdit(chase, scene, { ...scene, ...paint(scene, [at, at], { ...WALL, cell }) });
    expect(after([2, 4], 1)).toEqual(chase);
    expect(after([0, 1], 5).broken).toEqual([[0, 1]]);
    expect(after([0, 4], 1)).toEqual(chase);
    expect(after([1, 1], SOLID)).toEqual(startChase(scene));
  });
});

test.each([...PRESETS.keys()])(
  "the preset %s is a valid scene that survives a link",
  async (name) => {
    const { board, ...rest } = { ...firstScene(), ...PRESETS.get(name)() };
    const { board: read, ...restRead } = await fromLink(await toLink({ board, ...rest }));
    expect(restRead).toEqual(rest);
    expect(
      Buffer.compare(read.cells, board.cells) || Buffer.compare(read.terrain, board.terrain),
    ).toBe(0);
  },
);
