// Installs the package outside the checkout, and uses it in each of the places that it promises.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, createServer, preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasBrowser, launch } from "./support/browser.js";
import { ROOT, scratch, TARGETS } from "./support/native.js";

const QUERY = "Grid.fromRows([[0, 1, 0], [0, 2, 0]]).route([0, 0], [1, 2], { budget: 1 }).steps";
const app = join(scratch, "from-archive");

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

function write(folder: string, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

function install(folder: string, source: string) {
  write(folder, {
    "package.json": '{ "type": "module" }',
    "node.js": `import { Grid } from "gridbreach";
      import { readMap } from "gridbreach/maps";
      import { judge } from "gridbreach/contests";
      console.log(${QUERY}, readMap("S#G").grid.route().breaks, judge(2206, "1 2\\n00")[0].answer);`,
  });
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}

/** A commit of the files as they are now. */
function repository() {
  const copy = join(scratch, "repository");
  const listed = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard");
  const deleted = run(ROOT, "git", "ls-files", "--deleted").split("\n");
  for (const file of listed.split("\n").filter((it) => !deleted.includes(it))) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  run(copy, "git", "init");
  run(copy, "git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  run(copy, "git", ...author, "-c", "commit.gpgsign=false", "commit", "--message=Test");
  return copy;
}

beforeAll(() => {
  // The package is built already, and other tests are reading it.
  const archive = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch);
  install(app, join(scratch, archive));
});

test("Node can import it and require it", () => {
  expect(run(app, process.execPath, "node.js")).toBe("3 1 2");
  const script = `const { Grid } = require("gridbreach"); ${QUERY}`;
  expect(run(app, process.execPath, "--input-type=commonjs", "--print", script)).toBe("3");
});

test("tools that know no exports find the code and the types", () => {
  const installed = join(app, "node_modules/gridbreach");
  const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const { main, types, typesVersions, exports } = manifest;
  expect({ default: main, types }).toEqual(exports["."]);
  for (const part of ["maps", "contests"]) {
    expect(typesVersions["*"][part]).toEqual([exports[`./${part}`].types]);
  }
});

test("it installs from a git URL", { timeout: 600_000 }, () => {
  const folder = join(scratch, "from-git");
  const url = `git+${pathToFileURL(repository())}`;
  // npm builds a clone. Once its files look old, Cargo reuses its work on the same sources.
  const backdate = "#!/bin/sh\ngit ls-files -z | xargs -0 touch -t 200001010000\n";
  writeFileSync(join(scratch, "post-checkout"), backdate, { mode: 0o755 });
  vi.stubEnv("GIT_CONFIG_PARAMETERS", `'core.hooksPath=${scratch}'`);
  vi.stubEnv("CARGO_TARGET_DIR", TARGETS);
  onTestFinished(() => void vi.unstubAllEnvs());
  install(folder, url);
  expect(run(folder, process.execPath, "node.js")).toBe("3 1 2");
});

test("its types check, and tell an answer from a refusal", () => {
  write(app, {
    "typed.ts": `import { Grid, type Flow } from "gridbreach";
      import { readMap } from "gridbreach/maps";
      import { judge } from "gridbreach/contests";
      const grid: Grid = readMap("S#G").grid ?? judge(2206, "")[0].grid;
      const route = grid.route([0, 0], [[0, 1], [0, 2]], { moves: 8 });
      if (route.status === "found") grid.open(route);
      if (route.status === "over_budget") grid.route(undefined, undefined, { budget: route.breaksNeeded });
      // @ts-expect-error
      route.path;
      export const step = (flow: Flow): readonly [number, number] => flow.next([0, 0], 1);`,
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"];
  expect(run(app, process.execPath, tsc, ...flags, "typed.ts")).toBe("");
});

const PAGE = (grid: string) => `import { Grid } from "${grid}";
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (document.title = [${QUERY}, data].join(" "));
  worker.postMessage("go");`;

function writePage(grid: string) {
  write(app, {
    "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
    "main.js": PAGE(grid),
    "worker.js": `import { Grid } from "${grid}"; onmessage = () => postMessage(${QUERY});`,
  });
}

const config = { root: app, configFile: false, logLevel: "error" } as const;
const local = { host: "127.0.0.1", port: 0 };

test("searching alone leaves out the larger module, bundled or not", async () => {
  const gzipped = (folder: string, name: string) =>
    gzipSync(readFileSync(join(folder, name))).length;
  const dist = join(app, "node_modules/gridbreach/js/dist");
  const imports = readFileSync(join(dist, "index.js"), "utf8").match(/(?<=from ")[^"]+/g) ?? [];
  const plain = ["index.js", ...imports].reduce((sum, name) => sum + gzipped(dist, name), 0);

  writePage("gridbreach");
  await build(config);
  const assets = join(app, "dist/assets");
  for (const size of [plain, ...readdirSync(assets).map((name) => gzipped(assets, name))]) {
    expect(size).toBeGreaterThan(50_000);
    expect(size).toBeLessThanOrEqual(450_000);
  }
});

describe.skipIf(!hasBrowser)("a page and its worker answer", () => {
  async function visit(server: { httpServer: { address(): unknown } | null; close(): unknown }) {
    const browser = await launch();
    onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
    const page = await browser.newPage();
    await page.goto(`http://${local.host}:${(server.httpServer?.address() as AddressInfo).port}`);
    await expect.poll(() => page.title(), { timeout: 60_000 }).toBe("3 3");
  }

  test("from plain files", async () => {
    writePage("./node_modules/gridbreach/js/dist/index.js");
    await visit(await preview({ ...config, build: { outDir: "." }, preview: local }));
  });

  test("from a bundle", async () => {
    writePage("gridbreach");
    await build(config);
    await visit(await preview({ ...config, preview: local }));
  });

  test("from a bundler's development server", async () => {
    writePage("gridbreach");
    await visit(await (await createServer({ ...config, server: local })).listen());
  });
});
