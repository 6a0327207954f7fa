// An article is readable without this script. It saves the site for offline use, and it handles
// the Copy buttons.
addEventListener("load", () => {
  navigator.serviceWorker?.register("sw.js").catch(() => {
    // The app says so, if there is no offline copy.
  });
});

/**
 * Copies the text of `code`, and reports the result in `output`.
 * @param {Element} code
 * @param {Element} output
 * @returns {Promise<void>}
 */
async function copyCode(code, output) {
  // A live region announces only changes, so clear the previous result.
  output.textContent = "";
  try {
    await navigator.clipboard.writeText(code.textContent);
    output.textContent = "Copied to the clipboard.";
  } catch {
    getSelection()?.selectAllChildren(code);
    output.textContent = "The clipboard is blocked. The code is selected, so you can copy it yourself.";
  }
}

for (const program of document.querySelectorAll(".program")) {
  const code = program.querySelector("code");
  const output = program.querySelector("output");
  if (code && output) {
    program.querySelector("button")?.addEventListener("click", () => copyCode(code, output));
  }
}
