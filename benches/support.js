import { chromium } from "@playwright/test";
import { launchOptions, readSite } from "../tests/browser/support/site.js";

export const launch = () => chromium.launch(launchOptions);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** This build, and the one in the folder that `BASELINE` names, if any. */
export const builds = { "this build": readSite(), ...(process.env.BASELINE && { baseline: readSite(process.env.BASELINE) }) };

/** A new tab, with the CPU slowed so many times. */
export async function tab(context, slowdown) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    window.painted = () =>
      new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" })));
    /** The time at which the page has been painted with this true. */
    window.when = (isSo) =>
      new Promise((resolve) => {
        const check = () => {
          if (!isSo()) return;
          observer.disconnect();
          window.painted().then(resolve);
        };
        const observer = new MutationObserver(check);
        observer.observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
        check();
      });
    window.shown = (selector) => window.when(() => document.querySelector(selector));
  });
  return page;
}

/** Acts at the start of a frame. The time is to the end of that frame, which must show the change. */
export const act = (page, selector, value) =>
  page.evaluate(async ([selector, value]) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await new Promise(requestAnimationFrame);
    const [control, main] = [document.querySelector(selector), document.querySelector("main")];
    const [before, began] = [main.textContent, performance.now()];
    if (value === undefined) control.click();
    else Object.assign(control, { value: Math.round(value * control.max) }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    const ended = await scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    if (main.textContent === before) throw new Error(`${selector} was not on screen in its frame`);
    return ended - began;
  }, [selector, value]);

/** Rounds as storage holds them: wins in four moves, on six boards, begun at different times. */
export const savedRounds = (count) =>
  Array.from({ length: count }, (_, began) => {
    const jugs = ["4,10,16", "4,16,10", "10,4,16", "16,4,10", "10,16,4", "16,10,4"][began % 6];
    const [small, large] = [4, 16].map((litres) => jugs.split(",").indexOf(String(litres)) + 1);
    const moves = `f${large},p${large}${small},e${small},p${large}${small}`;
    return `v=1&jugs=${jugs}&target=8&mode=standard&began=${began}&day=2027-01-02&moves=${moves}&over=yes`;
  });

export const storeRounds = (page, count) =>
  page.evaluate((rounds) => {
    rounds.forEach((round, began) => localStorage.setItem(`water-jugs:round:play?${round.match(/jugs=.*target=8/)}&round=${began}`, round));
  }, savedRounds(count));
