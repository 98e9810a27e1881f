tables:
  bridge_turns:
    title: The turning bridge
    columns:
      roll: {title: Roll, roll: d(6)}
      result: The bridge
      odds: {title: Chance, formula: "chance(within(d(6), row.roll))", format: percent}
    rows:
      anticlockwise: {roll: 1-2, result: Quarter turn anticlockwise.}
      still: {roll: 3-4, result: No turn.}
      clockwise: {roll: 5-6, result: Quarter turn clockwise.}

sections:
  - id: bridge-setup
    title: Setting out the Bridge
    clauses:
      - id: bridge-layout
        title: A bridge and two ledges
        editions: [supplement]
        text: >-
          The {term}`Bridge of Despair` spans a pit, with a {term}`ledge` on either side of it. The
          way on is the door at the far end.
        diagram:
          caption: A sketch, not to scale. The bridge is tinted, and the monsters hold the ledges.
          grid: |
            _ # M .  M # _
            _ # P P  P # _
            . A * L* * . .
            _ # P P  P # _
            _ # . M  M # _
          doors: [b3 a3]
          shut_doors: [f3 g3]

      - id: bridge-monsters
        title: The monsters on the ledges
        index: [monsters]
        editions: [supplement]
        text: >-
          One roll by the {term}`leader`, on the monster table for the {term}`objective room`, gives
          the guards. Share them evenly between the two ledges.

  - id: crossing
    title: Crossing
    clauses:
      - id: bridge-turns
        title: The bridge turns
        editions: [supplement]
        text: >-
          Roll a die for the bridge in every {term}`exploration phase`, before you do anything else.
        table: bridge_turns

      - id: riding-the-bridge
        title: Riding the bridge
        editions: [supplement]
        text: Any figure that stands on the bridge turns with it.
        diagram:
          caption: After a quarter turn, the leader is cut off from both doors.
          grid: |
            _ # M .  M # _
            _ # P *  P # _
            . A P L* P . .
            _ # P *  P # _
            _ # . M  M # _
          doors: [b3 a3]
          shut_doors: [f3 g3]
          lines: [{path: d5 d3, style: move}]

      - id: monsters-close-in
        title: What the monsters do
        index: [monsters, shooting]
        editions: [supplement]
        text: >-
          The monsters come as close to the {term}`adventurers` as they can, but they never jump.
          Those that can shoot may do so from the {term}`ledges`.

      - id: far-door
        title: Opening the far door
        index: [door]
        editions: [supplement]
        exception_to: [main-rules]
        text: >-
          The {term}`leader` may open the far door while next to it, so long as the bridge is free of
          monsters. Those on the ledges don't matter: you do not have to clear the whole board
          section, as you would elsewhere.

      - id: leaving-the-bridge
        title: Leaving
        editions: [supplement]
        text: >-
          When the last adventurer leaves the section, take its monsters off the board and turn the
          bridge back to where it began.

      - id: coming-back
        title: Coming back
        index: [returning]
        editions: [supplement]
        text: >-
          If you return after that, {rule}`new monsters <bridge-monsters>` arrive in the monster
          phase.
