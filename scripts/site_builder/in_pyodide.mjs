/** Runs a Python script in Pyodide, with a folder as /folder: node in_pyodide.mjs FOLDER SCRIPT */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [root, script] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/folder", root);
python.runPython(readFileSync(script, "utf8"));
