options:
  - id: scaled-treasure-deck
    title: A treasure deck to suit the party
    summary: The deck has more bad cards the more heroes there are, and each chest takes a search of its own.
    editions: [fan]
    topic: Searching
    conflicts: [search-once-per-hero, passages-once-rooms-each]

values:
  # A group that sets this in its own rules gets the right deck printed.
  party_size: {value: 4, when: scaled-treasure-deck, label: Heroes that the treasure deck is built for}
  scaled_hazards: {when: scaled-treasure-deck, args: [party], formula: party}
  scaled_wanderers: {when: scaled-treasure-deck, args: [party], formula: party + 2}
  lesser_artifacts:
    when: scaled-treasure-deck
    value:
      - Magical Throwing Dagger
      - Holy Water
      - Dust of Disappearance
      - Elven Cloak of Passage
      - Boots of Agility
      - Ring of Return
      - Fire Ring
      - Anti-Poison Quill

tables:
  scaled_deck:
    title: Bad cards by party size
    when: scaled-treasure-deck
    columns:
      party: Heroes
      hazards: {title: Hazards, formula: scaled_hazards(row.party)}
      wanderers: {title: Wandering monsters, formula: scaled_wanderers(row.party)}
      change: {title: Change, format: signed}
    rows:
      one: {party: 1, change: -3}
      two: {party: 2, change: -2}
      three: {party: 3, change: -1}
      four: {party: 4, change: 0}
      five: {party: 5, change: 1}
      six: {party: 6, change: 2}

sections:
  - id: building-the-deck
    title: Building the treasure deck
    when: scaled-treasure-deck
    clauses:
      - id: scaling-the-deck
        title: A deck to suit the party
        editions: [fan]
        text: >-
          Besides the fireburst and the poison, put in as many hazards as there are heroes. Put in
          that many wandering monsters too, and {{ scaled_wanderers(0) | words }} more. The last
          column shows how many of each to add to a deck for four heroes, or to take out.
        table: scaled_deck
        note: The last two lines are for groups that have agreed to field more than four heroes.

      - id: random-treasures
        title: The two random cards
        editions: [fan]
        text: >-
          Pick the rare potion at random: magic resistance or an antidote. Pick the lesser artifact
          at random from these: {{ lesser_artifacts | listed('or') }}. Whichever it is, it works
          only once.
        question: >-
          The source names these cards and the fireburst trap without saying what they do. Use cards
          from your own quest packs, or agree on their effects.

      - id: fruitless-searches
        title: Fruitless searches
        editions: [fan]
        exception_to: [name-the-search]
        text: >-
          In a party of five or six heroes, draw a treasure card whenever a search for secret doors
          finds nothing. With six heroes, do so after a fruitless search for traps as well. Only a bad
          card counts. If you draw a good one, return it to the deck and take nothing.

      - id: one-fruitless-card
        title: One search, one card
        when: not separate-searches
        editions: [cerb]
        text: >-
          A search that covers both traps and secret doors is fruitless only if it finds neither,
          and it never draws more than one card.

checks:
  - id: scaling-statements-agree
    about: scaling-the-deck
    when: scaled-treasure-deck
    each: scaled_deck
    assert: >-
      row.hazards - scaled_deck.four.hazards == row.change
      and row.wanderers - scaled_deck.four.wanderers == row.change
    message: Counting from the heroes and adjusting the four-hero deck must give the same cards.
  - id: scaled-deck-size
    about: treasure-deck
    when: scaled-treasure-deck
    assert: treasure_cards - bad_treasure_cards == 17 and bad_treasure_cards == 2 * party_size + 4
    message: The deck has 17 good cards, and its bad cards follow the size of the party.
