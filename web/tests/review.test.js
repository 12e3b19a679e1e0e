// What Review says of a record, and what it takes from the reader.

import assert from "node:assert/strict";
import {
  drop,
  openRecord,
  PAGE,
  pageTest,
  paste,
  pointsWith,
  reload,
  SAMPLE,
  saved,
  says,
  winner,
} from "./browser.js";

const BEFORE_FOUL = "f8 a1 g8 a3 h9 a5 h10 a7";
const WON_WITHOUT_I = "f8 a1 g8 a3 h8 a5 j8 a7 k8";
const texts = (page, selector) => page.locator(selector).allTextContents();

async function openMoves(page, moves) {
  await page.fill("#moves", moves);
  await page.click("#moves-open");
}

pageTest("a rule and a size that are chosen before Open hold", "#review=-", {}, async (page) => {
  await page.selectOption("#rule", "renju");
  await page.selectOption("#size", "19");
  await openMoves(page, `Rule: caro\n${BEFORE_FOUL} h8`);
  await says(page, "#headline", "White wins");
  await says(page, "#facts", "Renju, 19×19");
  await says(page, "#problems", "Judged under Renju, but the record says Caro.");
  await openMoves(page, `${BEFORE_FOUL} b1 b2 h8`);
  await says(page, "#move-label", "Move 11 of 11");
  assert.equal(await winner(page), "white");
  await openMoves(page, `Rule: caro\n${BEFORE_FOUL} h8`);
  await says(page, "#notice", "names its own rule");
  await says(page, "#facts", "Caro, 15×15");
});

pageTest("the chosen rule also tells where a game ends", "#review=-", {}, async (page) => {
  const moves = "6,8 1,15 7,8 1,13 8,7 1,11 8,6 1,9 8,8".split(" ").map((at) => `${at},0\n`);
  const lostByFoul = `Piskvorky 15x15, 11:11, 0\n${moves.join("")}`;
  await drop(page, "a.psq", lostByFoul);
  await says(page, "#notice", "cut short");
  await page.selectOption("#rule", "renju");
  await drop(page, "a.psq", lostByFoul);
  await says(page, "#headline", "White wins");
});

pageTest("a size that the record overrules is not passed over", "#review=-", {}, async (page) => {
  await page.selectOption("#size", "19");
  await openRecord(page, "(;SZ[9];B[aa])");
  await says(page, "#problems", "own size holds: 9×9");
});

pageTest("pasted moves replace those that were opened", "#review=-", {}, async (page) => {
  await openMoves(page, "h8 h9 h10");
  await page.click("#moves");
  for (const moves of ["a1 a2", " a3"]) await paste(page, moves);
  assert.equal(await page.inputValue("#moves"), "a1 a2 a3");
});

pageTest("a forbidden point is not told as a fault of the record", "", {}, async (page) => {
  await openRecord(page, `Rule: renju\n${BEFORE_FOUL}`, "a.txt");
  const [lead, reason] = await texts(page, "#reasons li");
  assert.deepEqual([lead, reason.split(",")[0]], ["For the next move:", "Black may not play h8"]);
  assert.match(await page.textContent("#problems"), /15×15 is assumed.No fault in the record/);
});

pageTest("a rule or a result that is not understood is named", "", {}, async (page) => {
  await openRecord(page, "(;RU[Pente]RE[<b>later];B[aa])");
  assert.match(
    await page.textContent("#problems"),
    /result "<b>later" is not understood.*rule "Pente" is not known/,
  );
});

pageTest("a win that is only recorded is listed as such", "", {}, async (page) => {
  await openRecord(page, "white h8 h9 i9\n\nblack h8 a1 i8 a2 j8 a3 k8 a4 l8\n", "a.txt");
  assert.deepEqual(await texts(page, "#game-list option"), [
    "1. not won on the board (recorded: White wins) · 3 moves",
    "2. Black wins · 9 moves",
  ]);
  assert.equal(await page.textContent("#tally"), "Game 1 of 2. No other has a problem.");
  await page.fill("#game", "3");
  await page.keyboard.press("Enter");
  await says(page, "#notice", "from 1 to 2");
});

pageTest("a damaged PSQ's line is given, in either language", "", {}, async (page) => {
  await drop(page, "a.psq", "15,15,2\n16,14,0\n17,13,0\n16,12,0\n-1\n");
  await says(page, "#notice", 'a.psq was not opened. Line 1: found "15,15,2", expected a header');
  await page.click("#language");
  await says(page, "#notice", '1번째 줄: "15,15,2": 이 자리에는');
});

