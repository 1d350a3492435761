# On a tag such as v1.2.0, publishes the downloads as a release, and the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    permissions:
      contents: read
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$PWD"
      - run: make setup && make -j"$(nproc)" release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
