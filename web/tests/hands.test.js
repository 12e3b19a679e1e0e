// The mouse, fingers and keys.

import assert from "node:assert/strict";
import {
  centre,
  clickAll,
  drag,
  LONG_GAME,
  openRecord,
  PHONE,
  pageTest,
  point,
  pointsWith,
  SAMPLE_LINK,
  says,
} from "./browser.js";

pageTest("a drag paints a straight line, however it is made", "", {}, async (page) => {
  for (const manner of [{ steps: 200, aside: 4 }, { steps: 1 }]) {
    await drag(page, [3, 3], [7, 7], manner);
    assert.equal(await pointsWith(page, "Black"), "3,3 4,4 5,5 6,6 7,7");
    await page.click("#undo");
    assert.equal(await pointsWith(page, "Black"), "");
  }
});

pageTest("a stone is not dropped on another", "", {}, async (page) => {
  await clickAll(page, "3,3 3,6");
  await drag(page, [3, 3], [3, 6]);
  assert.equal(await pointsWith(page, "Black"), "3,5 3,6");
});

pageTest("a click in a point's corner counts", "", {}, async (page) => {
  const { x, y } = await point(page, 5, 5).boundingBox();
  await page.mouse.click(x + 2, y + 2);
  assert.equal(await pointsWith(page, "Black"), "5,5");
});

pageTest("a finger taps, scrolls and zooms, and moves no stone", "", PHONE, async (page) => {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const slide = async (fingers) => {
    await touch("touchStart", ...fingers(0));
    for (let by = 10; by <= 80; by += 10) await touch("touchMove", ...fingers(by));
    await touch("touchEnd");
  };
  await point(page, 15, 10).tap();
  const [x, y] = await centre(page, 15, 10);
  await slide((by) => [[x + by, y]]);
  await slide((by) => [[x, y - by]]);
  await page.waitForFunction(() => scrollY > 0);
  await slide((by) => [
    [x - 20 - by, 100],
    [x + 20 + by, 100],
  ]);
  await page.waitForFunction(() => visualViewport.scale > 1);
  assert.equal(await pointsWith(page, "Black"), "15,10");
});

for (const [width, height, locale] of [
  [390, 720, "en"],
  [390, 720, "ko"],
  [720, 390, "en"],
]) {
  const options = { ...PHONE, locale, viewport: { width, height } };
  pageTest(
    `the board, Next and the problem fit ${width}×${height}, ${locale}`,
    "",
    options,
    async (page) => {
      await openRecord(page);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of ["#table", "#forward", "#problems"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, part);
      }
    },
  );
}

pageTest("keys reach every trap, and undo", SAMPLE_LINK, {}, async (page) => {
  await page.focus("#trap-overline");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#answer"), "1\n10 15\n");
  await page.keyboard.press("Control+z");
  assert.equal(await page.textContent("#answer"), "1\n3 2\n");
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await page.textContent("#answer"), "1\n10 15\n");
});

for (const [tab, address] of [
  ["Edit", ""],
  ["Play", "#play=15"],
]) {
  pageTest(`a click that shakes or slips places one stone in ${tab}`, address, {}, async (page) => {
    const { x, y, width } = await point(page, 5, 5).boundingBox();
    await page.mouse.move(x + width - 2, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + width + 5, y + 9, { steps: 4 });
    await page.mouse.up();
    assert.equal(await pointsWith(page, "Black"), "5,5");
  });
}

const SOOSYRV = "#play=15&rule=renju&opening=soosyrv-8&moves=112.97.98.w.126";

pageTest("a double tap does not act for the other player too", SOOSYRV, PHONE, async (page) => {
  const tapTwice = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(600);
  };
  await tapTwice(page.locator("#numbers [value='1']"));
  await says(page, "#headline", "choose a colour");
  await tapTwice(page.locator("#take-black"));
  await tapTwice(point(page, 8, 9));
  await says(page, "#headline", "pick one");
});

