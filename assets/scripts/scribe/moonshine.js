// Moonshine Tiny: the encoder hears a piece of sound, and the decoder gives its likeliest token at each step.

import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { piecesOf, RATE } from "./pieces.js";

const [START, END] = [1, 2];
const [HEADS, HEAD_SIZE] = [8, 36];
// No one speaks faster, so more would be the model repeating itself.
const TOKENS_A_SECOND = 6.5;
const LONGEST_LOOP = 8;
const LOOPS = 4;
const PAST = "past_key_values.";
/** @type {InferenceSession.SessionOptions} */
const OPTIONS = {
  logSeverityLevel: 3,
  // Folding keeps a copy of the largest table for each of the decoder's two branches.
  extra: { optimization: { disable_specified_optimizers: "ConstantFolding" } },
};

/** @typedef {Record<"runtime" | "encoder" | "decoder" | "tokenizer", Blob>} Parts */

/**
 * Frees the bytes now, where the browser can. The collector lets tens of megabytes pile up first.
 * @param {ArrayBufferLike} buffer
 */
const free = (buffer) => Reflect.get(buffer, "transfer")?.call(buffer, 0);

/** @param {Tensor} tensor */
const spend = (tensor) => tensor.size && free(/** @type {Float32Array} */ (tensor.data).buffer);

/** @param {Blob} weights */
async function sessionOf(weights) {
  const bytes = await weights.arrayBuffer();
  const session = await InferenceSession.create(bytes, OPTIONS);
  free(bytes);
  return session;
}

/** @param {Float32Array} scores */
function likeliest(scores) {
  let best = 0;
  for (let token = 1; token < scores.length; token++) if (scores[token] > scores[best]) best = token;
  return best;
}

/** How many of the last tokens only repeat a phrase, if the model is stuck on one. @param {number[]} tokens */
function stuckFor(tokens) {
  for (let size = 1; size <= LONGEST_LOOP; size++) {
    // A lone token may well come four times, as the noughts of a number do.
    const length = Math.max(size * LOOPS, LONGEST_LOOP);
    const tail = tokens.slice(-length);
    if (tail.length === length && tail.every((token, at) => token === tail[at % size])) return length - size;
  }
  return 0;
}

/** @param {Parts} parts */
export async function loadMoonshine(parts) {
  // More threads need cross-origin isolation, which GitHub Pages cannot give.
  env.wasm.numThreads = 1;
  // Or it would look for its own file beside this script, whose address is a blob's.
  env.wasm.wasmPaths = { wasm: "about:blank" };
  const runtime = await parts.runtime.arrayBuffer();
  env.wasm.wasmBinary = runtime;
  const encoder = await sessionOf(parts.encoder);
  free(runtime);
  /** @type {InferenceSession | undefined} */
  let decoder;
  const tokenizer = new Tokenizer(JSON.parse(await parts.tokenizer.text()), {});

  /** @param {Tensor} heard @param {number} seconds */
  async function wordsOf(heard, seconds) {
    decoder ??= await sessionOf(parts.decoder);
    const pastNames = decoder.inputNames.filter((name) => name.startsWith(PAST));
    const nothing = new Tensor(new Float32Array(), [1, HEADS, 0, HEAD_SIZE]);
    /** @type {Record<string, Tensor>} */
    const past = Object.fromEntries(pastNames.map((name) => [name, nothing]));
    /** @type {number[]} */
    const tokens = [];
    while (tokens.length < (seconds + 1) * TOKENS_A_SECOND) {
      const begun = tokens.length > 0;
      const step = await decoder.run({
        ...past,
        input_ids: new Tensor("int64", [tokens.at(-1) ?? START], [1, 1]),
        encoder_hidden_states: heard,
        use_cache_branch: new Tensor("bool", [begun], [1]),
      });
      const token = likeliest(/** @type {Float32Array} */ (step.logits.data));
      spend(step.logits);
      // What it has made of the sound is worked out at the first step alone.
      for (const name of pastNames.filter((each) => !begun || each.includes(".decoder."))) {
        spend(past[name]);
        past[name] = step[name.replace(PAST, "present.")];
      }
      if (token === END) break;
      tokens.push(token);
      if (stuckFor(tokens)) {
        tokens.length -= stuckFor(tokens);
        break;
      }
    }
    for (const tensor of [heard, ...Object.values(past)]) spend(tensor);
    return tokens.length ? tokenizer.decode(tokens, { skip_special_tokens: true }).trim() : "";
  }

  return {
    /** @param {Float32Array} samples one channel, at RATE */
    async transcribe(samples) {
      // Every piece is heard before the decoder loads: the browser needs about 100 MB, once, to optimise
      // the runtime's code, and is mostly done with that by then.
      const pieces = [];
      for (const piece of piecesOf(samples)) {
        const outputs = await encoder.run({ input_values: new Tensor(piece, [1, piece.length]) });
        pieces.push({ heard: outputs.last_hidden_state, seconds: piece.length / RATE });
      }
      const texts = [];
      for (const { heard, seconds } of pieces) texts.push(await wordsOf(heard, seconds));
      return texts.filter((text) => /[\p{L}\p{N}]/u.test(text)).join(" ");
    },
    /** Only everyday words have a token to themselves. @param {string} word */
    isEveryday: (word) => tokenizer.token_to_id(`▁${word.toLowerCase()}`) !== undefined,
  };
}
