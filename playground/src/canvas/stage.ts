/** Keeps the stage's canvases up to date. Each is redrawn only when what it shows has changed. */

import { byId } from "../dom";
import type { Director } from "../solver/director";
import { TURN_MS } from "../solver/director";
import type { Chase } from "../state/chase";
import { marksSpared } from "../state/edits";
import type { Level } from "../state/scene";
import { MARKS, marksInUse } from "../state/scene";
import type { Store } from "../state/store";
import type { Tools } from "../state/tools";
import { Camera } from "./camera";
import { drawGround } from "./ground";
import { drawChase, drawCursor, drawFaintly, drawMarks } from "./marks";
import { drawAlternatives, drawOverlay } from "./overlay";
import { currentPalette, darkScheme } from "./palette";
import type { Pen } from "./pen";
import { freshContext } from "./pen";

/** More dotted routes than this would hide the map. */
const MAX_ALTERNATIVES = 8;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  readonly element = byId("stage");
  readonly camera = new Camera();
  private readonly drawn = new Map<string, unknown[]>();
  private isScheduled = false;
  private turn?: { before: Chase; chase: Chase; since: number };

  constructor(
    private readonly store: Store,
    private readonly director: Director,
    private readonly tools: Tools,
  ) {
    const { answers, tradeoffs } = director;
    for (const source of [store, answers, tradeoffs, tools, this.camera]) {
      source.watch(() => this.schedule());
    }
    darkScheme.addEventListener("change", () => this.schedule());
    new ResizeObserver(([{ contentRect }]) => {
      this.camera.resize(contentRect.width, contentRect.height);
    }).observe(this.element);
  }

  /** The map on show. A contest has its own, which comes with the answer. */
  get level(): Level | undefined {
    const { scene } = this.store;
    return scene.view === "contest" ? this.director.answers.report?.contest?.level : scene;
  }

  private schedule(): void {
    if (this.level) this.camera.frame(this.level.board);
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame(() => {
      this.isScheduled = false;
      this.draw();
    });
  }

  private draw(): void {
    const { level, tools } = this;
    const { answers, tradeoffs } = this.director;
    const { scene } = this.store;
    const overlay = answers.report?.overlay;
    const front =
      scene.view === "route" && typeof tradeoffs.front === "object" ? tradeoffs.front : undefined;
    const chase = answers.question?.chase;
    const fraction = this.animate(chase);
    const isOwnMap = scene.view !== "contest";

    this.layer("ground", [level?.board], !isOwnMap && !answers.isCurrent, (pen, { board }) =>
      drawGround(pen, board),
    );
    this.layer("alternatives", [front, tools.previewed], tradeoffs.status !== "done", (pen) => {
      const paths = front?.map(({ path }) => path) ?? [];
      const previewed = front?.findLast(({ breaks }) => breaks <= (tools.previewed ?? -1));
      const hasRoom = paths.length <= MAX_ALTERNATIVES && pen.camera.scale >= 4;
      drawAlternatives(pen, hasRoom ? paths : [], previewed?.path);
    });
    this.layer("answer", [overlay, level?.board], !answers.isCurrent, (pen, { board }) => {
      if (overlay) drawOverlay(pen, board, overlay);
    });
    const cutOff = answers.isCurrent ? overlay?.cutOff : undefined;
    this.layer(
      "marks",
      [level, cutOff, chase, fraction, tools.cursor, tools.width, tools.tool, tools.anchor],
      false,
      (pen, level) => {
        const hidden = marksSpared(scene, tools.brush?.cell).filter(
          (mark) => !marksInUse(scene).includes(mark),
        );
        if (isOwnMap) drawFaintly(pen, level, hidden);
        if (tools.anchor && isOwnMap) drawCursor(pen, tools.anchor, 1);
        if (chase) drawChase(pen, level.members, chase, this.turn?.before ?? chase, fraction);
        else drawMarks(pen, level, isOwnMap ? marksInUse(scene) : MARKS, cutOff);
        if (tools.cursor && isOwnMap) drawCursor(pen, tools.cursor, tools.width);
      },
    );
  }

  /** How far the monsters are through their move. Asks for frames until they arrive. */
  private animate(chase?: Chase): number {
    if (chase?.monsters !== this.turn?.chase.monsters) {
      this.turn = chase && { before: this.turn?.chase ?? chase, chase, since: performance.now() };
    }
    if (!this.turn || reducedMotion.matches) return 1;
    const fraction = Math.min((performance.now() - this.turn.since) / TURN_MS, 1);
    if (fraction < 1) this.schedule();
    return fraction;
  }

  private layer(
    id: string,
    content: unknown[],
    isStale: boolean,
    draw: (pen: Pen, level: Level) => void,
  ): void {
    const { camera, level } = this;
    const canvas = byId<HTMLCanvasElement>(`layer-${id}`);
    canvas.classList.toggle("stale", isStale);
    const palette = currentPalette();
    const { x, y, scale, width, height } = camera;
    const inputs = [...content, x, y, scale, width, height, palette, devicePixelRatio];
    if (this.drawn.get(id)?.every((input, i) => input === inputs[i])) return;
    this.drawn.set(id, inputs);
    const context = freshContext(canvas, width, height);
    if (level) draw({ context, camera, palette }, level);
  }
}
