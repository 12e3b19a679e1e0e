// Runs solutions for main.rs, with no process for each board. Each line of input gets a line back.
//   keep DIGITS  adds that board to the suite
//   load JSON    takes that source as the solution, and gives its runs on the suite; null if it is no program
//   run DIGITS   gives [how it ended, what it printed] for that board
//   search       gives the digits of a board that it fails, or null

import { readSync, writeSync } from "node:fs";
import { python } from "./python.js";
import { searchBoards } from "./search.js";

const BOARDS = searchBoards(Number(process.argv[2]));
const MOST_STEPS = 300_000;
const OUT_OF_TIME = Symbol();

const board = Array.from({ length: 19 }, () => Array(19).fill(0));
const suite = [];
let solve;
let steps;

function step() {
  if (++steps > MOST_STEPS) throw OUT_OF_TIME;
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
  for (let row = 0; row < 19; row++)
    for (let col = 0; col < 19; col++) board[row][col] = cells[row * 19 + col];
  let output = "";
  steps = 0;
  try {
    solve(board, (...values) => {
      output += `${values.map(String).join(" ")}\n`;
    });
    return ["", output];
  } catch (error) {
    return [error === OUT_OF_TIME ? "time" : `${error}`, output];
  }
}

function search() {
  const failed = BOARDS.find(({ cells, right }) => {
    const [error, output] = run(cells);
    return error || output !== right;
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
    search,
  }[name]();
  writeSync(1, `${JSON.stringify(reply)}\n`);
  request = "";
}
