// The page's three rules, over seeded sequences of actions on a desktop and on a phone:
// Undo reaches every earlier state; nothing moves or is covered; an action's result is in view.

import assert from "node:assert/strict";
import {
  chooseFile,
  DAMAGED,
  drop,
  LONG_GAME,
  newGame,
  PHONE,
  pageTest,
  paste,
  RECORD,
  SAMPLE,
  SAMPLE_LINK,
  seeded,
  seen,
} from "./browser.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const LINKS = {
  edit: [SAMPLE_LINK, `#board=${"1".repeat(25)}&rule=freestyle`],
  play: [
    "#play=15&opening=swap2&moves=112.97.84.w.126.111&undone=3",
    "#play=15&rule=renju&opening=yamaguchi&moves=112.97.98",
    "#play=15&rule=omok&moves=110.0.111.2.82.4.97.6",
    LONG_GAME,
  ],
};
const RECORDS = [
  RECORD,
  "Rule: renju\nResult: maybe\nunknown f8 a1 g8 a3 h9 a5 h10 a7\n\nh8 h9 h8\n\nwhite a1 a2 a3\n",
  "f8 a1 g8 a3 h8 a5 j8 a7 k8",
  "(;RU[Pente]RE[Banana];B[hh];W[aa];B[hh])",
  `(;PB[${"Long name ".repeat(8)}];B[aa];W[ab];B[aa])`,
];
/** The controls that only look at the work, and so are no steps for Undo. */
const LOOKS = "#steps button, #move-list button, #problems button";
/** The controls that do something to it. */
const DEEDS =
  "#grid [role=gridcell], #choices button, #readings button, #pass, #clear, [id^=trap-]";
const OTHERS =
  "#undo, #redo, #notice-close, #language, #letters, #only-flawed, #brush input, #copy, #copy-link, #text-error";

/** What a reader does in a tab, apart from pressing. Each action returns when the page has taken it. */
function actionsOf(page, { below, pick }) {
  // A link or a file is opened a moment after it is given, and the page stores its state then.
  const taken = async (give) => {
    await page.evaluate(() => sessionStorage.clear());
    await give();
    await page.waitForFunction(() => sessionStorage.length > 0);
  };
  const outsideFields = (text) => async () => {
    await page.evaluate(() => document.activeElement.blur());
    await taken(() => paste(page, text()));
  };
  const settings = [
    () => page.selectOption("#size", pick("9", "15", "19")),
    () => page.selectOption("#rule", pick("renju", "omok", "freestyle")),
  ];
  const name = () => `${below(1e6)}.txt`;
  return {
    edit: [
      ...settings,
      () => page.fill("#text", pick(SAMPLE, DAMAGED, "", "? ".repeat(99), "h8 h9 h10")),
      outsideFields(() => pick(...LINKS.edit)),
    ],
    play: [
      outsideFields(() => pick(...LINKS.play)),
      outsideFields(() => pick(...LINKS.play)),
      async () => {
        // Start would otherwise count as the second half of a press on the board under it.
        await page.waitForTimeout(500);
        await newGame(page, { "new-size": "15", opening: pick("", "swap2", "taraguchi-10") });
      },
    ],
    review: [
      ...settings,
      () => taken(() => chooseFile(page, name(), pick(...RECORDS))),
      () => taken(() => drop(page, name(), pick(...RECORDS), name(), pick(...RECORDS))),
    ],
    refused: [
      outsideFields(() => "#play=15&moves=1.1"),
      () => taken(() => drop(page, "a.psq", "1,1,0\n2,2,0\n3,3,0\n")),
    ],
  };
}

/** One of the controls that are shown, scrolled into view. Each kind is as likely as any other. */
async function anyControl(page, kinds, { pick }) {
  const shown = [];
  for (const kind of kinds.split(", ")) {
    const controls = page.locator(`${kind}:visible`);
    const count = await controls.count();
    if (count > 0) shown.push(controls.nth(pick(...Array(count).keys())));
  }
  const control = pick(...shown);
  await control?.scrollIntoViewIfNeeded();
  return control;
}

function pressCentre(page, { x, y, width, height }, { hasTouch }) {
  const centre = [x + width / 2, y + height / 2];
  return hasTouch ? page.touchscreen.tap(...centre) : page.mouse.click(...centre);
}

