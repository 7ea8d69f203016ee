"""The scribe's files: Moonshine Tiny from Hugging Face, checked by hash, and ONNX Runtime Web."""

import hashlib
import json
import os
import sys
from pathlib import Path
from urllib.request import urlopen

from tools.site.workshop import NPM, BuildError, stage

MODEL = "onnx-community/moonshine-tiny-ONNX"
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


def _fetch(folder: Path) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    for name, (path, sha256) in FILES.items():
        with urlopen(f"{hub}/{MODEL}/resolve/main/{path}", timeout=30) as response:
            data = response.read()
        if hashlib.sha256(data).hexdigest() != sha256:
            raise BuildError(f"{path} of {MODEL} is not the file that Regnal was tested with.")
        (folder / name).write_bytes(data)


def _for_reading(tokenizer: bytes) -> bytes:
    """The merges serve only to turn text into tokens, and would take most of the tokenizer's memory."""
    parts = json.loads(tokenizer)
    parts["model"]["merges"] = []
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()


def files(required: bool = False) -> dict[str, bytes] | None:
    """By the names that assets/scripts/scribe knows them by. None if the model cannot be fetched."""
    try:
        folder = stage("scribe", [sha256 for _, sha256 in FILES.values()], _fetch)
    except OSError as error:
        if required:
            raise BuildError(f"The scribe’s model could not be fetched: {error}") from error
        print(f"Built without the scribe, whose model could not be fetched: {error}", file=sys.stderr)
        return None
    model = {name: (folder / name).read_bytes() for name in FILES}
    return {"runtime": RUNTIME.read_bytes(), **model, "tokenizer": _for_reading(model["tokenizer"])}
