// The contents, and the lists in the front and back matter.
#import "style.typ": *
#import "columns.typ": together
#import "inline.typ": *
#import "rules.typ": anchored, blue-words, headed, is-long, notes, room, section-head, words
#import "tables.typ": fitted, palettes

// A block for each division. Lines are closer as `tight` goes from 0 to 1. Without `linked` they
// have no page numbers, and so need measuring only once.
#let contents(divisions, tight: 0, linked: true) = {
  let numbers = divisions.map(found => found.sections.map(section => section.number.len()))
  let indent = size(0.1 + 0.5 * calc.max(3, ..numbers.flatten()))
  let hung(page) = page + h(-1.6em)
  let line(part) = pad(..sided(left: indent, right: 1.6em), {
    let number = if part.number != "" { h(-indent) + box(width: indent, part.number) }
    let words = number + title-words(part.heading) + " " + spring
    if linked { to(part.anchor, words, page: hung) } else { words + hung("00") }
  })
  divisions.map(division => {
    set par(leading: 0.2em - 0.1em * tight)
    set text(hyphenate: false)
    block(
      sticky: division.sections != (),
      breakable: false,
      width: 100%,
      above: size(0.95 - 0.35 * tight),
      below: size(0.4 - 0.1 * tight),
      inset: (bottom: size(0.2)),
      stroke: (bottom: 0.5pt + colour.gold),
      {
        set text(font: display, weight: "bold", fill: colour.red)
        text(size: size((0.93 - 0.07 * tight) * display-scale), line(division))
      },
    )
    for section in division.sections {
      set text(size: reading-size(0.95 - 0.05 * tight))
      set text(style: "italic", fill: colour.blue) if section.is_listed_as_optional
      block(spacing: size(0.3 - 0.12 * tight), line(section))
    }
  })
}

#let entry-block(entry, body) = together(
  above: size(0.8),
  below: size(0.8),
  cramped: false,
  breakable: is-long(entry.text, entry.notes) or entry.tables.any(t => t.rows.len() > 6),
  {
    set par(leading: 0.22em)
    body
  },
)

#let entry-head(entry, fill, lead: none) = badged(
  anchored(block(lead + text(weight: "bold", fill: fill, title-words(entry.heading))), entry.anchor),
  entry.badges,
  below: size(0.25),
)

#let house-rule(entry, tick: true) = entry-block(entry, {
  let tick-box = box(width: 0.62em, height: 0.62em, stroke: 0.6pt + colour.blue) + h(0.45em)
  entry-head(entry, colour.blue, lead: if tick { tick-box })
  text(size: reading-size(0.95), words(entry.text))
  notes(entry.notes, words, colour.blue)
})

#let erratum(entry) = entry-block(entry, {
  entry-head(entry, colour.ink)
  let palette = (
    palettes.rule
      + (head: colour.parchment, on-head: colour.bronze, stripe: none, foot: colour.hairline)
  )
  for table in entry.tables { fitted(table, room, palette: palette, cramped: false) }
  text(size: reading-size(0.95), words(entry.text))
  notes(entry.notes, words, colour.red)
})

#let term(entry) = anchored(
  entry-block(entry, {
    let pointers = entry.notes.map(note => small(
      fill: if note.kind == "needs" { colour.blue } else { colour.ink },
      words(note.text),
    ))
    set text(size: reading-size(0.95))
    par(
      (
        text(weight: "bold", fill: colour.red, title-words(entry.heading) + "."),
        words(entry.text),
        ..pointers,
      ).join(" "),
    )
  }),
  entry.anchor,
)

// A question, its answer and its rules, in one paragraph where the answer allows.
// Another answer to the question above is set in, under what it needs.
#let answered(entry, leads-on: false) = anchored(
  together(
    above: size(if entry.follows { 0.35 } else { 0.85 }),
    below: size(if leads-on { 0.35 } else { 0.85 }),
    cramped: false,
    breakable: is-long(entry.text),
    sticky: leads-on,
    inset: sided(left: if entry.follows { size(0.9) } else { 0pt }),
    {
      set text(size: reading-size(0.93))
      set par(leading: 0.2em, spacing: 0.4em)
      let tags = if entry.badges != () { " " + badges(entry.badges) }
      let look = if entry.follows { (font: sans, fill: colour.blue) }
      let lead = text(weight: "bold", ..look, words(entry.heading)) + tags + " " + h(0.15em)
      let pointers = entry.notes.map(note => small(
        fill: (place: colour.ink, revised: colour.moss).at(note.kind, default: colour.blue),
        words(note.text),
      ))
      let tail = pointers.map(pointer => " " + h(0.15em) + pointer).join()
      if entry.text.len() == 1 and entry.text.first().first() == "paragraph" {
        par(lead + words(entry.text.first().at(1)) + tail)
      } else {
        run-in(words, lead, entry.text) + if tail != none { par(tail) }
      }
    },
  ),
  entry.anchor,
)

// A block for each question, with all its answers.
#let answers(entries) = {
  let blocks = ()
  for (position, entry) in entries.enumerate() {
    let next = entries.at(position + 1, default: (follows: false))
    let body = answered(entry, leads-on: next.follows)
    if entry.follows { blocks.last() += body } else { blocks.push(body) }
  }
  blocks
}

#let letter(section) = {
  let head = block(
    sticky: true,
    width: 100%,
    above: size(0.9),
    below: size(0.4),
    inset: (bottom: size(0.15)),
    stroke: (bottom: 0.5pt + colour.gold),
    text(font: display, weight: "bold", size: size(1.15), fill: colour.red, title-words(
      section.heading,
    )),
  )
  let lines = section.entries.map(entry => par(
    hanging-indent: 1em,
    leading: 0.18em,
    spacing: 0.2em,
    title-words(entry.heading)
      + " "
      + h(0.25em)
      + entry.notes.map(note => words(note.text)).join(", "),
  ))
  headed(head, lines.chunks(4).map(few => text(size: reading-size(0.86), few.join())))
}

#let remake(data, qr) = block(
  breakable: data.command.len() > 300,
  width: 100%,
  above: size(1.4),
  inset: size(0.9),
  fill: colour.parchment,
  stroke: 0.6pt + colour.gold,
  grid(
    columns: (1fr, auto),
    {
      block(text(font: display, weight: "bold", size: size(1.05), fill: colour.red, data.title))
      // For typing: a line breaks only after a whole id.
      let pieces = data
        .command
        .matches(regex("[^ ,]{1,30}[ ,]?"))
        .map(found => box(found.text.trim()) + if found.text.ends-with(" ") { " " })
      par(text(
        font: sans,
        size: reading-size(0.9),
        ligatures: false,
        hyphenate: false,
        pieces.join(),
      ))
      words(data.text)
    },
    if qr != "" {
      pad(..sided(left: 5mm), image(bytes(qr), format: "svg", width: 44mm * shrink, alt: phrases.qr_code))
    },
  ),
)

// The blocks of a section in a division of this kind.
#let listing(kind, section) = if kind == "index" { letter(section) } else {
  let entry = (errata: erratum, changes: erratum, glossary: term, choices: house-rule.with(tick: false)).at(
    kind,
    default: house-rule,
  )
  let entries = if kind == "faq" { answers(section.entries) } else { section.entries.map(entry) }
  let shares(table) = (1.2fr, ..(1fr,) * (table.columns.len() - 1))
  let tables = section.tables.map(table => fitted(
    table,
    text-width,
    cramped: false,
    shares: if settings.columns > 1 { shares(table) } else { auto },
  ))
  headed(section-head(section), entries + tables)
}
