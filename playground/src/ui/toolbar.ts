/** The bars above and below the map. */

import type { App } from "../app";
import { byId, html, onClick, setText } from "../dom";
import type { Board, Position } from "../state/scene";
import { OPEN, SOLID, contains, indexOf, marksInUse } from "../state/scene";
import { TOOLS } from "../state/tools";
import { place } from "../words";
import { radios, stepper } from "./controls";
import { icon } from "./icons";

export function setUpToolbar({ store, tools, director, stage }: App): void {
  const showTool = radios(
    byId("tools"),
    TOOLS.map(({ id, name, key }) => ({
      value: id,
      content: [icon(id), html("span", {}, name)],
      title: `${name} (${key.toUpperCase()})`,
    })),
    (tool) => tools.set({ tool }),
  );
  const [hardness, cost, size] = [html("div"), html("div"), html("div")];
  byId("brush").append(hardness, cost, size);
  const showHardness = stepper(hardness, "Hardness", [1, 254], (hardness) =>
    tools.set({ hardness }),
  );
  const showCost = stepper(cost, "Cost", [2, 255], (cost) => tools.set({ cost }));
  const showSize = stepper(size, "Size", [1, 40], (size) => tools.set({ size }));

  onClick("undo", () => store.undo());
  onClick("redo", () => store.redo());
  onClick("zoom-in", () => stage.camera.zoom(1.5));
  onClick("zoom-out", () => stage.camera.zoom(1 / 1.5));
  onClick("fit", () => stage.camera.fit());

  let { tool: lastTool } = tools;
  tools.watch(() => {
    showTool(tools.tool);
    showHardness(tools.hardness);
    showCost(tools.cost);
    showSize(tools.size);
    hardness.hidden = tools.tool !== "wall";
    cost.hidden = tools.tool !== "terrain";
    size.hidden = !tools.brush;
    if (tools.tool === "member" && lastTool !== "member" && !showsMembers()) {
      // Members would be placed unseen, so turn to a view that shows them.
      store.show("group");
      if (!showsMembers()) store.change({ job: "connect" });
    }
    lastTool = tools.tool;
  });

  let wasChase = false;
  store.watch(() => {
    // In a chase a finger should lead the monsters, not paint.
    const isChase = store.scene.view === "chase";
    if (isChase !== wasChase && tools.tool === (isChase ? "wall" : "move")) {
      tools.set({ tool: isChase ? "move" : "wall" });
    }
    wasChase = isChase;
    byId<HTMLButtonElement>("undo").disabled = !store.canUndo;
    byId<HTMLButtonElement>("redo").disabled = !store.canRedo;
    if (tools.tool === "member" && !showsMembers()) tools.set({ tool: "wall" });
  });

  for (const source of [tools, director.answers]) source.watch(showStatus);

  function showsMembers(): boolean {
    return marksInUse(store.scene).includes("members");
  }

  function showStatus(): void {
    const board = stage.level?.board;
    setText("size", board ? `${board.rows} × ${board.cols}` : "");
    // A contest's explanation counts positions in its own way.
    const at = store.scene.view === "contest" ? undefined : tools.cursor;
    const isNew = store.scene.view === "route" && !store.canUndo;
    const ends = tools.anchor ? "Now pick the other end" : "Pick two cells, or drag between them";
    const advice = tools.joinsCells ? ends : isNew ? "Draw walls, or drag S and G" : "";
    setText("cell", board && at && !tools.anchor ? describeCell(board, at) : advice);
  }
}

function describeCell(board: Board, at: Position): string {
  if (!contains(board, at)) return "";
  const [cell, cost] = [board.cells[indexOf(board, at)], board.terrain[indexOf(board, at)]];
  const kind = cell === OPEN ? "open" : cell === SOLID ? "solid" : `wall of hardness ${cell}`;
  return `${place(at)} ${kind}${cost > 1 ? `, terrain ${cost}` : ""}`;
}
