// Runs last on every page.
"use strict";

document.documentElement.classList.add("cerb-scripted");
if (cerb.openAddress) cerb.openAddress();
else document.dispatchEvent(new CustomEvent("cerb:change", { detail: { query: "" } }));
cerb.followAnchor();

// Files on a disk need no help to work offline.
if (location.protocol !== "file:")
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
