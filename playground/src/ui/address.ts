/** Keeps the address bar on the current scene, so that a reload or a bookmark loses nothing. */

import type { App } from "../app";
import { copy, onClick } from "../dom";
import { Runner } from "../solver/runner";
import { fromLink, toLink } from "../state/link";
import type { Scene } from "../state/scene";
import { messageOf, number } from "../words";
import { dismiss, notify } from "./notice";

/** Firefox refuses an address above 1 MiB. */
const MAX_LENGTH = 1_000_000;
/** Many chat programs cut a message about here. */
const LONG = 2000;
/** Safari refuses to change the address more often than this for long. */
const GAP_MS = 330;
/** A larger map takes too long to compress on the page's own thread. A worker needs the network. */
const MAX_CELLS_ON_PAGE = 250_000;
const TOO_LARGE =
  "This map is too large for a link, so a reload would lose it. Use Save to keep it.";

export function setUpAddress({ store, stage }: App): void {
  /** The scene that was last written or read, and the same if the address holds it. */
  let written = store.scene;
  let kept: Scene | undefined = store.scene;
  let hasWarned = false;
  /** The links that are being unpacked. Until then the address must keep them. */
  let opening = 0;
  let isBusy = false;
  let isWanted = false;
  /** Counts the links opened, so that none is overwritten by what came before it. */
  let [opened, openedAtWrite] = [0, 0];
  let hasBadLink = false;

  const failed = (message: string, scene: Scene): void =>
    write(scene, "", `The address no longer keeps this map; use Save. ${message}`);
  const writer = new Runner("link", { done: (fragment, scene) => write(scene, fragment), failed });

  /** Writes at once, and during a run of edits after every gap. */
  function update(): void {
    const { scene } = store;
    if (isBusy || opening > 0 || (scene === written && !isWanted)) return;
    [isBusy, openedAtWrite] = [true, opened];
    if (scene.board.cells.length > MAX_CELLS_ON_PAGE) return writer.run(scene);
    toLink(scene).then(
      (fragment) => write(scene, fragment),
      (error) => failed(messageOf(error), scene),
    );
  }

  function write(scene: Scene, fragment: string, whyNot = TOO_LARGE): void {
    setTimeout(() => {
      isBusy = false;
      update();
    }, GAP_MS);
    if (openedAtWrite !== opened) return;
    const fits = fragment !== "" && fragment.length <= MAX_LENGTH;
    if (!fits && (isWanted || !hasWarned)) notify(whyNot, "error");
    hasWarned = !fits;
    history.replaceState(null, "", location.href.split("#")[0] + (fits ? fragment : ""));
    written = scene;
    kept = fits ? scene : undefined;
    if (!isWanted || (fits && scene !== store.scene)) return;
    isWanted = false;
    if (fits) void share();
  }

  async function share(): Promise<void> {
    const { href } = location;
    if (!(await copy(href))) return notify("The link is in the address bar: copy it from there.");
    const caution = ` It has ${number(href.length)} characters, and some apps cut long links.`;
    notify(`Link copied.${href.length > LONG ? caution : ""}`);
  }

  /** A link that fails stays in the address bar until the next edit. */
  async function read(): Promise<void> {
    const { hash } = location;
    // The first map needs no link to come back.
    if (store.scene !== first) kept = undefined;
    if (!hash) return;
    opened++;
    opening++;
    try {
      const scene = await fromLink(hash);
      if (hash !== location.hash) return;
      // The first map is nobody's work, so Undo does not go back to it.
      if (store.scene === first) store.reset((written = scene));
      else store.change(scene);
      written = kept = store.scene;
      stage.camera.fit();
      if (hasBadLink) dismiss();
      hasBadLink = false;
    } catch (error) {
      hasBadLink = true;
      notify(`This link cannot be opened. ${messageOf(error)}`, "error");
    } finally {
      opening--;
      update();
    }
  }

  const first = store.scene;
  store.watch(update);
  addEventListener("hashchange", read);
  // Compressing takes a moment, so the browser asks before it drops what the address lacks.
  addEventListener("beforeunload", (event) => store.scene !== kept && event.preventDefault());
  onClick("share", () => {
    isWanted = true;
    update();
  });
  void read();
}
