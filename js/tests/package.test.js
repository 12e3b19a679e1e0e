// The built package, in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as omok from "omok-referee";

const { fouls, Game, GameRecord, judge, readGames } = omok;
const path = (name) => new URL(`../../${name}`, import.meta.url);
const read = (name) => readFileSync(path(name), "utf8");
const SAMPLE = read("examples/sample.txt");

function played(names, rule = "renju") {
  const game = new Game(15, rule);
  for (const name of names.split(" ")) game.play(name);
  return game;
}

function assertTable(name) {
  const rows = read(name).trim().split("\n").slice(1);
  for (const row of rows) {
    const [board, expected] = row.split("\t").slice(-2);
    const found = fouls([...board].map((cell) => ".xo".indexOf(cell)));
    const words = found.map(({ point: [row, col], kind }) => `${row + 1},${col + 1}:${kind}`);
    assert.equal(words.join(" ") || "-", expected);
  }
  return rows.length;
}

test("a board may be text, rows or cells", () => {
  const rows = SAMPLE.trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(Number));
  for (const board of [
    SAMPLE,
    rows,
    rows.flat(),
    Int32Array.from(rows.flat()),
    omok.readBoard(SAMPLE),
  ]) {
    const { winner, fives, answer } = judge(board);
    assert.deepEqual([winner, fives[0].points[0], answer], ["black", [2, 1], "1\n3 2\n"]);
  }
  assert.match(omok.svg(SAMPLE), /^<svg/);
  assert.match(omok.explain(SAMPLE, "standard", "ko")[0], /^흑 승리/);
});

test("errors say why, and change nothing", () => {
  const game = played("h8");
  for (const [wrong, code, message] of [
    [() => judge(SAMPLE.replace("1", "7")), "spelling", /^line 3, column 3/],
    [() => judge(Array(25).fill(257)), "invalid", /\[0\] is 257/],
    [() => judge([[0, 0], [0]]), "invalid", /row 1 has 1 cells/],
    [() => judge(null), "invalid", /no board/],
    [() => judge(SAMPLE, "go"), "invalid", /renju/],
    [() => judge(SAMPLE, 4), "invalid", /expected a string/],
    [() => new Game(256 + 15), "invalid", /not 271/],
    [() => game.play(7, 7), "occupied", /\[7, 7\]/],
    [() => game.play(256, 0), "off-board", /256/],
    [() => game.play(0.5, 0), "off-board", /0.5/],
    [() => game.play(112), "invalid", /a row and a column/],
    [() => Game.load("{}"), "damaged", /version/],
  ]) {
    assert.throws(wrong, { name: "OmokError", code, message });
  }
  assert.equal(game.history.length, 1);
});

test("a game gives its forbidden points, ends, and is saved", () => {
  const game = played("f8 a1 g8 a3 h9 a5 h10 a7");
  const [{ point, kind, reason }] = game.forbidden();
  assert.deepEqual([point, kind, game.legalMoves().length], [[7, 7], "double-three", 216]);
  assert.match(reason, /^Black may not play 8,8/);
  assert.deepEqual(game.play(point), { winner: "white", how: "foul", five: null });
  assert.deepEqual(Game.load(JSON.stringify(game)).history, game.history);
  assert.ok(game.undo() && game.outcome === null && game.turn === "black");
  assert.equal(judge(played("a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1", "freestyle")).winner, "black");
});

