"""The scribe's files: Moonshine Tiny from Hugging Face, checked by hash, and ONNX Runtime Web."""

import hashlib
import json
import os
import socket
import sys
from collections.abc import Sequence
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from time import sleep
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

from tools.site.workshop import NPM, BuildError, run, stage

MODEL = "onnx-community/moonshine-tiny-ONNX"
REVISION = "a6da1241cd305dcd64eab1edbd615f2bb9aabb95"
FILES = {
    "encoder": (
        "onnx/encoder_model_quantized.onnx",
        "c6fc4b7bc5af75c0591fd157a1f3829b533d18e9769a888fd95a62e470dd4f4a",
    ),
    "decoder": (
        "onnx/decoder_model_merged_quantized.onnx",
        "eed87831c3a6103534aae7d47a5d485025c659a1323901513961c39fe8a1a367",
    ),
    "tokenizer": ("tokenizer.json", "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f"),
}
RUNTIME = NPM / "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm"
SLICER = Path(__file__).with_name("slice-decoder.js")

# Seconds between tries. A build that needs the model waits for over five minutes, to outlast a rate limit.
SHORT_PAUSES = (1, 2, 4, 8)
LONG_PAUSES = (*SHORT_PAUSES, 30, 90, 180)


def _download(url: str, sha256: str) -> bytes:
    """One try. Every failure is an OSError."""
    try:
        with urlopen(url, timeout=30) as response:
            data: bytes = response.read()
    except HTTPException as error:
        raise OSError("the download was cut off") from error
    if hashlib.sha256(data).hexdigest() != sha256:
        raise OSError("what arrived is not the file that Regnal was tested with")
    return data


def _is_temporary(error: OSError) -> bool:
    """Whether another try may succeed. It will not for a missing file, or on a machine with no network."""
    if isinstance(error, HTTPError):
        return error.code >= 500 or error.code in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    return not (isinstance(error, URLError) and isinstance(error.reason, socket.gaierror))


def _retry_after(error: OSError) -> int:
    """The seconds that the server asked us to wait, or 0."""
    seconds = error.headers.get("Retry-After", "") if isinstance(error, HTTPError) else ""
    return int(seconds) if seconds.isdecimal() else 0


def _download_with_retries(path: str, sha256: str, pauses: Sequence[int]) -> bytes:
    url = f"{os.environ.get('HF_ENDPOINT', 'https://huggingface.co')}/{MODEL}/resolve/{REVISION}/{path}"
    for pause in pauses:
        try:
            return _download(url, sha256)
        except OSError as error:
            if not _is_temporary(error):
                raise
            seconds = min(max(pause, _retry_after(error)), max(pauses))
            print(f"{path}: {error}. Trying again in {seconds} s.", file=sys.stderr)
            sleep(seconds)
    return _download(url, sha256)


def _cached(path: str, sha256: str, pauses: Sequence[int]) -> bytes:
    """Each file is cached by itself, so one that fails does not cost the others."""

    def fetch(folder: Path) -> None:
        (folder / "file").write_bytes(_download_with_retries(path, sha256, pauses))

    return (stage("model", [sha256], fetch) / "file").read_bytes()


def _without_merges(tokenizer: bytes) -> bytes:
    """The merges serve only to turn text into tokens, and would take most of the tokenizer's memory."""
    parts = json.loads(tokenizer)
    parts["model"]["merges"] = []
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()


def _sliced(decoder: bytes) -> bytes:
    def rewrite(folder: Path) -> None:
        (folder / "file").write_bytes(decoder)
        run("node", SLICER, folder / "file")

    return (stage("decoder", [decoder, SLICER], rewrite) / "file").read_bytes()


def files(required: bool = False) -> dict[str, bytes] | None:
    """Each file, by the name that assets/scripts/scribe uses. None if the model cannot be fetched."""
    pauses = LONG_PAUSES if required else SHORT_PAUSES
    try:
        model = {name: _cached(path, sha256, pauses) for name, (path, sha256) in FILES.items()}
    except OSError as error:
        if required:
            raise BuildError(f"The scribe’s model could not be fetched: {error}") from error
        print(f"Built without the scribe, whose model could not be fetched: {error}", file=sys.stderr)
        return None
    return {
        "runtime": RUNTIME.read_bytes(),
        "encoder": model["encoder"],
        "decoder": _sliced(model["decoder"]),
        "tokenizer": _without_merges(model["tokenizer"]),
    }
