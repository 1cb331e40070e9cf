/** Compiles crates/gridbreach-wasm into the modules of js/generated. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { TARGET, toolchain } from "./toolchain.js";

const MODULES = [
  { name: "unpack", what: "-p gridbreach-unpack", built: "gridbreach_unpack" },
  { name: "core", what: "-p gridbreach-wasm --example searching", built: "examples/searching" },
  {
    name: "files",
    what: "-p gridbreach-wasm --example with_files --features files",
    built: "examples/with_files",
  },
];

/** @param {string} root The top of the repository. */
export function compile(root) {
  const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  // A folder of its own, since the toolchain may not be the one that builds everything else.
  const folder = join(targets, "wasm");
  const env = toolchain(join(targets, "wasm-toolchain"));
  // Panic messages hold the paths of dependencies, which should not name the builder's home.
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`];
  const config = `target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
  /** @type {(command: string, ...args: string[]) => void} */
  const cargo = (command, ...args) => {
    const shared = ["--quiet", "--locked", "--target-dir", folder, "--config", config];
    const options = { cwd: root, env: { ...env, RUSTFLAGS: undefined } };
    execFileSync("cargo", [command, ...shared, ...args], { ...options, stdio: "inherit" });
  };

  for (const { name, what, built } of MODULES) {
    cargo("build", ...what.split(" "), "--profile", "wasm", "--target", TARGET);
    const module = join(folder, TARGET, "wasm", `${built}.wasm`);
    const bound = join(folder, name);
    cargo("run", "-p", "gridbreach-bindgen", "--profile", "tool", module, bound);
    embed(bound, join(root, "js/generated"), name);
  }
}

/**
 * Puts a module inside its bindings, so that every bundler and page can load it without a fetch.
 * The bindings go in a function, so that each instance has its own. They are kept from looking for
 * their script's URL, and from running finalizers in an instance that has failed.
 *
 * @param {string} bound The output of wasm-bindgen.
 * @param {string} folder
 * @param {string} name
 */
function embed(bound, folder, name) {
  const module = readFileSync(join(bound, "module_bg.wasm"));
  const data = name === "unpack" ? module : readFileSync(join(bound, "module_bg.lzma"));
  const script = `export const packed = { size: ${module.length}, base64: "${data.toString("base64")}" };
export function instantiate(module) {
  const document = undefined, FinalizationRegistry = undefined;
${readFileSync(join(bound, "module.js"), "utf8")}
  wasm_bindgen.initSync({ module });
  return wasm_bindgen;
}`;
  const types = `${readFileSync(join(bound, "module.d.ts"), "utf8")}
export const packed: { size: number; base64: string };
export function instantiate(module: WebAssembly.Module): typeof wasm_bindgen;
export { wasm_bindgen };`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.js`), script);
  writeFileSync(join(folder, `${name}.d.ts`), types);
}
