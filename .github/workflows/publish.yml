# Only a person starts this. It publishes the files of a release; docs/install.md says what to set up.
name: publish
on:
  workflow_dispatch:
    inputs:
      tag:
        description: The release's tag
        required: true
      where:
        description: Where to publish it
        type: choice
        options: [pages, pypi]
permissions:
  contents: read
env:
  GH_REPO: ${{ github.repository }}
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ inputs.tag }}

jobs:
  pypi:
    if: inputs.where == 'pypi'
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
    steps:
      - run: gh release download "$TAG" --pattern '*.whl' --dir dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  pages:
    if: inputs.where == 'pages'
    runs-on: ubuntu-24.04
    environment: github-pages
    permissions:
      contents: read
      id-token: write
      pages: write
    steps:
      - run: gh release download "$TAG" --pattern '*.html' --pattern '*.js' --dir _site
      - run: cp _site/skirmish.html _site/index.html
      - uses: actions/upload-pages-artifact@v3
      - uses: actions/deploy-pages@v4