pageTest("a link is followed in a long message, and not beside a game", "", {}, async (page) => {
  const link = "https://example.org/omok.html#play=9&length=5&moves=40.41";
  await paste(page, `Hello,\n\nI tried h8, i9, j10 and lost.\nHere is the game:\n${link}\n\nAnn\n`);
  await says(page, "#terms:visible", "9×9");
  await paste(page, `(;C[${link}];B[aa])`);
  await says(page, "#move-label", "Move 1 of 1");
  await paste(page, `${link}\n${SAMPLE}`);
  await says(page, "#answer:visible", "3 2");
});

pageTest("both readings of a list that skips I are offered", "#review=-", {}, async (page) => {
  await openMoves(page, WON_WITHOUT_I);
  await says(page, "#reasons", /if they have one$/);
  assert.equal(await winner(page), "none");
  await page.getByText("Without column I").click();
  assert.deepEqual(
    [await winner(page), await pointsWith(page, "Black")],
    ["black", "8,6 8,7 8,8 8,9 8,10"],
  );
  const other = await (await page.context().browser().newContext()).newPage();
  await other.goto(page.url());
  await other.waitForSelector("[data-winner=black]");
  await other.context().close();
  await page.getByText("With column I").click();
  assert.deepEqual(
    [await winner(page), await pointsWith(page, "Black")],
    ["none", "8,6 8,7 8,8 8,10 8,11"],
  );

  await openMoves(page, "h8 p8 j8");
  await says(page, "#problems", "off the board");
  await page.getByText("Without column I").click();
  assert.equal(await pointsWith(page, "White"), "8,15");
});

pageTest("pairs that count from two places are given the choice", "", {}, async (page) => {
  await openRecord(page, "unknown (8,8) (9,9) (10,10)\nunknown (0,0) (-1,1) (2,2)\n", "a.txt");
  await page.selectOption("#game-list", { index: 1 });
  await page.getByRole("button", { name: "From the centre" }).click();
  assert.equal(await pointsWith(page, "White"), "7,9");
});

pageTest("several files are one list of games", "", {}, async (page) => {
  await drop(page, "a.txt", SAMPLE, "b.txt", SAMPLE);
  await says(page, "#notice", "None of these 2 files");
  await drop(
    page,
    "10.sgf",
    "(;B[aa])(;B[bb];W[cc])",
    "notes.txt",
    "Dear all,",
    "9.txt",
    "h8 h9 h8",
  );
  await says(page, "#tally", "Game 1 of 4. Others with a problem: 1.");
  const rows = await texts(page, "#game-list option");
  assert.deepEqual(
    rows.map((row) => row.split(":")[0]),
    ["1. 9.txt", "2. 10.sgf", "3. 10.sgf", "4. notes.txt"],
  );
  await page.selectOption("#game-list", { index: 2 });
  await reload(page);
  await says(page, "#tally", "Game 3 of 4. Others with a problem: 2.");
  // A link holds the one file whose game is shown.
  const link = page.url();
  await page.goto(`${PAGE}#play=9`);
  await page.goto(link);
  await says(page, "#tally", "Game 2 of 2.");
  assert.equal(await pointsWith(page, "White"), "3,3");
});

pageTest(
  "the move list has the opening's actions",
  "#play=15&rule=renju&opening=soosyrv-8&moves=112.97.98.w.126.n2.b.113.83.83",
  {},
  async (page) => {
    const inPlay = await texts(page, "#move-list li");
    assert.equal(inPlay.length, 10);
    await page.click("#to-review");
    await says(page, "#facts", "omok.sgf");
    assert.deepEqual(await texts(page, "#move-list li"), inPlay);
    await page.locator("#move-list .action").first().click();
    assert.equal(await page.textContent("#move-label"), "Move 3 of 5");
  },
);

pageTest("the move list ends with the illegal move", "", {}, async (page) => {
  await openRecord(page, "h8 h9 h8 a1", "a.txt");
  await page.click("#first");
  assert.deepEqual(await texts(page, "#move-list li"), ["1 h8", "2 h9", "3 h8"]);
  await page.click("#move-list .error");
  assert.deepEqual(
    [await pointsWith(page, "illegal move"), await page.textContent("#move-label")],
    ["8,8", "Move 2 of 4"],
  );
});

pageTest(
  "a saved picture's title is in the page's language",
  "",
  { locale: "ko" },
  async (page) => {
    await page.fill("#text", SAMPLE);
    assert.match(`${await saved(page, "#save")}`, /<title>흑 승리/);
    await openRecord(page);
    assert.match(`${await saved(page, "#save")}`, /<title>흑 승리/);
  },
);
