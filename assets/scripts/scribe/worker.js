// The scribe's worker. The first message brings the model's files, and each later one a recording.
import { loadMoonshine } from "./moonshine.js";
import { withNames } from "./names.js";

const state = {
  /** The model, from when its files arrive. @type {ReturnType<typeof loadMoonshine> | null} */
  model: null,
};

self.onmessage = async ({ data: { parts, samples, names } }) => {
  try {
    state.model ??= loadMoonshine(parts);
    const { transcribe, isEveryday } = await state.model;
    if (samples) postMessage({ text: withNames(await transcribe(samples), names, isEveryday) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
