/** Builds the package. npm runs it on installing from git, and before packing. */

import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";
import { compile } from "./wasm.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
console.error("Compiling to WebAssembly, which takes a few minutes the first time");
compile(root);
await bundle(root);
