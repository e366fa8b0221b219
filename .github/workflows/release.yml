# A tag such as v0.2.0 makes a draft release with the command, the wheels, the site and the npm package.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, name: linux-aarch64 }
          - { runner: windows-latest, name: windows-x86_64, suffix: .exe }
          - { runner: macos-latest, name: macos-aarch64 }
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: target/release/igrok${{ matrix.suffix }}
      NAME: igrok-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked -p igrok-cli
      - name: Try it
        run: |
          python -m pip install -r tests/requirements.txt
          IGROK="$PROGRAM" python -m pytest tests/platforms
      - name: Pack it
        run: |
          mkdir dist "$NAME"
          cp "$PROGRAM" README.md LICENSE-* "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: command-${{ matrix.name }}
          path: dist

  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: stable
          manylinux: auto
          args: --release --out dist
      - name: Try it
        run: |
          python -m pip install dist/*.whl -r tests/requirements.txt
          python -m pytest --noconftest tests/python -k "not ray"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: dist

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update
      - run: .ci/build-site igrok-site
      - name: Pack it
        run: |
          mkdir dist
          zip -qr dist/igrok-site.zip igrok-site
          npm pack ./igrok-site/core --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [command, wheel, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "igrok $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
