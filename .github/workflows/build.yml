name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Get binaryen and the wasm target
        run: |
          "$CONDA/bin/conda" create -y -q -p "$RUNNER_TEMP/binaryen" --override-channels -c conda-forge binaryen=121
          echo "$RUNNER_TEMP/binaryen/bin" >>"$GITHUB_PATH"
          rustup target add wasm32-unknown-unknown
      - run: .ci/run

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest, so that its binary runs on most systems.
          - { os: ubuntu-22.04, part: native }
          - { os: windows-latest, part: native }
          - { os: macos-latest, part: native }
          - { os: ubuntu-latest, part: web }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Get binaryen and the wasm target
        if: matrix.part == 'web'
        run: |
          "$CONDA/bin/conda" create -y -q -p "$RUNNER_TEMP/binaryen" --override-channels -c conda-forge binaryen=121
          echo "$RUNNER_TEMP/binaryen/bin" >>"$GITHUB_PATH"
          rustup target add wasm32-unknown-unknown
      - name: Get esbuild
        if: matrix.part == 'web'
        run: npm ci
      - run: scripts/release ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.part }}-${{ matrix.os }}
          path: target/archives/*.zip
