// A short run in a real Firefox, which FIREFOX names if it is not `firefox-esr` on the PATH.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { serve } from "./server.js";

const PAGE = new URL("../dist/omok.html", import.meta.url).href;
const CHECK_PAGE = new URL("../dist/omok-check.html", import.meta.url).href;

async function openFirefox(t) {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
  const browser = await launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  return { page, faults };
}

test("Firefox judges, undoes, and keeps a game and a record over a reload", async (t) => {
  const { page, faults } = await openFirefox(t);
  const says = (id, text) =>
    page.waitForFunction(
      (id, text) => document.getElementById(id).textContent.includes(text),
      {},
      id,
      text,
    );

  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${PAGE}#play=15&moves=112.97.113.98.114.99.115.100`);
  await says("headline", "Black to move");
  await page.click('[aria-label^="Row 8, column 12,"]');
  await says("headline", "Black wins");
  await page.click("#to-review");
  await says("facts", "omok.sgf");
  await page.keyboard.press("ArrowLeft");
  await page.click("#mode-edit");
  await page.click("#trap-rising");
  await page.click("#clear");
  await page.reload();
  await says("answer", "0");
  await page.click("#undo");
  await says("answer", "12 8");
  await page.click("#mode-review");
  await says("move-label", "Move 8 of 9");
  assert.deepEqual(faults, []);
});

test("Firefox checks both languages, from a disk and from a server", async (t) => {
  const { page, faults } = await openFirefox(t);
  const server = await serve(CHECK_PAGE);
  const verdict = async (button) => {
    await page.click(button);
    const report = await page.waitForSelector("#report[data-verdict]", { timeout: 120_000 });
    return report.evaluate(({ dataset }) => `${dataset.verdict} ${dataset.mistakes}`.trim());
  };
  const check = async (language, source) => {
    await page.select("#language", language);
    await page.$eval(
      "#source",
      (field, value) => Object.assign(field, { value }).oninput(),
      source,
    );
    return verdict("#check");
  };
  const right = readFileSync(new URL("../../examples/right.js", import.meta.url), "utf8");

  for (const address of [CHECK_PAGE, server.address]) {
    await page.goto(address);
    await page.waitForSelector("#answer option");
    assert.equal(await verdict("#example"), "WA rising-start");
    assert.equal(await check("python", "while True: print(0)"), "OLE");
    assert.equal(await check("javascript", "(function down() { down(); })();"), "ERROR");
    assert.equal(await check("javascript", right), "AC");
    await page.reload();
    await page.waitForSelector("#answer option");
    assert.equal(await page.$eval("#source", (field) => field.value), right);
  }
  assert.deepEqual([faults, server.requests], [[], ["/", "/"]]);
});
