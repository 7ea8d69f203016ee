// The model has never met a table's names, and spells them by ear. This gives them their own spelling back.

const MOST_WORDS = 3;
const SHORTEST_NAME = 4;
// The share of a name's sounds that may differ.
const SLACK = 0.25;

/** @type {[RegExp, string][]} */
const ALIKE = [
  [/[^a-z]/g, ""],
  [/ph/g, "f"],
  [/c(?=[eiy])|z/g, "s"],
  [/ck|qu|c(?!h)|q/g, "k"],
  [/(?<![cst])h/g, ""],
  [/(?<=[^aeiouy])e$/, ""],
  [/[aeiouy]+/g, "a"],
  [/(.)\1+/g, "$1"],
];

/** A spelling in which what sounds alike is the same. @param {string} text */
const soundOf = (text) =>
  ALIKE.reduce((sound, [from, to]) => sound.replace(from, to), text.normalize("NFD").toLowerCase());

/** The fewest insertions, deletions and swaps between them. @param {string} one @param {string} other */
function distance(one, other) {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (let i = 0; i < one.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < other.length; j++)
      next.push(Math.min(row[j] + Number(one[i] !== other[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[other.length];
}

/**
 * @param {string} text
 * @param {string[]} names
 * @param {(word: string) => boolean} isEveryday
 */
export function withNames(text, names, isEveryday) {
  const parts = names.flatMap((name) => name.match(/\p{Lu}[\p{L}'’-]*/gu) ?? []);
  const known = new Set(parts.map((part) => part.toLowerCase()));
  const targets = [...new Set(parts)]
    .filter((part) => part.length >= SHORTEST_NAME && !isEveryday(part))
    .map((name) => ({ name, sound: soundOf(name) }));
  const words = [...text.matchAll(/\p{L}+/gu)].map(({ 0: word, index: from }) => {
    const opensSentence = /(^|[.!?] )$/.test(text.slice(0, from));
    const capital = word !== word.toLowerCase() && word !== "I";
    // The model's own sign that it heard a name.
    const named = capital && !(opensSentence && isEveryday(word));
    return { from, to: from + word.length, named, right: known.has(word.toLowerCase()) };
  });
  const misses = [];
  for (let first = 0; first < words.length; first++) {
    for (let last = first; last < Math.min(first + MOST_WORDS, words.length); last++) {
      const span = words.slice(first, last + 1);
      const [from, to] = [words[first].from, words[last].to];
      const heard = text.slice(from, to);
      if (span.some(({ right }) => right) || /[^\p{L} -]/u.test(heard)) break;
      if (!span.some(({ named }) => named)) continue;
      for (const { name, sound } of targets) {
        const share = distance(soundOf(heard), sound) / sound.length;
        const spelling = distance(heard.toLowerCase(), name.toLowerCase());
        // Each further word that it would swallow must bring it clearly nearer.
        if (share <= SLACK)
          misses.push({ from, to, name, cost: share + 0.05 * (last - first) + spelling / 100 });
      }
    }
  }
  /** @type {typeof misses} */
  const taken = [];
  for (const miss of misses.sort((one, other) => one.cost - other.cost))
    if (taken.every(({ from, to }) => miss.to <= from || to <= miss.from)) taken.push(miss);
  return taken
    .sort((one, other) => other.from - one.from)
    .reduce((mended, { from, to, name }) => mended.slice(0, from) + name + mended.slice(to), text);
}
