// Dynasty's four sounds, made in the page. Each is the same whatever was played, bid or rolled.

const VOLUME = 0.16;

const output = {
  /** Made at the first tap with sound on. @type {AudioContext | null} */
  context: null,
};

const isSoundOn = () => document.documentElement.dataset.sound === "on";

/** Starts the audio context. Call it during a tap, as Safari requires. */
export function wakeSound() {
  if (!isSoundOn()) return;
  output.context ??= new AudioContext();
  output.context.resume();
}

/**
 * Plays a source once, with a quick attack and a fade.
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last the end of the source's chain
 * @param {{after: number, lasts: number, loudness: number}} shape in seconds from now
 */
function playFading(context, source, last, { after, lasts, loudness }) {
  const [start, level] = [context.currentTime + after, new GainNode(context, { gain: 0 })];
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(VOLUME * loudness, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  last.connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

/** @type {(context: AudioContext, frequency: number, after: number, lasts: number, loudness?: number) => void} */
function tone(context, frequency, after, lasts, loudness = 0.7) {
  const source = new OscillatorNode(context, { type: "triangle", frequency });
  playFading(context, source, source, { after, lasts, loudness });
}

/** @type {(context: AudioContext, frequency: number, after: number, lasts: number) => void} */
function noise(context, frequency, after, lasts) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * lasts), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  playFading(context, source, source.connect(filter), { after, lasts, loudness: 1.4 });
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  flip(context) {
    noise(context, 2600, 0.15, 0.3);
    noise(context, 900, 0.75, 0.09);
  },
  die(context) {
    noise(context, 1900, 0, 0.05);
    noise(context, 1400, 0.07, 0.04);
    tone(context, 210, 0, 0.07);
  },
  fall(context) {
    for (const [n, frequency] of [220, 174.6, 146.8].entries()) tone(context, frequency, n * 0.4, 1.6);
  },
  crown(context) {
    for (const [n, frequency] of [392, 523.3, 659.3, 784].entries())
      tone(context, frequency, n * 0.16, 1.8, 0.5);
  },
};

/** @param {string} name */
export function play(name) {
  if (output.context && isSoundOn()) SOUNDS[name](output.context);
}
