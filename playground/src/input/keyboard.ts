/** The keys. The help dialog lists them. */

import type { App } from "../app";
import { isTyping } from "../dom";
import type { MarkRef } from "../state/edits";
import { markNear, moveMark, toggleMember } from "../state/edits";
import type { Position } from "../state/scene";
import { MAX_BUDGET, contains, marksInUse } from "../state/scene";
import { TOOLS } from "../state/tools";
import { stroke, useTool } from "./actions";

const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function listenToKeys(app: App): void {
  const onStage = stageKeys(app);
  addEventListener("keydown", (event) => {
    if (isTyping(event) || document.querySelector("dialog[open]")) return;
    // AltGr, which some keyboards need for brackets, counts as Ctrl with Alt.
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    const wasUsed = isCommand
      ? undoKeys(app, event)
      : (event.target === app.stage.element && onStage(event)) || pageKeys(app, event);
    if (wasUsed) event.preventDefault();
  });
}

function undoKeys({ store }: App, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (key === "z" && !event.shiftKey) store.undo();
  else if (key === "z" || key === "y") store.redo();
  else return false;
  return true;
}

function pageKeys({ store, tools, director, stage }: App, { key, altKey }: KeyboardEvent): boolean {
  const tool = altKey ? undefined : TOOLS.find((tool) => tool.key === key.toLowerCase());
  const { budget } = store.scene;
  if (tool) tools.set({ tool: tool.id });
  else if (/^[1-9]$/.test(key) && !altKey) tools.set({ tool: "wall", hardness: Number(key) });
  else if (key === "[") store.change({ budget: Math.max(budget - 1, 0) }, "budget");
  else if (key === "]") store.change({ budget: Math.min(budget + 1, MAX_BUDGET) }, "budget");
  else if (key === "+" || key === "=") stage.camera.zoom(1.5);
  else if (key === "-") stage.camera.zoom(1 / 1.5);
  else if (key === "0") stage.camera.fit();
  else if (key === "Escape" && tools.anchor) tools.set({ anchor: undefined });
  else if (key === "Escape") director.stop();
  else return false;
  return true;
}

/** The keys that act at the cursor, while the map has the focus. */
function stageKeys(app: App): (event: KeyboardEvent) => boolean {
  const { store, tools, director, stage } = app;
  const { camera, element } = stage;
  /** The mark that is being carried, and the stroke that is being drawn. Each is one undo step. */
  let held: MarkRef | undefined;
  let gesture = {};
  addEventListener("keyup", ({ key }) => key === "Shift" && (gesture = {}));
  for (const type of ["blur", "pointerdown"])
    element.addEventListener(type, () => (held = undefined));

  function step(from: Position, [down, across]: Position, paints: boolean): void {
    // On a map seen from afar, a step covers several cells.
    const stride = Math.ceil(4 / camera.scale);
    const to: Position = [
      Math.min(Math.max(from[0] + down * stride, 0), camera.size.rows - 1),
      Math.min(Math.max(from[1] + across * stride, 0), camera.size.cols - 1),
    ];
    if (held) store.change(moveMark(store.scene, held, to), held);
    else if (paints) stroke(app, [from, to], gesture);
    else gesture = {};
    tools.set({ cursor: to });
    camera.reveal(to);
    if (tools.tool === "move") director.aim(to);
  }

  function act(at: Position): void {
    const { scene } = store;
    const mark = markNear(scene, [at[0] + 0.5, at[1] + 0.5], 0);
    const removes = mark?.mark === "members" && tools.tool === "erase";
    if (held) held = undefined;
    else if (removes) store.change(toggleMember(scene, at));
    else if (mark && tools.tool !== "member" && !tools.joinsCells) held = mark;
    else useTool(app, at);
    tools.set({ cursor: at });
  }

  return ({ key, shiftKey, altKey }) => {
    const { scene } = store;
    const arrow = ARROWS[key];
    if (altKey) return false;
    if (scene.view === "contest") {
      if (arrow) camera.pan(-40 * arrow[1], -40 * arrow[0]);
      return !!arrow;
    }
    const home = scene[marksInUse(scene)[0] ?? "starts"][0] ?? scene.starts[0];
    const at = tools.cursor && contains(scene.board, tools.cursor) ? tools.cursor : home;
    const end = key === "s" ? "starts" : key === "g" ? "goals" : undefined;
    if (arrow) step(at, arrow, shiftKey);
    else if (key === " " || key === "Enter") act(at);
    else if (end) store.change(moveMark(scene, { mark: end, index: 0 }, at));
    else return false;
    return true;
  };
}
