import type { App } from "../app";
import { download, onClick } from "../dom";
import { Runner } from "../solver/runner";
import { dismiss, notify } from "./notice";

/** Saving the answer as SVG. Dismissing the notice cancels it. */
export function setUpPicture({ store, director }: App): void {
  const painter = new Runner("picture", {
    done(picture, { scene }) {
      dismiss();
      download(`gridbreach-${scene.view}.svg`, picture, "image/svg+xml");
    },
    failed: (message) => notify(`There is no picture to save. ${message}`, "error"),
  });
  onClick("save", () => {
    notify("Drawing the picture…", "lasting");
    // Answers repeat, so asking again draws what is on show.
    const { question, status } = director.answers;
    painter.run({ ...question, scene: store.scene, isQuick: status !== "done" });
  });
  onClick("notice-close", () => painter.cancel());
}
