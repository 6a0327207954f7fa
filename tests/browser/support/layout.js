import { expect } from "@playwright/test";

/** Runs in the page. Lists text that is clipped, breaks inside a word, overlaps other text or is tiny, and controls too small to touch. */
export function layoutFaults() {
  const [SLACK, SMALLEST_TEXT, SMALLEST_CONTROL] = [1, 12, 44];
  const faults = [];
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, .read:not(:focus)");
  const isOverlay = (element) => element.matches(".items, .notice-area > *") && getComputedStyle(element).position === "absolute";
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);

  /** Each line of text, cut down to the height of its letters. */
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const [element, range, text] = [node.parentElement, new Range(), node.data.trim().slice(0, 30)];
    if (!text || !isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < SMALLEST_TEXT) faults.push(`tiny: ${text} (${size.toFixed(1)} px)`);
    for (const { 0: word, index } of node.data.matchAll(/\b[A-Za-z]{2,9}\b|\d+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].filter((rect) => rect.width > 0).map((rect) => Math.round(rect.y))).size > 1) faults.push(`broken: ${word}`);
    }
    range.selectNode(node);
    let layer = element;
    while (layer !== document.body && !scrolls(layer) && getComputedStyle(layer).position !== "sticky" && !isOverlay(layer)) layer = layer.parentElement;
    const box = isOverlay(layer) ? layer : element.closest("button, .button, .card, .board, .shelf, .scale, .canvas, th, td, body");
    for (const { left, right, y, height } of range.getClientRects()) {
      const [top, bottom] = [y + height / 2 - size * 0.35, y + height / 2 + size * 0.35];
      lines.push({ text, box, layer, left, right, top, bottom });
    }
  }

  for (const [index, line] of lines.entries()) {
    const box = line.box.getBoundingClientRect();
    const canBeScrolledTo = scrolls(line.layer) && line.box.contains(line.layer);
    const spills = [box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom];
    if (!canBeScrolledTo && line.right > line.left && Math.max(...spills) > SLACK) faults.push(`clipped: ${line.text}`);
    for (const other of lines.slice(0, index)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      if (line.layer === other.layer && Math.min(across, down) > SLACK) faults.push(`overlap: ${other.text} / ${line.text}`);
    }
  }

  for (const control of document.querySelectorAll("button, .button, nav a")) {
    if (isShown(control) && Math.min(control.offsetWidth, control.offsetHeight) < SMALLEST_CONTROL) faults.push(`small: ${control.textContent}`);
  }
  const primaryButtons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(".button.primary")].filter(isShown);
  if (primaryButtons.length > 1) faults.push(`several primary buttons: ${primaryButtons.map((button) => button.textContent)}`);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("scrolls sideways");
  return faults;
}

/** Expects no layout fault on any of `screens`. Each is a width, a height and optionally a font size, in pixels. */
export async function expectNoLayoutFaults(page, screens) {
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, fontSize] of screens) {
    await page.setViewportSize({ width, height });
    if (fontSize) await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    const message = `${page.url()} at ${width}x${height}, font size ${fontSize ?? 16}`;
    await expect.poll(() => page.evaluate(layoutFaults), { message, intervals: [20] }).toEqual([]);
    if (fontSize) await devtools.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  }
  await devtools.detach();
}
