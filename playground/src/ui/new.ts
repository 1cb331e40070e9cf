/** Starting from a blank map or a preset. Each can be undone. */

import type { App } from "../app";
import { byId, html, onClick } from "../dom";
import { PRESETS } from "../presets";
import { blank } from "../presets/generated";
import type { Scene } from "../state/scene";

/** Shows another map, and hands it the keys. */
export function load({ store, tools, stage }: App, patch: Partial<Scene>): void {
  const { view } = store.scene;
  tools.set({ anchor: undefined });
  store.change({ view: view === "contest" ? "route" : view, ...patch });
  stage.camera.fit();
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  stage.element.focus({ preventScroll: true, focusVisible: false });
}

export function setUpNewMaps(app: App): void {
  onClick("new", () => byId<HTMLDialogElement>("new-dialog").showModal());
  const form = byId<HTMLFormElement>("blank-form");
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    load(app, blank(Number(data.get("rows")), Number(data.get("cols"))));
  };
  for (const [name, preset] of PRESETS) {
    byId("presets").append(html("button", { onclick: () => load(app, preset()) }, name));
  }
}
