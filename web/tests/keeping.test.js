// No work is lost: it stays, or Undo brings it back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  clickAll,
  DAMAGED,
  drag,
  drop,
  newGame,
  openRecord,
  PAGE,
  pageTest,
  paste,
  pointsWith,
  ready,
  reload,
  SAMPLE,
  SAMPLE_LINK,
  saved,
  says,
  seeded,
  seen,
  winner,
} from "./browser.js";

const WON = "#play=15&rule=renju&moves=112.97.113.98.114.-1.115.100.116";

async function assertUndone(page, action) {
  const before = await seen(page);
  await action();
  assert.notDeepEqual(await seen(page), before, `${action}`);
  await reload(page);
  await page.click("#undo");
  await page.locator("#headline", { hasNotText: "Reading" }).waitFor();
  assert.deepEqual(await seen(page), before, `${action}`);
}

pageTest("a damaged text is kept, and shows no old verdict", SAMPLE_LINK, {}, async (page) => {
  await page.fill("#text", DAMAGED);
  await reload(page);
  const shown = [page.inputValue("#text"), winner(page), page.textContent("#answer")];
  assert.deepEqual(await Promise.all(shown), [DAMAGED, "none", "–"]);
  for (const action of [() => clickAll(page, "19,19"), () => page.selectOption("#size", "9")]) {
    await action();
    await says(page, "#notice", "Mend it");
    assert.equal(await page.inputValue("#text"), DAMAGED);
  }
  await assertUndone(page, () => page.click("#clear"));
});

pageTest("whatever takes stones away is undone", SAMPLE_LINK, {}, async (page) => {
  await assertUndone(page, () => page.selectOption("#size", "9"));
  await assertUndone(page, () => page.click("#clear"));
  await assertUndone(page, () => page.click("#trap-edge"));
  await assertUndone(page, () => drag(page, [1, 1], [9, 9]));
  await assertUndone(page, () => page.locator("#text").pressSequentially("0 1 2"));
  await assertUndone(page, async () => {
    await page.goto(`${PAGE}#board=${"1".repeat(25)}`);
    await says(page, "#answer", "1 1");
  });
});

pageTest("a game is replaced only by Start or a move in its past", WON, {}, async (page) => {
  const before = await seen(page);
  await page.click("#restart");
  await page.selectOption("#new-rule", "omok");
  await page.selectOption("#new-size", "9");
  await page.keyboard.press("Escape");
  assert.deepEqual(await seen(page), before);
  await assertUndone(page, () => newGame(page, { "new-size": "9" }));

  await page.click("#move-list [value='2']");
  await clickAll(page, "8,9");
  assert.equal(await page.textContent("#move-label"), "Move 3 of 9");
  await clickAll(page, "1,1");
  await says(page, "#notice", "replaced by this one: 6");
  await page.click("#undo");
  await page.click("#last");
  assert.deepEqual(await seen(page), before);
});

pageTest(
  "Undo takes back a move, and says when it brings another game",
  "#play=15",
  {},
  async (page) => {
    await clickAll(page, "8,8 7,8 8,9 15,1");
    await page.click("#back");
    await clickAll(page, "1,1 1,3 1,5 1,7 1,9 1,11 1,13 3,1 3,3");
    await page.click("#undo");
    assert.equal(await page.textContent("#notice"), "");
    await clickAll(page, "5,5");
    assert.equal(await page.textContent("#move-label"), "Move 12 of 12");
    await newGame(page);
    await page.keyboard.press("Control+z");
    await says(page, "#notice", "as it was. Its moves: 12");
    for (let step = 0; step < 9; step++) await page.click("#undo");
    assert.equal(await page.textContent("#move-label"), "Move 3 of 4");
  },
);

pageTest("in a field, Ctrl+Z is the field's", SAMPLE_LINK, {}, async (page) => {
  await page.click("#trap-edge");
  await page.locator("#spelled-black").pressSequentially("@");
  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+z");
  assert.deepEqual(
    [await page.inputValue("#spelled-black"), await page.textContent("#answer")],
    ["", "1\n10 15\n"],
  );
  await openRecord(page);
  await page.locator("#game").pressSequentially("7");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.inputValue("#game"), await winner(page)], ["1", "black"]);
});

pageTest("a smaller size says what it dropped", SAMPLE_LINK, {}, async (page) => {
  await page.selectOption("#size", "13");
  assert.equal(await page.textContent("#notice"), "");
  await page.click("#trap-edge");
  await page.selectOption("#size", "9");
  await says(page, "#notice", "outside the smaller board: 11");
  await page.click("#undo");
  assert.equal(await winner(page), "black");
});

