// Sections, rules and sidebars. Each gives an array of blocks, for `flow` in columns.typ,
// and needs the context that `flow` gives it.
#import "style.typ": *
#import "inline.typ": *
#import "columns.typ": together
#import "tables.typ": fitted, length, page-parts, palettes, wants-page
#import "/typst/text.typ": diagram

#let room = column-width(settings.columns)
#let words = words-in(colour.red, table: (_, _, data) => context fitted(data, room))
#let blue-words = words-in(colour.blue, table: (_, _, data) => context fitted(
  data,
  room - size(1.5),
  palette: palettes.sidebar,
))

#let anchored(body, anchor) = if anchor == "" { body } else [#body#label(anchor)]

// A box stays in one column if its text is so short that it can't leave much of one blank.
#let is-long(..parts) = (
  length(..parts) * calc.pow(body-size / 10pt, 2) * (83mm / room) / shrink > 1150
)

// Small lines under a rule or in a box. Neighbours of one kind share a line and a label.
#let note-lines(list, words, accent) = {
  let runs = ()
  for note in list {
    let joins = runs != () and runs.last().kind == note.kind and note.kind in ("exception", "mark")
    if joins and runs.last().label == note.label { runs.last().text += ("; ", ..note.text) } else {
      runs.push(note)
    }
  }
  let looks = (
    mark: (fill: colour.blue, style: "italic"),
    needs: (fill: colour.blue, style: "italic"),
    origin: (fill: colour.quiet),
    revised: (fill: colour.moss, weight: "bold"),
  )
  () + for note in runs {
    let lead = if note.label != "" { caps(note.label, accent) + h(0.45em) } else if (
      note.kind == "mark"
    ) { "◆ " }
    let look = looks.at(note.kind, default: (:))
    (small(text(..look, par(leading: 0.2em, lead + words(note.text)))),)
  }
}

// No column starts between such lines, nor after the last if it `leads-on`.
#let stacked(lines, leads-on: false) = for (position, line) in lines.enumerate() {
  block(above: size(0.4), sticky: leads-on or position + 1 < lines.len(), line)
}

#let notes(list, words, accent, ..how) = stacked(note-lines(list, words, accent), ..how)

// An example, a tip and the like. A kind that isn't listed looks like a tip.
#let remark(note, words, in-box: false, cramped: false) = {
  let bar(paint, dash: none) = (
    stroke: sided(left: (paint: paint, thickness: 1.6pt, dash: dash)),
    inset: sided(left: 0.75em, y: 0.1em),
    outset: sided(left: -0.8pt),
  )
  let editorial = (
    frame: bar(colour.moss, dash: if plain-ink { "dotted" }),
    ink: colour.moss,
    text: (style: "italic", fill: colour.moss),
  )
  let look = (
    example: (
      frame: (
        fill: if in-box { colour.blue-wash } else { colour.parchment },
        inset: (x: 0.6em, y: 0.45em),
        stroke: if plain-ink { sided(left: 0.6pt) },
      ),
      ink: colour.bronze,
      text: (:),
    ),
    note: editorial,
    question: editorial,
  ).at(note.kind, default: (frame: bar(colour.gold), ink: colour.bronze, text: (:)))
  set text(size: reading-size(if in-box { 0.88 } else { 0.93 }), ..look.text)
  set par(leading: 0.22em)
  together(
    above: size(0.55),
    below: size(0.55),
    breakable: is-long(note.text),
    cramped: cramped,
    ..look.frame,
    run-in(words, caps(note.label, look.ink) + h(0.5em), note.text),
  )
}

// The FAQ at a rule. Each question leads to its answer, unless that is secret and so stands here.
#let quiet-words = words-in(colour.ink)
#let question-line(asked) = small(par(
  leading: 0.2em,
  caps(asked.label, colour.bronze) + h(0.45em) + quiet-words(asked.text),
))
#let questions(list) = if list != () {
  for asked in list {
    block(above: size(0.35), sticky: asked.reply != (), question-line(asked))
    if asked.reply != () {
      block(above: size(0.3), text(size: reading-size(0.93), words(asked.reply)))
    }
  }
}

