// What the page shows, takes in and gives out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import {
  chooseFile,
  clickAll,
  clipboard,
  DAMAGED,
  drag,
  drop,
  label,
  MARKUP,
  newGame,
  openRecord,
  PAGE,
  pageTest,
  paste,
  point,
  pointsWith,
  reload,
  SAMPLE,
  SAMPLE_LINK,
  saved,
  says,
  winner,
} from "./browser.js";

pageTest("a pasted board is judged, copied and saved", "", {}, async (page) => {
  await page.fill("#text", `예제 입력 1\n${SAMPLE.replaceAll(" ", ",")}`);
  assert.equal(await winner(page), "black");
  assert.equal(await page.textContent("#answer"), "1\n3 2\n");
  assert.match(await label(page, 7, 6), /Black, winning five/);
  await page.click("#copy");
  await page.waitForSelector("#notice:text-is('Copied.')");
  assert.equal(await clipboard(page), SAMPLE);
  assert.match(`${await saved(page, "#save")}`, /<title>Black wins/);
});

pageTest("an error points to its line and keeps the text", SAMPLE_LINK, {}, async (page) => {
  const text = SAMPLE.replace("2", "3");
  await page.fill("#text", text);
  assert.match(await page.textContent("#text-error"), /^Line 3, cell 3: found "3"/);
  assert.deepEqual([await page.inputValue("#text"), await winner(page)], [text, "none"]);
  assert.equal(await page.textContent("#line-numbers .error"), "3");
  assert.ok(await page.$eval("#text", (area) => area.scrollHeight <= area.clientHeight));
  await page.click("#text-error");
  assert.equal(await page.$eval("#text", (area) => area.selectionStart), 76);
});

pageTest("a text's own spellings are asked for, and taken", "", {}, async (page) => {
  await page.fill("#text", SAMPLE.replaceAll("0", "*").replaceAll("1", "-1"));
  assert.match(await page.textContent("#text-error"), /found "\*", "-1"/);
  await page.fill("#spelled-empty", "? *");
  await page.fill("#spelled-white", "*");
  assert.equal(await page.textContent("#text-error"), '"*" is given two meanings');
  await page.fill("#spelled-white", "");
  await page.fill("#spelled-black", "-1");
  assert.equal(await page.textContent("#answer"), "1\n3 2\n");
});

pageTest("stones are painted, moved and typed", "", {}, async (page) => {
  await drag(page, [2, 2], [2, 7]);
  assert.match(await page.textContent("#reasons"), /six from 2,2 is too long/);
  await drag(page, [2, 7], [5, 9]);
  assert.equal(await winner(page), "black");
  assert.match(await label(page, 5, 9), /Black/);
  await point(page, 2, 2).focus();
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.equal(await winner(page), "none");
  await page.click("#trap-rising");
  assert.equal(await page.textContent("#answer"), "2\n12 8\n");
});

pageTest("a game marks fouls, steps back and on, and survives a reload", "", {}, async (page) => {
  await page.click("#mode-play");
  await clickAll(page, "8,6 1,1 8,7 1,3 6,8 1,5 7,8 1,7");
  assert.match(await label(page, 8, 8), /forbidden/);
  assert.match(await page.textContent("#reasons"), /may not play h8, a double-three/);
  await clickAll(page, "8,8");
  assert.equal(await winner(page), "white");
  await page.click("#back");
  await reload(page);
  assert.equal(await page.textContent("#headline"), "Black to move");
  await page.click("#forward");
  assert.equal(await winner(page), "white");
});

pageTest(
  "omok refuses a double-three",
  "#play=15&rule=omok&moves=110.0.111.2.82.4.97.6",
  {},
  async (page) => {
    await clickAll(page, "8,8");
    assert.match(await page.textContent("#notice"), /forbidden/);
    assert.equal(await page.textContent("#headline"), "Black to move");
  },
);

