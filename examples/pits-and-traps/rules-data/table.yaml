# Cards and a sheet to keep beside the board. Their figures are read from the roll tables.
tables:
  board_sections:
    title: The two sections
    columns:
      name: Section
      danger: What awaits you
      icon: {hidden: true}
      reminder: {hidden: true}
    rows:
      crossroads:
        name: Crossroads of Doom
        icon: crossroad
        danger: Levers turn a platform, towards the exit or towards monsters.
        reminder: |
          The leader may pull the levers once in each exploration phase, but not while monsters are awake.

          **{{ levers.clockwise.roll }}:** {{ levers.clockwise.result }}

          **{{ levers.anticlockwise.roll }}:** {{ levers.anticlockwise.result }}
      bridge:
        name: Bridge of Despair
        icon: rope-bridge
        danger: A bridge turns by itself, over a deadly pit.
        reminder: |
          Roll for the bridge first in each exploration phase.

          **{{ bridge_turns.anticlockwise.roll }}:** {{ bridge_turns.anticlockwise.result }}

          **{{ bridge_turns.still.roll }}:** {{ bridge_turns.still.result }}

          **{{ bridge_turns.clockwise.roll }}:** {{ bridge_turns.clockwise.result }}

decks:
  - id: board-sections
    title: Board sections
    icon: secret-door
    cards: {table: board_sections, title: Board section, text: {column: reminder}}

sheets:
  - id: quick-reference
    title: At a glance
    icon: rope-bridge
    panels:
      - title: The Crossroads
        icon: crossroad
        items:
          - crossroads-monsters
          - pulling-levers
          - {rule: monsters-wake, diagram: true}
          - no-pulling
          - crossroads-exit
          - new-monsters
      - title: The Bridge
        icon: rope-bridge
        items:
          - bridge-monsters
          - bridge-turns
          - {rule: riding-the-bridge, diagram: true}
          - monsters-close-in
          - far-door
          - leaving-the-bridge
          - coming-back
      - title: Jumping
        icon: jump-across
        items: [who-jumps, {rule: landing, diagram: true}, jump-roll, slipping]
      - title: Rewards
        icon: open-treasure-chest
        items: reward
