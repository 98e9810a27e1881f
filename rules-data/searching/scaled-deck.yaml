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
