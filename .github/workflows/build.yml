name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is as new as the builder's: 2.36 here, and 2.39 on the runner.
          - { os: ubuntu-24.04, container: "debian:12" }
          - { os: windows-latest }
          # For Apple silicon, and macOS 14 or later, as Qt needs.
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y python-is-python3 && .ci/packages
      - run: python packaging/run.py build
      - run: python packaging/run.py test tests/packaging/check_built.py
      - uses: actions/upload-artifact@v4
        with:
          name: dreadtable-${{ runner.os }}
          path: dist/dreadtable-*
          if-no-files-found: error
