# Run `pre-commit install` once. The hook uses the cerb on your PATH.
repos:
  - repo: local
    hooks:
      - id: cerb-check
        name: Check the rules
        entry: cerb check --strict
        args: [--project, .]
        language: system
        pass_filenames: false
        always_run: true # deleting a file can break the book too
