// On a first-ever visit to the bare address, shows the board that the build rendered, and answers a
// fill with the board that the build rendered for that. Any other press is asked to wait,
// and is not replayed later, because the player could not see what it did.
{
  const FILL_KEY = "water-jugs:first-fill";
  const BARE_ADDRESS = /^(#\/?(play\/?(\?mode=standard)?)?)?$/i;

  const root = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const frame = [...app.children];
  const early = new AbortController();

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...app.querySelectorAll(selector)]);
  /** @type {(selector: string, event: Event) => number} Which of them it happened in, or -1. */
  const placeOf = (selector, event) => all(selector).findIndex((part) => part.contains(/** @type {Node} */ (event.target)));
  /** @type {(id: string) => HTMLScriptElement} Its text is markup. */
  const getTemplate = (id) => /** @type {HTMLScriptElement} */ (document.getElementById(id));

  /**
   * Storage may be blocked, and then has nothing.
   * @template T
   * @param {() => T} use
   */
  const withStorage = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  const hasStoredData = () => {
    // `Object.keys` would copy every key, of which there can be thousands.
    for (let index = 0; index < localStorage.length; index++) {
      if (localStorage.key(index)?.startsWith("water-jugs:")) return true;
    }
    return false;
  };

  /** Every drawing of the board has the same controls. Gives the function that focuses the next one's. */
  const rememberFocus = () => {
    const controls = "a, button, summary";
    const place = all(controls).findIndex((control) => control === document.activeElement);
    return () => all(controls)[place]?.focus({ preventScroll: true });
  };

  const board = () => getTemplate(`first-board${root.dataset.firstFill ?? ""}`);

  /** @param {HTMLScriptElement} source */
  const parseTemplate = (source) => document.createRange().createContextualFragment(source.text);

  const followAddress = () => {
    const isBare = BARE_ADDRESS.test(location.hash);
    const restoreFocus = rememberFocus();
    root.toggleAttribute("data-first-visit", isBare);
    if (isBare) app.replaceChildren(parseTemplate(board()));
    else app.replaceChildren(...frame);
    restoreFocus();
  };

  const refuse = () => dispatchEvent(new Event("refused"));

  /** @param {number} jug */
  const fill = (jug) => {
    if (root.dataset.firstFill) return refuse();
    root.dataset.firstFill = String(jug);
    // It must outlast a reload, which a slow download invites.
    withStorage(() => sessionStorage.setItem(FILL_KEY, String(jug)));
    const restoreFocus = rememberFocus();
    app.replaceChildren(parseTemplate(board()));
    restoreFocus();
    const speech = /** @type {HTMLElement} */ (document.getElementById("speech"));
    speech.textContent = board().dataset.announcement ?? "";
  };

  const chosen = () => all(".jug").findIndex((jug) => jug.tabIndex === 0);

  /** @param {number} jug */
  const choose = (jug) => all(".jug")[jug]?.focus({ preventScroll: true });

  /** @param {FocusEvent} event */
  const onFocus = (event) => {
    const focused = placeOf(".jug", event);
    if (focused < 0) return;
    all(".jug").forEach((jug, place) => (jug.tabIndex = place === focused ? 0 : -1));
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (placeOf("button, main summary", event) < 0) return;
    event.preventDefault();
    const jug = placeOf(".tap", event);
    if (jug < 0) return refuse();
    fill(jug);
    // After a mouse click, keys mean the jug. A screen reader keeps its place.
    if (event.detail > 0 && !matchMedia("(pointer: coarse)").matches) choose(jug);
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || !root.hasAttribute("data-first-visit")) return;
    if (/^\p{L}$/u.test(event.key)) return refuse();
    if (placeOf(".board", event) < 0 || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "ArrowLeft") choose(chosen() - 1);
    if (event.key === "ArrowRight") choose(chosen() + 1);
    if (event.key === "ArrowUp") fill(chosen());
    if (event.key === "ArrowDown") refuse();
  };

  let grabbed = -1;

  /** @param {PointerEvent} event */
  const onGrab = (event) => {
    grabbed = event.button === 0 ? placeOf(".jug", event) : -1;
  };

  /** @param {PointerEvent} event A drag gives no click. One to the jug's own tap is a fill. */
  const onRelease = (event) => {
    if (grabbed < 0) return;
    if (placeOf(".tap", event) === grabbed) fill(grabbed);
    else refuse();
  };

  const handOver = () => {
    early.abort();
    if (root.dataset.firstFill) withStorage(() => sessionStorage.removeItem(FILL_KEY));
    const restoreFocus = rememberFocus();
    // The program empties the page, and then draws its own in one go.
    const drawing = new MutationObserver(() => {
      if (!app.hasChildNodes()) return;
      drawing.disconnect();
      restoreFocus();
    });
    drawing.observe(app, { childList: true });
  };
  addEventListener("starting", handOver);

  if (!withStorage(hasStoredData)) {
    const filled = withStorage(() => sessionStorage.getItem(FILL_KEY));
    if (filled) root.dataset.firstFill = filled;
    followAddress();
    const untilStart = { signal: early.signal };
    addEventListener("hashchange", followAddress, untilStart);
    addEventListener("focusin", onFocus, untilStart);
    addEventListener("click", onClick, untilStart);
    addEventListener("keydown", onKey, untilStart);
    addEventListener("pointerdown", onGrab, untilStart);
    addEventListener("pointerup", onRelease, untilStart);
  }
}
