values:
  jump_cost: 2
  jump_slips:
    formula: jumps | selectattr('slips') | sum('odds')
  jump_kills:
    formula: jump_slips * (slips | selectattr('dies') | sum('odds'))
  jump_crosses:
    formula: 1 - jump_slips * (slips | rejectattr('across') | sum('odds'))
  example_move: 4

tables:
  jumps:
    title: Jumping
    columns:
      roll: {title: Roll, roll: d(6)}
      result: Result
      odds: {hidden: true, formula: "chance(within(d(6), row.roll))"}
      slips: {hidden: true, default: false}
    rows:
      slip: {roll: 1, slips: true, result: "You {rule}`slip <slipping>`. Roll again."}
      land: {roll: 2-6, result: "You land safely, and may go on with your move."}
  slips:
    title: After a slip
    columns:
      roll: {title: Roll, roll: d(6)}
      result: Result
      odds: {hidden: true, formula: "chance(within(d(6), row.roll))"}
      dies: {hidden: true, default: false}
      across: {hidden: true, default: false}
      wounds: {hidden: true, default: 0}
    rows:
      fall:
        roll: 1
        dies: true
        result: You fall into the pit and die.
      hurt:
        roll: 2-3
        across: true
        wounds: 1
        result: You get across, but lose {{ row.wounds | counted('wound', 'wounds') }}. Your turn ends.
      scramble:
        roll: 4-5
        across: true
        result: You get across. Your turn ends.
      stop:
        roll: 6
        result: You stop short of the edge. Your move ends, but you may still act.

sections:
  - id: jumping
    title: Jumping
    intro: When the bridge has turned away, there is still one way over.
    clauses:
      - id: who-jumps
        title: Who may jump
        index: [jumping, leaping]
        editions: [supplement]
        text: >-
          Only an {term}`adventurer` may jump a {term}`pit square`. You must be next to it, with at
          least {{ jump_cost }} squares of movement left. The jump uses {{ jump_cost }} squares.

      - id: landing
        title: Where you land
        editions: [supplement]
        text: >-
          You may land on any free square of the bridge or of a {term}`ledge` that is next to the pit
          square.
        diagram:
          caption: The adventurer may land on the tinted square, but not where the monster stands.
          grid: |
            P P M .
            . A P *
            P P P P
          lines: [{path: b2 d2, style: jump}]

      - id: jump-roll
        title: Making the jump
        index: [jumping]
        editions: [supplement]
        text: Roll a die as you jump.
        table: jumps
        example: >-
          You have {{ example_move }} squares of movement. You take one step to the edge, jump, and
          land safely with {{ (example_move - 1 - jump_cost) | counted('square', 'squares') }} still
          to use.

      - id: slipping
        title: Slipping
        index: [falling, death]
        editions: [supplement]
        text: If you slip, roll a second die to learn your fate.
        table: slips
        tip: >-
          In all, {{ jump_crosses | percent }} of jumps get across. One in {{ 1 / jump_kills }} is
          fatal.

# That each table covers 1 to 6 exactly once needs no entry here: its `roll` column asks for that.
checks:
  - id: one-jump-in-36-kills
    about: slipping
    assert: jump_kills == 1/36
    message: A jump must kill one time in 36.