pageTest("a damaged file or a picture leaves the work alone", SAMPLE_LINK, {}, async (page) => {
  const picture = readFileSync(new URL("../../docs/images/page.png", import.meta.url));
  for (const prepare of [() => {}, () => openRecord(page)]) {
    await prepare();
    const before = await seen(page);
    for (const [name, content] of [
      ["b.sgf", "(;B[h])"],
      ["b.png", picture],
      ["b.txt", "Dear all,"],
    ]) {
      await drop(page, name, content);
      await says(page, "#notice", `${name} was not opened`);
      assert.deepEqual(await seen(page), before);
    }
  }
});

pageTest("a paste into a field goes to the caret", SAMPLE_LINK, {}, async (page) => {
  for (const text of [SAMPLE.slice(0, 38), "h8 h9 h10"]) {
    const before = await page.inputValue("#text");
    await page.$eval("#text", (area) => [area.focus(), area.setSelectionRange(38, 38)]);
    await paste(page, text);
    assert.equal(await page.inputValue("#text"), before.slice(0, 38) + text + before.slice(38));
  }
});

pageTest("a whole board takes the place of the one in the field", SAMPLE_LINK, {}, async (page) => {
  const other = SAMPLE.replaceAll("1", "2");
  for (const text of [other, DAMAGED]) {
    await page.$eval("#text", (area) => [area.focus(), area.setSelectionRange(40, 40)]);
    await paste(page, text);
    assert.equal(await page.inputValue("#text"), text);
    await page.keyboard.press("Control+z");
    assert.deepEqual([await page.inputValue("#text"), await winner(page)], [SAMPLE, "black"]);
  }
  // Rows that mend a board are no board of their own.
  await page.fill("#text", SAMPLE.slice(38 * 6));
  await page.$eval("#text", (area) => area.setSelectionRange(0, 0));
  await paste(page, SAMPLE.slice(0, 38 * 6));
  assert.equal(await page.inputValue("#text"), SAMPLE);
});

pageTest("Back from a pasted link brings back the latest work", SAMPLE_LINK, {}, async (page) => {
  for (const tab of ["play", "edit"]) await page.click(`#mode-${tab}`);
  await page.click("#trap-edge");
  const before = await seen(page);
  await paste(page, `#board=${"1".repeat(25)}`);
  await says(page, "#answer", "1 1");
  await page.goBack();
  await says(page, "#answer", "10 15");
  assert.deepEqual(await seen(page), before);
  await page.goForward();
  await says(page, "#answer", "1 1");
});

pageTest(
  "a damaged link's error stays until it is closed or the work goes on",
  "",
  {},
  async (page) => {
    await openRecord(page);
    await page.goto(`${PAGE}#board=012`);
    await says(page, "#notice", "damaged");
    await page.click("#language");
    await says(page, "#notice", "링크가 손상");
    assert.deepEqual(
      [await winner(page), await page.isVisible("#problems"), page.url()],
      ["none", false, `${PAGE}#board=012`],
    );
    await page.click("#back");
    assert.deepEqual(
      [await page.textContent("#move-label"), await page.textContent("#notice")],
      ["8수 / 전체 9수", ""],
    );
    await page.click("#last");
    await paste(page, "#play=15&moves=1.1");
    await page.click("#notice-close");
    await paste(page, "#play=15&moves=1.1");
    await page.click("#undo");
    assert.deepEqual([await winner(page), await page.textContent("#notice")], ["black", ""]);
  },
);

pageTest(
  "a move list is saved with its rule and size",
  "#play=19&rule=renju&moves=178.0.179.2.142.4.161.6.180",
  {},
  async (page) => {
    const shown = async () => [await page.textContent("#reasons"), (await seen(page)).at(-1)];
    const [before, list] = [await shown(), await saved(page, "#save-list")];
    assert.deepEqual(
      [await winner(page), await page.textContent("#notice")],
      ["white", "Saved as omok.txt."],
    );
    await openRecord(page, list, "omok.txt");
    assert.deepEqual(await shown(), before);
  },
);

pageTest("spellings are in view while they hold, and go with their text", "", {}, async (page) => {
  await page.fill("#text", SAMPLE);
  await page.fill("#spelled-black", "2");
  await page.fill("#spelled-white", "1");
  await reload(page);
  assert.deepEqual([await winner(page), await page.isVisible("#spelled-black")], ["white", true]);
  await page.click("#clear");
  await reload(page);
  await page.fill("#text", SAMPLE);
  assert.equal(await winner(page), "black");
});

