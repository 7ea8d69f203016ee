"""Runs inside Pyodide while the site is built, because bytecode belongs to one version of Python."""

import ast
import importlib.util
import marshal
import sys
import sysconfig
import zipfile
from pathlib import Path

# Parts of the standard library that a page has no use for.
LEFT_OUT = frozenset(
    {"_pyrepl", "ctypes", "dbm", "doctest.py", "imaplib.py", "mailbox.py", "multiprocessing", "optparse.py"}
    | {"pdb.py", "pickletools.py", "pydoc.py", "smtplib.py", "sqlite3", "unittest", "wsgiref", "xmlrpc"}
    | {"_pyio.py", "argparse.py", "bdb.py", "cProfile.py", "cmd.py", "compileall.py", "configparser.py"}
    | {"filecmp.py", "fileinput.py", "ftplib.py", "modulefinder.py", "netrc.py", "plistlib.py", "poplib.py"}
    | {"profile.py", "pstats.py", "pyclbr.py", "socketserver.py", "symtable.py", "tabnanny.py", "timeit.py"}
    | {"trace.py", "wave.py", "xml", "zipapp.py"}
)


def _bare(source: bytes) -> ast.Module:
    """Without what the page never reads: the annotations of functions, and all docstrings but a class's.

    A dataclass without a docstring is slow to make one up.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def compile_zip(files: dict[str, bytes], target: str, *, docstrings: bool) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                optimize = 0 if docstrings or "pyodide/" in name else 2  # Pyodide reads its own docstrings.
                source = _bare(data) if name.startswith("game/") else data
                code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
                name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def read(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def unzip(path: str | Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


async def install(folder: str) -> dict[str, bytes]:
    sys.path.append("/runtime/micropip.zip")
    import micropip

    wheels = [path for path in sorted(Path(folder).glob("*.whl")) if not path.name.startswith("micropip")]
    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    installed = read(Path(sysconfig.get_path("purelib")))
    return {name: data for name, data in installed.items() if ".dist-info/" not in name}


async def library() -> None:
    """The standard library, PyScript's Python and our dependencies, as one zip."""
    micropip = next(Path("/runtime").glob("micropip-*.whl"))
    compile_zip(unzip(micropip), "/runtime/micropip.zip", docstrings=True)
    standard = unzip(next(Path("/lib").glob("python*.zip")))
    files = {name: data for name, data in standard.items() if name.split("/")[0] not in LEFT_OUT}
    files |= read(Path("/pyscript")) | await install("/runtime")
    compile_zip(files, "/runtime/python_stdlib.zip", docstrings=False)


async def app() -> None:
    compile_zip(await install("/wheels"), "/app.zip", docstrings=True)
