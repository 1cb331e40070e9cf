// Puts the same questions to Rust, the command, Python, JavaScript and C#. An option has one name in
// all, so the helpers only change its case; one that is left out tests the defaults.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { askCommand, ROOT, run, TARGETS } from "./support/native.js";
import { asJson, question } from "./support/questions.js";

type Json = ReturnType<typeof JSON.parse>;

/** What all can say of an answer. Rust and Python do not give a refusal as JSON. */
function essence(json: Json) {
  const route = ({ length, breaks, path }: Json) => [length, breaks, path];
  if (json.path) return route(json);
  if (json.routes) return json.routes.map(route);
  if (json.walls) return json.walls.map(({ at, length }: Json) => [at, length]);
  return (json.lengths ?? json.costs)?.flat() ?? json.cells ?? json.broken ?? null;
}

const questions = Array.from({ length: 200 }, (_, seed) => question(1000 + seed));

test("Rust, the command and Python give JavaScript's answers", () => {
  const input = JSON.stringify(questions);
  const script = join(import.meta.dirname, "support/answer_questions.py");
  const python = JSON.parse(run(join(ROOT, ".venv/bin/python"), [script], input));
  const rust = JSON.parse(run(join(TARGETS, "debug/examples/answer_questions"), [], input));

  questions.forEach((asked, nth) => {
    const ours = essence(asJson(asked));
    const theirs = { rust: rust[nth], command: essence(askCommand(asked)), python: python[nth] };
    const label = `${asked.name} ${JSON.stringify(asked.options)}`;
    expect(theirs, label).toEqual({ rust: ours, command: ours, python: ours });
  });
  const answered = rust.filter((answer: unknown) => answer !== null).length;
  expect(answered).toBeGreaterThan(questions.length / 2);
  expect(answered).toBeLessThan(questions.length);
});

const CSHARP = join(ROOT, "target/dotnet/bin/Tests/debug/Tests.dll");

// scripts/test-dotnet builds it, or says that it cannot.
test.skipIf(!existsSync(CSHARP) && !process.env.CI)("and so does C#, through the C library", () => {
  const asked = questions.filter(({ name }) => name !== "tradeoff" && name !== "shortcuts");
  const answers = JSON.parse(run("dotnet", [CSHARP, "answer"], JSON.stringify(asked)));
  asked.forEach((it, nth) => {
    expect(answers[nth], `${it.name} ${JSON.stringify(it.options)}`).toEqual(essence(asJson(it)));
  });
});
