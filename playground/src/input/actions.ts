/** What a tool does to the scene, whether a pointer or a key is behind it. */

import type { App } from "../app";
import { placesOf } from "../state/chase";
import { join, paint, toggleMember } from "../state/edits";
import type { Move, Position } from "../state/scene";
import { canStand } from "../state/scene";

export function stroke({ store, tools, director }: App, line: Move, gesture?: unknown): void {
  const chase = director.answers.question?.chase;
  if (!tools.brush) return;
  store.change(paint(store.scene, line, tools.brush, chase && placesOf(chase)), gesture);
}

/** Uses the tool on one cell. One that joins cells takes two such calls. */
export function useTool(app: App, at: Position, gesture?: unknown): void {
  const { store, tools } = app;
  const { anchor } = tools;
  if (tools.tool === "member") store.change(toggleMember(store.scene, at), gesture);
  else if (!tools.joinsCells) stroke(app, [at, at], gesture);
  else if (!anchor) tools.set({ anchor: canStand(store.scene.board, at) ? at : undefined });
  else {
    store.change(join(store.scene, [anchor, at], tools.tool === "oneWay"), gesture);
    tools.set({ anchor: undefined });
  }
}
