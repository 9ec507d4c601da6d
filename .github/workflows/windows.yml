name: Windows installer

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installer:
    runs-on: windows-2022
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Inno Setup's own release
        run: choco install innosetup --version 6.4.3 --allow-downgrade --yes --no-progress
      - name: Build
        run: python packaging/build_installer.py
      - name: Install, play and uninstall
        run: python packaging/smoke_installer.py dist/setup.exe
      - uses: actions/upload-artifact@v4
        with:
          name: nana-story-setup
          path: dist/setup.exe
          if-no-files-found: error
          compression-level: 0
