// Finds the page on which each chapter will begin, for the contents. No browser can count that in CSS.
// The book is laid out in columns of a page's size, once for each paper, and print.css shows the right set.

/** Each paper less print.css's margins: its width in millimetres, and its height in Chromium's whole pixels. */
const PAGES = { a4: [182, 988], letter: [187.9, 920], a5: [120, 659] };

/** Runs `measure` while the styles for paper apply to the screen. Nothing is painted meanwhile. */
function asOnPaper(/** @type {() => void} */ measure) {
  const swapped = /** @type {Record<string, string>} */ ({ print: "all", screen: "not all" });
  const lists = [...document.styleSheets].map(({ media }) => ({ media, was: media.mediaText }));
  const { scrollX, scrollY } = window;
  for (const { media, was } of lists) media.mediaText = swapped[was] ?? was;
  measure();
  for (const { media, was } of lists) media.mediaText = was;
  scrollTo(scrollX, scrollY);
}

function numberContents() {
  const book = /** @type {HTMLElement | null | undefined} */ (
    document.querySelector(".book > .contents")?.parentElement
  );
  // A browser without margin rules, such as Safari, prints no page numbers and may keep its own margins.
  if (!book || !("CSSMarginRule" in window)) return;
  asOnPaper(() => {
    for (const [paper, [width, height]] of Object.entries(PAGES)) {
      book.style.cssText = `width: ${width}mm; height: ${height}px; columns: 1; column-gap: 0;
        column-fill: auto; --break: column`;
      const first = book.getBoundingClientRect();
      const pages = [...book.querySelectorAll(".contents li:not(.on-screen) a")].map((link) => {
        const heading =
          book.querySelector(`${link.getAttribute("href")} h2`)?.getBoundingClientRect() ?? first;
        return { link, page: 1 + Math.round(Math.abs(heading.left - first.left) / first.width) };
      });
      for (const { link, page } of pages) link.setAttribute(`data-${paper}`, String(page));
    }
    book.style.cssText = "";
  });
}

export const numberContentsBeforePrinting = () => addEventListener("beforeprint", numberContents);
