// Runs solutions for main.rs, with no process for each board. Each line of input gets a line back.
//   keep DIGITS  adds that input to the suite; its digits are those of one board or of several
//   load JSON    takes that source as the solution, and gives its runs on the suite; null if it is no program
//   run DIGITS   gives [how it ended, what it printed] for that input
//   search JSON  gives the digits of an input that it fails under that rule and answer, or null
//   shows JSON   gives the name of the mistake that a finder makes by misjudging that point, or null
// The arguments are the boards' size, whether a solution takes a list of them, and how many to search.

import { readSync, writeSync } from "node:fs";
import { foulInputs, mistakeAt } from "./fouls.js";
import { python } from "./python.js";
import { searchInputs } from "./search.js";

const [SIZE, HAS_CASES, SEARCHED] = process.argv.slice(2).map((word) => JSON.parse(word));
const MOST_STEPS = 300_000;
const OUT_OF_TIME = Symbol();

const searches = new Map();
const suite = [];
let solve;
let stepsLeft;

function step() {
  if (--stepsLeft < 0) throw OUT_OF_TIME;
  return true;
}

/**
 * Every loop counts its steps, so that an endless one can be stopped. Strict mode keeps one mutant
 * from leaving global variables to the next.
 */
function load(source) {
  const counted = source.replace(/while \(|for \(let [^;]*;/g, "$& countStep() && ");
  try {
    solve = new Function("countStep", "python", `"use strict"; return ${counted}`)(step, python);
  } catch {
    return null;
  }
  const runs = [];
  while (runs.length < suite.length && runs.at(-1)?.[0] !== "time")
    runs.push(run(suite[runs.length]));
  return runs;
}

function run(cells) {
  const boards = [];
  for (let start = 0; start < cells.length; start += SIZE) {
    if (start % SIZE ** 2 === 0) boards.push([]);
    boards.at(-1).push(cells.slice(start, start + SIZE));
  }
  let output = "";
  stepsLeft = boards.length * MOST_STEPS;
  try {
    solve(HAS_CASES ? boards : boards[0], (...values) => {
      output += `${values.map(String).join(" ")}\n`;
    });
    return ["", output];
  } catch (error) {
    return [error === OUT_OF_TIME ? "time" : `${error}`, output];
  }
}

/** A finder's points may come in any order, and more than once. */
const inOrder = (points) => [...new Set(points.split("\n"))].sort().join();

function search(task) {
  const asked = { ...JSON.parse(task), size: SIZE, hasCases: HAS_CASES };
  const isFinder = asked.answer === "fouls";
  if (!searches.has(task))
    searches.set(task, (isFinder ? foulInputs : searchInputs)(asked, SEARCHED));
  const failed = searches.get(task).find(({ cells, right }) => {
    const [error, output] = run(cells);
    return error || (isFinder ? inOrder(output) !== inOrder(right) : output !== right);
  });
  return failed?.cells.join("") ?? null;
}

Error.stackTraceLimit = 0;
const buffer = Buffer.alloc(1 << 16);
for (let request = "", length = readSync(0, buffer); length > 0; length = readSync(0, buffer)) {
  request += buffer.toString("utf8", 0, length);
  if (!request.endsWith("\n")) continue;
  const [, name, value] = request.match(/^(\w+) ?(.*)/);
  const reply = {
    keep: () => suite.push(Array.from(value, Number)),
    load: () => load(JSON.parse(value)),
    run: () => run(Array.from(value, Number)),
    search: () => search(value),
    shows: () => mistakeAt({ ...JSON.parse(value), size: SIZE }),
  }[name]();
  writeSync(1, `${JSON.stringify(reply)}\n`);
  request = "";
}
