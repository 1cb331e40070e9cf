/** Runs the native programs that `scripts/test` builds. */

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { afterAll } from "vitest";
import type { Question } from "./questions.js";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const TARGETS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** A folder that lasts as long as the file of tests. */
export const scratch = mkdtempSync(join(tmpdir(), "gridbreach-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The standard output. An exit status of 1 is the command's for no route. */
export function run(program: string, args: string[], input = "") {
  if (isAbsolute(program) && !existsSync(program))
    throw new Error(`${program} is missing; scripts/test builds it`);
  const done = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (!done.stdout) throw new Error(`${program} ${args.join(" ")} failed: ${done.stderr}`);
  return done.stdout;
}

export function command(args: string[], input = "") {
  return run(join(TARGETS, "debug/gridbreach"), args, input);
}

function flags(name: string, value: unknown): string[] {
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (name === "walls") {
    return Object.entries(value as object).map((entry) => `--wall=${entry.join("=")}`);
  }
  if (name === "extra") return (value as unknown[][]).map((it) => `${flag}=${it.join("=")}`);
  if (name === "footprint") return [`${flag}=${value}`];
  if (Array.isArray(value)) return value.map((at) => `${flag}=${at}`);
  return value === undefined ? [] : [value === true ? flag : `${flag}=${value}`];
}

/** The command's JSON, with names in camelCase. */
export function askCommand(question: Question, ...more: string[]) {
  const { name, cells, terrain, starts, goals, links, forbidden, options } = question;
  const file = terrain && join(scratch, "terrain.json");
  if (file) writeFileSync(file, JSON.stringify(terrain));
  const isGroup = name === "escape" || name === "connect";
  const [from, to] = name === "seal" ? ["outside", "inside"] : [isGroup ? "member" : "from", "to"];
  const link = links?.map(([a, b, length]) => `${a}:${b}=${length}`);
  const forbid = forbidden?.map((ends) => ends.join(":"));
  const all = { ...options, terrain: file, [from]: starts, [to]: goals, link, forbid };
  const args = Object.entries(all).flatMap((entry) => flags(...entry));
  const json = command([name, "-", "--json", ...args, ...more], JSON.stringify(cells));
  return JSON.parse(json.replace(/_(\w)(?=\w*":)/g, (_, letter) => letter.toUpperCase()));
}
