"""In Pyodide: compile the sources in each zip file in /folder, which halves the start."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
READ_THEIR_DOCSTRINGS = ("numpy/", "pyodide/", "_pyodide/")

for path in list(Path("/folder").glob("*.zip")):
    with zipfile.ZipFile(path) as sources, zipfile.ZipFile(path.with_suffix(".compiled"), "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                code = compile(
                    data,
                    name,
                    "exec",
                    dont_inherit=True,
                    optimize=0 if name.startswith(READ_THEIR_DOCSTRINGS) else 2,
                )
                compiled.writestr(f"{name}c", UNCHECKED + marshal.dumps(code))
            else:
                compiled.writestr(name, data)
