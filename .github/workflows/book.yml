# Checks and builds the book, and publishes the default branch's site.
# Under the repository's Settings > Pages, set the source to GitHub Actions.
name: Book

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Set up
        run: python -m scripts.prepare
      - name: Check
        run: .venv/bin/cerb check --strict
      - name: Build
        run: ./make-book
      - name: Keep the PDFs
        uses: actions/upload-artifact@v4
        with:
          name: print
          path: build/**/*.pdf
      - name: Keep the site
        uses: actions/upload-pages-artifact@v4
        with:
          path: build/html

  publish:
    if: >-
      github.event_name != 'pull_request' &&
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
