// Lets `omok check --answer winner` test a game's own checkWin(board, row, column).
import { readFileSync } from "node:fs";
import { checkWin } from "./game.mjs";

const lines = readFileSync(0, "utf8").trim().split("\n");
const board = lines.map((line) => line.split(" ").map(Number));
const points = board.flatMap((line, row) => line.map((_, col) => [row, col]));
const wins = points.filter(([row, col]) => board[row][col] && checkWin(board, row, col));
// Any stone of a five may have been played last, so all five must be told that they win.
const shown = wins.map(([row, col]) => `(${row + 1}, ${col + 1})`);
if (wins.length > 0 && wins.length < 5)
  throw new Error(`only these stones win if played last: ${shown}`);
// Some checks say yes to the loser's stones too. The winner's also win with those taken off.
const alone = (color) => board.map((line) => line.map((cell) => (cell === color ? cell : 0)));
const win = wins.find(([row, col]) => checkWin(alone(board[row][col]), row, col)) ?? wins[0];
console.log(win ? board[win[0]][win[1]] : 0);
