import { BOARD, expect, test } from "./support/app.js";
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
