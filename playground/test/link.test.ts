import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fromLink, toLink } from "../src/state/link";
import { CELLAR, sceneOf } from "./support/scenes";
import { hasBrowser, visit } from "./support/visit";

// Every later release must open these links. Never regenerate them.
const FORMAT_1 =
  "#v1=eJw9jUEOgjAQRYtxxSmarlmUatR4A88ALNoyQQy0pBQwMZ5dZ8DYTV_f7595ieCXUVy5yriwviM8Io5Rh0iPopAZl1WFrvG6-6vDqnroDYRN5vQv43Rv4dzCgglumCIIFGaqG4i_Zb2fgYoX5ADa3pHPyA9vqASj1cPaGoI3HfQklZInUq0bJpojcq5KJ2XpyFo9ws3V8MREvlO2Y4x9UpYk-wRP-gXS6T1d";
const FORMAT_2 =
  "#v2=eJw9jkFuwjAQRR3UVU6BZj2qHFOgyg16hpCFHQ_U4NiRnQAS4ux0EqHO6s_787_mASneMtQKoYuexReCd-HCqmkaibLFpsJNi-pz27YIx5iMs5bC21fsS_ZnL486jUtwzjE4Re3f-2bee-oNpYVU_83Mr45uUEMm7QHBTPZE4_JSH6_E598IiXT3C_WelbZuYlghnKPhGOVOD8TBIUXjqWeklNwxcGGYuAiqtToEKQ-BWacz_QRLd6jlsxQrIcSrFEXxUfCUf68jTKo";

const FIELDS = {
  starts: [[0, 0]],
  goals: [[0, 3]],
  members: [
    [1, 0],
    [1, 3],
  ],
  view: "route",
  budget: 2,
  moves: 8,
  reach: 7,
  job: "escape",
  problem: "2206",
  input: "1 2\n00\n",
  caseIndex: 0,
};
const CELLS = [0, 2, 0, 0, 0, 255, 10, 0];
const TERRAIN = [1, 1, 4, 1, 1, 1, 1, 10];

function linkOf(changes, body = Buffer.from([...CELLS, ...TERRAIN])) {
  const header = JSON.stringify({ rows: 2, cols: 4, ...FIELDS, ...changes });
  return `#v1=${deflateSync(Buffer.concat([Buffer.from(`${header}\n`), body])).toString("base64url")}`;
}

