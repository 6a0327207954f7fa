// Shows and speaks how much of the program has arrived, unless it is all there in a moment.
{
  const INDICATOR_DELAY_MS = 500;
  const REPORT_INTERVAL_MS = 5000;

  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  let percent = 0;
  let timer = 0;

  const draw = () => {
    element("loading-bar").setAttribute("value", String(percent));
    element("loading-percent").textContent = `${percent}%`;
  };

  /** @param {string} sentence */
  const say = (sentence) => {
    const speech = element("speech");
    // Text that has not changed is not spoken again.
    speech.textContent = speech.textContent === sentence ? `${sentence}\u00a0` : sentence;
  };

  const report = () => {
    clearTimeout(timer);
    if (document.documentElement.dataset.fault) return;
    draw();
    element("loading").hidden = false;
    document.documentElement.toggleAttribute("data-loading", true);
    say(`${element("loading-text").textContent} ${percent}%`);
    timer = setTimeout(report, REPORT_INTERVAL_MS);
  };

  addEventListener("progress", (event) => {
    percent = Math.floor((100 * event.loaded) / event.total);
    if (element("loading")?.hidden === false) draw();
  });

  const startTimer = () => {
    timer ||= setTimeout(() => percent < 100 && report(), INDICATOR_DELAY_MS);
  };
  addEventListener("DOMContentLoaded", startTimer);

  addEventListener("refused", () => {
    const box = element("loading");
    element("loading-text").textContent = box.dataset.refusal ?? "";
    report();
    // Its animation starts again for each press.
    box.classList.remove("refused");
    box.getBoundingClientRect();
    box.classList.add("refused");
  });

  addEventListener("starting", () => {
    const box = element("loading");
    // From the offline cache, the program can start before that listener has run.
    removeEventListener("DOMContentLoaded", startTimer);
    clearTimeout(timer);
    if (!box.hidden) say(box.dataset.ready ?? "");
    box.remove();
    document.documentElement.removeAttribute("data-loading");
  });
}
