options:
  - id: death-trap-dungeon
    title: Death-trap dungeon
    summary: There is no secret way, and you must pass both sections to reach your goal.
    credit: Pits & Traps
  - id: dungeon-cards
    title: Shuffled into the deck
    summary: Both sections are dungeon cards, and may turn up anywhere.
    credit: Pits & Traps
    conflicts: [death-trap-dungeon]
  - id: role-play
    title: Placed by the game master
    summary: The game master puts the two sections wherever they suit the story.
    credit: Pits & Traps
    conflicts: [death-trap-dungeon, dungeon-cards]

values:
  secret_way_roll: 6
  finds_secret_way:
    formula: chance(d(6) == secret_way_roll)
  reward_for_one: 1
  reward_for_both: 2

sections:
  - id: getting-there
    title: Getting there
    clauses:
      - id: main-rules
        title: The main rules still hold
        editions: [supplement]
        text: >-
          This book adds two board sections to Warhammer Quest. Play by that game's rules, except
          where these say otherwise. Every die here is an ordinary six-sided one.
        table: board_sections

      - id: placing
        title: Where the sections lie
        index: [setting up, dungeon cards, game master]
        editions: [supplement]
        text: >-
          The {term}`Bridge of Despair` is the last thing between you and the {term}`objective room`:
          cross it, and you are at that room's door. The {term}`Crossroads of Doom` is another way to
          that room, but a {rule}`secret one <finding-the-way>`.
        variants:
          - when: death-trap-dungeon
            editions: [supplement]
            text: >-
              Both sections guard the {term}`objective room`. To reach it, you must pass first the
              {term}`Crossroads of Doom` and then the {term}`Bridge of Despair`.
          - when: dungeon-cards
            editions: [supplement]
            text: >-
              Let a corridor card stand for the {term}`Crossroads of Doom`, and a dungeon room card
              for the {term}`Bridge of Despair`. Mark the two, and shuffle them into the dungeon deck.
              When you explore beyond either section, the next card shows what you find.
            note: That this is then the only rule for placing them is this book's reading.
          - when: role-play
            editions: [supplement]
            text: >-
              The game master decides where in the dungeon the {term}`Crossroads of Doom` and the
              {term}`Bridge of Despair` lie.
            note: That this is then the only rule for placing them is this book's reading.

  - id: secret-way
    title: The secret way
    when: [not death-trap-dungeon, not dungeon-cards, not role-play]
    clauses:
      - id: searching-walls
        title: Where to search
        index: [searching, secret door]
        editions: [supplement]
        text: |
          In the {term}`exploration phase`, the {term}`leader` may search for the secret way if all
          of these are true:

          - The {term}`objective room` has not yet been found.
          - The leader is in a dungeon room, next to a wall that has no door in it.
          - No monster is on that board section.
        diagram:
          caption: >-
            Two of this room's walls have doors. The leader may search from any tinted square, since
            each lies along one of the other two.
          grid: |
            # # # # # #
            # * L* * * #
            # * . . . .
            # * . A . #
            # * . . . #
            # # # . # #
          doors: [e3 f3, d5 d6]

      - id: finding-the-way
        title: Finding the way
        index: [secret door]
        editions: [supplement]
        text: >-
          To search, the leader rolls a die. On a {{ secret_way_roll }}, put a door in the wall next
          to the leader. It leads to the {term}`Crossroads of Doom`, and through that to the
          objective room.
        tip: >-
          Only {{ finds_secret_way | percent }} of searches succeed, so expect to need about
          {{ (1 / finds_secret_way) | round | words }}.

  - id: rewards
    title: Rewards
    clauses:
      - id: reward
        title: Extra treasure
        index: [treasure cards, reward]
        editions: [supplement]
        text: >-
          When you finish an adventure that took you through one of the two sections, each
          {term}`adventurer` takes {{ reward_for_one | counted('extra treasure card', 'extra treasure cards') }}.
          If you got past both, each takes {{ reward_for_both }} instead.

checks:
  - id: secret-way-can-be-found
    about: finding-the-way
    when: [not death-trap-dungeon, not dungeon-cards, not role-play]
    assert: finds_secret_way > 0
    message: The die must be able to show the number that finds the secret way.