pageTest("Back from a link brings back the work, and Forward the link", "", {}, async (page) => {
  await page.fill("#text", DAMAGED);
  await page.click("#mode-play");
  await page.goto(`${PAGE}${SAMPLE_LINK}.`);
  await says(page, "#headline", "Black wins");
  await page.goBack();
  await says(page, "#headline", "Black to move");
  await page.goForward();
  await says(page, "#headline", "Black wins");
  await page.goBack();
  await says(page, "#headline", "Black to move");
  await page.click("#mode-edit");
  assert.equal(await page.inputValue("#text"), DAMAGED);
});

pageTest(
  "a link's language and a chosen one both hold",
  `${SAMPLE_LINK}&lang=ko`,
  {},
  async (page) => {
    await reload(page);
    assert.equal(await page.textContent("#mode-edit"), "편집");
    const open = async () => {
      const other = await page.context().newPage();
      await other.goto(PAGE);
      await ready(other);
      return other;
    };
    await (await open()).click("#language");
    await page.click("#trap-edge");
    assert.equal(await (await open()).textContent("#mode-edit"), "Edit");
  },
);

const GAMES = readFileSync(
  new URL("../../crates/omok-records/tests/games.tsv", import.meta.url),
  "utf8",
);

pageTest(
  "a game under each opening rule is saved and reopened as the same",
  "",
  {},
  async (page) => {
    const asMove = (step) => {
      const [action, value = step] = step.split(":");
      if (action === "choose" || action === "name")
        return action === "name" ? `n${value}` : value[0];
      return (9 - Number(value[1])) * 9 + value.charCodeAt(0) - 97;
    };
    const shown = async () => [
      ...(await seen(page)).slice(-1),
      await page.textContent("#headline"),
    ];
    const won = GAMES.split("\n")
      .map((row) => row.split("\t"))
      .filter((row) => row[3] === "five");
    assert.equal(won.length, 8);
    for (const [opening, rule, , , script] of won) {
      await page.goto(
        `${PAGE}#play=9&rule=${rule}&opening=${opening}&moves=${script.split(" ").map(asMove).join(".")}`,
      );
      await page.waitForURL(/length=/);
      const [before, sgf] = [await shown(), await saved(page, "#save-sgf")];
      assert.match(before[1], /\((first|second) player\) wins/);
      await openRecord(page, sgf, `${opening}.sgf`);
      assert.deepEqual([await shown(), await saved(page, "#save-sgf")], [before, sgf]);
    }
  },
);

pageTest("a record is saved under the rule that was chosen for it", "", {}, async (page) => {
  await openRecord(
    page,
    "(;RU[standard];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[oo];B[da])",
  );
  await page.selectOption("#rule", "freestyle");
  await openRecord(page, await saved(page, "#save-sgf"), "again.sgf");
  assert.equal(await winner(page), "black");
});

pageTest("every tab outlasts a reload, Back and a damaged link", SAMPLE_LINK, {}, async (page) => {
  await page.click("#mode-play");
  await clickAll(page, "8,8");
  await page.click("#mode-review");
  await reload(page);
  await page.goBack();
  await says(page, "#headline", "White to move");
  await page.goBack();
  await says(page, "#headline", "Black wins");
  await page.goto(`${PAGE}#board=0`);
  await reload(page);
  await says(page, "#notice", "damaged");
  await page.click("#mode-play");
  assert.equal(await pointsWith(page, "Black"), "8,8");
  await page.click("#mode-edit");
  assert.equal(await page.inputValue("#text"), SAMPLE);
});

pageTest(
  "a new window starts from the work, and leaves it alone",
  SAMPLE_LINK,
  {},
  async (page) => {
    const other = await page.context().newPage();
    await other.goto(PAGE);
    await ready(other);
    assert.equal(await winner(other), "black");
    await other.click("#clear");
    await reload(page);
    assert.equal(await winner(page), "black");
  },
);

pageTest("an idle window does not erase another's work", "", {}, async (page) => {
  const context = page.context();
  const busy = await context.newPage();
  await busy.goto(PAGE + WON);
  await ready(busy);
  await busy.close();
  await reload(page);
  await page.click("#trap-edge");
  const next = await context.newPage();
  await next.goto(PAGE);
  await ready(next);
  await next.click("#mode-play");
  assert.equal(await winner(next), "black");
});

pageTest("typed moves outlast a reload", "#review=-", {}, async (page) => {
  await page.fill("#moves", "h8 h9");
  await reload(page);
  assert.equal(await page.inputValue("#moves"), "h8 h9");
});

function refuseStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  }
}

