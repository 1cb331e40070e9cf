/** The larger module, which also reads maps, draws and knows the contests. */

import { instantiate, packed, type wasm_bindgen } from "../generated/files.js";
import { Runtime } from "./runtime.js";

export type Files = Omit<typeof wasm_bindgen, "initSync">;

export const files = new Runtime<Files>(packed, instantiate);
