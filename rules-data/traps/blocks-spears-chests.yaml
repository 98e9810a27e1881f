values:
  block_dice: 3
  spear_damage: 1
  example_block_roll: [skull, white-shield, skull]
  spear_stops_hero:
    formula: shows('skull')
    label: a spear trap ends your turn
    format: percent
    odds: true
    about: spear-dodged
    variants: [{when: spear-ends-turn, value: 1}]

options:
  - id: blocks-fall-in-place
    title: Blocks fall in place
    summary: A falling block lands on the trap's own square, and on the hero who sprang it.
    editions: [us]
  - id: spear-ends-turn
    title: A spear always stops you
    summary: A spear trap ends your turn even if you dodge it.
    editions: [uk2]

sections:
  - id: falling-blocks
    title: Falling blocks
    clauses:
      - id: block-found
        title: Finding a falling block
        editions: [uk1, uk2]
        gist: It falls at once
        text: >-
          Your search turns up loose stone overhead. The block comes down there and then, just as if
          the trap had been sprung.
        variants:
          - when: hidden-traps
            gist: It stays up until sprung
            text: >-
              Your search turns up loose stone overhead. The block stays up, and gets no tile, until
              someone springs the trap.
      - id: block-falls
        title: Where the block lands
        index: [falling block, falling rock, boulder, cave-in]
        editions: [uk1, uk2]
        gist: On the square that the arrow marks
        text: >-
          The block lands next to the trap's square, where the arrow on the quest map points. Put a
          tile there.
        diagram:
          - caption: The hero walks on to the trap.
            grid: |
              # # # # # #
              H . . T . .
              # # # # # #
            lines:
              - {path: a2 d2, style: move}
          - caption: Here the map's arrow points back, so the block lands behind the hero.
            grid: |
              # # # # # #
              . . R H+T . .
              # # # # # #
        variants:
          - when: blocks-fall-in-place
            gist: On the trap's own square
            text: >-
              The block lands on the trap's own square, on top of any hero who has just stepped
              there. Put a tile on that square.
            diagram:
              caption: The block lands on the hero, who must then step to a tinted square.
              grid: |
                # # # # #
                . * R+H * .
                # # # # #
      - id: block-damage
        title: Under a falling block
        index: [falling rock, boulder]
        editions: [uk1, uk2, us]
        text: >-
          A hero or monster under the block rolls {{ block_dice }} {term}`combat dice`, and loses one
          {term}`Body Point` for each {face}`skull`. You do not get to defend.
        example: >-
          The block lands on you, and you roll {{ example_block_roll | roll }}. You lose
          {{ tally(example_block_roll, 'skull') | counted('Body Point', 'Body Points') }}, whatever
          armour you wear.
      - id: block-step-clear
        title: Stepping clear
        editions: [uk1, uk2, us]
        exception_to: [jumping-other-traps]
        text: >-
          A {term}`figure` that survives the block steps to a free square next to it, ahead or back.
          If it was that figure's turn, the turn ends.
        tip: Think before you choose a side. The block may cut you off from your friends.
      - id: block-crushed
        title: Crushed by a block
        editions: [uk2]
        gist: Dies if it can't step clear
        text: A figure with no free square to step to is crushed, and dies.
      - id: block-bars-way
        title: A block bars the way
        index: [fallen block, blocked passage]
        editions: [uk1, uk2]
        gist: Until it is disarmed
        text: No figure can get past a fallen block until someone {rule}`disarms it <disarming>`.
        note: Davane's forum draft calls a fallen block both permanent and removable. Here it is removable.
        variants:
          - when: sprung-traps-stay
            gist: For good
            text: A fallen block bars its square for the rest of the quest. You can't disarm it or jump it.

  - id: spear-traps
    title: Spear traps
    clauses:
      - id: spear-found
        title: Finding a spear trap
        editions: [uk1, uk2]
        gist: Safe once found
        text: >-
          Your search turns up something suspicious about the square, which is safe from then on. A
          spear trap has no tile.
        variants:
          - when: hidden-traps
            gist: Armed until disarmed
            text: >-
              Your search turns up something suspicious about the square. The spear stays armed until
              someone disarms it or springs it. A spear trap has no tile.
      - id: spear-sprung
        title: Springing a spear trap
        editions: [uk1, uk2, us]
        text: >-
          Roll one {term}`combat die`. On a {face}`skull`, the spear costs you
          {{ spear_damage | counted('Body Point', 'Body Points') }} and your turn ends.
      - id: spear-dodged
        title: Dodging the spear
        index: [dodging]
        editions: [us]
        gist: You may move on
        exception_to: [trap-ends-turn]
        text: If you roll a shield, you dodge the spear unhurt and may go on with your move.
        variants:
          - when: spear-ends-turn
            gist: Your turn still ends
            exception_to: []
            text: If you roll a shield, you dodge the spear unhurt, but your turn still ends.
      - id: spear-spent
        title: A spear strikes once
        editions: [uk1, uk2, us]
        text: A spear trap works only once. After that, its square is safe.

  - id: chest-traps
    title: Chest and furniture traps
    clauses:
      - id: chest-trap-effects
        title: What a chest trap does
        index: [trapped chest, poison gas, needle, dart, exploding latch]
        editions: [uk1, uk2, us]
        text: >-
          A chest or other piece of {term}`furniture` may hide gas, a needle, a dart, an exploding
          latch or worse. The {term}`quest notes` give the effect.
      - id: chest-found
        title: Finding a chest trap
        editions: [uk1, uk2]
        gist: Safe once found
        text: A search for traps warns you of the danger in the piece, which is safe from then on.
        variants:
          - when: hidden-traps
            gist: Armed until disarmed
            exception_to: [unsplit-move]
            text: >-
              A search for traps warns you of the danger in the piece. The trap stays armed, and you
              may try to {rule}`disarm it <disarming>` on your next turn. If you succeed, you may go
              on with your move.
      - id: chest-sprung
        title: Springing a chest trap
        index: [opening a chest]
        editions: [uk1, uk2]
        gist: Sprung unless it has been found
        text: >-
          If you search for treasure or open a chest, you spring every chest and furniture trap in
          the room that a search for traps has not yet found. Your turn ends.
        variants:
          - when: hidden-traps
            gist: Sprung unless it has been disarmed
            text: >-
              If you search for treasure or open a chest, you spring every chest and furniture trap
              in the room that has not been disarmed. Your turn ends.
      - id: treasure-after-trap
        title: The treasure is still there
        editions: [uk1, uk2, us]
        exception_to: [treasure-limit]
        text: After springing a chest trap, you may search for the treasure on your next turn.

checks:
  - id: block-odds
    about: block-damage
    assert: mean(count('combat', block_dice, 'skull')) == 3/2 and example_block_roll | length == block_dice
    message: A block costs one and a half Body Points on average, and the example must roll all its dice.
  - id: spear-odds
    about: spear-sprung
    assert: shows('skull') * spear_damage == 1/2
    message: A spear trap costs half a Body Point on average.
