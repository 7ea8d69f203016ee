// A first visit's downloads: counted as they arrive, and tried again when the connection drops.

const PAUSES = [500, 1000, 2000];

/** @template T @param {(attempt: number) => Promise<T>} task @returns {Promise<T>} */
export async function withRetries(task) {
  for (const [attempt, pause] of PAUSES.entries()) {
    try {
      return await task(attempt);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return task(PAUSES.length);
}

/** A browser remembers a failed import by its URL, so each new try needs another. @param {string} url */
export const importModule = (url) =>
  withRetries((attempt) => import(attempt ? `${url}?try=${attempt}` : url));

/** @param {string} url @param {number} size @param {(received: number) => void} report */
export function download(url, size, report) {
  return withRetries(async (attempt) => {
    const response = await fetch(url, { cache: attempt ? "reload" : "default" });
    const bytes = new Uint8Array(size);
    await readInto(bytes, response, report);
    return bytes;
  });
}

/**
 * Fills `bytes` as the response arrives, and rejects unless it is just that long.
 * @param {Uint8Array} bytes @param {Response} response @param {(received: number) => void} [report]
 */
export async function readInto(bytes, { ok, body, url, status }, report) {
  if (!ok || !body) throw new Error(`${url} answered ${status}`);
  const reader = body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, received);
    received += part.value.length;
    report?.(received);
  }
  if (received !== bytes.length) throw new Error(`${url} was cut short`);
}
