import { Observable } from "../state/observable";
import { sameSize } from "../state/scene";
import type { Bound, Question, Report } from "../worker/report";
import { Runner } from "./runner";

/** The newest report, and whether it answers the newest question. */
export class Answers extends Observable {
  question?: Question;
  report?: Report;
  /** The figures of a search for a plan. The lower bound may be ahead of the report. */
  bound?: Bound;
  status: "solving" | "done" | "stopped" = "solving";
  private answered?: Question;

  private readonly runner = new Runner("solve", {
    done: (report, question) => this.accept(report, question, true),
    failed: (detail, question) =>
      this.accept({ headline: "No answer", detail, isRefusal: true }, question, true),
    progress: (progress, question) => {
      if ("headline" in progress) return this.accept(progress, question, false);
      if (question !== this.question) return;
      this.bound = progress;
      this.notify();
    },
  });

  get isCurrent(): boolean {
    return this.report !== undefined && this.answered === this.question;
  }

  ask(question: Question): void {
    this.question = question;
    if (this.answered && !this.fits(this.answered)) this.report = this.bound = undefined;
    this.status = "solving";
    this.runner.run(question);
    this.notify();
  }

  stop(): void {
    this.runner.cancel();
    this.status = "stopped";
    if (!this.isCurrent) this.report = undefined;
    if (!this.report) this.bound = undefined;
    this.notify();
  }

  /** Whether an answer to an earlier question can be shown, faded, until the new one comes. */
  private fits({ scene }: Question): boolean {
    const now = this.question?.scene;
    return now?.view === scene.view && sameSize(now.board, scene.board);
  }

  private accept(report: Report, question: Question, isFinal: boolean): void {
    if (!this.fits(question)) return;
    [this.report, this.bound, this.answered] = [report, report.bound, question];
    if (isFinal && question === this.question) this.status = "done";
    this.notify();
  }
}
