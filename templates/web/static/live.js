// Makes the page read as the selection has it.
//
// `data-when` says when an element is in the book; with `data-keep` it stays on show, marked
// unused, while the other house rules do. A <template data-case> is other content for its parent,
// and within it `data-if` says when a stretch of text is there. Besides options, a condition may
// ask for `^id` (the nearest preset has that option), `*` (the selection differs from that preset)
// and `@` (the annotations are on show).
"use strict";

(() => {
  const { all, byId, here } = cerb;
  const isWholeBook = Boolean(document.querySelector(".whole-book"));

  // Sphinx made the headings and the contents, so their conditions come apart from them.
  function labelFrame() {
    const entries = all("li > a.reference.internal");
    for (const { anchor, page, when, shown, combinedOnly } of cerb.book.places) {
      const isMine = (link) =>
        page
          ? !link.hash && link.pathname.endsWith(`/${encodeURI(page)}`)
          : link.hash === `#${anchor}`;
      const listed = entries.filter(isMine).map((link) => link.parentElement);
      const heading = isWholeBook ? null : byId(anchor);
      if (combinedOnly && page !== here)
        listed.forEach((item) => item.classList.add("for-choosing"));
      for (const element of when === null ? [] : [...listed, heading].filter(Boolean)) {
        element.dataset.when = when;
        element.dataset.keep = page === here ? "always" : "";
        element.hidden = !shown && page !== here;
      }
      heading?.classList.remove("absent");
    }
  }
  labelFrame();

  const gates = all("[data-when]").map((element) => ({
    element,
    hidden: element.hidden,
    unused: element.classList.contains("unused"),
  }));

  const parts = new Map();
  for (const template of all("template[data-case]")) {
    const element = template.parentElement;
    if (!parts.has(element)) parts.set(element, { cases: [] });
    parts.get(element).cases.push(template);
    template.remove();
  }
  for (const [element, part] of parts) part.standing = [...element.childNodes];

  function contentOf(template, holds) {
    const content = template.content.cloneNode(true);
    for (const stretch of content.querySelectorAll("[data-if]")) {
      stretch.replaceWith(...(holds(stretch.dataset.if) ? stretch.childNodes : []));
    }
    return content;
  }

  // Whether the preset's book has this cell too, but with other words.
  function isChanged(cell, part, theirs) {
    for (let within = cell; within; within = within.parentElement) {
      if (within.dataset.when !== undefined && !theirs(within.dataset.when)) return false;
    }
    const found = part.cases.find((c) => theirs(c.dataset.case));
    const nodes = found ? [contentOf(found, theirs)] : part.standing;
    return nodes.map((node) => node.textContent).join("") !== cell.textContent;
  }

  const shownAs = () => (isWholeBook ? { custom: true, sidebars: false } : cerb.state);
  const subtitles = all("[data-subtitle]").map((line) => [line, line.textContent]);

  // Quoted as cerb/rules/select/commands.py does it, for both sh and PowerShell.
  function titleFlag(title) {
    const pieces = title.split(/([$`"\\!“”„]+)/);
    if (pieces.length === 1 && title[0] !== "-") return `--title "${title}"`;
    return `--title=${pieces.map((text, n) => (n % 2 ? `'${text}'` : text && `"${text}"`)).join("")}`;
  }

  cerb.showTitle = (title) => {
    const { custom, sidebars } = shownAs();
    const { preset, added, dropped } = cerb.selection.basis(cerb.state.on);
    const group = title || (added.length + dropped.length ? cerb.book.ownTitle : "");
    for (const [line, combined] of subtitles) line.textContent = custom ? preset.subtitle : combined;
    for (const line of all("[data-group-title]")) line.textContent = custom ? group : "";
    const flags = [cerb.selection.flags(cerb.state.on), title && titleFlag(title)];
    for (const code of all("[data-flags]")) {
      code.textContent = [...flags, sidebars && "--sidebars"].filter(Boolean).join(" ");
    }
  };

  // A term that the selection renames moves to its new place in the alphabet.
  const terms = all(".glossary > div").map((entry) => {
    const heading = entry.querySelector("dt");
    return { entry, heading, usual: heading.textContent };
  });
  function sortGlossary() {
    if (!terms.some(({ heading }) => parts.has(heading))) return;
    const isRenamed = ({ heading, usual }) => heading.textContent !== usual;
    const sorted = terms.filter((term) => !isRenamed(term));
    for (const term of terms.filter(isRenamed)) {
      const name = term.heading.textContent;
      const next = sorted.findIndex(({ heading }) => heading.textContent.localeCompare(name, document.documentElement.lang) > 0);
      sorted.splice(next < 0 ? sorted.length : next, 0, term);
    }
    terms[0].entry.parentElement.append(...sorted.map(({ entry }) => entry));
  }

  cerb.onChange(() => {
    const { custom, sidebars } = shownAs();
    const { start, added, dropped } = cerb.selection.basis(cerb.state.on);
    const states = [sidebars && "@", added.length + dropped.length && "*"].filter(Boolean);
    const facts = new Set([...cerb.state.on, ...[...start].map((id) => `^${id}`), ...states]);
    const presets = new Set([...start, "@"]);
    const holds = (condition) => cerb.selection.holds(condition, facts);
    const theirs = (condition) => cerb.selection.holds(condition, presets);
    // A section that isn't in the book reads as it does in the combined one.
    const follows = (element) => custom && !element.parentElement.closest("section.unused");
    document.documentElement.classList.toggle("cerb-seamless", !sidebars);
    document.documentElement.classList.toggle("cerb-custom", custom);
    for (const { element, hidden, unused } of gates) {
      const isLive = follows(element);
      const isOut = isLive && !holds(element.dataset.when);
      const { keep } = element.dataset;
      const isKept = keep === "always" || (keep === "" && sidebars && !hidden);
      element.toggleAttribute("hidden", isLive ? isOut && !isKept : hidden);
      element.classList.toggle("unused", isLive ? isOut : unused);
    }
    for (const [element, part] of parts) {
      const isLive = follows(element);
      const found = isLive ? part.cases.find((c) => holds(c.dataset.case)) : undefined;
      if (found !== part.shown || found?.content.querySelector("[data-if]")) {
        element.replaceChildren(...(found ? [contentOf(found, holds)] : part.standing));
        part.shown = found;
      }
      if (element.matches("[data-table] tbody :is(td, th)")) {
        element.classList.toggle("changed", isLive && isChanged(element, part, theirs));
      }
    }
    sortGlossary();
    for (const box of all("[data-in-use]")) {
      box.classList.toggle("on", custom && cerb.holds(box.dataset.inUse));
    }
    cerb.carrySelection();
  });
})();
