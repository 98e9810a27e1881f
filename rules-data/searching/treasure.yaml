options:
  - id: treasure-in-rooms-only
    title: Treasure in rooms only
    summary: Passages can't be searched for treasure.
    editions: [uk2, us]
    topic: Searching
  - id: search-once-per-hero
    title: One search for each hero
    summary: Every hero may search the same place for treasure once.
    editions: [us]
    topic: Searching
  - id: passages-once-rooms-each
    title: Passages once, rooms once each
    summary: A passage is searched for treasure once in all, and a room once by each hero.
    editions: []
    credit: Kurgan
    topic: Searching
    conflicts: [treasure-in-rooms-only, search-once-per-hero]
  - id: wanderer-closes-in
    title: Wandering monsters close in
    summary: A wandering monster with no square beside the searcher is placed as near as it can be.
    editions: [us]
    topic: Searching

sections:
  - id: finding-treasure
    title: Searching for treasure
    clauses:
      - id: search-treasure
        title: What you find
        editions: [uk1, uk2, us]
        index: [special treasure, looting, opening a chest]
        text: >-
          If the {term}`quest notes` give a special treasure for the {term}`area` that you search,
          the evil wizard reads it out and it is yours. If they don't, draw the top
          {term}`treasure card`.

      - id: treasure-where
        title: Where you may search
        editions: [uk1]
        gist: Rooms and passages
        text: You may search for treasure in a room or in a passage.
        note: >-
          Two quest packs count on this, since they have chests standing in passages. They are
          Kellar's Keep and Return of the Witch Lord.
        variants:
          - when: treasure-in-rooms-only
            gist: Rooms only
            text: You may search for treasure only in a room, never in a passage.
            question: >-
              The UK second edition allows a search in a room or a passage, but speaks only of rooms
              when it comes to treasure. This book takes that to mean rooms only.

      - id: treasure-limit
        title: How often
        editions: [cerb]
        index: [searching twice, searching again]
        text: >-
          An area can be searched for treasure only once in a quest. After one hero has searched it,
          nobody else may.
        note: >-
          The UK books set no limit. With one search the party has more reason to share, and Advanced
          HeroQuest and Warhammer Quest do the same.
        variants:
          - when: search-once-per-hero
            gist: Once for each hero
            text: >-
              Each hero may search an area for treasure once in a quest, on their own turn. Only the
              first finds its special treasure. Those who come later get whatever the quest notes
              leave for them, or else a card.
          - when: passages-once-rooms-each
            text: >-
              A passage can be searched for treasure only once in a quest. A room can be searched
              once by each hero. Only the first searcher finds its special treasure, and the others
              draw a card.
            tip: Keep track with tokens, or with a pencil mark on the quest map.
          - when: scaled-treasure-deck
            text: >-
              An area can be searched for treasure only once in a quest, and that search leaves out
              its chests. Each chest takes a further search, by a hero who stands beside it.

      - id: trapped-treasure
        title: Trapped treasure
        editions: [uk1, uk2, us]
        text: >-
          Some treasure is guarded by a trap. If you search for treasure while it is still armed,
          {rule}`you spring it <chest-sprung>`.

      - id: treasure-stays-put
        title: Monsters leave treasure alone
        editions: [uk1, uk2]
        gist: Monsters never move treasure
        text: Monsters never move a special treasure. It stays where the quest notes put it until it is found.

  - id: drinking-potions
    title: Potions
    clauses:
      - id: potions
        title: Drinking a potion
        editions: [uk1, us]
        gist: At any time
        index: [drink]
        text: >-
          You may drink a {term}`potion` as soon as you find it, or keep it for later. You may drink
          it at any time, even on another player's turn, and that is not an {term}`action`. Each
          potion works once.
        note: The UK second edition has no general rule, and leaves the timing to each card.

      - id: several-potions
        title: Several at once
        editions: [us]
        gist: Several potions at once
        text: You may drink as many potions at once as you like.
        tip: >-
          A potion can be {rule}`handed to a friend <giving-potions>`, but don't leave that until
          {rule}`they are falling <last-gasp-potion>`.

  - id: wandering-monsters
    title: Wandering monsters
    clauses:
      - id: wandering-monster
        title: A monster appears
        editions: [uk1, uk2, us]
        text: >-
          Each quest names its {term}`wandering monster`. When you draw that card, the evil wizard
          puts one on a free square {term}`adjacent` to you. It attacks you at once, and can't
          attack anyone else. You {rule}`defend <defend-roll>` as usual.
        diagram:
          caption: >-
            The Wizard draws a wandering monster. It may go on any tinted square, and the evil wizard
            puts an Orc on one of them.
          grid: |
            . .  .* .  .
            . D  W  O* .
            . .  .* .  .
          lines: [{path: d2 c2, style: attack}]

      - id: wanderer-no-room
        title: No free square
        editions: [uk1, uk2]
        gist: Any free square of the room or passage
        index: [no room for a wandering monster]
        text: >-
          If there is no room for the wandering monster next to you, the evil wizard puts it on any
          free square of your room or passage. It makes no attack on arriving.
        variants:
          - when: wanderer-closes-in
            gist: As near as possible
            text: >-
              If there is no room for the wandering monster next to you, the evil wizard puts it on
              the nearest free square of your area. It does nothing until his next turn.

      - id: wanderer-turn-goes-on
        title: Your turn goes on
        editions: [us]
        gist: The searcher's turn goes on
        text: >-
          Once the wandering monster has arrived and made any attack, carry on with your turn. If you
          haven't moved yet, you still may.

      - id: wanderer-stays
        title: It is here to stay
        editions: [uk1, uk2, us]
        text: >-
          After it arrives, a wandering monster moves and attacks on the evil wizard's turn like any other.
          If its figures are all in use, he {rule}`takes another <out-of-figures>`.
