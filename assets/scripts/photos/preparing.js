// Makes a picked picture into the JPEG that is kept: upright, no larger than a map needs, and with no metadata.

import { _ } from "../language.js";

const MOST_MEGAPIXELS = 64; // of a picked picture, which takes four bytes a pixel to decode
const LONGEST_SIDE = 2048;
const MOST_BYTES = 500_000; // so that a book with a photo of each era stays under 5 MB
const QUALITIES = [0.85, 0.7, 0.55];
const SHRINK = 0.8;

/** Its message is for the table. */
export class BadPicture extends Error {}

/** Says why the browser could not open a file, by how the file begins. @param {File} picked */
async function whyUnreadable(picked) {
  const start = new TextDecoder("latin1").decode(await picked.slice(0, 16).arrayBuffer());
  const file = picked.name;
  if (start.startsWith("%PDF")) return _("“{file}” is a PDF. Use a screenshot of its page.", { file });
  if (/^.{4}ftyp(hei|hev|mif1)/s.test(start))
    return _("“{file}” is a HEIC photo, which this browser cannot read. Save it as a JPEG first.", { file });
  if (/^(ÿØÿ|.PNG|GIF8|RIFF.{4}WEBP)/s.test(start)) return _("“{file}” is cut off or damaged.", { file });
  return /<svg[\s>]/.test(await picked.slice(0, 2000).text())
    ? _("“{file}” is an SVG drawing. Export it as a PNG first.", { file })
    : _("“{file}” is not a picture that this browser can read. Use a JPEG, PNG or WebP.", { file });
}

/** A picture's size, which an image knows before it is decoded. 0 if it does not load. @param {Blob} picked */
async function megapixelsOf(picked) {
  const image = new Image();
  image.src = URL.createObjectURL(picked);
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  return (image.naturalWidth * image.naturalHeight) / 1e6;
}

/** @param {ImageBitmap} bitmap @returns {Promise<Blob | null>} null if the browser has no room to paint it */
async function asJpeg(bitmap) {
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height)); ; scale *= SHRINK) {
    canvas.width = Math.max(1, Math.round(bitmap.width * scale));
    canvas.height = Math.max(1, Math.round(bitmap.height * scale));
    const context = canvas.getContext("2d");
    if (!context) return null;
    // A JPEG would make what is transparent black.
    Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    for (const quality of QUALITIES) {
      /** @type {Blob | null} */
      const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", quality));
      if (!jpeg || jpeg.size <= MOST_BYTES) return jpeg;
    }
  }
}

/**
 * @param {File} picked with no type, so that the browser goes by its bytes and never opens it as an SVG
 * @throws {BadPicture}
 */
export async function prepared(picked) {
  const file = picked.name;
  if ((await megapixelsOf(picked)) > MOST_MEGAPIXELS)
    throw new BadPicture(
      _("“{file}” has over {most} megapixels, the most that Regnal opens.", { file, most: MOST_MEGAPIXELS }),
    );
  const bitmap = await createImageBitmap(picked).catch(() => null);
  if (!bitmap) throw new BadPicture(await whyUnreadable(picked));
  const jpeg = await asJpeg(bitmap).finally(() => bitmap.close());
  if (!jpeg) throw new BadPicture(_("“{file}” could not be read.", { file }));
  return jpeg;
}
