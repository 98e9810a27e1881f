// The page's end of the worker. It is started by the first call, and ended to cancel one.
"use strict";

cerb.workerRunner = (() => {
  const { parts } = cerb.app;
  const folder = new URL(cerb.app.folder, location).href;
  const shelf = `cerb-engine ${folder}`;
  const total = (some) => some.reduce((sum, part) => sum + part.bytes, 0);
  let worker = null;
  let isStarted = false;

  // A phone that runs out of memory kills the page, which then has no chance to say so.
  const noteWork = (isWorking) => cerb.note("sessionStorage", "working", isWorking ? "yes" : "");
  const wasKilled = Boolean(cerb.note("sessionStorage", "working"));
  noteWork(false);
  addEventListener("pagehide", () => noteWork(false));

  function obstacle() {
    if (!parts.length) return "absent";
    if (location.protocol === "file:") return "on_disk";
    if (!(window.WebAssembly && window.Worker && window.DecompressionStream)) return "old_browser";
    if (navigator.deviceMemory < 1) return "no_memory";
  }

  async function missing() {
    if (isStarted) return [];
    try {
      const kept = (await (await caches.open(shelf)).keys()).map((request) => request.url);
      return parts.filter((part) => !kept.includes(folder + part.file));
    } catch {
      return parts; // there is no store without HTTPS, or in some private windows
    }
  }

  async function status() {
    const reason = obstacle();
    const bytesToFetch = reason ? 0 : total(await missing());
    return { reason, bytes: total(parts), bytesToFetch, canKeep: Boolean(window.caches) };
  }

  function stop() {
    worker?.terminate();
    [worker, isStarted] = [null, false];
  }

  const run = (message, onProgress, signal, name) =>
    new Promise((resolve) => {
      function finish(outcome) {
        signal?.removeEventListener("abort", cancel);
        noteWork(false);
        if (outcome.reply) isStarted = true;
        else stop();
        resolve(outcome);
      }
      const cancel = () => finish({});
      signal?.addEventListener("abort", cancel);
      noteWork(true);
      worker ??= new Worker("_static/app/worker.js", { type: "module" });
      worker.onmessage = ({ data }) => (data.stage ? onProgress(data) : finish(data));
      worker.onerror = (event) => {
        event.preventDefault();
        finish({ reason: event.message ? "old_browser" : "not_fetched" });
      };
      worker.postMessage({ parts, folder, shelf, message, name }, [message]);
    });

  return { status, run, wasKilled };
})();
