// Runs cerb's Python under Pyodide, and answers the page's calls. A module worker.

import { gather, keepBytecode, keptBytecode, Obstacle } from "./parts.js";
import { compileAhead, newBytecode, releaseArchives, startPython } from "./python.js";

const report = (progress) => postMessage(progress);
let engine;

async function start(site, firstCall) {
  const files = await gather(site, report);
  report({ stage: "starting" });
  const compiling = firstCall === "typeset" && compileAhead(files, "typst/");
  const python = await startPython(site, files, await keptBytecode(site));
  const program = python.pyimport("cerb.app.in_browser");
  const answer = program.start("/book");
  await compiling;
  return { FS: python.FS, program, answer };
}

function reasonFor(error) {
  if (error instanceof Obstacle) return error.reason;
  const words = `${error.name}: ${error.message ?? error}`;
  if (/MemoryError|out of memory|allocat(e|ion)|Memory\.grow/i.test(words)) return "no_memory";
  return /CompileError|LinkError|^SyntaxError/.test(words) ? "old_browser" : "failed";
}

// Files carry the messages, as they copy fastest to and from Python.
function take(FS, path) {
  const { buffer } = FS.readFile(path);
  FS.unlink(path);
  return buffer;
}

onmessage = async ({ data: { message, name, ...site } }) => {
  try {
    const { FS, program, answer } = await (engine ??= start(site, name));
    FS.writeFile("/message", new Uint8Array(message), { canOwn: true });
    answer((text) => report({ stage: "working", text }));
    const reply = take(FS, "/message");
    postMessage({ reply }, [reply]);
    if (name === "typeset") program.forget_the_book();
    releaseArchives();
    const bytecode = newBytecode(FS);
    if (bytecode) keepBytecode(site, bytecode);
  } catch (error) {
    console.error(error);
    const detail = String(error.message ?? error).trim().split("\n").pop(); // a traceback's last line
    postMessage({ reason: reasonFor(error), detail });
  }
};
