// The rulebook: its pages, and the order of its parts. docs/printing-the-book.md tells of the rest.
#import "style.typ": *
#import "columns.typ": across, flow, level-counts, side-by-side
#import "covers.typ"
#import "furniture.typ": *
#import "inline.typ": let-links-in
#import "lists.typ": contents, listing, remake
#import "openers.typ": chapter-opener, plain-opener
#import "ornaments.typ": flourish
#import "plain.typ": masthead
#import "rules.typ": is-cramped, is-long, notes, questions, section, words

// A division on pages of its own, with what `blocks()` gives in columns under its opener.
#let in-columns(
  division,
  cover,
  blocks,
  opener: plain-opener,
  count: settings.columns,
  rules: (),
  tab: none,
) = {
  let key = division.anchor
  let title = (division.warning, division.title)
    .filter(words => words != "")
    .join(" · ", default: "")
  set page(
    columns: count,
    header: running-head(cover.title, ((key, title),), rules),
    background: backdrop(tab),
  )
  pagebreak(weak: true)
  // A long intro, or one with a list or a table, is no longer a motto, and goes into the columns.
  let has-structure = division.intro.any(part => (
    type(part) == array and part.first() in ("bullets", "steps", "table", "heading")
  ))
  let with-intro = not (is-long(division.intro) or has-structure)
  across(key, top, opener(division, with-intro: with-intro))
  let all = if with-intro { blocks } else { () => (words(division.intro), ..blocks()) }
  let emblem = if division.icon != "" { division.icon } else { cover.icon }
  flow(key, count, all, ending.with(emblem), spaced: division.kind != "index")
}

#let chapter(division, cover, position, count) = in-columns(
  division,
  cover,
  () => (
    (if division.questions != () { (questions(division.questions),) } else { () })
      + division.sections.map(section.with(cramped: is-cramped(division.sections))).flatten()
  ),
  opener: chapter-opener,
  rules: () + for found in division.sections {
    for part in if found.number != "" and found.heading != () { (found,) } + found.rules {
      ((part.anchor, part.number),)
    }
  },
  tab: thumb-tab.with(
    (icon: division.icon, number: division.number, warning: division.warning),
    position,
    count,
  ),
)

#let blocks-of(division) = {
  let blocks = division.sections.map(found => listing(division.kind, found)).flatten()
  for (before, node) in (none, ..division.body).zip(division.body) {
    let body = {
      set par(spacing: 0.8em)
      text(size: size(1.05), words((node,)))
    }
    if type(before) == array and before.first() == "heading" { blocks.last() += body } else {
      blocks.push(body)
    }
  }
  blocks
}

// A part of the front or back matter: how many columns it runs in, and what follows it.
// `level` gives its blocks, and their `level-counts`.
#let part(division, qr) = {
  let counts = (index: settings.columns + if settings.booklet { 0 } else { 1 }, differences: 1)
  let count = counts.at(division.kind, default: settings.columns)
  (
    division: division,
    level: () => {
      let blocks = blocks-of(division)
      (blocks, if count > 1 { level-counts(blocks, count, size(0.7)) })
    },
    count: count,
    after: if division.remake != none { remake(division.remake, qr) },
  )
}

// Short parts follow each other down the page, each in level columns.
#let short-parts(parts, cover) = {
  let key = parts.first().division.anchor
  let titles = parts.map(part => (part.division.anchor, part.division.title))
  set page(columns: 1, header: running-head(cover.title, titles, ()))
  pagebreak(weak: true)
  let blocks() = parts.map(((division, level, count, after)) => {
    let (blocks, counts) = level()
    if counts != none {
      block(breakable: false, sticky: after != none, above: 11mm * shrink, {
        plain-opener(division) + side-by-side(blocks, count, counts)
      })
    } else {
      plain-opener(division) + if count > 1 { columns(count, blocks.join()) } else { blocks.join() }
    }
    after
  })
  flow(key, 1, blocks, ending.with(cover.icon))
}

