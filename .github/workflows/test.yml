name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x

      - name: Everything
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends mono-complete valgrind
          scripts/test

      - name: Rust, Python and .NET
        if: runner.os != 'Linux'
        run: |
          cargo test --locked --features gridbreach/glam,gridbreach/serde
          python -m pip install --upgrade pip
          python -m pip install --group test .
          python -m pytest --quiet python/tests
          scripts/test-dotnet

      - name: C
        if: runner.os == 'macOS'
        run: scripts/test-c
