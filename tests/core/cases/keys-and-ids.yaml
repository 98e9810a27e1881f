options:
  - {id: a, title: A, sumary: Typo., set: {speed: 2}}  #= unknown-key
  - {id: a, title: Again}  #= repeated-id
  - {id: Bad_Id}  #= bad-id
  - {id: b, default: maybe, requires: [nope], set: {sped: 3}}  #= wrong-type #= unknown-id #= unknown-value
values:
  speed: 1
  speed: 2  #= repeated-key
sections:
  - id: main
    title: Main
    clauses:
      - id: one
        editions: [third]  #= unknown-edition
        when: not c  #= unknown-id
        text: |
          First line, {{ speed }}.
          Second line, {{ sped }} and {{ speed | persent }}.  #= unknown-value #= unknown-value
          See {rule}`too`, or a {term}`runer`.  #= unknown-id #= unknown-term
      - id: two  #= missing-key
      - id: three
        text: Fine.
        table: nope  #= unknown-id
        diagram:
          caption: Wrong.
          grid: . X  #= bad-diagram
  - id: lost  #= not-in-contents
    title: Lost
