// The details that go with a bug report. They describe Regnal and the browser, and hold none of the table's words.

import { language } from "./language.js";
import { release } from "./release.js";
import { health } from "./storage/store.js";
import { recordingType } from "./voice/recorder.js";

/**
 * Puts the version before a report, unless Python already has, and the tablet's details after it.
 * @param {string} [report] of an error
 */
export function withDetails(report = "") {
  const version = `Regnal ${release.regnal}`;
  const lines = [
    report.startsWith(version) ? "" : version,
    report,
    `Build: ${release.version}`,
    `Browser: ${navigator.userAgent}`,
    // An iPad's Safari says that it is a Mac, and only its touch points give it away.
    `Screen: ${innerWidth}×${innerHeight}, touch points: ${navigator.maxTouchPoints}`,
    `Language: ${language}`,
    `Storage: ${health()}`,
    `Recording: ${recordingType() || "not supported"}`,
  ];
  return lines.filter(Boolean).join("\n");
}
