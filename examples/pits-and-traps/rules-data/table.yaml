# Cards and a sheet to keep beside the board. Their figures are read from the roll tables.
tables:
  board_sections:
    title: The two sections
    columns:
      name: Section
      danger: What awaits you
      icon: {hidden: true}
    rows:
      crossroads:
        name: Crossroads of Doom
        icon: lever
        danger: Levers turn a platform, towards the exit or towards monsters.
      bridge:
        name: Bridge of Despair
        icon: rope-bridge
        danger: A bridge turns by itself, over a deadly pit.

decks:
  - id: board-sections
    title: Board sections
    icon: secret-door
    cards: {table: board_sections, title: Board section}
    text:
      - {if: &levers row.id == 'crossroads', text: "The leader may pull the levers:"}
      - {if: *levers, text: "**{{ levers.clockwise.roll }}** {{ levers.clockwise.result }}"}
      - {if: *levers, text: "**{{ levers.anticlockwise.roll }}** {{ levers.anticlockwise.result }}"}
      - {if: &bridge row.id == 'bridge', text: "Roll first in each exploration phase:"}
      - if: *bridge
        text: "**{{ bridge_turns.anticlockwise.roll }}** {{ bridge_turns.anticlockwise.result }}"
      - {if: *bridge, text: "**{{ bridge_turns.still.roll }}** {{ bridge_turns.still.result }}"}
      - if: *bridge
        text: "**{{ bridge_turns.clockwise.roll }}** {{ bridge_turns.clockwise.result }}"

sheets:
  - id: quick-reference
    title: At a glance
    icon: rope-bridge
    panels:
      - title: The Crossroads
        icon: lever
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
