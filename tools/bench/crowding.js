// Evaluated in the page. Counts what is on the screen: see crowding.py.
export default () => {
  const CONTROLS = "button, a[href], input:not([type=hidden]), textarea, select, summary";
  const main = document.querySelector("main");
  // What must be scrolled to still counts. What is folded away, or is for screen readers alone, does not.
  const isShown = (element) => {
    const { width, height } = element.getBoundingClientRect();
    const hidden =
      element.closest("[inert], .unseen") || !element.checkVisibility({ visibilityProperty: true });
    return !hidden && width > 1 && height > 1;
  };
  // A radio or a tick may be drawn by its label alone.
  const faceOf = (control) =>
    (control.matches("[type=radio], [type=checkbox]") && control.closest("label")) || control;
  const controls = [...document.querySelectorAll(`:is(main, #notices) :is(${CONTROLS})`)].filter(
    (each) => !each.closest("svg") && isShown(faceOf(each)),
  );

  let words = 0;
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const folded = parentElement.matches("details:not([open])");
    if (!folded && !parentElement.closest("svg") && isShown(parentElement))
      words += data.match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;
  }

  const prompt = main.querySelector("[data-prompt]");
  const map = main.querySelector("svg[data-map]")?.getBoundingClientRect();
  return {
    screen: main.dataset.screen,
    title: main.querySelector("h1")?.textContent ?? "",
    controls: controls.length,
    words,
    prompt_size: prompt ? Number.parseFloat(getComputedStyle(prompt).fontSize) : 0,
    map_share: map ? (map.width * map.height) / (innerWidth * innerHeight) : 0,
  };
};
