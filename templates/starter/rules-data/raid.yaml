# yaml-language-server: $schema=../schemas/rules.schema.json

values:
  cave_length: 7
  coins_to_win: 8
  wakes_on: {value: 5, label: Lowest roll that wakes the dragon}
  wake_chance:
    formula: chance(d(6) >= wakes_on)   # exact odds
    label: the dragon wakes
    format: percent
    odds: true                          # a house rule that moves these odds says so
    about: stealing

# Options are the house rules. Each is a switch: cerb build --with deep-sleep
options:
  - id: deep-sleep
    title: Deep sleep
    summary: The dragon is harder to wake.
    set: {wakes_on: 6}                  # this one changes a figure
    conflicts: [shared-blame]
  - id: shared-blame
    title: Shared blame
    summary: A waking dragon chases every thief out of the cave.
  - id: last-coin
    title: One last coin
    summary: A thief who is chased out keeps one coin.
    editions: [second]                  # so the preset "second" turns it on

sections:
  - id: sneaking
    title: Sneaking and stealing
    clauses:
      - id: moving
        title: Moving
        editions: [first, second]
        text: >-
          On your turn, either move up to as many squares as your Speed, or {rule}`steal <stealing>`.
          You can't enter the dragon's square.
        diagram:
          caption: The Acrobat moves four squares. Stealing is done from the tinted one.
          grid: |
            T 1 2 3 4 * D
          lines: [{path: a1 e1, style: move}]

      - id: stealing
        title: Stealing
        editions: [first, second]
        text: >-
          Next to the dragon, you may take coins until you carry as many as your Sack. Then roll a
          die. If it shows at least {{ wakes_on }}, the dragon wakes.
        tip: The dragon wakes on {{ wake_chance | percent }} of thefts.

      - id: chased
        title: The dragon wakes
        editions: [first, second]
        text: >-
          The dragon chases you back to the first square, and you lose the coins that you carry. Then
          it falls asleep again.
        # A variant is another wording of the whole rule.
        variants:
          - when: shared-blame
            text: >-
              The dragon chases every {term}`thief` back to the first square, and all lose the coins
              that they carry. Then it falls asleep again.

      - id: keeping-a-coin
        title: One last coin
        when: last-coin                 # this rule exists only with that option
        editions: [second]
        gist: Keep one coin             # for the table of differences
        exception_to: [chased]
        text: When you are chased out, you keep one of the coins that you carry.

  - id: winning
    title: Winning
    clauses:
      - id: banking
        title: Getting away with it
        editions: [first, second]
        text: >-
          Whenever you are on the first square, bank the coins that you carry. The first player to
          bank {{ coins_to_win }} coins wins.

# cerb check proves these for every valid selection of the options. Try giving the Porter a Sack of 8.
checks:
  - id: one-trip-never-wins
    about: banking
    each: thieves
    assert: row.sack < coins_to_win
    message: No thief may win in a single trip.
  - id: most-thefts-succeed
    about: stealing
    assert: wake_chance < 1/2
