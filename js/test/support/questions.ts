/** Seeded questions that use every option, in a form that each front end can be given. */

import { Grid, type Position } from "gridbreach";

export interface Question {
  name: (typeof NAMES)[number];
  cells: number[][];
  terrain?: number[][];
  /** The members, for a group. Ends that are left out are the default ones. */
  starts?: Position[];
  goals?: Position[];
  links?: [from: Position, to: Position, length: number][];
  forbidden?: [from: Position, to: Position][];
  options: Record<string, unknown>;
}

export const NAMES = [
  "route",
  "tradeoff",
  "field",
  "flow",
  "shortcuts",
  "chokepoints",
  "matrix",
  "seal",
  "escape",
  "connect",
] as const;

/** Numbers from 0 up to 1, by a Lehmer generator. */
export function seeded(seed: number) {
  let state = (seed * 7919 + 104729) % 2147483647;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  next();
  return next;
}

export function table<T>(rows: number, cols: number, value: () => T) {
  return Array.from({ length: rows }, () => Array.from({ length: cols }, value));
}

export function question(seed: number, name = NAMES[seed % NAMES.length], side = 24): Question {
  const random = seeded(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(...choices: T[]) => choices[below(choices.length)];
  const [rows, cols] = [side / 2 + below(side), side / 2 + below(side)];
  const [walls, hardest, solids] = [pick(0.1, 0.25, 0.45), pick(1, 3), pick(0, 0, 0.05, 0.3)];
  const wall = () => (random() < walls ? 1 + below(hardest) : 0);
  const cells = table(rows, cols, () => (random() < solids ? 255 : wall()));
  // Each end has room for a mover of size 2.
  const clear = ([row, col]: Position): Position => {
    for (const line of cells.slice(row, row + 2)) line.fill(0, col, col + 2);
    return [row, col];
  };
  const anywhere = (): Position => [below(rows - 1), below(cols - 1)];
  const places = (count: number) => Array.from({ length: count }, () => clear(anywhere()));
  clear([0, 0]);
  clear([rows - 2, cols - 2]);

  const options: Question["options"] = {};
  const maybe = (option: string, value: unknown, chance = 0.25) => {
    if (random() < chance) options[option] = value;
  };
  if (name === "escape" || name === "connect") {
    maybe("quick", true);
    return { name, cells, starts: places(2 + below(6)), options };
  }
  const ends = () => (random() < 0.2 ? undefined : places(pick(1, 1, 3)));
  const starts = name === "flow" ? undefined : name === "matrix" ? places(3) : ends();
  const goals = name === "field" ? undefined : name === "seal" ? places(2) : ends();
  const cost = pick(
    undefined,
    undefined,
    () => 1 + below(9),
    () => (1 + below(400)) / 100,
  );
  maybe("walls", { 1: pick(0, 2), 3: -1 });
  maybe("maxHardness", 2, 0.1);
  maybe("avoid", [anywhere(), anywhere()]);
  const isDefence = name === "chokepoints" || name === "seal";
  if (name !== "shortcuts") {
    // A seal cannot honour cells to avoid under every rule for diagonals.
    if (name !== "seal" || !options.avoid) maybe("moves", 8, 0.5);
    maybe("corners", pick("cut", "squeeze"));
  }
  if (name !== "shortcuts" && !isDefence) {
    maybe("diagonal", pick(1, 1.5));
    maybe("size", 2, 0.15);
    maybe("extra", [[anywhere(), pick(3, 0.75)]]);
    maybe("budget", below(7), 0.6);
    if (name !== "tradeoff") maybe("price", pick(2, 2.5));
  }
  if (name === "field" || name === "flow") maybe("maxLength", 15);
  if (name === "shortcuts") maybe("top", 3);
  if (name === "route") ["partial", "fewestTurns"].forEach((option) => maybe(option, true));
  if (name === "route" || name === "tradeoff" || name === "flow") {
    maybe("within", pick(1, 2.5));
    if (options.within) maybe("sight", true, 0.5);
  }
  if (name === "chokepoints") maybe("footprint", [2, pick(1, 2)], 0.5);
  if (name === "seal") maybe("keep", [anywhere(), anywhere()]);

  const terrain = cost && table(rows, cols, cost);
  const asked: Question = { name, cells, terrain, starts, goals, options };
  if (options.size || name === "chokepoints" || random() < 0.6) return asked;
  asked.links = Array.from({ length: 3 }, () => [anywhere(), anywhere(), pick(1, 2.5)]);
  asked.forbidden = Array.from({ length: 30 }, anywhere).map(([row, col]) => [
    [row, col],
    pick<Position>([row + 1, col], [row, col + 1]),
  ]);
  return asked;
}

export function ask({ name, cells, terrain, starts, goals, links, forbidden, options }: Question) {
  const grid = Grid.fromRows(cells, terrain);
  links?.forEach(([from, to, length]) => grid.link(from, to, { length }));
  forbidden?.forEach(([from, to]) => grid.forbid(from, to));
  if (name === "seal") return grid.seal(goals ?? [], starts, options);
  if (name === "matrix") return grid.matrix(starts ?? [], goals, options);
  if (name === "flow") return grid.flow(goals, options);
  if (name === "field" || name === "escape" || name === "connect") {
    return grid[name](starts, options);
  }
  return grid[name](starts, goals, options);
}

/** The answer as the command's JSON would hold it, with names in camelCase. */
export function asJson(question: Question) {
  const [answer, cols] = [ask(question), question.cells[0].length];
  const rows = <T>(values: Iterable<number>, value: (it: number, at: Position) => T) => {
    const flat = [...values];
    return question.cells.map((line, row) =>
      line.map((_, col) => value(flat[row * cols + col], [row, col])),
    );
  };
  const finite = (it: number) => (it === Infinity ? null : it);
  const counted = (it: number) => (it === -1 ? null : it);
  if ("reached" in answer) {
    const [breaks, nearest] = [rows(answer.breaks, counted), rows(answer.nearest, counted)];
    return { status: answer.status, lengths: rows(answer.lengths, finite), breaks, nearest };
  }
  if ("lengths" in answer) {
    return { ...answer, lengths: answer.lengths.map((row) => row.map(finite)) };
  }
  if ("costs" in answer) {
    const move = (_: number, at: Position) =>
      `${answer.next(at)}` === `${at}` ? null : answer.next(at);
    const [costs, next] = [rows(answer.costs, finite), rows(answer.costs, move)];
    return {
      status: answer.status,
      costs,
      breaks: rows(answer.breaks, counted),
      next,
      nearest: rows(answer.nearest, counted),
    };
  }
  return answer;
}
