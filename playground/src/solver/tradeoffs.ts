import { Observable } from "../state/observable";
import type { Scene } from "../state/scene";
import { sameSize } from "../state/scene";
import type { Front } from "../worker/report";
import { Runner } from "./runner";

const sameFront = (a?: Scene, b?: Scene): boolean =>
  (["board", "starts", "goals", "moves"] as const).every((key) => a?.[key] === b?.[key]);

/** The trade-off has its own worker, since it takes longer than a route and ignores the budget. */
export class Tradeoffs extends Observable {
  front?: Front;
  private asked?: Scene;
  private answered?: Scene;

  private readonly runner = new Runner("tradeoff", {
    done: (front, scene) => this.accept(front, scene),
    failed: (message, scene) => this.accept(message, scene),
  });

  get status(): "solving" | "done" | "stopped" {
    if (!this.asked) return "stopped";
    return sameFront(this.asked, this.answered) ? "done" : "solving";
  }

  follow(scene: Scene): void {
    if (scene.view !== "route") return this.stop();
    if (sameFront(scene, this.asked)) return;
    if (this.answered && !sameSize(scene.board, this.answered.board)) this.front = undefined;
    this.asked = scene;
    this.runner.run(scene);
    this.notify();
  }

  stop(): void {
    if (this.status !== "solving") return;
    this.runner.cancel();
    this.asked = this.answered = this.front = undefined;
    this.notify();
  }

  private accept(front: Front, scene: Scene): void {
    if (!this.asked || !sameSize(scene.board, this.asked.board)) return;
    [this.front, this.answered] = [front, scene];
    this.notify();
  }
}
