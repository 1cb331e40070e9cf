import type { Chase } from "../state/chase";
import { advance, afterEdit, startChase } from "../state/chase";
import type { Position, Scene } from "../state/scene";
import { OPEN, contains, indexOf, samePosition } from "../state/scene";
import type { Store } from "../state/store";
import { Answers } from "./answers";
import { Tradeoffs } from "./tradeoffs";

export const TURN_MS = 170;

/** Asks a new question after each edit, and after each turn of a chase. */
export class Director {
  readonly answers = new Answers();
  readonly tradeoffs = new Tradeoffs();
  isPaused = false;
  private pointer?: Position;

  constructor(private readonly store: Store) {
    store.watch(() => this.ask(this.chaseFor(store.scene)));
    setInterval(() => this.turn(), TURN_MS);
  }

  /** Sets the cell that the monsters head for from their next turn. */
  aim(at: Position): void {
    this.pointer = at;
  }

  /** Solves afresh, which also starts a chase again. */
  restart(): void {
    const { scene } = this.store;
    this.ask(scene.view === "chase" ? startChase(scene) : undefined);
  }

  stop(): void {
    if (this.answers.status === "solving") this.answers.stop();
    this.tradeoffs.stop();
  }

  private ask(chase?: Chase): void {
    const { scene } = this.store;
    if (!chase) this.pointer = undefined;
    this.answers.ask({ scene, chase });
    this.tradeoffs.follow(scene);
  }

  private chaseFor(scene: Scene): Chase | undefined {
    if (scene.view !== "chase") return undefined;
    const before = this.answers.question;
    return before?.chase ? afterEdit(before.chase, before.scene, scene) : startChase(scene);
  }

  private turn(): void {
    const { question, report, isCurrent } = this.answers;
    if (!question?.chase || !report?.next || !isCurrent) return;
    // A dialog may show the chase as code, which must stay true.
    if (document.querySelector("dialog[open]")) return;
    const { scene, chase: before } = question;
    let chase = this.isPaused ? before : advance(before, scene, report.next);
    const target = this.pointer;
    if (target && isOpen(scene, target) && !samePosition(target, chase.target)) {
      chase = { ...chase, target };
    }
    if (chase !== before) this.ask(chase);
  }
}

const isOpen = ({ board }: Scene, at: Position): boolean =>
  contains(board, at) && board.cells[indexOf(board, at)] === OPEN;
