# Builds everything that a release ships, as artifacts of the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, runtime: linux-x64 }
          - { os: macos-latest, runtime: osx-arm64 }
          - { os: windows-latest, runtime: win-x64 }
    runs-on: ${{ matrix.os }}
    env:
      RUNTIME: ${{ matrix.runtime }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: The command, the C library and the wheel
        run: |
          cargo build --locked --release -p gridbreach-cli -p gridbreach-c
          mkdir -p dist "runtimes/$RUNTIME/native"
          find target/release -maxdepth 1 -type f \( -name gridbreach -o -name gridbreach.exe \
              -o -name '*gridbreach_c.*' \) ! -name '*.d' ! -name '*.pdb' -exec cp {} dist \;
          cp crates/gridbreach-c/include/gridbreach.h LICENSE-* dist
          find dist \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' \) \
              -exec cp {} "runtimes/$RUNTIME/native" \;
          # An artifact loses the permission to run a file, and an archive keeps it.
          tar -czf "gridbreach-$RUNTIME.tar.gz" -C dist .
          python -m pip install maturin
          maturin build --locked --release --out wheels
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.runtime }}
          path: |
            gridbreach-*.tar.gz
            wheels
      - uses: actions/upload-artifact@v4
        with:
          name: runtime-${{ matrix.runtime }}
          path: runtimes

  packages:
    needs: native
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v4
        with:
          pattern: runtime-*
          path: ${{ runner.temp }}/runtimes
          merge-multiple: true
      - name: The crates, the source archive, and the npm and NuGet packages
        run: |
          mkdir dist
          cargo package --locked
          cp target/package/*.crate dist
          pipx run maturin sdist --out dist
          npm ci
          npm pack --pack-destination dist
          dotnet pack dotnet/Gridbreach --output dist -p:Runtimes="$RUNNER_TEMP/runtimes"
      - uses: actions/upload-artifact@v4
        with:
          name: release-packages
          path: dist
