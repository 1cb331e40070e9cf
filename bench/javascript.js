/**
 * Times the JavaScript package beside PathFinding.js, EasyStar and l1-path-finder. javascript.py
 * gives it maps with their queries, and reads each library's lengths and milliseconds.
 */

import { readFileSync } from "node:fs";
import EasyStar from "easystarjs";
import { Grid } from "gridbreach";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";

/**
 * @typedef {readonly [number, number]} Position
 * @typedef {(start: Position, goal: Position) => number} Finder Gives the length of a route.
 * @typedef {(rows: number[][], moves: 4 | 8) => Finder} Library Prepares a map.
 */

/** @param {number[][]} points */
function length(points) {
  const leg = (/** @type {number[]} */ to, /** @type {number} */ nth) =>
    Math.hypot(to[0] - points[nth][0], to[1] - points[nth][1]);
  return points.slice(1).reduce((sum, to, nth) => sum + leg(to, nth), 0);
}

/** @type {Library} */
function ours(rows, moves) {
  const grid = Grid.fromRows(rows);
  return (start, goal) => {
    const route = grid.route(start, goal, { budget: 0, moves });
    return route.status === "found" ? route.length : NaN;
  };
}

/** @type {Library} */
function oursPrepared(rows, moves) {
  const mover = Grid.fromRows(rows).mover({ moves }).prepare();
  return (start, goal) => {
    const route = mover.route(start, goal, { budget: 0 });
    return route.status === "found" ? route.length : NaN;
  };
}

/** The milliseconds of this run that went into cloning. */
let cloning = 0;

/**
 * A search spoils PathFinding.js's grid, so each needs a clone. That time is also given apart.
 * @param {"AStarFinder" | "JumpPointFinder"} name
 * @returns {Library}
 */
const pathFinding = (name) => (rows, moves) => {
  const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
  const finder = new PF[name](
    moves === 4
      ? { diagonalMovement: Never, heuristic: PF.Heuristic.manhattan }
      : { diagonalMovement: OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile },
  );
  const grid = new PF.Grid(rows);
  return (start, goal) => {
    const began = performance.now();
    const clone = grid.clone();
    cloning += performance.now() - began;
    return length(finder.findPath(start[1], start[0], goal[1], goal[0], clone));
  };
};

/** @type {Library} */
function easyStar(rows, moves) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (moves === 8) finder.enableDiagonals();
  return (start, goal) => {
    let found = NaN;
    finder.findPath(start[1], start[0], goal[1], goal[0], (path) => {
      found = length(path.map(({ x, y }) => [x, y]));
    });
    finder.calculate();
    return found;
  };
}

/** @type {Library} */
function l1(rows) {
  const planner = createPlanner(ndarray(rows.flat(), [rows.length, rows[0].length]));
  return (start, goal) => planner.search(...start, ...goal, []);
}

/**
 * The answer, and the least milliseconds without and with cloning, among two runs or as many as fit
 * in a fifth of a second.
 * @template T
 * @param {() => T} run
 * @returns {[T, number, number]}
 */
function timed(run) {
  const began = performance.now();
  for (let least = Infinity, whole = Infinity, runs = 1; ; runs++) {
    cloning = 0;
    const lap = performance.now();
    const answer = run();
    const took = performance.now() - lap;
    [least, whole] = [Math.min(least, took - cloning), Math.min(whole, took)];
    if (runs >= 2 && performance.now() - began > 200) return [answer, least, whole];
  }
}

const LIBRARIES = {
  gridbreach: ours,
  prepared: oursPrepared,
  "PathFinding.js A*": pathFinding("AStarFinder"),
  "PathFinding.js jump points": pathFinding("JumpPointFinder"),
  EasyStar: easyStar,
  "l1-path-finder": l1,
};

/** @param {{ rows: number[][], moves: 4 | 8, pairs: [Position, Position][] }} job */
function measure({ rows, moves, pairs }) {
  const able = Object.entries(LIBRARIES).filter(([, library]) => moves === 4 || library !== l1);
  const results = able.map(([name, library]) => {
    // The first route counts as preparation, since a library may put work off until then.
    const [find, prepare] = timed(() => {
      const prepared = library(rows, moves);
      prepared(pairs[0][0], pairs[0][1]);
      return prepared;
    });
    const [lengths, all, whole] = timed(() => pairs.map((pair) => find(...pair)));
    return [name, { lengths, prepare, route: all / pairs.length, withClone: whole / pairs.length }];
  });
  return Object.fromEntries(results);
}

const jobs = JSON.parse(readFileSync(0, "utf8"));
// Node optimises JavaScript and WebAssembly only once they have run for a while.
jobs.forEach(measure);
console.log(JSON.stringify(jobs.map(measure)));
