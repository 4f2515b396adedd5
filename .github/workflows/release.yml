# Publishes the page and the archives from a tag. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

env:
  RUSTUP_TOOLCHAIN: "1.96.0"

jobs:
  page:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --component clippy,rustfmt --target wasm32-unknown-unknown
      - id: host
        uses: actions/configure-pages@v5
      - name: Check everything, and build the site
        run: .ci/run
        env:
          SITE_ADDRESS: ${{ steps.host.outputs.base_url }}
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  archives:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
          sudo apt-get update
          sudo apt-get install --yes gcc-mingw-w64-x86-64-win32 zip
          pip install ziglang cargo-zigbuild
          cargo install --locked --features cli cargo-about
      - run: scripts/release.sh
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/archives

  publish:
    needs: [page, archives]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: archives
      - id: deployed
        uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
