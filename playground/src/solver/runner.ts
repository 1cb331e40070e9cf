import type { Reply, Tasks } from "../worker/main";
import type { Progress } from "../worker/report";

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

interface Handlers<Name extends keyof Tasks> {
  done(output: Output<Name>, input: Input<Name>): void;
  failed(message: string, input: Input<Name>): void;
  progress?(progress: Progress, input: Input<Name>): void;
}

/** How long an outdated search may run on. A short one ends sooner than a new worker starts. */
const PATIENCE_MS = 250;

/**
 * Runs one kind of task in a worker of its own. Only the newest input waits its turn.
 *
 * A search cannot see messages while it runs, and shared memory needs headers that a plain file
 * host does not send. So cancelling ends the worker, and the next task starts another.
 */
export class Runner<Name extends keyof Tasks> {
  private worker?: Worker;
  private running?: { input: Input<Name>; isLate?: boolean; timer?: number };
  private waiting?: { input: Input<Name> };

  constructor(
    private readonly name: Name,
    private readonly handlers: Handlers<Name>,
  ) {}

  run(input: Input<Name>): void {
    if (this.running?.isLate) this.cancel();
    this.waiting = { input };
    this.startNext();
  }

  cancel(): void {
    this.waiting = undefined;
    if (this.running) this.endWorker();
  }

  private endWorker(): void {
    clearTimeout(this.running?.timer);
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }

  private startNext(): void {
    if (this.running || !this.waiting) return;
    [this.running, this.waiting] = [this.waiting, undefined];
    this.worker ??= this.startWorker();
    this.worker.postMessage({ name: this.name, input: this.running.input });
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.worker) return;
      worker.terminate();
      this.worker = undefined;
      const cause = message || "its script did not load";
      this.receive({ kind: "failed", message: `The solver stopped: ${cause}.` });
    };
    return worker;
  }

  private receive(reply: Reply): void {
    const task = this.running;
    if (!task) return;
    if (reply.kind === "progress") return this.handlers.progress?.(reply.progress, task.input);
    if (reply.kind === "started") {
      // Counting from here keeps a slow download from being cancelled over and over.
      task.timer = window.setTimeout(() => {
        task.isLate = true;
        if (this.waiting) this.run(this.waiting.input);
      }, PATIENCE_MS);
      return;
    }
    clearTimeout(task.timer);
    this.running = undefined;
    this.startNext();
    if (reply.kind === "done") this.handlers.done(reply.output as Output<Name>, task.input);
    else this.handlers.failed(reply.message, task.input);
  }
}