for (const locale of ["en", "ko"]) {
  const options = { ...PHONE, locale, viewport: { width: 375, height: 553 } };
  pageTest(
    `the board, a prompt and its buttons fit a small phone: ${locale}`,
    "",
    options,
    async (page) => {
      assert.doesNotMatch(await page.innerText("body"), /drag|keys|끌어|방향키/);
      for (const [opening, moves, last] of [
        ["yamaguchi", "112.97.98", "#numbers [value='12']"],
        ["swap2", "112.97.98", "#take-white"],
        ["taraguchi-10", "112.b.97.b.98.b.126", "#take-white"],
      ]) {
        await page.goto(`${page.url().split("#")[0]}#play=15&opening=${opening}&moves=${moves}`);
        await page.waitForURL(/length=/);
        for (const part of ["#table", "#headline", last]) {
          const box = await page.locator(part).boundingBox();
          assert.ok(box.y >= 0 && box.y + box.height <= 553, `${opening} ${part}`);
        }
      }
    },
  );
}

pageTest("a double click on Start plays no stone", "#play=15", {}, async (page) => {
  await page.click("#restart");
  const { x, y } = await page.locator("#start").boundingBox();
  await page.mouse.dblclick(x + 5, y + 5);
  assert.deepEqual([await page.isVisible("#start"), await pointsWith(page, "Black")], [false, ""]);
  await page.waitForTimeout(600);
  await page.mouse.click(x + 5, y + 5);
  assert.notEqual(await pointsWith(page, "Black"), "");
});

pageTest(
  "taps on ‹ go back through an opening",
  "#play=15&opening=swap2&moves=112.97.84.w.126.111",
  PHONE,
  async (page) => {
    const { x, y, width, height } = await page.locator("#back").boundingBox();
    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    assert.equal(await page.textContent("#move-label"), "Move 2 of 5");
  },
);

pageTest("the arrow keys step through a game that has just been chosen", "", {}, async (page) => {
  await openRecord(page, "unknown h8 h9 h10\nunknown h8 i9 j10 k11\n", "two.txt");
  const pressed = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.textContent("#move-label");
  };
  await page.click("#game-list [value='1']");
  assert.equal(await pressed("ArrowLeft"), "Move 3 of 4");
  await page.fill("#game", "1");
  assert.equal(await pressed("ArrowLeft"), "Move 3 of 4");
  assert.equal(await pressed("Enter", "ArrowLeft"), "Move 2 of 3");
});

pageTest("a double click in Edit places a stone", "", {}, async (page) => {
  await point(page, 5, 5).dblclick();
  assert.equal(await pointsWith(page, "Black"), "5,5");
});

pageTest(
  "the move list follows the steps, and stays put under a tap",
  LONG_GAME,
  PHONE,
  async (page) => {
    const scrolled = () => page.$eval("#move-list", (list) => list.scrollTop);
    const row = page.locator("#move-list [value='53']");
    await row.scrollIntoViewIfNeeded();
    const atTheEnd = await scrolled();
    await row.tap();
    assert.deepEqual(
      [await page.textContent("#move-label"), await scrolled()],
      ["Move 53 of 60", atTheEnd],
    );
    await page.tap("#first");
    assert.deepEqual([atTheEnd > 0, await scrolled()], [true, 0]);
  },
);

pageTest(
  "a phone shows the board with Edit's settings, and after Open in Review",
  LONG_GAME,
  PHONE,
  async (page) => {
    const assertInView = async (...parts) => {
      for (const part of parts) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= PHONE.viewport.height, part);
      }
    };
    await page.tap("#to-review");
    await says(page, "#facts", "omok.sgf");
    await assertInView("#table", "#verdict", "#steps");
    await page.tap("#mode-edit");
    await assertInView("#table", "#verdict", "#rule", "#giving");
  },
);
