name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      # The tests build the site, so what is published is what was tested.
      - run: bash .ci/run
        env:
          # A repository named OWNER.github.io is published at the root.
          FANGFALL_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name != format('{0}.github.io', github.repository_owner) && format('{0}/', github.event.repository.name) || '' }}
      - uses: actions/upload-pages-artifact@v5
        if: github.event_name == 'push'
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
