// The scribe's worker. The first message brings the model's files, and each later one a recording.
import { loadMoonshine } from "./moonshine.js";
import { withNames } from "./names.js";

/** @type {ReturnType<typeof loadMoonshine>} */
let model;

self.onmessage = async ({ data: { parts, samples, names } }) => {
  try {
    if (parts) model = loadMoonshine(parts);
    const { transcribe, isEveryday } = await model;
    if (samples) postMessage({ text: withNames(await transcribe(samples), names, isEveryday) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
