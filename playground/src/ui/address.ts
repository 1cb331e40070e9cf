/** Keeps the address bar on the current scene, so that a reload or a bookmark loses nothing. */

import type { App } from "../app";
import { copy, onClick } from "../dom";
import { Runner } from "../solver/runner";
import { fromLink } from "../state/link";
import type { Scene } from "../state/scene";
import { messageOf, number } from "../words";
import { notify } from "./notice";

/** Firefox refuses an address above 1 MiB. */
const MAX_LENGTH = 1_000_000;
/** Many chat programs cut a message about here. */
const LONG = 2000;
const QUIET_MS = 400;

export function setUpAddress({ store, stage }: App): void {
  const opening = store.scene;
  let timer: number | undefined;
  /** The scene that the address stands for. */
  let written: Scene | undefined;
  let isWanted = false;

  // Compressing a large map takes too long for the page's own thread.
  const writer = new Runner("link", {
    done: (fragment, scene) => write(scene, fragment.length <= MAX_LENGTH ? fragment : ""),
    failed(message, scene) {
      isWanted = false;
      write(scene, "");
      notify(`The address no longer keeps this map. ${message}`, "error");
    },
  });

  function write(scene: Scene, fragment: string): void {
    if (scene !== store.scene) return;
    written = scene;
    history.replaceState(null, "", location.href.split("#")[0] + fragment);
    if (isWanted) void share();
  }

  async function share(): Promise<void> {
    isWanted = written !== store.scene;
    if (isWanted) return writer.run(store.scene);
    const { href, hash } = location;
    if (!hash) return notify("This map is too large for a link. Use Code to keep it.", "error");
    if (!(await copy(href))) return notify("The link is in the address bar: copy it from there.");
    const caution = ` It has ${number(href.length)} characters, and some apps cut long links.`;
    notify(`Link copied.${href.length > LONG ? caution : ""}`);
  }

  /** A link that fails stays in the address bar until the next edit. */
  async function read(): Promise<void> {
    const { hash } = location;
    written = undefined;
    if (!hash) return;
    clearTimeout(timer);
    writer.cancel();
    try {
      const scene = await fromLink(hash);
      if (hash !== location.hash) return;
      store.change(scene);
      written = store.scene;
      stage.camera.fit();
    } catch (error) {
      notify(`This link cannot be opened. ${messageOf(error)}`, "error");
    }
  }

  store.watch(() => {
    clearTimeout(timer);
    if (store.scene === opening && !written) return;
    timer = window.setTimeout(() => store.scene !== written && writer.run(store.scene), QUIET_MS);
  });
  addEventListener("hashchange", read);
  onClick("share", share);
  void read();
}
