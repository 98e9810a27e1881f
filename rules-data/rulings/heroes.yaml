rulings:
  - id: high-elf-crossbow
    title: The High Elf's weapon
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.high_elf.weapon: Crossbow}
    why: The armoury spells it as one word, and has no other weapon that could be meant.

  - id: nightblade-cloak
    title: The Nightblade's cloak
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.nightblade.armour: Cloak of Darkness}
    why: The armoury has only one cloak, and it is for the Nightblade alone.

  - id: crusader-defend
    title: The Crusader's defence
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.crusader.defend: 3}
    why: The published score leaves out his shield, though the Dwarf's counts his helmet.

  - id: avenger-defend
    title: The Infernal Avenger's defence
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.infernal_avenger.defend: 3}
    why: The published score leaves out his shield.

  - id: halfling-attack
    title: The Halfling's attack
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.halfling.attack: 1}
    why: He starts with a dagger, and no ability adds to it.

  - id: thief-dice
    title: The Thief's dice
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.thief.attack: 1, ehq_heroes.thief.defend: 2}
    why: He has a dagger and no armour. As published, one of the cheapest heroes outfights the Barbarian.

  - id: nightblade-attack
    title: The Nightblade's attack
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.nightblade.attack: 3}
    why: That is what the armoury gives the Runeblade, and no ability adds to it.

  - id: monk-defend
    title: The Monk's defence
    about: hero-roll
    when: ehq-heroes
    set: {ehq_heroes.monk.defend: 2}
    why: He may wear no armour, and no ability adds to his defence.

  - id: guardsman-dice
    title: The Royal Guardsman's dice
    about: ability-list
    when: ehq-heroes
    published: He has fixed dice, yet starts with any weapon and any armour.
    ours: His dice follow the gear that he picks.
    why: >-
      The scores in the table are those of a broadsword and no armour. The choice would be empty if
      they never changed.

  - id: high-elf-weapons
    title: The High Elf's other weapons
    about: wizard-gear
    when: ehq-heroes
    published: He may use other weapons, yet he is a magician, to whom most are barred.
    ours: He may use any weapon.
    why: His own rule is the more specific one.

  - id: monk-prayers
    title: The Monk's prayers
    about: prayer-roll
    when: ehq-heroes
    set:
      prayers.heal.who: [priest]
      prayers.smite_the_unholy.who: [priest]
      prayers.wrath_of_the_divine.who: [priest]
    why: The Monk prays with one die, which can never reach these numbers.

  - id: bounty-value
    title: The Bounty Hunter's pay
    about: ability-list
    when: ehq-heroes
    set: {bounty_per_body_point: 10}
    why: >-
      He is to earn each victim's point value, but monsters have none. Paying by Body Points is the
      editor's invention, and makes the tougher prey worth more.

  - id: sample-party-points
    title: The sample party's points
    about: party-samples
    when: ehq-heroes
    set: {sample_parties.knights.points: 15}
    why: That is what its three heroes add up to. It still fits the budget that it was made for.

  - id: beginners-budget
    title: The budget for beginners
    about: party-difficulty
    when: ehq-heroes
    set: {beginners_suggested_budgets: [24, 28]}
    why: Beginners are also told to take 24 or more, and 20 is no more than the usual budget.
