/** Exact, fast pathfinding on grids whose walls can be broken. */

export type { Field } from "./field.js";
export type { Flow } from "./flow.js";
export { Grid } from "./grid.js";
export type { Mover } from "./mover.js";
export type * from "./types.js";
