name: Packages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 fonts-dejavu-core xvfb xauth \
            xdg-utils shared-mime-info desktop-file-utils libglib2.0-bin x11-utils
          # Ubuntu 24.04 denies Chromium's sandbox its user namespace.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - run: npx electron-builder --publish=never
      - if: runner.os == 'Linux'
        run: node scripts/deb.ts
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/sideboard-*.tar.gz
            dist/sideboard-*.deb
            dist/sideboard-*.AppImage
            dist/sideboard-*.exe
            dist/sideboard-*.dmg
          if-no-files-found: error
