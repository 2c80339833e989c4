// Python's library with the recorder in it. Compiling its modules is most of Pyodide's start, so
// those that a run loads are compiled here.

const PACK = `
import importlib.util, io, marshal, sys, zipfile

from recorder import record

record("def f(n): return n and f(n - 1)", lambda piece: None, call="f(n = 2)")
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
original = zipfile.ZipFile(sys.path[2])
sources = {name: original.read(name) for name in original.namelist()}
sources.update({name: text.encode() for name, text in added.items()})
with zipfile.ZipFile("/packed.zip", "w") as packed:
    for name, source in sources.items():
        path = f"{original.filename}/{name}"
        if path in loaded or name in added:
            # The library's docstrings would only make the page larger.
            level = 0 if name in added else 2
            code = marshal.dumps(compile(source, path, "exec", optimize=level))
            # The header says that it has no source to be checked against.
            name, source = name + "c", importlib.util.MAGIC_NUMBER + b"\\1" + bytes(11) + code
        packed.writestr(zipfile.ZipInfo(name), source)
`;

/** @type {(files: Record<string, string>) => Promise<Uint8Array>} A zip file, not compressed. */
export async function libraryWith(files) {
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide();
  python.FS.mkdirTree("/added/recorder");
  for (const [name, text] of Object.entries(files)) python.FS.writeFile(`/added/${name}`, text);
  python.globals.set("added", python.toPy(files));
  python.runPython(`import sys; sys.path.insert(0, "/added")\n${PACK}`);
  return python.FS.readFile("/packed.zip");
}