#let picture(data, words, cramped) = together(
  above: size(0.8),
  below: size(0.8),
  breakable: data.alt.len() > 600,
  cramped: cramped,
  {
    set align(center)
    diagram(data, calc.min(size(0.9), 12pt), ink: colour.ink, height: text-height * 0.6)
    v(size(0.45), weak: true)
    set text(size: reading-size(0.88), style: "italic", fill: colour.quiet)
    pad(x: 0.8em, par(leading: 0.2em, words(data.caption)))
  },
)

#let sidebar(box, cramped: false) = {
  let reading = box.reading
  set text(font: sans, size: reading-size(0.93))
  set par(leading: 0.2em, spacing: 0.5em)
  let (early, late) = ((), ())
  for note in box.notes {
    if note.kind in ("change", "dropped") { early.push(note) } else { late.push(note) }
  }
  let tables = reading.tables.map(table => table.rows.map(row => row.cells.map(cell => cell.text)))
  let is-breakable = (
    reading.pictures != () or is-long(reading.text, reading.remarks, box.notes, tables)
  )
  let inside-cramped = cramped and is-breakable
  together(
    above: size(0.65),
    below: size(0.65),
    fill: colour.blue-tint,
    inset: sided(left: 0.85em, right: 0.6em, y: 0.55em),
    stroke: sided(left: 2.4pt + colour.blue, rest: if plain-ink { 0.6pt }),
    breakable: is-breakable,
    cramped: cramped,
    {
      let kicker = (
        caps(box.label, colour.blue)
          + h(0.5em)
          + text(size: size(0.76), fill: colour.blue, box.reach)
      )
      let badges = if box.badges != () {
        spring + badges(box.badges, ink: colour.blue, ground: colour.blue-band)
      }
      block(sticky: true, below: size(0.25), width: 100%, kicker + badges)
      let names = box.names.map(name => (
        if name.lead != "" { text(weight: "regular", name.lead) + " " } + name.title
      ))
      block(sticky: true, below: size(0.28), text(
        weight: "bold",
        size: size(1),
        fill: colour.blue,
        names.join(" "),
      ))
      if box.retitled != () {
        block(sticky: true, below: size(0.25), strong(blue-words(box.retitled)))
      }
      blue-words(box.statement + reading.text)
      notes(early, blue-words, colour.blue, leads-on: reading.tables != ())
      for table in reading.tables {
        fitted(table, room - size(1.5), palette: palettes.sidebar, cramped: inside-cramped)
      }
      notes(reading.notes, blue-words, colour.red)
      for found in reading.pictures { picture(found, blue-words, inside-cramped) }
      for note in reading.remarks { remark(note, blue-words, in-box: true, cramped: inside-cramped) }
      notes(late, blue-words, colour.blue)
    },
  )
}

// A rule's table. One that goes across the page may leave its rule, so each points to the other.
#let rule-table(data, rule, position, cramped) = {
  let whose = linked(rule.anchor, phrases.of_rule.replace("{number}", rule.number))
  let anchor = rule.anchor + "-table-" + str(position)
  let parts = if wants-page(data) { page-parts(data, whose) }
  if parts == none { return (pointer: none, block: fitted(data, room, cramped: cramped)) }
  let pointer = to(anchor, title-words(data.heading))
  (
    pointer: small(caps(phrases.table, colour.red) + h(0.45em) + pointer),
    block: (floats: (anchored(block(parts.first()), anchor), ..parts.slice(1))),
  )
}

// A bar in the margin, beside what has changed since an earlier printing.
#let barred = block.with(
  above: size(0.9),
  width: 100%,
  stroke: sided(left: 1.4pt + colour.moss),
  outset: sided(left: 4pt),
)

#let set-in(depth) = block.with(
  above: size(0.5),
  width: 100%,
  inset: sided(left: size(0.8) * calc.min(depth, 4)),
)

