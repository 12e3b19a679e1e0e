// The built page in a real Chromium, which CHROMIUM names if it is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/omok.html", import.meta.url).href;
export const CHECK_PAGE = new URL("../dist/omok-check.html", import.meta.url).href;
export const SAMPLE = readFileSync(new URL("../../examples/sample.txt", import.meta.url), "utf8");
export const SAMPLE_LINK = `#board=${SAMPLE.replace(/\s/g, "")}`;
export const LONG_GAME = `#play=15&moves=${Array.from({ length: 60 }, (_, at) => (at * 47) % 225).join(".")}`;
export const DAMAGED = SAMPLE.replace("2", "3");
export const MARKUP = "<img src=x onerror=alert(1)>";
export const RECORD = `(;PB[${MARKUP}]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])\n(;B[h])`;
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/**
 * Every test also holds the page to no error and no request. `before` runs ahead of its script. A
 * test of the checking page gives that as its `file`.
 */
export function pageTest(name, address, { before, file = PAGE, ...options }, body) {
  test(name, async (t) => {
    const context = await browser.newContext({
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    t.after(() => context.close());
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const isOwn = (url) => [file, "data:", "blob:"].some((start) => url.startsWith(start));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await page.goto(file + address);
    await ready(page);
    await body(page, t);
    assert.deepEqual(faults, []);
  });
}

export const ready = (page) =>
  page.waitForSelector("#picture svg, select#answer option", { state: "attached" });
export const reload = (page) => page.reload().then(() => ready(page));
export const winner = (page) => page.getAttribute("#verdict", "data-winner");
export const point = (page, row, col) => page.locator(`[aria-label^="Row ${row}, column ${col},"]`);
export const label = (page, row, col) => point(page, row, col).getAttribute("aria-label");
export const says = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The points whose label has a word, as "row,column". */
export function pointsWith(page, word) {
  return page.$$eval(`[role=gridcell][aria-label*="${word}"]`, (cells) =>
    cells.map((cell) => cell.ariaLabel.match(/\d+/g).join()).join(" "),
  );
}

export async function clickAll(page, points) {
  for (const pair of points.split(" ")) await point(page, ...pair.split(",")).click();
}

export async function centre(page, row, col) {
  const { x, y, width, height } = await point(page, row, col).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** `aside` shifts the whole drag to the right, in pixels. */
export async function drag(page, from, to, { steps = 20, aside = 0 } = {}) {
  const [[x, y], [toX, toY]] = [await centre(page, ...from), await centre(page, ...to)];
  await page.mouse.move(x + aside, y);
  await page.mouse.down();
  await page.mouse.move(toX + aside, toY, { steps });
  await page.mouse.up();
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export async function chooseFile(page, name, content) {
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function openRecord(page, content = RECORD, name = "a.sgf") {
  await page.click("#mode-review");
  await chooseFile(page, name, content);
  await says(page, "#facts:visible", name);
}

/** Drops files, which are given as a name, its content, the next name, and so on. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (let at = 0; at < files.length; at += 2)
        data.items.add(new File([new Uint8Array(files[at + 1])], files[at]));
      return data;
    },
    files.map((it, at) => (at % 2 ? [...Buffer.from(it)] : it)),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** All that a reader can see of the open tab's work. */
export function seen(page) {
  return page.evaluate(() => {
    const shown = (ids) =>
      ids.map((id) => document.getElementById(id)).filter((it) => it.checkVisibility());
    return [
      document.querySelector("nav [aria-pressed=true]").id,
      ...shown(["text", "rule", "size"]).map((it) => it.value),
      ...shown(["headline", "answer", "move-label", "move-list", "terms", "facts"]).map(
        (it) => it.textContent,
      ),
      [...document.querySelectorAll("[role=gridcell]")].map((it) => it.ariaLabel).join(),
    ];
  });
}

/** Random choices that are the same in every run, unless SEED is set to another number. */
export function seeded(start = 0) {
  let seed = Number(process.env.SEED ?? 1) + start;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  return { below, pick: (...choices) => choices[below(choices.length)] };
}

export async function newGame(page, choices = {}) {
  await page.click("#restart");
  for (const [menu, value] of Object.entries(choices)) await page.selectOption(`#${menu}`, value);
  await page.click("#start");
}

export async function saved(page, button) {
  // Chromium drops a download that is the eleventh within a second.
  await page.waitForTimeout(120);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

/** Waits for the end of a check, and gives the verdict and the names in one line. */
export async function verdict(page) {
  const report = await page.waitForSelector("#report[data-verdict]", { timeout: 300_000 });
  return report.evaluate(({ dataset }) => `${dataset.verdict} ${dataset.mistakes}`.trim());
}

export async function startCheck(page, language, source) {
  await page.selectOption("#language", language);
  await page.fill("#source", source);
  await page.click("#check");
}

export const check = (page, ...program) => startCheck(page, ...program).then(() => verdict(page));

export async function chooseTask(page, { answer, rule, size, cases }) {
  if (!(await page.isVisible("#answer"))) await page.click("#task summary");
  for (const [id, value] of Object.entries({ answer, rule, size }))
    if (value) await page.selectOption(`#${id}`, `${value}`);
  if (cases !== undefined) await page.setChecked("#cases", cases);
}
