options:
  - {id: a}
  - {id: b, set: {falls.hurt.roll: 1-3}}
tables:
  tools:
    columns: {name: Tool}
    rows:
      rope: {name: Rope, when: not a}
  runners:
    columns: {name: Runner, tool: {refers: tools}}
    rows:
      scout: {name: Scout, tool: rope}  #= left-out [a]
      porter: {name: Porter, tool: roap}  #= unknown-row
      guide: {name: Guide, tol: rope}  #= unknown-key
  falls:  #= roll-gap [a]
    columns: {roll: {roll: d(6)}, result: Result}
    rows:
      hurt: {roll: 1-2, result: Ouch.}
      fine: {roll: 3-5, result: Nothing.}  #= roll-overlap [b]
      lucky: {roll: 6+, result: Gold., when: not a}
  bare: {columns: {}, rows: {nothing: {}}}  #= missing-key
  shy: {columns: {name: {hidden: true}, size: Size}}  #= missing-key
  fickle: {columns: {name: {when: a}, size: Size}}  #= missing-key
sections:
  - id: main
    title: Main
    clauses:
      - id: one
        text: Take a {{ tools.rope.name }}.  #= left-out [a]
