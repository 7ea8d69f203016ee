name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-exhaustive, test-package, test-browsers]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Cache the speech model
        if: matrix.target != 'test-package'
        uses: actions/cache@v5
        with:
          path: build/cache/model-*
          key: model-${{ hashFiles('tools/site/scribe.py') }}
          restore-keys: model-
      # The runner already has Chromium, Firefox and geckodriver.
      - name: Install WebKit, its codecs and a sound server
        if: matrix.target == 'test-browsers'
        run: >-
          sudo apt-get update -qq && sudo apt-get install -qq -y webkit2gtk-driver xvfb pulseaudio
          gstreamer1.0-libav gstreamer1.0-plugins-good gstreamer1.0-plugins-bad
      - run: make ${{ matrix.target }}
        env:
          REGNAL_APP_ID: ${{ vars.REGNAL_APP_ID || github.event.repository.name }}
          # A site that is published must not go without the speech model for want of a network.
          REGNAL_SCRIBE: need
      - if: matrix.target == 'test' && github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
