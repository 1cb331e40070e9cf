import { readFile } from "node:fs/promises";
import type { Browser, BrowserContextOptions, CDPSession, Page } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { launch } from "../../../js/test/support/browser";
import { Camera } from "../../src/canvas/camera";
import { fromLink, toLink } from "../../src/state/link";
import type { Scene } from "../../src/state/scene";

export { hasBrowser } from "../../../js/test/support/browser";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens the page on a scene or a fragment. The test fails on any error or outside request. */
export async function visit(start: Scene | string = "", options: BrowserContextOptions = {}) {
  browser ??= await launch();
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(90_000);
  const address = inject("address");
  const faults: string[] = [];
  context.on(
    "request",
    (request) => request.url().startsWith(address) || faults.push(request.url()),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    // One test goes offline on purpose.
    const isOffline = message.text().includes("ERR_INTERNET_DISCONNECTED");
    if (message.type() === "error" && !isOffline) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address + (typeof start === "string" ? start : await toLink(start)));
  const user = new User(page);
  if (typeof start !== "string")
    await user.sees(
      "#size",
      start.view === "contest" ? /×/ : `${start.board.rows} × ${start.board.cols}`,
    );
  return user;
}

class User {
  private session?: CDPSession;

  constructor(readonly page: Page) {}

  sees(selector: string, text: string | RegExp) {
    return expect.poll(() => this.page.innerText(selector)).toMatch(text);
  }

  /** Waits for a finished answer with this headline. */
  async gets(headline: string | RegExp) {
    const finished = () => this.page.locator("[data-status=done] #headline").allInnerTexts();
    await expect.poll(async () => (await finished()).join()).toMatch(headline);
  }

  press(name: string) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async preset(name: string) {
    await this.press("New");
    await this.press(name);
  }

  pick(name: string) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** The middle of a cell on the screen, while the map is fitted. */
  async pointAt(row: number, col: number) {
    const box = await this.page.locator("#stage").boundingBox();
    const [rows, cols] = (await this.page.innerText("#size")).split("×").map(Number);
    const camera = new Camera();
    camera.resize(box.width, box.height);
    camera.frame({ rows, cols });
    const { x, y } = camera.centreOf([row, col]);
    return { x: box.x + x, y: box.y + y };
  }

  async drag(from: [number, number], to = from) {
    const [a, b] = [await this.pointAt(...from), await this.pointAt(...to)];
    await this.page.mouse.move(a.x, a.y);
    await this.page.mouse.down();
    await this.page.mouse.move(b.x, b.y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** The colour of a layer in the middle of a cell, as red, green, blue and alpha. */
  async colourAt(layer: string, row: number, col: number) {
    return this.page.locator(`#layer-${layer}`).evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [across, down] = [x - left, y - top].map((place) => place * devicePixelRatio);
        return [...canvas.getContext("2d").getImageData(across, down, 1, 1).data];
      },
      await this.pointAt(row, col),
    );
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async link() {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.page.click("#share");
    await expect.poll(() => this.clipboard()).toMatch(/#v\d=/);
    return new URL(await this.clipboard()).hash;
  }

  async scene() {
    return fromLink(await this.link());
  }

  /** Chooses files in the Open dialog, each given as its name and its content. */
  async choose(...files: [name: string, content: string | Buffer][]) {
    if (!(await this.page.isVisible("#open-dialog"))) await this.press("Open");
    const mimeType = "application/octet-stream";
    const given = files.map(([name, content]) => ({
      name,
      mimeType,
      buffer: Buffer.from(content),
    }));
    await this.page.setInputFiles("#map-files", given);
  }

  async paste(selector: string, text: string) {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.page.press(selector, "ControlOrMeta+V");
  }

  /** Puts fingers down on cells, moves them there, or lifts them. */
  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...cells: [number, number][]) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = await Promise.all(cells.map((cell) => this.pointAt(...cell)));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async download(selector: string) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click(selector),
    ]);
    return readFile(await file.path(), "utf8");
  }
}
