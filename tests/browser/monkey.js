// What the monkey sees of a page.
window.monkey = {
  told: [],

  /** The buttons that a finger would reach, and where. */
  buttons() {
    const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    return [...front.querySelectorAll(".button")].flatMap((button) => {
      const box = button.getBoundingClientRect();
      const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      if (!box.width || !button.contains(document.elementFromPoint(spot.x, spot.y))) return [];
      return {
        spot,
        name: (button.ariaLabel ?? button.innerText).trim(),
        move: button.dataset.move ?? null,
        isMain: button.matches(".main"),
        isOff: button.ariaDisabled === "true",
        repeats: "repeats" in button.dataset,
        inDialog: front !== document.body,
      };
    });
  },

  shown: () => ({
    version: Number(document.querySelector(".question")?.dataset.version),
    question: document.querySelector(".question")?.dataset.question,
    cash: [...document.querySelectorAll(".player .cash")].map((one) => one.textContent),
    isOver: !!document.querySelector(".laurels"),
    canMove: [...document.querySelectorAll(".question [data-move]:not([aria-disabled])")].some(
      (button) => button.checkVisibility(),
    ),
    isCut: !!document.querySelector(".banner p"),
    isBusy: !!document.querySelector("[data-busy]"),
    toast: document.querySelector(".toast")?.textContent ?? "",
  }),
};
