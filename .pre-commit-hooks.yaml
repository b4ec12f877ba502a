# A hook lints the whole repository, since an edit to a macro or a definition can break a file that did not change.
- id: reckon-lint
  name: reckon lint
  description: Find misprints in a manuscript's calculations.
  entry: reckon lint
  args: [.]
  language: golang
  pass_filenames: false
  always_run: true
