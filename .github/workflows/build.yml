name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      - name: Install the display and Electron's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 \
            xvfb xauth openbox xdotool fonts-noto-color-emoji

      - run: npm test

      - name: Package, even if a test failed
        if: ${{ !cancelled() }}
        run: npm run package

      - name: Install the .deb and play it
        if: runner.os == 'Linux'
        run: sudo "$(command -v node)" e2e/installed/deb.mjs

      - name: Install with npm and play it
        if: runner.os == 'Linux'
        # Only now, so that the .deb has shown that its sandbox starts on Ubuntu as it comes.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm run check:npm

      - uses: actions/upload-artifact@v4
        with:
          name: pentacade-${{ runner.os }}
          path: release/pentacade-*
          compression-level: 0
          if-no-files-found: error

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore
