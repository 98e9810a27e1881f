options:
  - {id: a}
  - {id: b}
sections:
  - id: main
    title: Main
    clauses:
      - id: shield
        text: A shield stops any arrow.
        exception_to: arrow
        variants: {when: a, text: A shield stops most arrows., exception_to: []}
      - id: arrow
        text: An arrow hits.
        variants: {when: a, text: An arrow pierces shields., exception_to: shield}
      - id: rock
        text: Rock blunts scissors.
        exception_to: scissors  #= exception-circle [b]
        variants: {when: a, remove: true}
      - {id: scissors, text: Scissors cut paper., exception_to: paper}
      - {id: paper, when: b, text: Paper wraps rock., exception_to: rock}
      - id: vain
        text: This rule beats itself.
        exception_to: vain  #= exception-circle
