rulings:
  - id: fear-floor
    title: Defending under Fear
    about: undead-fear
    when: ehq-undead
    set: {fear_defend_floor: 1}
    why: >-
      Paralysis has a floor of 1 die in one place and 2 in others. With a floor of 2, a hero without
      armour would lose nothing.

  - id: web-floor
    title: Defending in a web
    about: giant-spider
    when: ehq-new-monsters
    set: {web_defend_floor: 1}
    why: A web hampers a hero as paralysis does, so it has the same floor.
