/**
 * Runs in the page, and does to it what a browser's Translate does: each text node is replaced, now
 * and whenever new text appears. Writing to a node that has been replaced would leave stale text on
 * screen, so that is reported as an error. `window.showOriginal` ends the translation.
 */
export function translate() {
  const stale = new MutationObserver(([{ target, oldValue }]) => console.error(`Stale text: "${oldValue}" became "${target.data}"`));
  const originals = new Map();
  const run = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, script, style, textarea, [translate=no]")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).append(node.data);
      node.replaceWith(outer);
      originals.set(outer, node);
      stale.observe(node, { characterData: true, characterDataOldValue: true });
    }
  };
  const changes = new MutationObserver(run);
  changes.observe(document.body, { childList: true, subtree: true, characterData: true });
  run();
  window.showOriginal = () => {
    changes.disconnect();
    stale.disconnect();
    for (const [outer, node] of originals) outer.replaceWith(node);
  };
}
