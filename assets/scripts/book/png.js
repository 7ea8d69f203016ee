// Paints an exported map as a picture.

// iOS gives no canvas of more than 16.7 million pixels.
const MOST_PIXELS = 16_000_000;

/** @param {Blob} svg @param {number} [width] in pixels; by default, as large as can be */
export async function renderPng(svg, width) {
  const image = new Image();
  const canvas = document.createElement("canvas");
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    canvas.width = width ?? Math.floor(image.width * Math.sqrt(MOST_PIXELS / (image.width * image.height)));
    canvas.height = Math.floor((image.height * canvas.width) / image.width);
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