#let table-of-contents(data) = {
  let listed = (data.front + data.chapters + data.back).map(division => (
    anchor: division.anchor,
    number: division.number,
    heading: division.heading,
    sections: if division.kind == "chapter" and division.warning == "" {
      division.sections.filter(found => not found.echoes_chapter).map(found => (
        anchor: found.anchor,
        number: found.number,
        heading: found.heading,
        is_listed_as_optional: found.is_listed_as_optional,
      ))
    } else { () },
  ))
  let lines = listed.map(division => 1 + division.sections.len()).sum(default: 0)
  // A few lines on the book's choices should fit below, and not take a page for themselves.
  let is-followed = data.front.slice(0, calc.min(data.front.len(), 1)).any(next => (
    next.kind == "choices" and next.sections.all(found => found.entries == ())
  ))
  let is-crowded = lines > if is-followed and settings.columns > 1 { 48 } else { 66 }
  let count = settings.columns + if is-crowded and not settings.booklet { 1 } else { 0 }
  let blocks(..how) = contents(listed, ..how) + data.contents.notes.map(note => {
    block(above: size(1), small(fill: colour.quiet, words(note.text)))
  })
  // Closer lines, if that keeps it to one page.
  let level() = {
    for tight in if count > 1 and lines < 70 * count { (0, 0.5, 1) } else { () } {
      let counts = level-counts(blocks(tight: tight, linked: false), count, size(0.7 - 0.1 * tight))
      if counts != none { return (blocks(tight: tight), counts) }
    }
    (blocks(), none)
  }
  (division: data.contents, level: level, count: count, after: none)
}

#let matter(divisions, cover, qr, short: ()) = {
  for division in divisions {
    let found = part(division, qr)
    let entries = division.sections.map(section => (
      section.entries.len() + section.tables.map(table => table.rows.len()).sum(default: 0)
    ))
    if (
      entries.sum(default: 0) * (if division.kind == "index" { 1 } else { 4 })
        < 50 * shrink * shrink
    ) {
      short.push(found)
      continue
    }
    if short != () { short-parts(short, cover) }
    short = ()
    let after = if found.after != none { (across(division.anchor, bottom, found.after),) }
    in-columns(division, cover, () => blocks-of(division) + after, count: found.count)
  }
  if short != () { short-parts(short, cover) }
}

// The back cover is a left-hand page. Where that takes a spare page, it is one for notes.
#let spare-page = {
  set page(header: none, footer: none, background: {
    set align(center)
    place(top + center, dy: sheet.top, if is-plain-look {
      block(width: text-width, align(start, masthead(phrases.notes, 26pt)))
    } else {
      block(text(
        font: display,
        weight: "bold",
        size: 24pt * shrink,
        tracking: 0.04em,
        fill: colour.red,
        phrases.notes,
      ))
      flourish(90mm * shrink)
    })
    ruled-lines
  })
  pagebreak(weak: true, to: "even")
}

// Typst looks through all the styles that are set here for every run of text. So those of headings
// and lists are set where they are made, in inline.typ.
#let book(data) = {
  { set document(title: data.title, date: none); [] }
  set page(
    width: sheet.width,
    height: sheet.height,
    fill: colour.paper,
    header-ascent: 6mm * shrink,
    footer-descent: 7mm * shrink,
    margin: (top: sheet.top, bottom: sheet.bottom, inside: sheet.inner, outside: sheet.outer),
  )
  set columns(gutter: sheet.gap)
  set text(
    font: serif,
    size: body-size,
    fill: colour.ink,
    number-type: "lining",
    top-edge: 0.78em,
    bottom-edge: -0.22em,
  )
  set text(hyphenate: true) if settings.hyphenate
  set par(leading: 0.27em, spacing: 0.62em)
  set par(leading: 0.55em, spacing: 0.9em) if is-ideographic // its letters fill their squares

  let-links-in
  covers.front(data.cover, data.chapters.map(found => found.icon).filter(name => name != ""))
  {
    set page(footer: folio)
    matter(data.front, data.cover, data.qr, short: (table-of-contents(data),))
    for (position, division) in data.chapters.enumerate() {
      chapter(division, data.cover, position, data.chapters.len())
    }
    matter(data.back, data.cover, data.qr)
  }
  spare-page
  covers.back(data.cover)
}
