values:
  champion_quests: 3
  champion_purse: 500

options:
  - id: potions-spoil
    title: Potions spoil
    summary: Potions from treasure cards are lost when the quest ends.
    editions: [uk1, uk2]
  - id: champions
    title: Champions
    summary: A hero who completes enough quests earns the title of Champion.
    editions: [uk1, uk2]
  - id: champions-purse
    title: The Champion's purse
    summary: A new Champion is paid in gold.
    editions: [uk1]
    requires: [champions]

sections:
  - id: between-quests
    title: Between quests
    intro: A hero who survives goes on to the next quest, and a string of quests makes a campaign.
    clauses:
      - id: recovery
        title: Rest and recovery
        index: [resting, healing between quests, campaign]
        editions: [uk1, uk2, us]
        text: >-
          Between quests, your {term}`Body Points` and {term}`Mind Points` return to their starting
          values, and you get all your {term}`spells` back.
        note: The US book words this as a reward for finishing the quest and reaching the stairway.
      - id: keeping-treasure
        title: What you keep
        editions: [uk1, uk2, us]
        text: You keep your {term}`gold coins`, your equipment and your {term}`artifacts`.
      - id: keeping-potions
        title: Leftover potions
        index: [keeping potions]
        editions: [cerb]
        text: >-
          Return all {term}`treasure cards` to the deck. First write any {term}`potions` that you
          have not drunk on your sheet: you keep them.
        note: This way the deck stays whole, and nobody loses anything.
        variants:
          - when: potions-spoil
            gist: Lost when the quest ends
            text: >-
              Return all {term}`treasure cards` to the deck. Whatever you still hold from them, such
              as a {term}`potion`, is lost.
            note: We take gold that is already written on your sheet to be safe.
      - id: going-shopping
        title: Spending your gold
        index: [shopping]
        editions: [uk1, uk2, us]
        text: >-
          Before the next quest, you may {rule}`buy equipment <buying-equipment>` from the
          {term}`armoury`.
        tip: >-
          Little here suits the Wizard. His gold will buy more in the later quest packs, so let him
          hoard it.
      - id: champion
        title: Becoming a Champion
        when: champions
        index: [Champion]
        editions: [uk2]
        gist: A title, after three quests
        text: When you have completed {{ champion_quests | words }} quests, you earn the title of Champion.
        question: Our copy of the UK second edition breaks off here, and names no reward.
        variants:
          - when: champions-purse
            gist: A title and gold, after three quests
            text: >-
              When you have completed {{ champion_quests | words }} quests, you earn the title of
              Champion and a purse of {{ champion_purse }} gold coins.
