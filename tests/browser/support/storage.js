export const readStorage = (app) => app.page.evaluate(() => ({ ...localStorage }));

export const writeStorage = (app, key, text) => app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

/** Runs in the page. Uses the whole quota, under the key `filler`. */
export function fillStorage() {
  // Chromium's quota, in UTF-16 code units of keys and values.
  const QUOTA = 5 * 2 ** 20;
  // As an init script this also runs in about:blank, which has no storage.
  if (location.protocol === "about:") return;
  const usedLength = Object.entries({ ...localStorage, filler: "" }).flat().join("").length;
  localStorage.setItem("filler", "x".repeat(QUOTA - usedLength));
}