pageTest(
  "a record is audited, stepped through and linked, and names stay text",
  "",
  {},
  async (page) => {
    await openRecord(page);
    assert.equal(await winner(page), "black");
    assert.match(await page.textContent("#problems"), /Move 9: the recorded result contradicts/);
    await page.click("#back");
    await reload(page);
    assert.deepEqual(
      [await page.textContent("#move-list [aria-current]"), await winner(page)],
      ["8 d14", "none"],
    );
    assert.ok((await page.textContent("#facts")).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
    await page.fill("#game", "2");
    await page.keyboard.press("Enter");
    assert.match(await page.textContent("#reasons"), /^Line 2: found "h"/);
    await page.click("#language");
    assert.match(await page.textContent("#reasons"), /^2번째 줄: "h": 이 자리에는/);
  },
);

pageTest("a dropped file is opened", "", {}, async (page) => {
  await drop(page, "<b>.txt", "h8 h8");
  assert.match(await page.textContent("#problems button"), /Move 2: the point is occupied/);
});

pageTest("two people play Swap2", "#play=15&rule=caro", {}, async (page) => {
  await newGame(page, { "new-rule": "renju", opening: "swap2" });
  assert.equal(await page.textContent("#terms"), "Renju · 15×15 · Swap2");
  await clickAll(page, "1,1 8,8 2,2");
  await says(page, "#headline", "Second player: choose a colour, or place stone 4");
  await clickAll(page, "9,9 3,3");
  await clickAll(page, "5,5");
  await says(page, "#notice", "First player: choose a colour");
  await page.click("#take-white");
  await says(page, "#headline", "White (first player) to move");
  await clickAll(page, "10,10 4,4 12,12 5,5");
  assert.equal(await winner(page), "black");
  await says(page, "#headline", "Black (second player) wins");
  await says(page, "#move-label", "Move 9 of 9");
});

pageTest("two people play Soosyrv-8, and a link has it all", "#play=20", {}, async (page) => {
  await page.click("#restart");
  await page.selectOption("#opening", "soosyrv-8");
  await says(page, "#unsuited", "odd size");
  await page.selectOption("#new-size", "15");
  await page.click("#start");
  assert.equal(await pointsWith(page, "allowed"), "8,8");
  await clickAll(page, "1,1");
  await says(page, "#notice", "must be in the centre");
  await clickAll(page, "8,8 7,8 6,8");
  await says(page, "#reasons", "Opening: D1 Kansei");
  await page.click("#take-white");
  await clickAll(page, "9,8");
  await page.click("#numbers [value='2']");
  await page.click("#take-black");
  await clickAll(page, "8,7 8,9");
  await says(page, "#notice", "mirror image");
  await clickAll(page, "7,7");
  const link = page.url();
  await newGame(page);
  await page.goto(link);
  await says(page, "#headline", "Second player: pick one");
  assert.equal(await pointsWith(page, "on offer"), "7,7 8,7");
  await clickAll(page, "7,7");
  assert.equal(await pointsWith(page, "Black"), "6,8 7,7 8,8");
  await page.click("#to-review");
  await says(page, "#facts", "D1 Kansei");
});

pageTest(
  "a link opens its board in the browser's language",
  SAMPLE_LINK,
  { locale: "ko-KR" },
  async (page) => {
    assert.equal(await winner(page), "black");
    assert.match(await page.textContent("#headline"), /^흑 승리/);
    await page.click("#language");
    await reload(page);
    assert.match(await page.textContent("#headline"), /^Black wins/);
    await page.goto(`${PAGE}#board=1111122222${"0".repeat(15)}`);
    await page.waitForSelector('[data-winner="both"]');
  },
);

const RELEASED_LINKS = readFileSync(
  new URL("../../released/stored/links.tsv", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

/** What else each released link must bring back, in the order of the file. */
const RELEASED_DETAILS = [
  { "#answer": "1\n3 2\n", "#mode-edit": "편집" },
  { "#headline": "Black wins", "#reasons li": "five from h8 across to l8" },
  { "#headline": "Black to move", '#forward[aria-disabled="false"]': "›" },
  { "#move-label": "Move 10 of 10", "#move-list [aria-current]": "10 l8", "#facts dd": "a.sgf" },
  { "#answer": "1\n1 1\n" },
  { "#move-list [aria-current]": "5 i10", "#headline": "White (second player) to move" },
];

RELEASED_DETAILS.forEach((details, index) => {
  const [expected, address] = RELEASED_LINKS[index];
  pageTest(`a released link opens whole: ${address.slice(0, 12)}`, address, {}, async (page) => {
    assert.deepEqual([await winner(page), await page.textContent("#notice")], [expected, ""]);
    for (const [selector, text] of Object.entries(details))
      assert.equal(await page.textContent(selector), text);
  });
});

for (const address of [
  SAMPLE_LINK.slice(0, -1),
  `#board=${MARKUP}`,
  `#size=19&board=${"0".repeat(324)}`,
  "#size=19",
  "#play=15&length=7&moves=112.11",
  "#review=a.sgf&game=1",
  "#play=15&moves=1.1",
  "#play=15&moves=1.b",
  "#play=15&opening=swap3",
  "#play=15&opening=swap2&moves=1.-1",
  "#review=a&record=AAAA",
  "#%",
]) {
  pageTest(`a damaged link says so: ${address.slice(0, 24)}`, address, {}, async (page) => {
    assert.match(await page.textContent("#notice"), /link is damaged/);
    assert.deepEqual([await winner(page), await page.textContent("#answer")], ["none", "–"]);
  });
}

for (const [colorScheme, locale, width] of [
  ["light", "en-US", 1280],
  ["dark", "ko-KR", 360],
  ["dark", "en-US", 320],
]) {
  pageTest(
    `axe finds nothing: ${colorScheme}, ${locale}`,
    SAMPLE_LINK,
    { colorScheme, locale, viewport: { width, height: 800 } },
    async (page) => {
      await page.evaluate(axe.source);
      for (const step of [
        () => {},
        () => page.fill("#text", "? ? ? ? ?\n".repeat(5)),
        () => page.click("#mode-play"),
        () => page.click("#restart"),
        () => page.selectOption("#opening", "yamaguchi").then(() => page.click("#start")),
        async () => {
          for (const index of [112, 113, 114]) await page.getByRole("gridcell").nth(index).click();
        },
        () => page.click("#numbers [value='2']"),
        () => newGame(page),
        () => page.click("#save"),
        () => openRecord(page),
        () =>
          drop(page, "skips.txt", "f8 a1 g8 a3 h8 a5 j8 a7 k8").then(() =>
            page.waitForSelector("#readings li"),
          ),
      ]) {
        await step();
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
    },
  );
}

pageTest("the answer is problem 2615's under any rule", "", {}, async (page) => {
  await page.click("#trap-overline");
  await page.selectOption("#rule", "freestyle");
  assert.deepEqual([await winner(page), await page.textContent("#answer")], ["black", "0\n"]);
  assert.match(await page.textContent("#answer-label"), /by the standard rule/);
});

pageTest("a damaged text gives nothing to copy or save", SAMPLE_LINK, {}, async (page) => {
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  let downloads = 0;
  page.on("download", () => downloads++);
  for (const button of ["#copy", "#copy-link", "#save", "#save-png"]) {
    await page.fill("#text", `${button}\n${DAMAGED}`);
    await page.click(button);
    await says(page, "#notice", "nothing to copy or save");
  }
  assert.deepEqual([await clipboard(page), downloads], ["untouched", 0]);
});

pageTest("a copied link has the size, and not the language", SAMPLE_LINK, {}, async (page) => {
  await page.click("#language");
  await page.click("#copy-link");
  await says(page, "#notice", "복사했습니다");
  assert.equal(await clipboard(page), `${PAGE}#size=19&${SAMPLE_LINK.slice(1)}`);
});

pageTest("a link does not overrule the reader's language", "", { locale: "ko" }, async (page) => {
  await page.click("#language");
  await page.goto(`${PAGE}${SAMPLE_LINK}&lang=ko`);
  await says(page, "#headline", "Black wins");
});

pageTest("a picture is saved as PNG, with players' coordinates", SAMPLE_LINK, {}, async (page) => {
  await page.check("#letters");
  assert.match(await page.textContent("#headline"), /from b17 down to the right to f13/);
  const png = await saved(page, "#save-png");
  assert.deepEqual([`${png.subarray(1, 4)}`, png.readUInt32BE(16)], ["PNG", 1200]);
  assert.ok(png.length > 50_000, "the picture is blank");
  await page.fill("#text", `${"1".repeat(5).padEnd(27, "0")}\n${`${"0".repeat(27)}\n`.repeat(26)}`);
  assert.match(await page.textContent("#headline"), /from 1,1 across/);
});

pageTest("a game is saved, and opened in Review", "#play=15&moves=112.-1.113", {}, async (page) => {
  assert.match(`${await saved(page, "#save-sgf")}`, /RU\[standard\]\s*;B\[hh\];W\[\];B\[ih\]/);
  await page.click("#first");
  assert.equal(`${await saved(page, "#save-list")}`, '[Rule "standard"]\n[Size "15"]\nh8 -- i8\n');
  await page.click("#to-review");
  await says(page, "#problems:visible", "No result was checked");
  assert.equal(await pointsWith(page, "last move"), "8,9");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.textContent("#move-list [aria-current]"), "2 pass");
  await clickAll(page, "1,1");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await pointsWith(page, "last move"), "8,8");
});

pageTest("a rule chosen for one record is not the next one's", "", {}, async (page) => {
  await openRecord(page);
  await page.selectOption("#rule", "renju");
  await page.selectOption("#size", "9");
  const six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[oo];B[da]";
  await openRecord(page, `(;RU[caro]RE[B+]${six})`, "caro.sgf");
  assert.equal(await winner(page), "black");
  assert.equal(await page.textContent("#problems li:last-child"), "No problem found in this game.");
  await openRecord(page, "(;RE[W+R];B[aa])", "resigned.sgf");
  assert.match(await page.textContent("#problems"), /result cannot be checked/);
});

pageTest("the same file can be chosen again", "", {}, async (page) => {
  await page.click("#mode-review");
  await chooseFile(page, "a.sgf", "(;B[h])");
  await says(page, "#notice", "a.sgf was not opened");
  assert.equal(await page.inputValue("#file"), "");
});

pageTest("a board file goes to Edit, also a damaged one", "#review=-", {}, async (page) => {
  await drop(page, "board.txt", Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await says(page, "#answer:visible", "3 2");
  await drop(page, "board.csv", DAMAGED.replaceAll(" ", ","));
  await says(page, "#text-error:visible", "Line 3");
});

pageTest(
  "a paste outside a field replaces the board, or opens moves or a link",
  "",
  {},
  async (page) => {
    await page.click("#trap-edge");
    await paste(page, SAMPLE);
    await says(page, "#answer", "3 2");
    assert.equal(await page.inputValue("#text"), SAMPLE);
    await paste(page, "1. h8 h9 2. i8 i9");
    await says(page, "#move-label:visible", "Move 4 of 4");
    await paste(page, "Look: https://example.org/omok.html#play=9&moves=40.41.");
    await says(page, "#move-label:visible", "Move 2 of 2");
    await page.click("#mode-edit");
    await page.fill("#text", "h8 h9 h10");
    await page.click("#text-open");
    await says(page, "#move-label:visible", "Move 3 of 3");
  },
);

pageTest("a file's games are listed, and an illegal point is shown", "", {}, async (page) => {
  await openRecord(
    page,
    `h8 a1 i8 a2 j8 a3 k8 a4 l8\n${"h8 h9\n".repeat(519)}unknown h8 i9 h8\nh8 ? i9 j10\n`,
    "games.txt",
  );
  assert.equal(await page.textContent("#tally"), "Game 1 of 522. Others with a problem: 2.");
  assert.equal(await page.textContent("#game-list :checked"), "1. Black wins · 9 moves");
  await page.focus("#game-list");
  for (const key of ["ArrowDown", "Tab"]) await page.keyboard.press(key);
  assert.deepEqual(
    [await page.inputValue("#game"), await page.textContent(":focus")],
    ["2", "2 h9"],
  );
  await page.selectOption("#game-list", { label: "Later games…" });
  assert.match(await page.textContent("#game-list :checked"), /^501\./);
  await page.check("#only-flawed");
  assert.equal(await page.textContent("#problems button"), "Move 3: the point is occupied (h8)");
  assert.equal(await pointsWith(page, "illegal move"), "8,8");
  await page.click("#back");
  assert.equal(await pointsWith(page, "illegal move"), "");
  await page.click("#problems button");
  assert.equal(await pointsWith(page, "illegal move"), "8,8");
});

pageTest("a large file shows its progress, and survives a reload", "", {}, async (page) => {
  const name = (n) => `${"abcdefghijklmno"[n % 15]}${1 + (Math.floor(n / 15) % 15)}`;
  let seed = 1;
  const next = () => (seed = (seed * 48271) % 2147483647);
  const game = () => `a1 ${Array.from({ length: 11 }, () => name(next())).join(" ")}`;
  await openRecord(page, Array.from({ length: 60_000 }, game).join("\n"), "many.txt");
  assert.ok(await page.isVisible("#progress"));
  await page.click("#back");
  await says(page, "#tally", "Game 1 of 60000.");
  await page.click("#copy-link");
  await says(page, "#notice", "too large for a link");
  await reload(page);
  await says(page, "#move-label", "Move 11 of 12");
});

pageTest("each text of the command's table is taken for the same thing", "", {}, async (page) => {
  const table = new URL("../../crates/omok-cli/tests/texts.json", import.meta.url);
  for (const { name, kind, text, answer } of JSON.parse(readFileSync(table, "utf8"))) {
    await page.click(kind === "boards" ? "#mode-review" : "#mode-edit");
    await chooseFile(page, name, text);
    if (kind === "games") {
      await page.locator("#mode-review[aria-pressed=true], #notice.error").first().waitFor();
      const hasFault = await page.evaluate(() =>
        Boolean(
          document.querySelector(
            "#notice.error, #table.unsound, #problems .error, #game-list .error",
          ),
        ),
      );
      assert.equal(hasFault, !answer, name);
      if (answer) assert.equal(await winner(page), ["none", "black", "white"][answer[0]], name);
    } else if (kind === null) {
      await says(page, "#notice", `${name} was not opened`);
    } else {
      await page.waitForFunction((text) => document.getElementById("text").value === text, text);
      assert.equal((await page.textContent("#answer")).trim(), answer?.trim() ?? "–", name);
    }
  }
});
