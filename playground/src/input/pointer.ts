/** Mouse, pen and touch on the stage. */

import type { App } from "../app";
import type { Point } from "../canvas/camera";
import type { MarkRef } from "../state/edits";
import { markNear, moveMark, toggleMember } from "../state/edits";
import { contains, samePosition } from "../state/scene";
import { stroke, useTool } from "./actions";

/** What one pointer does from its press to its release. */
interface Drag {
  move(from: Point, to: Point): void;
  end?(): void;
}

/** How far from a mark's centre, in pixels, a press still grabs it. */
const GRAB = { mouse: 9, touch: 18 };

/** A cell of fewer pixels cannot be aimed at. */
const SMALLEST_TARGET = 6;

export function listenToPointers(app: App): void {
  const { store, tools, director, stage } = app;
  const { element, camera } = stage;
  const pressed = new Map<number, Point>();
  let drag: Drag | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const markUnder = (event: PointerEvent): MarkRef | undefined => {
    const radius = GRAB[event.pointerType === "touch" ? "touch" : "mouse"] / camera.scale;
    return markNear(store.scene, camera.placeAt(pointOf(event)), Math.max(radius, 0.5));
  };

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (pressed.size === 1) {
      drag =
        event.button === 0
          ? press(app, pointOf(event), markUnder(event), event.pointerType)
          : panning(app);
    } else if (drag) {
      // A second finger makes a pinch, so the first one was not meant to paint.
      store.abandon(drag);
      drag = undefined;
    }
  });

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (from) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      pressed.set(event.pointerId, to);
      if (other) pinch(app, other, from, to);
      else drag?.move(from, to);
    }
    if (event.pointerType === "touch") return;
    const at = camera.cellAt(to);
    // With any other tool the player would always stand where the pointer is to draw.
    if (tools.tool === "move") director.aim(at);
    tools.set({ cursor: contains(camera.size, at) ? at : undefined });
    element.classList.toggle("grab", !!markUnder(event) || tools.tool === "move");
  });

  element.addEventListener("lostpointercapture", (event) => {
    pressed.delete(event.pointerId);
    drag?.end?.();
    drag = undefined;
  });
  element.addEventListener("pointerleave", () => tools.set({ cursor: undefined }));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
      const turn = Math.min(Math.max(pixels * (event.ctrlKey ? 5 : 1), -200), 200);
      camera.zoom(Math.exp(-turn / 450), pointOf(event));
    },
    { passive: false },
  );
}

function press(app: App, point: Point, mark: MarkRef | undefined, pointerType: string): Drag {
  const { store, tools, director, stage } = app;
  const { camera } = stage;
  const { view } = store.scene;
  let drag: Drag;
  if (view === "contest") return panning(app);
  if (tools.joinsCells) return joining(app, point);
  if (mark) return dragging(app, mark, point);
  if (view === "chase" && tools.tool === "move" && pointerType === "touch") {
    // A finger cannot hover, so it leads the monsters while it is down.
    drag = { move: (_, to) => director.aim(camera.cellAt(to)) };
  } else if (tools.brush) {
    drag = { move: (from, to) => stroke(app, [camera.cellAt(from), camera.cellAt(to)], drag) };
  } else if (tools.tool === "member") {
    drag = { move: () => {} };
    useTool(app, camera.cellAt(point), drag);
  } else {
    return panning(app);
  }
  drag.move(point, point);
  return drag;
}

/** Two taps join their cells, and so does one drag. Nothing changes before the release. */
function joining(app: App, pressedAt: Point): Drag {
  const { tools, stage } = app;
  const first = stage.camera.cellAt(pressedAt);
  let last = first;
  return {
    move(_, to) {
      last = stage.camera.cellAt(to);
      if (!samePosition(first, last)) tools.set({ anchor: first, cursor: last });
    },
    end: () => useTool(app, last),
  };
}

function dragging(app: App, held: MarkRef, pressedAt: Point): Drag {
  const { store, tools } = app;
  const { camera } = app.stage;
  const home = store.scene[held.mark][held.index];
  let hasMoved = false;
  const drag: Drag = {
    move(_, to) {
      hasMoved ||= !samePosition(camera.cellAt(to), camera.cellAt(pressedAt));
      if (hasMoved) store.change(moveMark(store.scene, held, camera.cellAt(to)), drag);
    },
    end() {
      if (hasMoved) return;
      // A press this near could grab the mark, but a tap was meant for the cell under it.
      const tapped = camera.cellAt(pressedAt);
      const removes = tools.tool === "member" || tools.tool === "erase";
      const isOnMark = samePosition(tapped, home) || camera.scale < SMALLEST_TARGET;
      if (removes && isOnMark && held.mark === "members")
        store.change(toggleMember(store.scene, home));
      else useTool(app, tapped);
    },
  };
  return drag;
}

const panning = ({ stage: { camera } }: App): Drag => ({
  move: (from, to) => camera.pan(to.x - from.x, to.y - from.y),
});

/** One finger moves while the other is still: the map follows the point between them. */
function pinch({ stage: { camera } }: App, still: Point, from: Point, to: Point): void {
  const span = ({ x, y }: Point): number => Math.max(Math.hypot(x - still.x, y - still.y), 1);
  camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  camera.zoom(span(to) / span(from), { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 });
}
