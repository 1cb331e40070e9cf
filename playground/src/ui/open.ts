/** Getting a map: presets, files, pasted text and blank boards. Each can be undone. */

import type { ReadOptions } from "gridbreach/maps";
import type { App } from "../app";
import { byId, isTyping, onClick, setText } from "../dom";
import { PRESETS } from "../presets";
import { blank } from "../presets/generated";
import { Runner } from "../solver/runner";
import type { Scene } from "../state/scene";
import { notify } from "./notice";

/** The files that a map may refer to, by their extensions in Tiled and LDtk. */
const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

/** A text box with more than this in it makes the page slow. */
const MAX_TEXT = 200_000;
/** Twice the largest input that a contest allows, as UTF-16. */
const MAX_CONTEST_BYTES = 8 * 2 ** 20;

export function setUpOpening({ store, stage }: App): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const form = byId<HTMLFormElement>("open-form");
  const text = byId<HTMLTextAreaElement>("map-text");
  const files = byId<HTMLInputElement>("map-files");

  function load(patch: Partial<Scene>): void {
    const { view } = store.scene;
    store.change({ view: view === "contest" ? "route" : view, ...patch });
    stage.camera.fit();
    dialog.close();
    stage.element.focus({ preventScroll: true, focusVisible: false });
  }

  function showState(isReading: boolean, error = ""): void {
    setText("open-submit", isReading ? "Reading…" : "Open the map");
    byId("open-error").hidden = !error;
    setText("open-error", error);
  }

  const reader = new Runner("read", {
    done({ level, warnings }) {
      showState(false);
      load(level);
      const opened = `Opened a map of ${level.board.rows} × ${level.board.cols}.`;
      notify([opened, ...warnings].join("\n"), warnings.length > 0 ? "lasting" : "news");
    },
    failed(message) {
      byId<HTMLDetailsElement>("reading").open = true;
      if (!dialog.open) dialog.showModal();
      showState(false, message);
      byId("open-error").scrollIntoView({ block: "nearest" });
    },
  });

  function read(): void {
    const chosen = [...(files.files ?? [])];
    const map =
      chosen.find(({ name }) => !COMPANION.test(name)) ?? chosen.at(0) ?? new Blob([text.value]);
    showState(true);
    reader.cancel();
    reader.run({
      map,
      companions: chosen.filter((file) => file !== map),
      options: optionsOf(form),
    });
  }

  /** What is dropped or pasted goes into the form, so that it is still there if it needs options. */
  function take(event: Event, data: DataTransfer | null): void {
    const pasted = data?.getData("text") ?? "";
    const given = [...(data?.files ?? [])];
    if (given.length === 0 && pasted.length > MAX_TEXT)
      given.push(new File([pasted], "pasted text"));
    if (given.length === 0 && (isTyping(event) || pasted === "")) return;
    event.preventDefault();
    if (store.scene.view === "contest" && !dialog.open)
      return takeInput(given[0] ?? new Blob([pasted]));
    if (!dialog.open) form.reset();
    const list = new DataTransfer();
    for (const file of given) list.items.add(file);
    files.files = list.files;
    text.value = given.length > 0 ? "" : pasted;
    read();
  }

  function takeInput(file: Blob): void {
    if (file.size > MAX_CONTEST_BYTES) {
      return notify(
        `A contest input may have ${MAX_CONTEST_BYTES / 2 ** 20} MiB at most.`,
        "error",
      );
    }
    // Unlike `file.text()`, this honours a byte-order mark.
    const decoder = new FileReader();
    decoder.onload = () => store.change({ input: String(decoder.result), caseIndex: 0 });
    decoder.onerror = () => notify(`The file cannot be read. ${decoder.error?.message}`, "error");
    decoder.readAsText(file);
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  onClick("open", () => dialog.showModal());
  text.oninput = () => (files.value = "");
  files.onchange = () => files.value && read();
  form.onsubmit = (event) => {
    event.preventDefault();
    read();
  };
  dialog.onclose = () => {
    if (dialog.open) return;
    reader.cancel();
    showState(false);
  };

  const blankForm = byId<HTMLFormElement>("blank-form");
  blankForm.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(blankForm);
    load(blank(Number(data.get("rows")), Number(data.get("cols"))));
  };

  const presets = byId<HTMLSelectElement>("presets");
  presets.append(...[...PRESETS.keys()].map((name) => new Option(name)));
  presets.onchange = () => {
    load(PRESETS.get(presets.value)?.() ?? {});
    presets.value = "";
  };
}

function optionsOf(form: HTMLFormElement): ReadOptions {
  const data = new FormData(form);
  const field = (name: string): string | undefined => String(data.get(name)) || undefined;
  const lines = (name: string): string[] | undefined => field(name)?.split(/\r?\n/).filter(Boolean);
  const whole = (name: string): number | undefined =>
    field(name) ? Number(field(name)) : undefined;
  return {
    format: field("format"),
    legend: lines("legend"),
    layer: lines("layer"),
    level: field("level"),
    skipLines: whole("skipLines"),
    cellSize: whole("cellSize"),
  };
}
