// Runs the programs that "Code" writes, in every language.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES, codeFor } from "../src/code";
import type { Board } from "../src/state/scene";
import { CELLAR, sceneOf } from "./support/scenes";

const ROOT = join(import.meta.dirname, "../..");
const TOOLS = join(ROOT, ".venv/bin");
const MUDDY = "S~~~G ..#.. .....";
const CELLS = "S444444 4$#$2.4 444444G";
const { board } = sceneOf("S.*..G ..*...");
const LINKED: Board = {
  ...board,
  links: [[[0, 1], [0, 3], 2.5]],
  forbidden: [
    [
      [0, 4],
      [0, 5],
    ],
  ],
};
const NONE = /no (route|plan)|sealed|over_budget|cut off/i;

// Each pattern fits the answer as any of the languages prints it.
const CASES = [
  ["route", sceneOf(CELLAR, { budget: 1 }), /^10\b|length: 10\b|^10 steps/m],
  ["terrain", sceneOf(MUDDY, { budget: 1, moves: 8 }), /4\.828/],
  ["ends", sceneOf("S...G..S.G"), /^2\b|length: 2\b|^2 steps/m],
  ["range", sceneOf(CELLAR, { view: "range", reach: 3 }), /^9$|^ 3 -1/m],
  ["wall", sceneOf(CELLAR, { view: "wall" }), /\b8\b/],
  [
    "choke",
    sceneOf(CELLAR, { view: "choke" }),
    /4,\D+2\D+4,\D+3\D+4,\D+4|\(2, 4\) \(3, 4\) \(4, 4\)|3 chokepoints/,
  ],
  ["connect", sceneOf(CELLS, { view: "group" }), /^1 (\[|break)/m],
  ["escape", sceneOf(CELLS, { view: "group", job: "escape" }), /^5 (\[|breaks)/m],
  ["regions", sceneOf("S3.~2G", { view: "group", job: "regions" }), /^5 (\[|breaks)/m],
  ["chase", sceneOf("G#$ ..S", { view: "chase", budget: 1 }), /0,\D+1\D*$|^\(1, 0\)$|^ ?0 G x</m],
  ["links", sceneOf("S.*..G", { board: LINKED }), /7\.5/],
  [
    "seal",
    sceneOf("####S #G... #####", { view: "seal", radius: 1 }),
    /^\D+(1\D+3|3\D+1)\D+$|1 new wall/,
  ],
  ["no_route", sceneOf("S#G"), NONE],
  ["no_choke", sceneOf("S*G", { view: "choke" }), NONE],
  ["no_plan", sceneOf("$S*G$", { view: "group" }), NONE],
  ["contest", sceneOf("SG", { view: "contest", input: "1 3 1\r\n010\r\n" }), /^3\n[^]*3 cells/],
] as const;

const [python, rust, javascript, csharp, command] = LANGUAGES;

function run(program: string, args: string[], input?: string) {
  const env = { ...process.env, PATH: TOOLS + delimiter + process.env.PATH };
  return execFileSync(program, args, { cwd: ROOT, env, input, encoding: "utf8", stdio: "pipe" });
}

test.each(CASES)("JavaScript: %s", (_, scene, answer) => {
  expect(run("node", ["--input-type=module"], codeFor(javascript, scene))).toMatch(answer);
});

// scripts/test installs the Python package, and the command with it, before these run.
describe.skipIf(!existsSync(join(TOOLS, "gridbreach")) && !process.env.CI)("with .venv", () => {
  test.each(CASES)("Python: %s", (_, scene, answer) => {
    expect(run("python", ["-"], codeFor(python, scene))).toMatch(answer);
  });

  test.each(CASES)("command: %s", (_, scene, answer) => {
    // The command exits with 1 where there is no route.
    expect(run("sh", ["-c", `${codeFor(command, scene)}[ $? -le 1 ]`])).toMatch(answer);
  });

  test("Rust", { timeout: 600_000 }, () => {
    const crate = join(ROOT, "target/playground-code");
    mkdirSync(join(crate, "src"), { recursive: true });
    copyFileSync(join(ROOT, "Cargo.lock"), join(crate, "Cargo.lock"));
    writeFileSync(
      join(crate, "Cargo.toml"),
      `[package]\nname = "code"\nedition = "2024"\n[workspace]
       [dependencies]\ngridbreach = { path = "../../crates/gridbreach" }`,
    );
    const modules = CASES.map(
      ([name, scene]) =>
        `mod ${name} { ${codeFor(rust, scene).replace("fn main", "pub fn main")} }`,
    );
    const calls = CASES.map(([name]) => `${name}::main().unwrap(); println!("@@");`);
    writeFileSync(
      join(crate, "src/main.rs"),
      `#![deny(warnings)] ${modules.join("")} fn main() { ${calls.join("")} }`,
    );
    const outputs = run("cargo", [
      "run",
      "--quiet",
      "--manifest-path",
      join(crate, "Cargo.toml"),
    ]).split("@@\n");
    CASES.forEach(([name, , answer], i) => expect(outputs[i], name).toMatch(answer));
  });

  // scripts/test-dotnet builds the package, or says that it cannot.
  const built = join(ROOT, "target/dotnet/bin/Tests/debug");
  test.skipIf(!existsSync(built) && !process.env.CI)("C#", () => {
    const project = join(ROOT, "target/playground-csharp");
    mkdirSync(project, { recursive: true });
    copyFileSync(join(ROOT, "dotnet/nuget.config"), join(project, "nuget.config"));
    writeFileSync(
      join(project, "code.csproj"),
      `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
         <TargetFramework>net8.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings>
         <UseAppHost>false</UseAppHost><InvariantGlobalization>true</InvariantGlobalization></PropertyGroup>
       <ItemGroup><Reference Include="${built}/Gridbreach.dll" />
         <None Include="${built}/*gridbreach_c.*" Link="%(Filename)%(Extension)" CopyToOutputDirectory="Always" />
       </ItemGroup></Project>`,
    );
    const cases = CASES.filter(([name]) => name !== "wall");
    const guide = /```csharp\n([^]*?)```/.exec(
      readFileSync(join(ROOT, "docs/dotnet.md"), "utf8"),
    )[1];
    const programs = [...cases.map(([, scene]) => codeFor(csharp, scene)), guide];
    const blocks = programs.map(
      (it) => `{ ${it.replace(/^using [\w.]+;/, "")} Console.WriteLine("@@"); }`,
    );
    writeFileSync(
      join(project, "Program.cs"),
      `using Gridbreach; using System.Diagnostics; ${blocks.join("\n")}`,
    );
    const outputs = run("dotnet", ["run", "--project", project, "--disable-build-servers"]).split(
      "@@\n",
    );
    cases.forEach(([name, , answer], i) => expect(outputs[i], name).toMatch(answer));
    expect(outputs[cases.length]).toBe("Found: 3 steps, through (1, 0)\n");
  });
});

test("a contest input stays text in a shell and in Rust", () => {
  const input = `it's "$HOME" \\ \`echo no\` é\nEND\n`;
  const scene = sceneOf("SG", { view: "contest", input });
  expect(run("sh", ["-c", `gridbreach() { cat; }\n${codeFor(command, scene)}`])).toBe(input);
  expect(codeFor(rust, scene)).toContain(
    "it's \\u{22}$HOME\\u{22} \\u{5c} `echo no` \\u{e9}\\nEND",
  );
});
