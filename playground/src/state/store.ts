import { Observable } from "./observable";
import type { Scene, View } from "./scene";

const MAX_STEPS = 500;
const MAX_BYTES = 256 * 2 ** 20;

/** The current scene, with undo and redo. */
export class Store extends Observable {
  private past: Scene[] = [];
  private future: Scene[] = [];
  private gesture: unknown;
  /** What could be redone before the current gesture. */
  private shelved: Scene[] = [];

  constructor(public scene: Scene) {
    super();
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that name the same gesture, such as one stroke, are undone together. */
  change(patch: Partial<Scene>, gesture?: unknown): void {
    const keys = Object.keys(patch) as (keyof Scene)[];
    if (keys.every((key) => patch[key] === this.scene[key])) return;
    if (gesture === undefined || gesture !== this.gesture) this.remember();
    this.set({ ...this.scene, ...patch }, gesture);
  }

  /** Starts from another scene, with nothing to undo. */
  reset(scene: Scene): void {
    [this.past, this.future] = [[], []];
    this.set(scene);
  }

  /** Looking at another view is no edit, so it adds no step to undo. */
  show(view: View): void {
    if (view !== this.scene.view) this.set({ ...this.scene, view });
  }

  /** Takes back a gesture that turned out to be something else, such as the start of a pinch. */
  abandon(gesture: unknown): void {
    if (gesture !== this.gesture) return;
    this.future = this.shelved;
    this.step(this.past, []);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Scene[], to: Scene[]): void {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.scene);
    this.set(scene);
  }

  private set(scene: Scene, gesture?: unknown): void {
    this.scene = scene;
    this.gesture = gesture;
    this.notify();
  }

  private remember(): void {
    this.past.push(this.scene);
    [this.shelved, this.future] = [this.future, []];
    while (this.past.length > MAX_STEPS || bytesOf(this.past) > MAX_BYTES) this.past.shift();
  }
}

/** Scenes share the arrays that an edit left alone, so each is counted once. */
function bytesOf(scenes: readonly Scene[]): number {
  const arrays = new Set(scenes.flatMap(({ board }) => [board.cells, board.terrain]));
  return [...arrays].reduce((sum, array) => sum + array.length, 0);
}
