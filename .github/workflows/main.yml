# Calls the project's own scripts. Every job builds the pinned versions of the libraries.
name: main
on: [push, pull_request]
permissions:
  contents: read
env:
  SKIRMISH_FETCH: ALWAYS
defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get -qq update && apt-get -qq install --no-install-recommends ca-certificates git nodejs procps
      - uses: actions/checkout@v4
      - run: ./run tests

  from-source-on-a-mac:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: tests/run_script.sh /bin/bash
      - run: /bin/bash ./run solve data/cave.txt

  dist:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get -qq update && apt-get -qq install --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./run dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist

  wheels:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: build/dist
      - run: python -m pip install pytest
      - run: python -m pip install --no-index --find-links build/dist skirmish-aoc
      - run: skirmish solve data/cave.txt
      - run: python -m pytest tests/python

  release:
    needs: [tests, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
