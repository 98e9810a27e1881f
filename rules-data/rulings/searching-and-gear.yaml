rulings:
  - id: search-die
    title: The die for a search
    about: search-result
    when: ehq-search-rolls
    published: Roll under your Mind Points, with no die named.
    ours: Roll one red die.
    why: Expanded HeroQuest makes its other rolls under a hero's points with one red die.

  - id: armour-heading
    title: What armour adds to
    about: armour-prices
    when: ehq-armoury
    published: The dice in the armour list are headed as attack dice.
    ours: They are extra defend dice.
    why: The heroes who start in armour have those dice in their defence.