#let rule(data, optional: false, cramped: false) = {
  let reading = data.reading
  let accent = if optional or reading == none { colour.blue } else { colour.red }
  let title = (
    text(font: sans, fill: accent, data.number) + " " + h(0.2em) + title-words(data.heading)
  )
  let head = if reading == none or (data.depth == 0 and data.heading != ()) {
    badged(
      text(
        fill: if reading == none { colour.blue } else { colour.ink },
        titled(3, data.anchor, title, size: size(1.04)),
      ),
      if reading == none { () } else { reading.badges },
      above: size(1.05),
      below: size(0.3),
    )
  }
  let boxes = data.sidebars.map(sidebar.with(cramped: cramped))
  if reading == none {
    let asked = if data.questions == () { () } else { (questions(data.questions),) }
    return (
      head + notes(data.notes, words, colour.red) + boxes.at(0, default: none),
      ..boxes.slice(calc.min(1, boxes.len())),
      ..if data.depth == 0 { asked } else { asked.map(set-in(data.depth)) },
    )
  }
  let tables = reading.tables.enumerate().map(((n, table)) => rule-table(table, data, n, cramped))
  let under = (
    note-lines(reading.notes + data.notes, words, colour.red)
      + tables.map(table => table.pointer).filter(pointer => pointer != none)
      + data.questions.filter(found => found.reply == ()).map(question-line)
  )
  // A pointer alone at the head of a column would seem to be about nothing.
  let leads-on = under != () and not is-long(reading.text)
  // A sub-rule's text, or an untitled rule's, goes on from its number.
  let opening = if head != none {
    let body = words(reading.text)
    head + if leads-on { block(sticky: true, width: 100%, body) } else { body }
  } else {
    let tags = if reading.badges != () { " " + badges(reading.badges) }
    let lead = anchored(text(weight: "bold", title), data.anchor) + tags
    let gap = if data.heading != () or tags != none { " " + h(0.2em) }
    block(above: size(0.8), sticky: leads-on, width: 100%, run-in(words, lead + gap, reading.text))
  }
  let answered = data.questions.filter(found => found.reply != ())
  let texts = (
    opening + stacked(under),
    ..for note in reading.remarks { (remark(note, words, cramped: cramped),) },
    ..if answered != () { (questions(answered),) },
  )
  let (first, ..rest) = if data.depth == 0 { texts } else { texts.map(set-in(data.depth)) }
  (
    if data.notes.any(note => note.kind == "revised") { barred(first) } else { first },
    ..tables.map(table => table.block),
    ..reading.pictures.map(found => picture(found, words, cramped)),
    ..rest,
    ..boxes,
  )
}

// What a section or chapter is only with, and the choices that brought it in.
#let conditions(list) = {
  for note in list.filter(note => note.kind == "optional") {
    block(
      sticky: true,
      width: 100%,
      above: size(0.6),
      fill: colour.blue-tint,
      inset: (x: 0.5em, y: 0.3em),
      small(fill: colour.blue, caps(note.label, colour.blue) + h(0.5em) + blue-words(note.text)),
    )
  }
  let marks = list.filter(note => note.kind in ("mark", "revised"))
  if marks != () { block(sticky: true, notes(marks, words, colour.blue)) }
}

#let section-head(data) = {
  let accent = if data.is_optional { colour.blue } else { colour.red }
  let rule = (
    paint: if data.is_optional { colour.blue } else { colour.gold },
    thickness: 0.9pt,
    dash: if data.is_optional and plain-ink { "dashed" },
  )
  let number = if data.number != "" { text(font: sans, data.number) + " " + h(0.15em) }
  let look = (font: display, size: size(1.27 * display-scale), fill: accent)
  if data.echoes_chapter { anchored(metadata(none), data.anchor) } else if data.heading != () {
    block(
      sticky: true,
      width: 100%,
      above: size(1.75),
      below: size(0.6),
      inset: (bottom: size(0.28)),
      stroke: (bottom: rule),
      titled(2, data.anchor, number + heading-words(data.heading), ..look),
    )
  }
  conditions(data.notes)
  if data.intro != () {
    // A numbered section's text is a rule like any other.
    let intro = if data.number == "" { emph(words(data.intro)) } else { words(data.intro) }
    let leads-on = data.rules != () or data.number == ""
    block(sticky: leads-on and not is-long(data.intro), above: size(0.55), intro)
  }
}

// The heading goes with the first of the blocks, so that no column ends with it.
#let headed(head, blocks) = (
  head + blocks.at(0, default: none),
  ..blocks.slice(calc.min(1, blocks.len())),
)

// Whether a table of these sections goes across the page, and so may leave the columns short.
#let is-cramped(sections) = sections.any(found => {
  for (reading, ..) in found.rules {
    if reading != none and reading.tables.any(wants-page) { return true }
  }
  false
})

#let section(data, cramped: false) = headed(
  section-head(data) + questions(data.questions),
  data.rules.map(rule.with(optional: data.is_optional, cramped: cramped)).flatten(),
)
