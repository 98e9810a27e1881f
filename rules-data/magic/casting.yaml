options:
  - id: wasted-spells
    title: Wasted spells
    summary: A spell aimed at a target that you can't see is used up for nothing.
    editions: [uk1]
    topic: Magic
  - id: seven-spell-sets
    title: Seven spell sets
    summary: Darkness, Detection and Protection join the four elements.
    editions: [fan]
    topic: Magic

values:
  elf_sets: {value: 1, label: The Elf's spell sets}
  wizard_sets: {value: 3, label: The Wizard's spell sets}
  spells_in_a_set: 3

terms:
  - term: spell set
    definition: Three spells that are taken together, such as those of Fire.
    see: spell-sets
    synonyms: [element, spell group, school of magic]

sections:
  - id: casting-spells
    title: Casting spells
    clauses:
      - id: who-casts
        title: Who can cast
        editions: [uk1, uk2, us]
        index: [spellcasters]
        text: Of the four heroes, only the Elf and the Wizard can cast {term}`spells`.
        variants:
          - when: ehq-heroes
            text: >-
              The Wizard, the High Elf, the Seer and the Necromancer can cast {term}`spells`. So can
              a Nightblade who {rule}`gives up his treasures <nightblade-spells>`.

      - id: spell-sets
        title: Spell sets
        editions: [uk1, uk2, us]
        text: >-
          The {{ spells | length | words }} spell cards make four {term}`spell sets <spell set>` of
          {{ spells_in_a_set | words }}, one for each element: Air, Earth, Fire and Water.
        variants:
          - when: seven-spell-sets
            text: >-
              There are seven {term}`spell sets <spell set>`: Air, Earth, Fire, Water, Darkness,
              Detection and Protection. Each set can be taken only once in a quest. You must supply
              the cards for the last three, which this book doesn't describe.
          - when: [seven-spell-sets, ehq-heroes]
            exception_to: [elemental-list]
            editions: [fan, cerb]
            text: >-
              There are seven {term}`spell sets <spell set>`: Air, Earth, Fire, Water, Darkness,
              Detection and Protection. You must supply the cards for the last three, which this
              book doesn't describe. Their spells count as part of the Elemental list, but each of
              those three sets is open to only one hero in a quest.
            note: The sets and the lists were written apart. Joining them is the editor's doing.

      - id: choosing-spells
        title: Choosing spells
        editions: [uk1, uk2, us]
        index: [spell draft, dividing spells]
        text: |
          Share out the spell sets before each {term}`quest`:

          1. The Wizard chooses a set.
          2. The Elf chooses one of those left.
          3. The Wizard takes {{ (wizard_sets - 1) | words }} more.

          That gives the Wizard {{ wizard_sets * spells_in_a_set }} spells and the Elf {{ elf_sets * spells_in_a_set }}.
        tip: In a first game, let the Wizard start with Fire and give the Elf Earth.
        variants:
          - when: ehq-heroes
            exception_to: [recovery]
            text: >-
              Before each {term}`quest`, every caster {rule}`rolls for a number of spells
              <spell-allowance>`, and picks that many from their own list. Write them on your sheet.

      - id: casting
        title: Casting a spell
        editions: [uk1, uk2, us]
        index: [cast, using magic]
        text: >-
          You cast a spell on your own turn, before or after you move. It is your {term}`action`,
          so you can't attack as well. Name the spell and its target, and do as the spell says.

      - id: spell-sight
        title: You must see the target
        editions: [uk2, us]
        gist: No casting at an unseen target
        index: [spell range]
        text: >-
          Unless a spell says otherwise, you can cast it only at a target in your
          {rule}`line of sight <line-of-sight>`. Distance doesn't matter.
        variants:
          - when: wasted-spells
            gist: The spell is wasted
            text: >-
              Unless a spell says otherwise, its target must be in your
              {rule}`line of sight <line-of-sight>`. Distance doesn't matter. If you name a target
              that you can't see, the spell is used up and does nothing.

      - id: spell-on-yourself
        title: Casting on yourself
        editions: [uk1, uk2, us]
        index: [healing yourself]
        text: You can always see yourself, so you may be the target of your own spell.

      - id: spell-targets
        title: Harmful spells
        editions: [us]
        gist: At monsters only
        text: A hero's spell that attacks or hinders one target may be aimed only at a {term}`monster`.
        variants:
          - when: uk1-spells
            gist: At monsters or heroes
            text: &any-target >-
              A hero's spell that attacks or hinders one target may be aimed at a {term}`monster` or
              at another hero.
          - when: uk2-spells
            gist: At monsters or heroes
            text: *any-target
          - when: [ehq-adversarial, not uk1-spells, not uk2-spells]
            editions: [ehq, cerb]
            text: >-
              A hero's spell that attacks or hinders one target may be aimed at a {term}`monster` or
              at a hero of the rival party. Where such a spell says monster, read either.

      - id: spell-once
        title: Once a quest
        editions: [uk1, uk2, us]
        index: [discarding spells, reusing spells]
        text: >-
          Each spell that you hold works once in a quest. When you have cast it, put it aside. You
          have a full hand of spells again for the next quest.

checks:
  - id: twelve-spells-in-four-sets
    about: spell-sets
    assert: spells | length == 12 and spells | map(attribute='element') | unique | list | length == 4
    message: There are 12 spell cards, in four elements.
  - id: sets-are-even
    about: spell-sets
    each: spells
    assert: spells | selectattr('element', 'eq', row.element) | list | length == spells_in_a_set
    message: Every element has the same number of spells.
  - id: every-spell-is-dealt
    about: choosing-spells
    assert: (wizard_sets + elf_sets) * spells_in_a_set == spells | length
    message: The Wizard and the Elf between them hold all four elements.
