// The current selection, which lives in the address. Each change raises `cerb:change`.
"use strict";

(() => {
  const { selection } = cerb;
  const KEYS = ["preset", "with", "without", "sidebars"];

  // `custom` is false in the combined book. `sidebars` keeps the house rules that aren't chosen.
  const COMBINED = { on: selection.defaults, custom: false, sidebars: true };
  cerb.state = COMBINED;

  cerb.query = () => (cerb.state.custom ? selection.query(cerb.state.on) : "");
  cerb.linkQuery = () =>
    cerb.query() + (cerb.state.custom && cerb.state.sidebars ? "&sidebars=1" : "");
  cerb.holds = (condition) => selection.holds(condition, cerb.state.on);

  function enter(state) {
    cerb.state = state;
    cerb.note("sessionStorage", "selection", cerb.linkQuery());
    const parameters = new URLSearchParams(cerb.linkQuery());
    cerb.setParameters(Object.fromEntries(KEYS.map((key) => [key, parameters.get(key)])));
    document.dispatchEvent(new CustomEvent("cerb:change", { detail: { query: cerb.query() } }));
  }

  cerb.choose = (on, sidebars = cerb.state.sidebars) => enter({ on, sidebars, custom: true });
  cerb.chooseNothing = () => enter(COMBINED);

  function open(query) {
    const parameters = new URLSearchParams(query);
    const ids = (key) =>
      parameters
        .getAll(key)
        .join(",")
        .split(/[,\s]+/)
        .filter(Boolean);
    const asked = { preset: parameters.get("preset"), with: ids("with"), without: ids("without") };
    if (!asked.preset && !asked.with.length && !asked.without.length) return enter(COMBINED);
    const { on, faults, notes } = selection.resolve(asked);
    cerb.choose(on, parameters.get("sidebars") === "1");
    cerb.tell([...faults, ...notes], { stay: faults.length > 0 });
  }

  // Going back a page mustn't undo what was picked since.
  const latest = () => cerb.note("sessionStorage", "selection") ?? location.search;
  addEventListener("pageshow", (event) => event.persisted && open(latest()));

  cerb.openAddress = () => {
    const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    open(isReturn ? latest() : location.search);
  };
})();
