// Lets `omok check --answer fouls` test a game's own isForbidden(board, row, column).
import { readFileSync } from "node:fs";
import { isForbidden } from "./finder.mjs";

const lines = readFileSync(0, "utf8").trim().split("\n");
const board = lines.map((line) => line.split(" ").map(Number));
for (let row = 0; row < board.length; row++)
  for (let col = 0; col < board.length; col++)
    if (board[row][col] === 0 && isForbidden(board, row, col)) console.log(`${row + 1} ${col + 1}`);
