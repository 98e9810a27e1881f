// `cerb.engine`: calls to cerb's own Python, one at a time. docs/app.md describes them.
"use strict";

cerb.engine = (() => {
  const failure = (reason, slots = {}, more = {}) =>
    Object.assign(new Error(cerb.say(`engine_${reason}`, slots)), { reason }, more);
  let last = Promise.resolve();

  // Under `cerb serve`, the server stands in for the worker.
  const runner = () => cerb.servedRunner ?? cerb.workerRunner;

  async function status() {
    const { reason, ...sizes } = await runner().status();
    return { canRun: !reason, reason, why: reason && failure(reason).message, ...sizes };
  }

  async function run(name, args, onProgress, signal) {
    signal?.throwIfAborted();
    const { reason } = await runner().status();
    if (reason) throw failure(reason);
    const message = await cerb.wire.pack({ name, arguments: args });
    signal?.throwIfAborted();
    const outcome = await runner().run(message, onProgress, signal, name);
    signal?.throwIfAborted();
    if (!outcome.reply) throw failure(outcome.reason, { detail: outcome.detail });
    const { result, faults } = cerb.wire.unpack(outcome.reply);
    if (faults) throw failure("faults", {}, { faults });
    return result;
  }

  function call(name, args = {}, { onProgress = () => {}, signal } = {}) {
    const result = last.then(() => run(name, args, onProgress, signal));
    last = result.catch(() => {});
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason)); // even while it waits its turn
      result.then(resolve, reject);
    });
  }

  // The open book, as the arguments that a call takes.
  async function book() {
    const asked = new URLSearchParams(cerb.query?.() ?? cerb.app.query);
    return { selection: Object.fromEntries(asked), own: await cerb.own?.ofThisBook() };
  }

  return { status, call, book };
})();
