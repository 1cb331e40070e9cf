/** Answers from the engine's JSON, and how to draw each of them later. */

import type { wasm_bindgen } from "../generated/files.js";
import type { NativeGrid } from "./board.js";
import type { Files } from "./files.js";
import { flatten, pairs } from "./places.js";
import { ask, put, type Question } from "./question.js";
import type { Instance } from "./runtime.js";
import type { Position, Refusal, Route } from "./types.js";

export type Draw = (page: wasm_bindgen.Page, instance: Instance<Files>) => string;

/** Kept beside the answers, so that those stay plain data. */
export const drawings = new WeakMap<object, Draw>();

export function drawable<T extends object>(answer: T, draw: Draw): T {
  drawings.set(answer, draw);
  return answer;
}

/** Only the outer object's names can have several words. */
export function parse<T>(json: string): T {
  const answer: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(JSON.parse(json))) {
    answer[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())] = value;
  }
  return answer as T;
}

export function parseRoute({ json, path, waypoints }: wasm_bindgen.Routed): Route | Refusal {
  if (!path.length) return parse(json);
  const { broken, ...figures } = JSON.parse(json);
  return { ...figures, path: pairs(path), waypoints: pairs(waypoints), broken };
}

/** Makes an answer drawable from its question. */
export function answerTo<T extends object>(
  question: Question,
  answer: T,
  draw: (
    page: wasm_bindgen.Page,
    grid: NativeGrid,
    question: wasm_bindgen.Question,
    instance: Instance,
  ) => string,
): T {
  return drawable(answer, (page, it) =>
    put(it, question, (grid, native) => draw(page, grid, native, it)),
  );
}

/** Makes a route, or its refusal, drawable. What takes another search waits until it is read. */
export function routeAnswer<T extends Route | Refusal>(answer: T, question: Question): T {
  const reply: Route | Refusal = answer;
  if (reply.status === "over_budget" && reply.breaksNeeded === undefined) {
    let breaks: number | undefined;
    const count = (): string => ask(question, (api, grid, it) => api.explain(grid, it));
    const get = (): number => (breaks ??= parse<typeof reply>(count()).breaksNeeded);
    Object.defineProperty(reply, "breaksNeeded", { get, enumerable: true });
  }
  if ("path" in reply) {
    let smoothed: Position[] | undefined;
    const smooth = (): Int32Array =>
      ask(question, (api, grid, it) => api.smooth(grid, it, flatten(reply.path, "cell")));
    Object.defineProperty(reply, "smoothed", { get: () => (smoothed ??= pairs(smooth())) });
  }
  return answerTo(question, answer, (page, grid, native) => {
    if (!("path" in reply)) return page.refusal(grid, native, reply.status === "over_budget");
    const [path, broken] = [flatten(reply.path, "cell"), flatten(reply.broken, "wall")];
    return page.route(grid, native, path, broken, reply.length, reply.breaks);
  });
}
