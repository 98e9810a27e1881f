- id: cerb-check
  name: Check the rules
  description: Prove the rulebook consistent for every valid selection of its options.
  entry: cerb check --strict
  args: [--project, .] # override this if the project is in a subfolder
  language: python
  pass_filenames: false
  always_run: true # deleting a file can break the book too
