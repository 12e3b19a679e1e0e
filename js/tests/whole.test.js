// A game is stored whole. Rust and Python are held to the same table.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, GameRecord, Opening, pointName, readGames } from "omok-referee";

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const ENDS = { resign: "resign", time: "loseOnTime", agree: "agreeDraw" };

function played(name, rule, script) {
  const opening = new Opening(name, { size: 9, rule });
  let game = opening.toGame();
  for (const step of script.split(" ")) {
    const [action, value] = step.includes(":") ? step.split(":") : ["play", step];
    if (opening.actions.includes(action)) {
      opening[action](action === "name" ? Number(value) : value);
      game = opening.toGame();
    } else game[ENDS[action] ?? action](value);
  }
  return game;
}

test("every opening and end comes back from save, JSON and SGF", () => {
  for (const row of read("crates/omok-records/tests/games.tsv").trim().split("\n").slice(1)) {
    const [opening, rule, black, how, script] = row.split("\t");
    const game = played(opening, rule, script);
    const [sgf, json] = ["sgf", "json"].map((to) => GameRecord.fromGame(game).write(to).text);
    const records = [game.save(), sgf, json].flatMap((text) => [...readGames(text)]);
    for (const record of records) assert.deepEqual(record.replay().problems, []);
    const copies = [Game.load(game.save()), Game.load(json), ...records.map((it) => it.position())];
    for (const copy of copies) {
      assert.equal(copy.save(), game.save());
      assert.deepEqual(
        [copy.opening, copy.holders.black, copy.outcome?.how ?? "-"],
        [opening, black, how],
      );
    }
  }
});

test("both stored forms open in both ways", () => {
  for (const name of ["game.json", "record.json"]) {
    const text = read(`released/stored/${name}`);
    assert.equal([...readGames(text)][0].position().save(), Game.load(text).save());
  }
});

test("an opening is saved, taken back, and says what is allowed", () => {
  const opening = new Opening("pro");
  opening.place(7, 7);
  const copy = Opening.load(opening.save(), { language: "ko" });
  assert.match(copy.prompt, /둘째/);
  assert.deepEqual([copy.undo(), copy.undo()], [true, false]);
  assert.deepEqual(
    copy.allowed().map((point) => pointName(point)),
    ["h8"],
  );
  assert.throws(() => opening.toGame().play("a1"), { code: "opening" });
  assert.throws(() => opening.choose("black"), /place stone 2/);
});

test("a game from another keeps its rule and turn", () => {
  const game = new Game(15, "renju");
  game.pass();
  const { rule, turn } = Game.fromBoard(game);
  assert.deepEqual([rule, turn], ["renju", "white"]);
});

test("the example for two players", () => {
  const source = read("examples/two-players.mjs").replace(
    '"omok-referee"',
    JSON.stringify(import.meta.resolve("omok-referee")),
  );
  const input = "place h8\nplace h9\nplace h9\nplace j10\nchoose black\ni9\nundo\nundo\nresign\n";
  const said = execFileSync("node", ["--input-type=module", "--eval", source], {
    input,
  }).toString();
  assert.match(said, /occupied.*first player moves, as white.*Black wins: White resigned/s);
  assert.equal(
    [...readGames(said.slice(said.indexOf("(;")))][0].position().holders.black,
    "second",
  );
});

test("a released game with an opening and an end opens in every form", () => {
  const opening = new Opening("swap2");
  for (const name of ["h8", "h9", "j10"]) opening.place(name);
  opening.choose("black");
  const game = opening.toGame();
  for (const name of ["i9", "g7", "f6"]) game.play(name);
  game.resign("black");
  assert.equal(Game.load(read("released/stored/whole-game.json")).save(), game.save());
  for (const name of ["whole-game.json", "whole-game.sgf"]) {
    const [record] = readGames(read(`released/stored/${name}`));
    assert.equal(record.position().save(), game.save());
  }
});

test("in an opening the player who is due loses", () => {
  const opening = new Opening("swap2");
  for (const name of ["h8", "h9", "j10", "a1", "b1"]) {
    opening.place(name);
    for (const end of ["resign", "loseOnTime"]) {
      const game = opening.toGame();
      assert.notEqual(game.holders[game[end]().winner], opening.player);
    }
  }
});

test("a game that has passed through JSON loads", () => {
  const opening = new Opening("swap2");
  opening.place("h8");
  const parsed = JSON.parse(JSON.stringify({ opening, game: opening.toGame() }));
  assert.equal(Game.load(parsed.game).save(), opening.save());
  assert.equal(Opening.load(parsed.opening).save(), opening.save());
  assert.throws(() => Game.load({}), { code: "damaged" });
  assert.equal(Game.load(`\ufeff${opening.save()}`).save(), opening.save());
  for (const other of [null, [parsed.game], Buffer.from(opening.save())]) {
    assert.throws(() => Game.load(other), { code: "invalid" });
  }
});

test("a game and an opening refuse a point alike", () => {
  const [game, opening] = [new Game(), new Opening("swap2")];
  for (const put of [game.play.bind(game), opening.place.bind(opening)]) {
    put("h8", undefined);
    assert.throws(() => put("h8"), { code: "occupied" });
    assert.throws(() => put(15, 0), { code: "off-board" });
    for (const place of [[[1, 2, 3]], [1, 2, 3], [[1, 2], 3], ["a1", 3], [[1]], [1], []]) {
      assert.throws(() => put(...place), { code: "invalid" }, JSON.stringify(place));
    }
  }
  assert.equal(pointName([1, 2, 3]), null);
});

test("a string is not decoded by the encoding that it declares", () => {
  const [record] = readGames("(;CA[EUC-KR]SZ[15]RU[렌주]PB[흑돌];B[hh])");
  assert.deepEqual([record.black, record.rule], ["흑돌", "renju"]);
});
