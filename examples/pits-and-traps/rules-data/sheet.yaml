sheets:
  - id: quick-reference
    title: Pits and Traps at a glance
    icon: rope-bridge
    panels:
      - title: The Crossroads of Doom
        icon: crossroad
        items: [crossroads-monsters, pulling-levers, {table: levers}, monsters-wake, no-pulling, new-monsters]
      - title: The Bridge of Despair
        icon: rope-bridge
        items: [bridge-monsters, bridge-turns, {table: bridge_turns}, monsters-close-in, far-door]
      - title: Jumping
        icon: jump-across
        items: [who-jumps, landing, {table: jumps}, {table: slips}]
