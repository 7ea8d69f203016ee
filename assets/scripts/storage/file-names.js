// The names of attachments: the files that a save names and does not hold. See game/table/attachments.py.

/** By a name's suffix. @type {Record<string, string>} */
export const TYPES = { m4a: "audio/mp4", webm: "audio/webm", ogg: "audio/ogg", jpg: "image/jpeg" };
const NAME = new RegExp(`^([0-9a-f]{16})(?: ?\\(\\d+\\)| \\d+)?\\.(${Object.keys(TYPES).join("|")})$`);

/** @param {string} file */
export const isPhoto = (file) => file.endsWith(".jpg");

/** How many of these files are recordings, and how many are photos. @param {string[]} files */
export function counted(files) {
  const photos = files.filter(isPhoto).length;
  return { recordings: files.length - photos, photos };
}

/** The last part of a path. Windows PowerShell writes backslashes in a zip. @param {string} path */
export const baseName = (path) => path.split(/[/\\]/).at(-1) ?? "";

/** The attachment that a file is, or "". A second download may have been numbered. @param {string} path */
export function attachmentAt(path) {
  const [, id, suffix] = NAME.exec(baseName(path).toLowerCase()) ?? [];
  return id ? `${id}.${suffix}` : "";
}
