sheets:
  - id: character-sheet
    title: Character sheet
    icon: crossed-swords
    template: form.html
    columns: 2
    panels:
      - items: [{write: Name}, {write: Hero}, {write: Player}]
      - items:
          - {write: Attack, icon: crossed-swords}
          - {write: Defend, icon: checked-shield}
          - {write: Body, icon: hearts}
          - {write: Mind, icon: brain}
      - title: Wounds
        icon: hearts
        span: 2
        items:
          - {write: Body Points lost, boxes: 20}
          - {write: Mind Points lost, boxes: 10}
      - title: Weapons and armour
        icon: anvil
        items: [{write: Weapons, lines: 2}, {write: Armour, lines: 3}]
      - title: Spells and abilities
        icon: spell-book
        items: [{write: Spells, lines: 3}, {write: Abilities, lines: 2}]
      - title: Belongings
        icon: knapsack
        items:
          - {write: Potions, lines: 2}
          - {write: Artifacts}
          - {write: Other things, lines: 2, when: not ehq-encumbrance}
          - {write: Other things, when: ehq-encumbrance}
          - {write: Bulk carried, when: ehq-encumbrance}
      - title: Rewards
        icon: two-coins
        items:
          - {write: Gold coins, lines: 5, when: not experience}
          - {write: Gold coins, lines: 3, when: experience}
          - {write: Experience, lines: 2, when: experience}
      - title: Quests completed
        icon: laurel-crown
        span: 2
        items: [{write: Cross off each quest that you survive, boxes: 20}, champion]
      - span: 2
        when: not ehq-heroes
        items: {table: heroes}
