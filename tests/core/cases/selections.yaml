options:
  - {id: a, set: {speed: 2, same: 5}}
  - {id: b, set: {speed: 3, same: 5}}  #= value-clash [a, b]
  - {id: c, requires: a, set: {speed: 4}, conflicts: b}
  - {id: doomed, requires: [c, b]}  #= impossible-option
  - {id: idle, set: {same: 1}, conflicts: [a, b]}  #= idle-option
  - {id: d}
  - {id: e}
values: {speed: 1, same: 1, health: {value: 4, variants: {when: [d, e], value: 0}}}
terms:
  - {term: rope, definition: A rope., when: d}
checks:
  - id: alive
    assert: health > 0  #= failed-assertion [d, e]
  - id: alive-alone
    when: not e
    assert: health > 0
  - id: never-runs  #= never-printed
    when: [b, c]
    assert: health > 99
sections:
  - id: main
    title: Main
    clauses:
      - id: tied
        text: Plain.
        variants:
          - {when: d, text: With d.}
          - {when: e, text: With e.}  #= no-winner [d, e]
      - id: settled
        text: Plain.
        variants:
          - {when: d, text: "With d, and a {term}`rope`."}
          - {when: e, text: With e.}
          - {when: [d, e], text: "Both; see {rule}`only-with-d`."}
          - {when: [d, e, b, c], text: Never.}  #= never-printed
      - id: only-with-d
        when: d
        text: Extra.
      - id: removable
        text: Usually here.
        variants: {when: c, remove: true}
      - id: refers
        text: |
          See {rule}`only-with-d`,  #= left-out
          a {term}`rope`,  #= left-out
          and {rule}`removable`.  #= left-out [a, c]
      - id: guarded
        text: See {rule}`removable`.
        variants: {when: a, text: See nothing.}
