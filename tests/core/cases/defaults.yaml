options:
  - {id: a, default: true}
  - {id: b, default: true, conflicts: a}  #= invalid-selection
sections:
  - id: main
    title: Main
    clauses:
      - {id: one, text: One., variants: [{when: a, text: A.}, {when: b, text: B.}]}
