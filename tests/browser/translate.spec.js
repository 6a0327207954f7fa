import { BOARD, expect, test } from "./support/app.js";
import { STATES } from "./support/states.js";
import { translate } from "./support/translate.js";

test.use({ serviceWorkers: "allow" });

test("under Translate a round is played, and each new sentence is translated", async ({ app, page }) => {
  await app.open(BOARD);
  await app.press("Hide tips");
  await page.evaluate(translate);
  await app.play("f3");
  await expect(page.locator(".shortest small font font")).toContainText("That move helped");
  await app.win();
  await expect(app.get("outcome").locator("font font").first()).toContainText("Perfect!");
});

test("under Translate every state is reached, with no stale text and no sentence left out", async ({ app, page }) => {
  await app.open("help");
  await page.evaluate(translate);
  for (const [name, address, ...steps] of STATES) {
    await app.go(address);
    for (const step of steps) await step(app);
    const untranslated = await page.locator("[translate=no]:not(pre)").allTextContents();
    expect(untranslated.filter((text) => /[a-z]+ [a-z]+ [a-z]+\./.test(text)), name).toEqual([]);
  }
});
