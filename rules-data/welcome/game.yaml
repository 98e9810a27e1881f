values:
  board_columns: 26
  board_rows: 19
  board_rooms: 22

options:
  - id: arena-lesson
    title: Learn in the arena
    summary: New players begin with a practice fight against Goblins.
    editions: [uk1]
  - id: trial-lesson
    title: Learn in the first quest
    summary: New players begin with a quest in which they only move and attack.
    editions: [uk2]

sections:
  - id: the-game
    title: The game
    clauses:
      - id: two-sides
        title: Two sides
        index: [sides]
        editions: [uk1, uk2, us]
        text: >-
          One player is the {term}`evil wizard`, who knows the dungeon's secrets and commands its
          {term}`monsters`. Everyone else plays a {term}`hero`. Each hero and each monster is a
          {term}`figure` on the board.
      - id: the-goal
        title: The quest
        index: [goal]
        editions: [uk1, uk2, us]
        text: >-
          Each game is a {term}`quest` with a map and a goal of its own. The heroes explore the
          dungeon a room at a time, fighting what they meet and taking what they find. They win by
          {rule}`meeting the goal <winning>`, and the evil wizard wins by stopping them.
      - id: the-board
        title: The board
        index: [board, walls]
        editions: [uk1, uk2, us]
        text: >-
          The board is a grid of {{ board_columns }} by {{ board_rows }} {term}`squares`. Its white
          lines are walls. They enclose {{ board_rooms }} {term}`rooms`, and between the rooms run
          {term}`passages`, one or two squares wide.
      - id: adjacent-squares
        title: Adjacent squares
        editions: [cerb]
        text: >-
          Two squares are {term}`adjacent` if they share a side and no wall or shut door stands
          between them. Squares that meet only at a corner are *diagonal* to each other, and are
          not adjacent.
        diagram:
          caption: The four tinted squares are adjacent to the hero.
          grid: |
            . . * . .
            . * H * .
            . . * . .
      - id: specific-beats-general
        title: When two rules disagree
        index: [exceptions, contradictions]
        editions: [cerb]
        text: >-
          When two rules disagree, follow the more specific. A rule about one monster, one spell or
          one trap overrides a rule about them all.

  - id: learning-to-play
    title: Learning to play
    clauses:
      - id: what-to-read
        title: What to read first
        index: [first game, beginners]
        editions: [cerb]
        text: |
          You need only a few rules to begin:

          - how to {rule}`set up <choosing-roles>`;
          - what fits into {rule}`a turn <hero-turn>`;
          - how to {rule}`move <hero-move>` and {rule}`open doors <opening-doors>`;
          - how to {rule}`attack <attack-roll>` and {rule}`defend <defend-roll>`.

          Look up spells, searches and traps when someone first needs them. The evil wizard should
          also read about {rule}`his own turn <evil-wizard-turn>` and
          {rule}`traps <trap-kinds>` beforehand.
        tip: Give the evil wizard's seat to whoever knows the rules best.
      - id: arena-fight
        title: A practice fight
        when: arena-lesson
        index: [arena, teaching game]
        editions: [uk1]
        gist: An arena fight with Goblins
        text: >-
          Before your first quest, set the heroes against five Goblins in an arena. Fight once
          without spells, and then again with them.
      - id: practice-quest
        title: A practice quest
        when: trial-lesson
        index: [The Trial, teaching game]
        editions: [uk2]
        gist: The Trial, with only moving and attacking
        text: >-
          For your first game, play *The Trial* with only the rules for moving and attacking. Bring
          in the rest once everyone is at ease with those.
