// Runs Moonshine Tiny. Its encoder reads a piece of sound, and its decoder then picks the likeliest
// token at each step.

import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { piecesOf, RATE } from "./pieces.js";

const [START, END] = [1, 2];
const [HEADS, HEAD_SIZE] = [8, 36];
// The limit on a piece's tokens. Nobody speaks faster, so any more would be the model repeating itself.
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
const freeTensor = (tensor) => tensor.size && free(/** @type {Float32Array} */ (tensor.data).buffer);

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

/**
 * How many of the last tokens only repeat a phrase, if the model is stuck on one.
 * @param {number[]} tokens
 */
function repeatedTokens(tokens) {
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
  // Stops the runtime from looking for its file beside this script, which has only a blob's address.
  env.wasm.wasmPaths = { wasm: "about:blank" };
  const runtime = await parts.runtime.arrayBuffer();
  env.wasm.wasmBinary = runtime;
  const encoder = await sessionOf(parts.encoder);
  free(runtime);
  /** @type {InferenceSession | undefined} */
  let decoder;
  /** @type {Tokenizer} */
  let tokenizer;

  /**
   * Turns the encoder's output into tokens, one at a time.
   * @param {Tensor} encoded
   * @param {number} seconds
   */
  async function decode(encoded, seconds) {
    decoder ??= await sessionOf(parts.decoder);
    const pastNames = decoder.inputNames.filter((name) => name.startsWith(PAST));
    const empty = new Tensor(new Float32Array(), [1, HEADS, 0, HEAD_SIZE]);
    /** @type {Record<string, Tensor>} */
    const past = Object.fromEntries(pastNames.map((name) => [name, empty]));
    /** @type {number[]} */
    const tokens = [];
    while (tokens.length < (seconds + 1) * TOKENS_A_SECOND) {
      const hasPast = tokens.length > 0;
      const step = await decoder.run({
        ...past,
        input_ids: new Tensor("int64", [tokens.at(-1) ?? START], [1, 1]),
        encoder_hidden_states: encoded,
        use_cache_branch: new Tensor("bool", [hasPast], [1]),
      });
      const token = likeliest(/** @type {Float32Array} */ (step.logits.data));
      freeTensor(step.logits);
      // Keep the attention caches for the next step. The encoder's are computed at the first step only.
      for (const name of pastNames.filter((each) => !hasPast || each.includes(".decoder."))) {
        freeTensor(past[name]);
        past[name] = step[name.replace(PAST, "present.")];
      }
      if (token === END) break;
      tokens.push(token);
      if (repeatedTokens(tokens)) {
        tokens.length -= repeatedTokens(tokens);
        break;
      }
    }
    for (const tensor of [encoded, ...Object.values(past)]) freeTensor(tensor);
    return tokens;
  }

  return {
    /** @param {Float32Array} samples one channel, at RATE */
    async transcribe(samples) {
      // Encode every piece before the decoder and the tokenizer load: the browser needs about 100 MB, once,
      // to optimise the runtime's code, and is mostly done with that by then.
      const pieces = [];
      for (const piece of piecesOf(samples)) {
        const outputs = await encoder.run({ input_values: new Tensor(piece, [1, piece.length]) });
        pieces.push({ encoded: outputs.last_hidden_state, seconds: piece.length / RATE });
      }
      const decoded = [];
      for (const { encoded, seconds } of pieces) decoded.push(await decode(encoded, seconds));
      tokenizer ??= new Tokenizer(JSON.parse(await parts.tokenizer.text()), {});
      return decoded
        .filter((tokens) => tokens.length)
        .map((tokens) => tokenizer.decode(tokens, { skip_special_tokens: true }).trim())
        .filter((text) => /[\p{L}\p{N}]/u.test(text))
        .join(" ");
    },
    /**
     * Whether this is a common word, as only those have a token to themselves. Ask it after `transcribe`.
     * @param {string} word
     */
    isEveryday: (word) => tokenizer.token_to_id(`▁${word.toLowerCase()}`) !== undefined,
  };
}
