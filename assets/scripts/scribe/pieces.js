// Cuts a recording into pieces that the model can take, at its pauses, and leaves out what holds no voice.

export const RATE = 16000;

// Loudness is measured in frames of 20 ms, and the lengths below are counted in frames.
const FRAME = RATE / 50;
// The model was trained on up to 30 s, but memory and the cost of each word grow with a piece's length.
const LONGEST_PIECE = 15 * 50;
const SHORTEST_CUT = 6 * 50;
const PAUSE = 10;
const LONG_PAUSE = 75;
const MARGIN = 12;
const LEAST_SOUND = 8;
// About 60 dB under full scale.
const FAINTEST = 0.001;
const ABOVE_BACKGROUND = 2;

/** @param {ArrayLike<number> & {reduce: Float32Array["reduce"]}} values */
const rootMeanSquare = (values) =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);

/** @param {Float32Array} samples */
const loudness = (samples) =>
  Float32Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
    rootMeanSquare(samples.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );

/**
 * The runs of frames that are louder than the background, with short pauses left in.
 * @param {Float32Array} levels
 */
function loudRuns(levels) {
  const background = levels.slice().sort()[Math.floor(levels.length / 20)];
  const least = Math.max(FAINTEST, background * ABOVE_BACKGROUND);
  /** @type {{from: number, to: number, loud: number}[]} */
  const runs = [];
  levels.forEach((level, frame) => {
    if (level < least) return;
    const last = runs.at(-1);
    if (last && frame - last.to < LONG_PAUSE) Object.assign(last, { to: frame + 1, loud: last.loud + 1 });
    else runs.push({ from: frame, to: frame + 1, loud: 1 });
  });
  return runs.filter(({ loud }) => loud >= LEAST_SOUND);
}

/** @param {Float32Array} levels @param {number} from @param {number} to */
function quietestFrame(levels, from, to) {
  const around = (/** @type {number} */ frame) =>
    rootMeanSquare(levels.subarray(frame - PAUSE, frame + PAUSE));
  let best = from;
  for (let frame = from; frame < to; frame++) if (around(frame) < around(best)) best = frame;
  return best;
}

/**
 * The stretches that hold speech, each at most 15 s long.
 * @param {Float32Array} samples one channel, at RATE
 */
export function piecesOf(samples) {
  const levels = loudness(samples);
  const pieces = [];
  for (const run of loudRuns(levels)) {
    let from = Math.max(0, run.from - MARGIN);
    const to = Math.min(levels.length, run.to + MARGIN);
    while (from < to) {
      const latest = Math.min(from + LONGEST_PIECE, to - SHORTEST_CUT);
      const cut = to - from > LONGEST_PIECE ? quietestFrame(levels, from + SHORTEST_CUT, latest) : to;
      pieces.push(samples.subarray(from * FRAME, cut * FRAME));
      from = cut;
    }
  }
  return pieces;
}
