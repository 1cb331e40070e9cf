/** Saving the map as a file, and the answer as SVG. Dismissing the notice cancels a picture. */

import type { App } from "../app";
import { download, onClick } from "../dom";
import { Runner } from "../solver/runner";
import { toFile } from "../state/file";
import { dismiss, notify } from "./notice";

export function setUpSaving({ store, director }: App): void {
  // This needs no worker, so that it works offline too.
  onClick("save", () => {
    const [{ scene }, { report, isCurrent }] = [store, director.answers];
    // A contest has its own map and budget, which come with its answer.
    const own = scene.view === "contest" ? isCurrent && report?.offer?.patch : {};
    if (!own) return notify("There is no map to save until the input is solved.", "error");
    const file = toFile({ ...scene, ...own });
    download("gridbreach-map.json", file, "application/json");
  });

  const painter = new Runner("picture", {
    done(picture, { scene }) {
      dismiss();
      download(`gridbreach-${scene.view}.svg`, picture, "image/svg+xml");
    },
    failed: (message) => notify(`There is no picture to save. ${message}`, "error"),
  });
  onClick("picture", () => {
    notify("Drawing the picture…", "lasting");
    // Answers repeat, so asking again draws what is on show.
    const { question, status, bound } = director.answers;
    const enough = status === "done" ? undefined : (bound?.breaks ?? Infinity);
    painter.run({ ...question, scene: store.scene, enough });
  });
  onClick("notice-close", () => painter.cancel());
}