/** Runs in the page, and gives the place of each lasting control, and what breaks the rules. */
function survey() {
  const [places, faults] = [{}, []];
  const isWithin = (box, frame) =>
    box.top > frame.top - 1 &&
    box.bottom < frame.bottom + 1 &&
    box.left > frame.left - 1 &&
    box.right < frame.right + 1;
  const boxOf = (id) => document.getElementById(id).getBoundingClientRect();
  const inWindow = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const control of document.querySelectorAll("button, select, input, textarea, #grid")) {
    if (!control.checkVisibility()) continue;
    const box = control.getBoundingClientRect();
    const name = control.id || control.outerHTML;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const list = control.closest("#move-list, #audit, #of-text");
    const isShown =
      y > 1 &&
      y < innerHeight - 1 &&
      (!list || isWithin(new DOMRect(x, y - 3, 0, 6), list.getBoundingClientRect()));
    if (isShown && !control.contains(document.elementFromPoint(x, y)))
      faults.push(`${name} is covered`);
    if (!list && !isWithin(box, control.closest("#side, #table, header").getBoundingClientRect()))
      faults.push(`${name} is cut off`);
    if (control.id && !control.closest("#verdict, #grid"))
      places[name] = [box.x, box.y + scrollY, box.width, box.height].map(Math.round).join();
  }
  for (const id of ["notice-room", "verdict"])
    if (!isWithin(boxOf(id), inWindow)) faults.push(`${id} is out of view`);
  if (boxOf("headline").top + 16 > boxOf("sentences").bottom) faults.push("the headline is hidden");
  const { scrollHeight, scrollWidth } = document.documentElement;
  if (scrollWidth > innerWidth || (innerWidth > innerHeight && scrollHeight > innerHeight))
    faults.push("the page is larger than the window");
  return { places, faults, hasBoardInView: isWithin(boxOf("table"), inWindow) };
}

const SCREENS = { desktop: DESKTOP, phone: PHONE };

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [tabIndex, tab] of ["edit", "play", "review"].entries()) {
    const start = 1000 * tabIndex + options.viewport.width;

    pageTest(
      `Undo reaches every state, and Redo comes back: ${tab}, ${screen}`,
      "",
      options,
      async (page) => {
        const random = seeded(start);
        const actions = actionsOf(page, random)[tab];
        const pressAny = async (kinds) => {
          const control = await anyControl(page, kinds, random);
          if (control) await pressCentre(page, await control.boundingBox(), options);
        };
        await page.click(`#mode-${tab}`);
        // These are the states in which each deed was done.
        const states = [];
        const stored = () =>
          page.evaluate(
            (tab) => JSON.stringify(JSON.parse(sessionStorage["omok-state-1"]).tabs[tab].now),
            tab,
          );
        while (states.length < 25) {
          if (random.below(3) === 0) await pressAny(LOOKS);
          const [before, work] = [await seen(page), await stored()];
          await (random.below(3) === 0 ? random.pick(...actions)() : pressAny(DEEDS));
          if ((await stored()) !== work) states.push(before);
        }
        const last = await seen(page);
        await page.waitForTimeout(500);
        for (const state of states.toReversed()) {
          await page.click("#undo");
          assert.deepEqual(await seen(page), state);
        }
        assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
        for (const state of [...states.slice(1), last]) {
          await page.click("#redo");
          assert.deepEqual(await seen(page), state);
        }
      },
    );

    pageTest(
      `nothing moves, is covered or is out of view: ${tab}, ${screen}`,
      "",
      options,
      async (page) => {
        const random = seeded(start);
        const actions = actionsOf(page, random);
        await page.click(`#mode-${tab}`);
        /** Where each control was first seen, in each language. */
        const homes = { en: {}, ko: {} };
        const check = async (after) => {
          const { places, faults, hasBoardInView } = await page.evaluate(survey);
          assert.deepEqual(faults, [], after);
          const language = await page.getAttribute("html", "lang");
          homes[language] = { ...places, ...homes[language] };
          for (const name in places)
            assert.equal(places[name], homes[language][name], `${name} after ${after}`);
          return hasBoardInView;
        };
        for (let step = 0; step < 50; step++) {
          if (options.hasTouch) await page.evaluate((y) => scrollTo(0, y), random.below(500));
          await check("scrolling");
          if (step % 3 === 0) {
            const action = random.pick(...actions[tab], ...actions[tab], ...actions.refused);
            await action();
            const hasBoardInView = await check(`${action}`);
            assert.ok(
              hasBoardInView || /selectOption|fill/.test(`${action}`),
              `the board after ${action}`,
            );
            continue;
          }
          const control = await anyControl(page, `${LOOKS}, ${DEEDS}, ${OTHERS}`, random);
          const [box, name] = [
            await control.boundingBox(),
            await control.evaluate((it) => it.outerHTML),
          ];
          for (let press = 0; press < 3; press++) {
            await pressCentre(page, box, options);
            await check(name);
            // A choice that has been made is gone, and the locator may then find the next one.
            if (!(await control.isVisible()) || name.includes("primary")) break;
            assert.deepEqual(await control.boundingBox(), box, name);
          }
        }
      },
    );
  }
}
