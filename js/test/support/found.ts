import { expect } from "vitest";

/** The kinds of answer whose status may be "found". */
type Found<T> = T extends { status: infer Status } ? ("found" extends Status ? T : never) : never;

/** An answer that must have been found. */
export function found<T extends { status: string }>(answer: T) {
  expect(answer.status).toBe("found");
  return answer as Found<T>;
}
