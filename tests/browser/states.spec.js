import { expect, test } from "./support/app.js";
import { expectNoLayoutFaults } from "./support/layout.js";
import { rotateCases, selectCases } from "./support/matrix.js";
import { STATE_GROUPS } from "./support/states.js";
import { translate } from "./support/translate.js";

const SCREENS = selectCases([[320, 568], [1440, 900], [360, 640, 32]], [[360, 640], [640, 360], [768, 1024], [960, 540]]);
const AXE_SCREENS = [[320, 568, "dark"], [1280, 800, "light"]];

// The footer shows the service worker's status.
test.use({ reducedMotion: "reduce", serviceWorkers: "allow" });

for (const [group, states] of Object.entries(STATE_GROUPS)) {
  test(`each state of ${group} is reached under Translate, fits every screen and passes axe`, async ({ app, page }) => {
    test.slow();
    await app.open("help");
    for (const [index, [name, url, ...steps]] of states.entries()) {
      await test.step(name, async () => {
        await page.evaluate(translate);
        await app.go(url);
        for (const step of steps) await step(app);
        const untranslated = await page.locator("[translate=no]:not(pre)").allTextContents();
        expect(untranslated.filter((text) => /[a-z]+ [a-z]+ [a-z]+\./.test(text))).toEqual([]);
        await page.evaluate(() => window.showOriginal());

        await expect(page).toHaveTitle(/.+ · Water Jugs/);
        await expectNoLayoutFaults(page, SCREENS);
        for (const screen of rotateCases(AXE_SCREENS, index)) await app.expectAccessibleAt(screen);
        expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      });
    }
  });
}
