/** Turns js/src and js/generated into js/dist. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "vite";

/** @param {string} root The top of the repository. */
export async function bundle(root) {
  const entry = ["src/index.ts", "src/maps.ts", "src/contests.ts"];
  await build({
    root: join(root, "js"),
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2022",
      lib: { entry, formats: ["es"] },
      minify: false,
      rolldownOptions: { output: { chunkFileNames: "[name].js" } },
    },
  });
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", join(root, "js")], { stdio: "inherit" });
}
