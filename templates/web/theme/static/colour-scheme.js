// Light or dark: the system's choice until the reader makes one. It runs before the first paint.
"use strict";

(() => {
  const root = document.documentElement;
  const KEY = "cerb colour scheme";
  root.classList.add("cerb-scripted");
  try {
    root.style.colorScheme = localStorage.getItem(KEY) ?? "";
  } catch {
    // Storage is off, so the choice lasts for this page.
  }
  const isDark = () =>
    root.style.colorScheme
      ? root.style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("colour-scheme");
    button.ariaPressed = isDark();
    button.onclick = () => {
      root.style.colorScheme = isDark() ? "light" : "dark";
      button.ariaPressed = isDark();
      try {
        localStorage.setItem(KEY, root.style.colorScheme);
      } catch {
        // As above.
      }
    };
  });
})();
