// Corrects the spelling of a game's names in a transcript. The model does not know them, and spells
// them by ear.

const MOST_WORDS = 3;
const SHORTEST_NAME = 4;
// The share of a name's sounds that may differ.
const MOST_DIFFERENCE = 0.25;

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

/** The edit distance between two strings. @param {string} one @param {string} other */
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
 * Replaces each run of words that sounds like one of `names` with that name.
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
    // The model capitalises what it takes for a name.
    const named = capital && !(opensSentence && isEveryday(word));
    return { from, to: from + word.length, named, right: known.has(word.toLowerCase()) };
  });
  const candidates = [];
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
        // A longer run of words wins only if it is a clearly better match.
        if (share <= MOST_DIFFERENCE)
          candidates.push({ from, to, name, cost: share + 0.05 * (last - first) + spelling / 100 });
      }
    }
  }
  /** @type {typeof candidates} */
  const chosen = [];
  for (const candidate of candidates.sort((one, other) => one.cost - other.cost))
    if (chosen.every(({ from, to }) => candidate.to <= from || to <= candidate.from)) chosen.push(candidate);
  return chosen
    .sort((one, other) => other.from - one.from)
    .reduce((mended, { from, to, name }) => mended.slice(0, from) + name + mended.slice(to), text);
}
