// How long the video shows each year, and how its headline is wrapped.

const BLANK_MS = 500;
const HEADLINE_MS = 2000;
const LAST_MS = 2500;
const LONGEST_MS = 45_000;

/** As many words as fit on two lines. @param {string} text @param {(line: string) => boolean} fits */
export function twoLines(text, fits) {
  const lines = [""];
  for (const word of text.match(/\S{1,24}\s*/gu) ?? []) {
    if (fits(lines.at(-1) + word)) lines[lines.length - 1] += word;
    else if (lines.length === 2) return [lines[0], `${lines[1].trimEnd()}…`];
    else lines.push(word);
  }
  return lines;
}

/** Each year's milliseconds. A year with its own headline gets more. @param {{own: boolean}[]} years */
export function durations(years) {
  const wanted = years.map(({ own }) => (own ? HEADLINE_MS : BLANK_MS));
  const scale = Math.min(1, (LONGEST_MS - LAST_MS) / wanted.reduce((sum, ms) => sum + ms, 0));
  return [...wanted.slice(0, -1).map((ms) => ms * scale), LAST_MS];
}
