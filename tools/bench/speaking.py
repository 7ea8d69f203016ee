"""The scribe, from the microphone to its words: see speech/README.md for the recordings."""

import re
import wave
from array import array
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from time import monotonic

from playwright.sync_api import Page

from tools.bench.figures import Row, at_most
from tools.bench.lab import Lab
from tools.bench.resident import peak_over_idle

SPEECH = Path(__file__).with_name("speech")
RATE = 16_000
HISS_DB, MURMUR_DB = 20, 15  # below the speaker
SPELLINGS = {"mr": "mister", "4": "four", "5": "five", "7": "seven", "8": "eight", "10": "ten"}
# Stands in for the microphone. `spoken` settles when the recording has played out.
SPEAK = """([bytes, rate]) => {
  const samples = new Int16Array(Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)).buffer);
  window.spoken = new Promise((resolve) => {
    navigator.mediaDevices.getUserMedia = async () => {
      const audio = new AudioContext();
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      const microphone = audio.createMediaStreamDestination();
      source.connect(microphone);
      source.onended = () => setTimeout(resolve, 200);
      source.start(audio.currentTime + 0.3);
      return microphone.stream;
    };
  });
}"""


def samples_of(name: str) -> Sequence[int]:
    with wave.open(str(SPEECH / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def _loudness(samples: Sequence[int]) -> float:
    return sqrt(sum(sample * sample for sample in samples) / len(samples))


def _noisy(speech: Sequence[int], other: Sequence[int]) -> list[int]:
    luck, level = Random(0), _loudness(speech)
    hiss, murmur = level / 10 ** (HISS_DB / 20), level / _loudness(other) / 10 ** (MURMUR_DB / 20)
    mixed = (sample + luck.gauss(0, hiss) + murmur * other[n % len(other)] for n, sample in enumerate(speech))
    return [max(-32768, min(32767, round(sample))) for sample in mixed]


def words_of(text: str) -> list[str]:
    return [SPELLINGS.get(word, word) for word in re.findall(r"[a-z']+|\d+", text.lower())]


def words_wrong(said: Sequence[str], heard: Sequence[str]) -> int:
    """The fewest words to put in, take out or change."""
    row = list(range(len(heard) + 1))
    for n, word in enumerate(said, 1):
        above, row = row, [n]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def heard(page: Page, samples: Sequence[int]) -> tuple[str, float]:
    """What the scribe wrote, and the seconds from the tap on Stop until it was shown."""
    page.evaluate(SPEAK, [b64encode(array("h", samples).tobytes()).decode(), RATE])
    page.click("[data-record]")
    page.evaluate("spoken")
    page.click("[data-record]")
    stopped = monotonic()
    page.wait_for_selector("[data-transcript], [data-notice=heard]")
    seconds, text = monotonic() - stopped, " ".join(page.locator("[data-transcript]").all_inner_texts())
    page.locator("[data-forget]").dispatch_event("click")  # It is in a fold.
    page.evaluate("document.querySelector('[data-notice=heard]')?.remove()")
    return text, seconds


def scribe(lab: Lab) -> Iterator[Row]:
    clips = {name: samples_of(name) for name in ("reader", "cards")}
    said = {name: words_of((SPEECH / f"{name}.txt").read_text("utf-8")) for name in clips}
    wrong, shares, peaks = defaultdict[str, int](int), [], list[float]()
    with lab.listening() as page, peak_over_idle(page, peaks):
        for room in ("clean", "with noise"):
            for (name, speech), other in zip(clips.items(), reversed(clips.values()), strict=True):
                text, seconds = heard(page, speech if room == "clean" else _noisy(speech, other))
                wrong[room] += words_wrong(said[name], words_of(text))
                shares.append(seconds * RATE / len(speech))
    total = sum(map(len, said.values()))
    for room, count in wrong.items():
        yield Row(
            f"Words that the scribe gets wrong, {room}", f"{count} of {total}", result=f"{count / total:.0%}"
        )
    yield at_most("The scribe’s time, as a share of the speech’s", [100 * share for share in shares], 30, "%")
    yield at_most("Peak memory with the scribe at work, over idle", peaks, 250, "MB")
