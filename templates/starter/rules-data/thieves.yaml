# yaml-language-server: $schema=../schemas/rules.schema.json

# Terms make the glossary and the index.
terms:
  - term: thief
    plural: thieves
    definition: The figure that a player moves.
    avoid: [burglar]                    # cerb check warns if the book ever says this
    synonyms: [pawn]                    # search knows this word too

# Write each figure once, in a table or a value. The text, the cards and the checks read it there.
tables:
  thieves:
    title: Thieves
    columns:
      name: Thief
      speed: Speed
      sack: Sack
      motto: {hidden: true}             # these two are for the cards only
      icon: {hidden: true}
    rows:
      acrobat: {name: Acrobat, speed: 4, sack: 2, motto: Little and often., icon: wingfoot}
      porter: {name: Porter, speed: 2, sack: 4, motto: Fill it to the brim., icon: swap-bag}

# A card for each row.
decks:
  - id: thieves
    title: Thieves
    icon: robber
    cards: [thieves]
    text: {column: motto}

# A section holds clauses, and a clause is one rule.
sections:
  - id: setting-up
    title: Setting up
    clauses:
      - id: the-cave
        title: The cave
        editions: [first, second]
        # Start text with >- and a new line, and it may hold any punctuation.
        text: >-
          Lay out a row of {{ cave_length }} squares. The first is the way in. Put the dragon and a
          heap of coins on the last.

      - id: choosing
        title: Choosing a thief
        editions: [first, second]
        text: >-
          Each player takes a {term}`thief`, and puts it on the first square. Take turns, youngest
          first. Thieves may share a square.
        table: thieves
