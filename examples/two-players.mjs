// Two people at one terminal: `node two-players.mjs swap2`. At the end it prints the game as SGF.
// In the opening, type an action such as `place h8` or `choose black`; then a point, `undo` or `resign`.

import { createInterface } from "node:readline";
import { GameRecord, OmokError, Opening } from "omok-referee";

const opening = new Opening(process.argv[2] ?? "swap2");
let game = opening.toGame();

function take(word, value) {
  if (opening.player) {
    if (word === "undo") opening.undo();
    else if (opening.actions.includes(word)) opening[word](word === "name" ? Number(value) : value);
    game = opening.toGame();
  } else if (word === "undo" || word === "resign") game[word]();
  else game.play(word);
}

function prompt() {
  if (opening.player) return `${opening.prompt} (${opening.actions.join(", ")})`;
  return `The ${game.holders[game.turn]} player moves, as ${game.turn}`;
}

console.log(prompt());
for await (const line of createInterface({ input: process.stdin })) {
  try {
    take(...line.trim().split(/\s+/));
  } catch (error) {
    if (!(error instanceof OmokError)) throw error;
    console.log(error.message);
  }
  if (game.outcome) break;
  console.log(prompt());
}
console.log(game.explain("en", "letters")[0]);
console.log(GameRecord.fromGame(game).write("sgf").text);
process.stdin.destroy();
