// Starts Python from the engine's parts. A module of the worker.

const STANDARD_LIBRARY = "/lib/python3.14";
const HOMES = {
  "python_stdlib.zip": STANDARD_LIBRARY,
  "libraries.zip": "/libraries",
  "languages.zip": "/libraries",
  "cerb.zip": "/cerb",
  "book.zip": "/book",
};
const MOSTLY_SOURCE = ["python_stdlib.zip", "libraries.zip"]; // which bytecode stands in for
const BYTECODE = "/bytecode";
const KEPT = 0; // the date of bytecode that the device already has
const MEMBER = 0x504b0304; // starts each file in a ZIP
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

const imported = (blob) =>
  import(URL.createObjectURL(new Blob([blob], { type: "text/javascript" })));

// Python can't wait for a promise.
const bytesOf = (blob) => new FileReaderSync().readAsArrayBuffer(blob);

// Frees the bytes at once where the browser can, since the collector may not come in time.
function borrowing(blob, use) {
  const bytes = bytesOf(blob);
  const result = use(bytes);
  bytes.transfer?.(0);
  return result;
}

// Our ZIPs aren't compressed, so each file is a piece of the archive.
function members(archive) {
  const [view, decoder, found] = [new DataView(archive), new TextDecoder(), []];
  for (let at = 0; view.getUint32(at) === MEMBER; ) {
    const name = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    const start = at + 30 + name.length + view.getUint16(at + 28, true);
    const size = view.getUint32(at + 22, true);
    found.push({ name: decoder.decode(name), start, size });
    at = start + size;
  }
  return found.filter(({ name }) => !name.endsWith("/"));
}

const inMemory = new Map(); // archives, by their Blobs

// A start reads much of an archive, and later calls little. From here on, files come from the Blobs.
export function releaseArchives() {
  for (const archive of inMemory.values()) archive.transfer?.(0);
  inMemory.clear();
}

// With `isSeldomRead`, the archive stays out of memory from the start.
function unpack(FS, blob, home, date, isSeldomRead) {
  if (!isSeldomRead) inMemory.set(blob, bytesOf(blob));
  const listed = isSeldomRead ? borrowing(blob, members) : members(inMemory.get(blob));
  for (const { name, start, size } of listed) {
    const path = `${home}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const node = FS.create(path);
    let content;
    node.usedBytes = size;
    node.asBlob = () => blob.slice(start, start + size);
    Object.defineProperty(node, "contents", {
      get: () =>
        !content && inMemory.has(blob)
          ? new Uint8Array(inMemory.get(blob), start, size)
          : (content ??= new Uint8Array(bytesOf(node.asBlob()))),
      set: (written) => (content = written),
    });
    FS.utime(path, date, date);
  }
}

function* filesIn(FS, folder, path = "") {
  for (const [name, node] of Object.entries(folder.contents))
    if (FS.isDir(node.mode)) yield* filesIn(FS, node, `${path}${name}/`);
    else yield [path + name, node];
}

// All that Python has compiled, as `members` reads it; null if none of it is new. A site can't carry
// it, since it may be built with any Python. A Blob of the files themselves takes no copy of them.
export function newBytecode(FS) {
  const files = [...filesIn(FS, FS.lookupPath(BYTECODE).node)];
  if (files.every(([, node]) => node.mtime === KEPT)) return null;
  const pieces = files.flatMap(([path, node]) => {
    const [head, name] = [new DataView(new ArrayBuffer(30)), new TextEncoder().encode(path)];
    head.setUint32(0, MEMBER);
    head.setUint32(22, node.usedBytes, true);
    head.setUint16(26, name.length, true);
    node.mtime = KEPT;
    return [head, name, node.asBlob?.() ?? node.contents.subarray(0, node.usedBytes)];
  });
  return new Blob([...pieces, new ArrayBuffer(4)]);
}

// Python holds bytecode to its source's date, so that stands for the part's checksum.
const dateOf = (part) => parseInt(part.file.slice(0, 7), 16) * 1000;

const compiledAhead = new Map(); // modules, by their Blobs

// On the browser's other threads, while Python starts. If it fails, the import tries again.
export async function compileAhead(files, folder) {
  for (const [name, blob] of files) {
    if (!name.startsWith(folder) || !name.endsWith(".so")) continue;
    const compiling = WebAssembly.compileStreaming(new Response(blob, AS_WASM));
    compiledAhead.set(blob, await compiling.catch(() => null));
  }
}

// Any other library is compiled when Python imports it. From a file it would be copied three times
// over, and Typst is 57 MB.
function offerLibrary({ FS, _module: system }, path, blob) {
  const compiled = () =>
    compiledAhead.get(blob) ?? borrowing(blob, (bytes) => new WebAssembly.Module(bytes));
  FS.writeFile(path, "");
  Object.defineProperty(system.preloadedWasm, path, {
    get: () => system.loadWebAssemblyModule(compiled(), { nodelete: true }, path, {}),
  });
}

// Pyodide only logs this failure, and then waits for ever.
const failureToStart = () =>
  new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) =>
      instantiateStreaming(...given).catch((error) => {
        reject(error);
        throw error;
      });
  });

// `files` has each part's Blob by its name. `bytecode` is a Blob from an earlier run, if any.
export async function startPython({ parts, folder }, files, bytecode) {
  function fsInit(FS) {
    for (const part of parts.filter(({ name }) => HOMES[name])) {
      const isSeldomRead = bytecode && MOSTLY_SOURCE.includes(part.name);
      unpack(FS, files.get(part.name), HOMES[part.name], dateOf(part), isSeldomRead);
    }
    FS.mkdir(BYTECODE);
    if (bytecode) unpack(FS, bytecode, BYTECODE, KEPT);
    // Pyodide keeps no bytecode unless told to. This runs before its own imports.
    FS.writeFile("/cerb/sitecustomize.py", "import sys; sys.dont_write_bytecode = False");
  }
  // From here on nothing is fetched. Pyodide asks for its core, and for a ZIP that it doesn't need.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.get("pyodide.asm.wasm") : "", AS_WASM);

  const { loadPyodide } = await imported(files.get("pyodide.mjs"));
  const settings = {
    indexURL: folder,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: (await imported(files.get("pyodide.asm.mjs"))).default,
    env: { PYTHONPATH: `/cerb:/libraries:${STANDARD_LIBRARY}`, PYTHONPYCACHEPREFIX: BYTECODE },
    fsInit,
  };
  const python = await Promise.race([failureToStart(), loadPyodide(settings)]);
  for (const { name } of parts.filter(({ name }) => name.endsWith(".so")))
    offerLibrary(python, `/libraries/${name}`, files.get(name));
  return python;
}