pageTest(
  "without storage, the address keeps the open tab",
  "",
  { before: refuseStorage },
  async (page) => {
    await page.fill("#text", DAMAGED);
    await says(page, "#notice", "keeps nothing");
    await page.click("#clear");
    await page.click("#undo");
    assert.equal(await page.inputValue("#text"), DAMAGED);
    await openRecord(page);
    await reload(page);
    assert.equal(await winner(page), "black");
  },
);

pageTest("a refused change of address is tried again", "#play=15", {}, async (page) => {
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await clickAll(page, "8,8 8,9");
  assert.doesNotMatch(page.url(), /112/);
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/moves=112\.113$/);
});

const storing = (text) => `localStorage.setItem("omok-state-1", ${JSON.stringify(text)})`;
const RELEASED = readFileSync(
  new URL("../../released/stored/page-state.json", import.meta.url),
  "utf8",
);

pageTest("a released state opens whole", "", { before: storing(RELEASED) }, async (page) => {
  assert.equal(await page.textContent("#headline"), "흑 승리: a5에서 오른쪽으로 e5까지 5목");
  await page.click("#undo");
  assert.equal(await page.inputValue("#text"), "x x ?");
  await page.click("#mode-play");
  await page.click("#redo");
  assert.equal(await page.textContent("#move-label"), "3수 / 전체 3수");
});

pageTest("a file that a release stored opens", "", {}, async (page) => {
  await openRecord(page);
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const files = (await done(indexedDB.open("omok")))
      .transaction("files-1", "readwrite")
      .objectStore("files-1");
    const [key] = await done(files.getAllKeys());
    await done(
      files.put(
        { name: "released.txt", bytes: new TextEncoder().encode("h8 h9 i9"), packed: "" },
        key,
      ),
    );
  });
  await reload(page);
  await says(page, "#facts", "released.txt");
  assert.equal(await page.textContent("#move-label"), "Move 3 of 3");
});

const spoilt = JSON.parse(RELEASED);
spoilt.tabs.edit.past.push(null, { digits: "012" });
spoilt.tabs.review = { past: "x", now: { game: -1 } };

pageTest(
  "damage to one part of a state costs no other",
  "",
  { before: storing(JSON.stringify(spoilt)) },
  async (page) => {
    assert.equal(await winner(page), "black");
    await page.click("#undo");
    assert.equal(await page.inputValue("#text"), "x x ?");
    await page.click("#mode-review");
    await says(page, "#headline", "열린 기보가 없습니다");
  },
);

for (const text of ["{", "null", '{"mode":"edit","tabs":{}}']) {
  pageTest(
    `a damaged state is passed over: ${text}`,
    SAMPLE_LINK,
    { before: storing(text) },
    async (page) => {
      assert.equal(await winner(page), "black");
    },
  );
}

pageTest(
  "after any action, a reload keeps the work and Undo brings back the last",
  "",
  {},
  async (page) => {
    const { below, pick } = seeded();
    const anywhere = () => [1 + below(9), 1 + below(9)];
    const place = () => clickAll(page, `${anywhere()}`);
    const anyTab = [
      () => page.selectOption("#size", pick("9", "15", "19")),
      () => page.selectOption("#rule", pick("renju", "omok", "caro")),
    ];
    const changes = {
      edit: [
        place,
        () => drag(page, anywhere(), anywhere(), { steps: 3 }),
        () => page.fill("#text", pick(SAMPLE, DAMAGED, "")),
        () => page.click(pick("#clear", "#trap-edge")),
      ],
      play: [
        place,
        place,
        place,
        () => page.$eval("#pass", (it) => it.click()),
        () => newGame(page),
      ],
      review: [() => openRecord(page, pick("h8 h9 h10", "h8 h8"), `${below(1e6)}.txt`)],
    };
    let [mode, undone] = ["edit", 0];
    for (let step = 0; step < 100; step++) {
      if (below(4) === 0) mode = pick("edit", "play", "review");
      await page.click(`#mode-${mode}`);
      const [before, action] = [
        await seen(page),
        pick(...changes[mode], ...(mode === "play" ? [] : anyTab)),
      ];
      await action();
      const after = await seen(page);
      if (below(4) === 0) await reload(page);
      assert.deepEqual(await seen(page), after, `step ${step}: ${action}`);
      if (`${after}` === `${before}`) continue;
      for (const [button, expected] of [
        ["#undo", before],
        ["#redo", after],
      ]) {
        await page.click(button);
        await page.locator("#headline", { hasNotText: "Reading" }).waitFor();
        assert.deepEqual(await seen(page), expected, `step ${step}, ${button}: ${action}`);
      }
      undone++;
    }
    assert.ok(undone > 60);
  },
);
