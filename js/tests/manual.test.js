// The package's README, run. In its examples, `call; // → value` says what the call gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as omok from "omok-referee";

const README = readFileSync(new URL("../README.md", import.meta.url), "utf8");

test("the examples give what they show", async () => {
  const source = [...README.matchAll(/```js\n(.*?)```/gs)]
    .map(([, code]) => code)
    .join("")
    .replace('"omok-referee"', JSON.stringify(import.meta.resolve("omok-referee")))
    .replaceAll(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(source.split("assert.deepEqual").length > 10);
  const module = `import assert from "node:assert/strict";\n${source}`;
  await import(`data:text/javascript,${encodeURIComponent(module)}`);
});

test("every name in the table is a function, a member or a field of a result", () => {
  const game = new omok.Game();
  const [record] = omok.readGames("h8 i9");
  const holders = [
    omok,
    game,
    record,
    record.replay(),
    record.write("sgf"),
    new omok.Opening("swap2"),
    omok.judge(game),
    omok.Game,
    omok.Opening,
  ];
  const table = README.split("\n").filter((line) => line.startsWith("| `"));
  const names = [...table.join().matchAll(/`(?:new |Game\.|Opening\.)?(\w+)[`(]/g)].map(
    ([, name]) => name,
  );
  assert.ok(names.length > 30);
  const unknown = names.filter((name) => !holders.some((holder) => name in holder));
  // The first two are shown by the examples, and the last is a point's name.
  assert.deepEqual(unknown, ["point", "kind", "h8"]);
});
