format: 1
options:
  - id: fixed-move
    title: A steady pace
    summary: Heroes move a fixed 8 squares, without rolling.
    conflicts: [running]
    set: {hero_movement: "{{ pace }} squares"}    # as cards and sheets put it
values:
  pace: 8
reword:
  - rule: hero-move
    when: fixed-move
    title: A steady pace
    text: You may move up to {{ pace }} squares. Do not roll.
add:
  - after: hero-move
    id: pace-and-dice
    when: fixed-move
    title: Rules that change your movement dice
    text: >-
      Where a rule gives you more or fewer than {{ move_dice }} red dice to move, count
      {{ pace / move_dice }} squares for each die.
