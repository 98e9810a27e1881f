rulings:
  - id: fear-floor
    title: Defending under Fear
    about: undead-fear
    when: ehq-undead
    set: {fear_defend_floor: 1}
    why: >-
      The source lets paralysis cut a hero's defence to 1 die, but elsewhere only to 2. With a floor
      of 2, a hero without armour would lose nothing.

  - id: web-floor
    title: Defending in a web
    about: giant-spider
    when: ehq-new-monsters
    set: {web_defend_floor: 1}
    why: A web hampers a hero as paralysis does, so it has the same floor.
