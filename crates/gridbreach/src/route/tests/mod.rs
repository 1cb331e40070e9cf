//! Every objective, mover and question against one plain twin.

mod all_routes;
mod cases;
mod crowds;
mod index;
mod jump_points;
mod kernels;
mod level_design;
mod lines;
mod movers;
mod plans;
mod routes;
mod seals;
mod twin;
mod walled_in;

const REGIONS: &str = "the mover's regions";
const INDEX: &str = "prepared index";
const GREEDY: &str = "greedy probe";
const HADLOCK: &str = "minimum-detour search";
const COMPRESSION: &str = "coordinate compression";
const ZERO_ONE: &str = "bit-parallel 0-1 search";
const TILES: &str = "tiled Dijkstra";
const LAGRANGIAN: &str = "Lagrangian relaxation";
const FIFO: &str = "FIFO Dijkstra";
const STEPPING: &str = "Δ-stepping A*";
const JUMP_POINTS: &str = "jump point search";
const BRANCHLESS: &str = "branchless breadth-first search";
const BREADTH_FIRST: &str = "breadth-first search";
const CORRIDORS: &str = "Δ-stepping in corridors";
const LABELS: &str = "label-setting search";
const DEPTH_FIRST: &str = "depth-first search";
const DIVIDE: &str = "divide and conquer";
const LOOK_AROUND: &str = "look around the goals";
