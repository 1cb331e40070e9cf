/** Opening files and pasted text. It can be undone. */

import type { ReadOptions } from "gridbreach/maps";
import type { App } from "../app";
import { byId, html, isTyping, onClick, setText } from "../dom";
import { Runner } from "../solver/runner";
import type { Reading } from "../worker/read";
import { load } from "./new";
import { notify } from "./notice";

type Failure = Extract<Reading, { error: string }>;

/** A text box with more than this in it makes the page slow. */
const MAX_TEXT = 200_000;
const PASTED = "the pasted text";

export function setUpOpening(app: App): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const form = byId<HTMLFormElement>("open-form");
  const text = byId<HTMLTextAreaElement>("map-text");
  const picker = byId<HTMLInputElement>("map-files");
  let files: File[] = [];
  /** Why the last attempt failed, if it did. */
  let failure: Failure | undefined;

  function show(isReading: boolean): void {
    setText("open-submit", isReading ? "Reading…" : "Open the map");
    setText("chosen", files.map(({ name }) => name).join(", "));
    setText("files-label", failure?.missing ? `Add ${failure.missing}` : "Or choose files");
    byId("open-error").hidden = !failure;
    setText("open-error", failure?.error ?? "");
    offer(form, "layer", failure?.layers);
    offer(form, "level", failure?.levels);
  }

  /** No option outlives the map that it was meant for. */
  function clear(): void {
    [files, failure] = [[], undefined];
    form.reset();
    show(false);
  }

  function finish(reading: Reading): void {
    if ("patch" in reading) {
      clear();
      load(app, reading.patch);
      const { news, warnings } = reading;
      return notify([news, ...warnings].join("\n"), warnings.length > 0 ? "lasting" : "news");
    }
    failure = reading;
    if (!failure.missing) byId<HTMLDetailsElement>("reading").open = true;
    if (!dialog.open) dialog.showModal();
    show(false);
    byId("open-error").scrollIntoView({ block: "nearest" });
  }

  const reader = new Runner("read", { done: finish, failed: (error) => finish({ error }) });

  function read(): void {
    const { view, problem } = app.store.scene;
    show(true);
    reader.cancel();
    reader.run({
      files: files.length > 0 ? files : [new File([text.value], PASTED)],
      options: optionsOf(form),
      problem,
      isInput: view === "contest" && !dialog.open,
    });
  }

  /** New files replace the earlier ones and their options, unless they bring what those lacked. */
  function choose(given: File[]): void {
    const missing = failure?.missing?.split(/[/\\]/).pop();
    const isWanted = given.some(({ name }) => name === missing);
    if (failure && !isWanted) clear();
    const isNew = ({ name }: File): boolean => given.every((file) => file.name !== name);
    files = [...(isWanted ? files.filter(isNew) : []), ...given];
    if (files.length > 0 && !isWanted) text.value = "";
    else if (text.value !== "" && files.length === given.length)
      files.unshift(new File([text.value], PASTED));
    read();
  }

  /** What is dropped or pasted goes into the form, so that it is still there if it needs options. */
  function take(event: Event, data: DataTransfer | null): void {
    const pasted = data?.getData("text") ?? "";
    const given = [...(data?.files ?? [])];
    if (given.length === 0 && pasted.length > MAX_TEXT) given.push(new File([pasted], PASTED));
    if (given.length === 0 && (isTyping(event) || pasted === "")) return;
    event.preventDefault();
    if (!dialog.open || (failure && given.length === 0)) clear();
    if (given.length > 0) return choose(given);
    [files, text.value] = [[], pasted];
    read();
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  onClick("open", () => dialog.showModal());
  text.oninput = () => {
    if (files.length === 0) return;
    const typed = text.value;
    clear();
    text.value = typed;
  };
  picker.onchange = () => {
    const given = [...(picker.files ?? [])];
    // A picker reports only a change, so it is emptied for the same file to count again.
    picker.value = "";
    if (given.length > 0) choose(given);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    read();
  };
  dialog.onclose = () => {
    if (dialog.open) return;
    reader.cancel();
    if (files.length > 0 && !failure) clear();
    show(false);
  };
}

/** Lists a file's layers or levels under their field, and keeps the field to those that are ticked. */
function offer(
  form: HTMLFormElement,
  name: "layer" | "level",
  choices: readonly string[] = [],
): void {
  const [field, list] = [form.elements.namedItem(name) as HTMLInputElement, byId(`${name}-list`)];
  const type = name === "layer" ? "checkbox" : "radio";
  const onchange = (): void => {
    field.value = boxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join("\n");
  };
  const boxes: HTMLInputElement[] = choices.map((value) =>
    html("input", {
      type,
      name: list.id,
      value,
      onchange,
      checked: field.value.split("\n").includes(value),
    }),
  );
  list.replaceChildren(
    ...boxes.map((box) => html("label", { className: "check" }, box, box.value)),
  );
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
