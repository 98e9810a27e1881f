# Directions are counted in quarter turns clockwise from the entrance, which the platform faces at first.
values:
  side_corridors: [1, 3]
  exit_corridor: 2
  pull_turns:                 # the chance that one pull turns the platform this far
    args: [quarters]
    formula: levers | selectattr('facing', 'eq', quarters % 4) | sum('odds')
  first_pull_faces_a_side:
    formula: levers | selectattr('facing', 'in', side_corridors) | sum('odds')
  exit_in_two_pulls:
    formula: levers | sum('then_exit')
  # Every pull is a quarter turn, so a pair of pulls ends at the exit or back at the entrance.
  average_pulls:
    formula: 2 / exit_in_two_pulls
  example_monsters: 7

tables:
  levers:
    title: Pulling the levers
    columns:
      roll: {title: Roll, roll: d(6)}
      result: The platform
      odds: {title: Chance, formula: "chance(within(d(6), row.roll))", format: percent}
      turn: {hidden: true}
      facing: {hidden: true, formula: row.turn % 4}
      then_exit: {hidden: true, formula: row.odds * pull_turns(exit_corridor - row.turn)}
    rows:
      clockwise: {roll: 1-3, turn: 1, result: Quarter turn clockwise.}
      anticlockwise: {roll: 4-6, turn: -1, result: Quarter turn anticlockwise.}

sections:
  - id: crossroads-setup
    title: Setting out the Crossroads
    clauses:
      - id: crossroads-layout
        title: Four corridors
        index: [entrance, exit]
        editions: [supplement]
        text: >-
          The {term}`Crossroads of Doom` has an entrance, an exit opposite it, and a corridor to
          each side. They meet at the {term}`platform`, a dead end that opens on just one of them
          at a time. At first it faces the entrance.
        note: How the platform starts is this book's reading, since you must be able to walk on to it.
        diagram:
          caption: A sketch, not to scale. The leader has walked on to the tinted platform.
          grid: |
            _ _ _ OUT _ _ _
            _ _ _ .   _ _ _
            M M . L*  . M M
            _ _ _ .   _ _ _
            _ _ _ IN  _ _ _
          walls: [d3 c3, d3 d2, d3 e3]
          lines: [{path: d5 d3, style: move}]

      - id: crossroads-monsters
        title: The waiting monsters
        index: [monsters]
        editions: [supplement]
        text: >-
          One roll by the {term}`leader`, on the monster table for the {term}`objective room`, gives
          the guards. Share them between the two side corridors as evenly as possible. Put one on a
          square, and leave out any that do not fit.
        example: >-
          You roll {{ example_monsters | words }} monsters. Put
          {{ (example_monsters / 2) | ceil | words }} in one side corridor and
          {{ (example_monsters / 2) | floor | words }} in the other.

  - id: levers
    title: The levers
    clauses:
      - id: pulling-levers
        title: Turning the platform
        index: [levers]
        editions: [supplement]
        text: >-
          Once in each {term}`exploration phase`, the {term}`leader` may pull the levers while
          standing on the {term}`platform`. Roll a die to see which way it turns.
        table: levers

      - id: monsters-wake
        title: The monsters wake
        index: [monsters]
        editions: [supplement]
        text: >-
          When the platform turns to face a corridor with monsters in it, they wake. Play them as
          if you had only just found them.
        tip: The first pull always opens a side corridor, so be ready for a fight.
        diagram:
          caption: A quarter turn clockwise. The monsters on the left wake, and the others wait.
          grid: |
            _ _ _ OUT _ _ _
            _ _ _ .   _ _ _
            M M . L*  . M M
            _ _ _ .   _ _ _
            _ _ _ IN  _ _ _
          walls: [d3 d4, d3 d2, d3 e3]
          lines: [{path: b3 d3, style: move}, {path: f3 d3, style: blocked}]

      - id: no-pulling
        title: Fight first
        editions: [supplement]
        exception_to: [pulling-levers]
        text: The leader can't pull the levers again until all the monsters that woke are dead.

      - id: crossroads-exit
        title: The way out
        index: [exit]
        editions: [supplement]
        text: >-
          When the platform faces the exit, you may leave that way. The leader is free to go on
          pulling the levers instead.
        tip: >-
          It takes {{ average_pulls | words }} pulls on average to face the exit. Your chance of
          doing it in two is {{ exit_in_two_pulls | percent }}.

      - id: new-monsters
        title: More where those came from
        index: [monsters, reinforcements]
        editions: [supplement]
        text: >-
          Once you have killed the monsters of both side corridors, the next pull of the levers
          brings new ones. {rule}`Roll for them and place them <crossroads-monsters>` as before.

checks:
  - id: first-pull-faces-a-side
    about: monsters-wake
    assert: first_pull_faces_a_side == 1
    message: The first pull must always face a side corridor.
  - id: exit-takes-four-pulls
    about: crossroads-exit
    assert: average_pulls == 4
    message: The exit must take four pulls on average.
