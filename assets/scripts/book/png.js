// Paints the exported map as a picture large enough to print.

import { notify } from "../notices.js";
import { deliver } from "../page/deliver.js";

// iOS gives no canvas of more than 16.7 million pixels.
const MOST_PIXELS = 16_000_000;

/** @param {string} svg */
async function painted(svg) {
  const image = new Image();
  const canvas = document.createElement("canvas");
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const scale = Math.sqrt(MOST_PIXELS / (image.width * image.height));
    canvas.width = Math.floor(image.width * scale);
    canvas.height = Math.floor(image.height * scale);
    // Safari reads an image's own fonts only once it has been drawn.
    canvas.getContext("2d")?.drawImage(image, 0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve, 200));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await /** @type {Promise<Blob | null>} */ (
      new Promise((done) => canvas.toBlob(done, "image/png"))
    );
  } finally {
    URL.revokeObjectURL(image.src);
    canvas.width = 0;
  }
}

/**
 * Delivers a file from Python, which sends a PNG as the SVG to paint.
 * @param {{name: string, type: string, text: string}} file
 */
export async function deliverPainted(file) {
  if (!file.name.endsWith(".png")) return deliver(file);
  notify({ id: "png", text: "Painting the map…" });
  const picture = await painted(file.text).catch(() => null);
  if (!picture) return notify({ id: "png", text: "This browser could not paint the map. Export it as SVG." });
  notify({ id: "png", text: "The map is ready.", seconds: 3 });
  await deliver({ name: file.name, type: "image/png", text: picture });
}
