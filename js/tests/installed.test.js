// The packed package, installed in the folder that OMOK_INSTALLED names.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const cwd = process.env.OMOK_INSTALLED;
const tool = createRequire(new URL("../../web/", import.meta.url));
const sample = JSON.stringify(
  readFileSync(new URL("../../examples/sample.txt", import.meta.url), "utf8"),
);
const use = `console.log(judge(${sample}).winner)`;
const imported = `import { judge } from "omok-referee"; ${use}`;

test("it is imported and required in Node", () => {
  for (const [name, source] of [
    ["a.mjs", imported],
    ["a.cjs", `const { judge } = require("omok-referee"); ${use}`],
  ]) {
    writeFileSync(join(cwd, name), source);
    assert.equal(execFileSync("node", [name], { cwd }).toString(), "black\n");
  }
});

test("its types are whole and strict", () => {
  const source = `${imported}\n// @ts-expect-error\njudge("", "go");`;
  // In a `.cts` the import becomes a `require`.
  const files = ["a.mts", "a.cts"];
  for (const name of files) writeFileSync(join(cwd, name), source);
  const tsc = fileURLToPath(new URL("../../web/node_modules/.bin/tsc", import.meta.url));
  for (const module of ["node16", "nodenext"]) {
    const options = ["--strict", "--noEmit", "--module", module];
    assert.equal(execFileSync(tsc, [...options, ...files], { cwd }).toString(), "");
  }
});

test("it runs in Chromium through a bundler", async () => {
  const { outputFiles } = await tool("esbuild").build({
    stdin: { contents: imported, resolveDir: cwd },
    bundle: true,
    write: false,
  });
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await tool("playwright-core").chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    const [said] = await Promise.all([
      page.waitForEvent("console"),
      page.addScriptTag({ content: outputFiles[0].text }),
    ]);
    assert.equal(said.text(), "black");
  } finally {
    await browser.close();
  }
});
