// What a person would trip over on the page as it stands. Each function gives a list of faults.
(() => {
  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...front().querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".unseen, svg"),
    );
  const nameOf = (element) =>
    `${element.localName}.${element.className} "${element.ariaLabel ?? element.innerText}"`
      .slice(0, 90);
  // Of those that axe runs by default. It has no public way to ask for a rule's impact.
  const graveRules = () =>
    axe._audit.rules
      .filter(({ enabled, tags }) => enabled && !tags.some((tag) => axe._audit.tagExclude.includes(tag)))
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id }) => id);

  window.looks = {
    async axe(rules) {
      const runOnly = rules ?? graveRules();
      const options = { resultTypes: ["violations"], runOnly, selectors: false, preload: false };
      // The board's squares are the same under every question, and most of axe's time.
      const hasBoard = document.querySelector(".question:not([data-question=end_turn])");
      const context = { exclude: hasBoard ? [".board-squares", ".scene"] : [".scene"] };
      const { violations } = await axe.run(context, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
      );
    },

    // A checkbox is hit through its label. The squares are as large as a whole board allows.
    smallTargets: () =>
      shown("button, a, input, select, summary")
        .filter((element) => {
          const { width, height } = (element.closest(".check") ?? element).getBoundingClientRect();
          return Math.min(width, height) < 43.9;
        })
        .map((element) => `under 44 px: ${nameOf(element)}`),

    // Drawings are scaled, so a text's size is measured as it comes out on the screen.
    smallText() {
      const texts = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT);
      const faults = new Set();
      while (texts.nextNode()) {
        const { data, parentElement: element } = texts.currentNode;
        if (!data.trim() || !element.checkVisibility() || element.closest(".unseen")) continue;
        const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
        const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
        if (size < 10.95) faults.add(`${size.toFixed(1)} px text: ${data.slice(0, 40)}`);
      }
      return [...faults];
    },

    spills: () =>
      [document.documentElement, ...shown(".button, .sheet, .body")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => `wider than its box: ${nameOf(element)}`),

    scrollers: () =>
      [document.documentElement, ...shown(".table, .question, .players")]
        .filter(() => document.querySelector(".table"))
        .filter((element) => element.scrollHeight > element.clientHeight + 1)
        .filter((element) => !element.parentElement || getComputedStyle(element).overflowY !== "visible")
        .map((element) => `scrolls: ${nameOf(element)}`),

    hiddenMain: () =>
      shown(".question .main")
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((button) => `out of sight: ${nameOf(button)}`),
  };
})();
