terms:
  # The published text twice slips into another name for a section. This book must not.
  - term: Crossroads of Doom
    definition: The board section in which four corridors meet at a turning platform.
    see: crossroads-layout
    avoid: [Corridor of Doom]
  - term: Bridge of Despair
    definition: The board section in which a turning bridge spans a pit between two ledges.
    see: bridge-layout
    avoid: [Bridge of Doom]

  - term: adventurer
    definition: One of the players' figures.
    synonyms: [warrior, hero]
  - term: leader
    definition: The adventurer who leads the party, as in the main game.
  - term: exploration phase
    definition: The part of the main game's turn in which the party explores.
  - term: objective room
    definition: The room that holds the goal of the adventure.
    synonyms: [final room, last room]
  - term: platform
    definition: The dead end at the centre of the Crossroads, which turns when its levers are pulled.
    see: pulling-levers
    synonyms: [turntable]
  - term: ledge
    definition: The footing on either side of the pit, where the monsters of the Bridge begin.
    see: bridge-monsters
  - term: pit square
    definition: A square of the Bridge of Despair that is neither bridge nor other solid footing.
    see: who-jumps
    synonyms: [chasm, gap, hole]
