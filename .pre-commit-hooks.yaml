- id: reckon-lint
  name: reckon lint
  description: Find misprints in the whole repository, since an edit to a macro can break a file that did not change.
  entry: reckon lint .
  language: golang
  pass_filenames: false
  always_run: true
- id: reckon-lint-changed
  name: reckon lint (changed files)
  description: Find misprints in the changed files, each read with the macros of its book's root.
  entry: reckon lint
  language: golang
  files: '(?i)\.(md|markdown|mdown|mkd|mdx|qmd|rmd|myst|ipynb|tex|latex|ltx|ptx|xml|txt|text)$'
  require_serial: true
