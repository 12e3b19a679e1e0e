// Lets `omok check --answer winner` test a game's own checkWin(board, row, column).
import { readFileSync } from "node:fs";
import { checkWin } from "./game.mjs";

const lines = readFileSync(0, "utf8").trim().split("\n");
const board = lines.map((line) => line.split(" ").map(Number));
const points = board.flatMap((line, row) => line.map((_, col) => [row, col]));
// Any stone of a five may have been played last, so all five must be told that they win.
const wins = points.filter(([row, col]) => board[row][col] && checkWin(board, row, col));
if (wins.length > 0 && wins.length < 5)
  throw new Error(`only these stones win, counting from 0: ${JSON.stringify(wins)}`);
console.log(wins.length > 0 ? board[wins[0][0]][wins[0][1]] : 0);