test("links of formats 1 and 2 open whole", async () => {
  const board = {
    rows: 2,
    cols: 4,
    cells: Uint8Array.from(CELLS),
    terrain: Uint8Array.from(TERRAIN),
    links: [],
    forbidden: [],
  };
  const scene = await fromLink(FORMAT_1);
  expect(scene).toEqual({ board, ...FIELDS, radius: 3 });
  expect(await toLink(scene)).toMatch(/^#v1=/);
  const moves = {
    links: [[[0, 0], [1, 3], 2.5]],
    forbidden: [
      [
        [0, 2],
        [0, 3],
      ],
    ],
  };
  const linked = await fromLink(FORMAT_2);
  expect(linked).toEqual({ board: { ...board, ...moves }, ...FIELDS, view: "seal", radius: 1 });
  expect(await toLink(linked)).toMatch(/^#v2=/);
});

test("a link that is cut anywhere is refused", async () => {
  for (let length = 4; length < FORMAT_1.length; length++) {
    await expect(fromLink(FORMAT_1.slice(0, length))).rejects.toThrow("cut short or damaged");
  }
});

test.each([
  ["not a playground link", () => "#section"],
  ["format 3", () => "#v3=abc"],
  ['"links"', () => linkOf({ links: [[[0, 0], [2, 0], 1]] }).replace("v1", "v2")],
  [
    '"forbidden"',
    () =>
      linkOf({
        links: [],
        forbidden: [
          [
            [0, 0],
            [1, 1],
          ],
        ],
      }).replace("v1", "v2"),
  ],
  ["damaged", () => "#v1=%%%"],
  ["2 × 5 cells", () => linkOf({ cols: 5 })],
  ["2 × 4 cells", () => linkOf({}, Buffer.alloc(16))],
  ['"starts"', () => linkOf({ starts: [] })],
  ['"goals"', () => linkOf({ goals: [[2, 0]] })],
  ['"members"', () => linkOf({ members: [[1, 1]] })],
  ['"view"', () => linkOf({ view: "constructor" })],
  ['"budget"', () => linkOf({ budget: -1 })],
  ['"input"', () => linkOf({ input: undefined })],
  ["more than the playground can open", () => linkOf({}, Buffer.alloc(2 ** 27))],
])("a bad link is refused with %s", async (message, link) => {
  await expect(fromLink(link())).rejects.toThrow(message);
});

describe.skipIf(!hasBrowser)("in a browser", () => {
  test("the stored link is solved", async () => {
    const user = await visit(FORMAT_1);
    await user.gets("Length 6, 2 breaks");
  });

  test("the address follows edits, so a reload loses nothing", async () => {
    const user = await visit(sceneOf(CELLAR));
    const before = user.page.url();
    await user.drag([4, 3]);
    await user.gets("No route");
    await expect.poll(() => user.page.url()).not.toBe(before);
    await user.page.reload();
    await user.gets("No route");
  });

  test("a map that no link can hold says so, and leaves no outdated link behind", async () => {
    const user = await visit(FORMAT_1);
    const digits = createHash("shake128", { outputLength: 1500 * 1500 })
      .digest()
      .map((byte) => 48 + (byte % 10));
    const buffer = Buffer.from(
      Buffer.from(digits)
        .toString()
        .replace(/.{1500}/g, "$&\n"),
    );
    await user.pick("Range");
    await user.page.setInputFiles("#map-files", {
      name: "noise.txt",
      mimeType: "text/plain",
      buffer,
    });
    await user.sees("#size", "1500 × 1500");
    await user.sees("#notice", "too large for a link");
    expect(await user.page.evaluate(() => location.hash)).toBe("");
  });

  test("a bad link gets a message, and the map stays", async () => {
    const scene = sceneOf(CELLAR);
    const user = await visit(scene);
    await user.page.evaluate((hash) => (location.hash = hash), FORMAT_1.slice(0, -9));
    await user.sees("#notice", "cut short or damaged");
    const leave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    expect(await user.page.evaluate(leave), "it may leave without asking").toBe(false);
    expect(await user.scene()).toEqual(scene);
  });

  test("a good link takes that message away, and has nothing to undo", async () => {
    const user = await visit("#v1=abc");
    await user.sees("#notice", "cannot be opened");
    await user.page.evaluate((hash) => (location.hash = hash), FORMAT_1);
    await user.gets("Length 6, 2 breaks");
    expect([await user.page.isVisible("#notice"), await user.page.isEnabled("#undo")]).toEqual([
      false,
      false,
    ]);
  });

  test("an edit while a link is opening does not overwrite it", async () => {
    const user = await visit();
    await user.page.evaluate((hash) => {
      addEventListener("hashchange", () =>
        dispatchEvent(new KeyboardEvent("keydown", { key: "]" })),
      );
      location.hash = hash;
    }, FORMAT_1);
    await user.gets("Length 6, 2 breaks");
    expect(new URL(user.page.url()).hash).toBe(FORMAT_1);
  });

  test("the address follows edits that never pause, even offline", async () => {
    const user = await visit(sceneOf(CELLAR));
    await user.sees("#chart-note", "What each break buys");
    await user.page.context().setOffline(true);
    await user.page.evaluate(() =>
      setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { key: "]" })), 50),
    );
    const budget = async () => (await fromLink(new URL(user.page.url()).hash)).budget;
    await expect.poll(budget).toBeGreaterThan(10);
  });

  test("the browser is told to ask before it drops an edit that the address lacks", async () => {
    const user = await visit(sceneOf(CELLAR));
    const wouldAsk = (key: string) =>
      user.page.evaluate((key) => {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
      }, key);
    expect(await wouldAsk("]")).toBe(true);
    await expect.poll(() => wouldAsk("Shift")).toBe(false);
  });
});
