"""The engine's files: Pyodide, and the Python that runs in it, in packs that are fetched as needed."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from five_towers.cpu.kernel import cache
from five_towers.words.languages import Languages

Files = dict[str, bytes]

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDE = ROOT / "node_modules" / "pyodide"
OURS = (
    "__init__.py",
    "analysis/",
    "cpu/",
    "learning/",
    "match/",
    "offline/",
    "records/",
    "rules/",
    "solo/",
    "words/",
)
SEARCH = ("five_towers/cpu/kernel/", "five_towers/cpu/weights/")
# Whole tools and protocols only: leaving out single modules of a package breaks its lazy imports.
UNUSED_LIBRARY = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile cmd compileall configparser curses dbm doctest filecmp
    fileinput ftplib getopt imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib
    poplib profile pstats pyclbr pydoc sched shelve smtplib socketserver sqlite3 tabnanny timeit trace
    unittest wave wsgiref xml xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
CODECS = ("__init__", "aliases", "ascii", "cp1252", "cp437", "idna", "latin_1", "raw_", "unicode_", "utf_")
UNUSED_NUMPY = (
    "/tests/",
    "/f2py/",
    "/include/",
    "/testing/",
    "/polynomial/",
    "/fft/",
    "/_pyinstaller/",
)
USEFUL = (".py", ".so", ".json", ".npy", ".toml", ".txt")


def files() -> dict[str, Files]:
    """By pack, and then by name."""
    pyodide = _pyodide()
    ours = {name: data for name, data in _installed("five_towers") if name.split("/", 1)[1].startswith(OURS)}
    library = _unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    search = {name: ours.pop(name) for name in list(ours) if name.startswith(SEARCH)}
    sources = {
        "python_stdlib": {name: data for name, data in library.items() if _is_used(name)},
        "app": ours | _catalogues() | dict(_installed("confusable_homoglyphs")),
        "search": search | _numpy(pyodide["info"]) | _kept(f"kernel-{_kernel_version()}", _kernel),
        "files": {
            name: data
            for each in ("bs4", "soupsieve", "typing_extensions")
            for name, data in _installed(each)
        },
    }
    zips = {
        name: _kept(f"{name}-{digest(each)}-{pyodide['info']['python']}", partial(_compiled, each))
        for name, each in sources.items()
    }
    packed = {f"{name}.zip": _zipped(each, zipfile.ZIP_DEFLATED) for name, each in zips.items()}
    return {
        "worker": {
            name.replace(".mjs", ".js"): (PYODIDE / name).read_bytes()
            for name in ("pyodide.mjs", "pyodide.asm.mjs")
        },
        "core": {
            "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "pyodide-lock.json": json.dumps(pyodide | {"packages": {}}).encode(),
            **{name: packed[name] for name in ("python_stdlib.zip", "app.zip")},
        },
        **{name: {f"{name}.zip": packed[f"{name}.zip"]} for name in ("search", "files")},
    }


def _is_used(module: str) -> bool:
    is_codec = module.startswith("encodings/")
    return (
        module.removeprefix("encodings/").startswith(CODECS)
        if is_codec
        else module.partition("/")[0].removesuffix(".py") not in UNUSED_LIBRARY
    )


def digest(contents: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(name.encode() + contents[name] for name in sorted(contents))).hexdigest()[
        :12
    ]


def _pyodide() -> dict[str, dict[str, str]]:
    """Its lock file."""
    wanted = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]["pyodide"]
    described = PYODIDE / "package.json"
    if not described.exists() or json.loads(described.read_text("utf-8"))["version"] != wanted:
        subprocess.run([_program("npm"), "ci", "--no-audit", "--no-fund", "--silent"], cwd=ROOT, check=True)
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")))


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit("Building the site needs Node 20 or later, with npm.")


def _installed(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(package)
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
        if path.suffix in USEFUL:
            yield path.relative_to(top.parent).as_posix(), path.read_bytes()


def _catalogues() -> Files:
    """Without the sentences that only pages use."""
    found, languages = {}, Languages()
    for language in map(languages.get, languages.codes[1:]):
        keys = sorted(
            {key for file, used in language.files.items() if not file.startswith("web/") for key in used}
        )
        fields = {name: getattr(language, name) for name in ("code", "lists", "thousands", "plural_rule")}
        fields["translations"] = {key: language.translations[key] for key in keys}
        found[f"five_towers/offline/{language.code}.json"] = json.dumps(fields).encode()
    return found


def _numpy(python: Mapping[str, str]) -> Files:
    pins = ROOT / "requirements" / "browser.txt"

    def download() -> Files:
        platform = [
            "--platform",
            f"pyemscripten_{python['abi_version']}_wasm32",
            "--python-version",
            python["python"],
        ]
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "pip", "download", "-qqq", "--no-deps", "--only-binary", ":all:"]
            subprocess.run([*command, *platform, "--require-hashes", "-r", pins, "-d", folder], check=True)
            return _unzipped(next(Path(folder).iterdir()).read_bytes())

    wheel = _kept(f"numpy-{digest({'': pins.read_bytes()})}", download)
    return {
        n: data
        for n, data in wheel.items()
        if n.endswith(USEFUL) and not any(part in n for part in UNUSED_NUMPY)
    }


def _kernel_version() -> str:
    folder = cache.folder()
    return digest({name: (HERE / name).read_bytes() for name in ("kernel.py", "runtime.ll")}) + (
        folder.name if folder else ""
    )


def _kernel() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", f"{__package__}.kernel", folder], cwd=ROOT, check=True)
        return {
            f"{SEARCH[0]}{name}": Path(folder, name).read_bytes() for name in ("kernel.so", "kernel.json")
        }


def _compiled(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.zip").write_bytes(_zipped(sources))
        subprocess.run(
            [_program("node"), HERE / "in_pyodide.mjs", folder, HERE / "to_bytecode.py"], check=True
        )
        return _unzipped(Path(folder, "pack.compiled").read_bytes())


def _kept(name: str, make: Callable[[], Files]) -> Files:
    """In the cache folder, under a name that changes with all that it is made from."""
    path = user_cache_path("five-towers", appauthor=False) / "site" / f"{name}.zip"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            path.with_suffix(".part").write_bytes(_zipped(make()))
            path.with_suffix(".part").replace(path)
    return _unzipped(path.read_bytes())


def _zipped(contents: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    """With no dates, so that the same files give the same build."""
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name, content in contents.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
