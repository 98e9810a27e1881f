"""Sphinx settings for the site. cerb adds the pages and the book's title; see docs/site.md."""

extensions = ["myst_parser"]
html_theme = "cerb"
language = "en"