test("an opening says what is due, refuses the rest, and goes on as a game", () => {
  const opening = new omok.Opening("soosyrv-8");
  for (const name of ["h8", "h9"]) opening.place(name);
  assert.throws(() => opening.place([0, 0]), { code: "opening", message: /central 5×5/ });
  opening.place("i9");
  assert.deepEqual([opening.player, opening.actions], ["second", ["choose"]]);
  opening.choose("black");
  opening.place("a1");
  assert.equal(opening.largestNumber, 8);
  assert.throws(() => opening.name(258), { code: "opening", message: /1 to 8/ });
  opening.name(2);
  opening.choose("black");
  for (const name of ["a15", "b15"]) opening.offer(name);
  assert.deepEqual(opening.offers.flat(), [0, 0, 0, 1]);
  opening.pick([0, 1]);
  assert.deepEqual([opening.player, opening.holders], [null, { black: "second", white: "first" }]);
  const game = opening.toGame();
  assert.deepEqual(
    [game.rule, game.turn, game.history.filter((it) => it.kind === "play").length],
    ["renju", "white", 5],
  );
  assert.deepEqual(game.renjuOpening("ko"), { code: "D4", name: "화월" });
  assert.match(new omok.Opening("pro", { language: "ko" }).prompt, /정중앙/);
  assert.throws(() => new omok.Opening("pro", { size: 20 }), { message: /odd size/ });
  assert.throws(() => new omok.Opening("swap3"), { code: "invalid", message: /swap2/ });
});

test("a stored game of the first release loads whole", () => {
  const stored = read("released/stored/game.json");
  const { rule, history } = Game.load(stored).toJSON();
  const moves = history.slice(0, -1).map((event) => event.at ?? null);
  assert.deepEqual([rule, moves, history.at(-1).kind], ["renju", JSON.parse(stored).moves, "five"]);
});

test("records go in and out", () => {
  const { text } = GameRecord.fromGame(played("h8 i9"), { black: "한]" }).write("sgf");
  const errors = [];
  const [first, last] = readGames(`${text}(;B[h])(;B[aa];W[aa])`, {
    onError: (it) => errors.push(it.line),
  });
  assert.deepEqual([first.black, first.rule, last.number, errors], ["한]", "renju", 3, [3]]);
  assert.deepEqual(first.history(), first.position().history);
  assert.deepEqual(first.write("list"), {
    text: "h8 i9\n",
    leftOut: ["the rule", "the players' names"],
  });
  assert.deepEqual(last.replay().problems[0].point, [0, 0]);
  assert.throws(() => [...readGames("h8 9i j10")], { code: "damaged", line: 1 });
});

test("a record says what was assumed, and which option would choose its reading", () => {
  const [unknown] = readGames("Rule: Pente\nSize: 15\nh8 p8 j8");
  const { notes, seemsToSkipI } = unknown.replay();
  assert.deepEqual(
    [notes, seemsToSkipI],
    [['the rule "Pente" is not known, so standard is assumed'], true],
  );
  assert.deepEqual(unknown.replay({ rule: "renju" }).notes, []);
  assert.throws(() => [...readGames("f8 a1 g8 a3 h8 a5 j8 a7 k8")], {
    option: "skipI",
    reason: /have one$/,
    message: /^line 1: .* \(skipI\)$/,
  });
  assert.throws(() => [...readGames("Dear all,")], { code: "no-game", option: undefined });
});

test("a picture's title is in the language that is asked for", () => {
  assert.match(omok.svg(SAMPLE), /<title>Black wins/);
  assert.match(omok.svg(SAMPLE, "standard", "numbers", "ko"), /<title>흑 승리/);
  assert.match(played("f8 a1 g8 a3 h9 a5 h10 a7 h8").svg("letters", "ko"), /<title>백 승리/);
});

test("the named renju positions", () => {
  assert.equal(assertTable("crates/omok/tests/data/renju-named.tsv"), 37);
});

test("the generated renju positions", () => {
  assert.equal(assertTable("crates/omok/tests/data/renju-positions.tsv"), 3000);
});

test("each text of the command's table gets the command's answer, or none", () => {
  const answerOf = (record) =>
    record.replay().problems.length > 0 ? undefined : judge(record.position().cells).answer;
  for (const { name, kind, text, answer } of JSON.parse(read("crates/omok-cli/tests/texts.json"))) {
    assert.equal(omok.kindOf(text), kind, name);
    let answers;
    try {
      answers =
        kind === "games"
          ? [...readGames(text)].map(answerOf)
          : [judge(omok.readBoard(text)).answer];
    } catch (error) {
      assert.ok(error instanceof omok.OmokError, name);
    }
    assert.equal(answers?.every(Boolean) ? answers.join("") : null, answer, name);
  }
});
