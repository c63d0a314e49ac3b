name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The same container as in pages.yml, which says why.
    container:
      image: rust:1.96-bookworm
      options: --privileged
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: bash .ci/run
        env:
          HOME: /root
      - run: |
          mkdir release
          npm pack --pack-destination release
          cp pong-site.zip dist/pong-embed.js release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      # A release that was drafted on GitHub's own page exists already.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
      - run: gh release upload "$GITHUB_REF_NAME" pong-site.zip pong-embed.js pong-wasm-*.tgz --clobber
