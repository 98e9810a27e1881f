// Tables. No word is ever broken to make one fit: it is set smaller, then across the page, and at
// last in several parts that each repeat its first column.
#import "style.typ": *
#import "columns.typ": together
#import "inline.typ": title-words, words-in

#let palettes = (
  rule: (
    head: colour.red,
    on-head: colour.cream,
    stripe: colour.parchment,
    foot: colour.gold,
    accent: colour.red,
  ),
  sidebar: (
    head: colour.blue-band,
    on-head: colour.blue,
    stripe: colour.blue-wash,
    foot: colour.blue-line,
    accent: colour.blue,
  ),
)
#let roomy = (size: reading-size(0.88), inset: 0.42)
#let snug = (size: if settings.booklet { 8pt } else { size(0.78) }, inset: 0.24)

// About how many letters some text would fill; never fewer, as its marks and pictures count too.
#let length(..parts) = {
  let encoded = json.encode(parts.pos(), pretty: false)
  encoded.len() + 1200 * encoded.matches("[\"image\",").len()
}

// Each column's least width, and the width at which none of its cells wraps. Needs context.
#let extents(data, fit) = (
  data
    .columns
    .enumerate()
    .map(((position, column)) => {
      let width(lines, weight) = (
        measure(text(font: sans, size: fit.size, weight: weight, lines)).width
          + (2 * fit.inset + 0.1) * fit.size
      )
      let least = width(column.longest_words, "bold")
      let most = width(column.longest_cells, if position == 0 { "bold" } else { "regular" })
      (least: least, most: calc.max(least, most))
    })
)

#let total(list, which) = list.map(extent => extent.at(which)).sum(default: 0pt)

// Short columns get all they want first, so that only sentences wrap.
#let widths(list, room) = {
  let (least, most) = (total(list, "least"), total(list, "most"))
  if most <= room or least >= room {
    return list.map(e => e.at(if most <= room { "most" } else { "least" }) / 1pt * 1fr)
  }
  let short = list.map(e => if e.most < room / 4.2 { e + (least: e.most) } else { e })
  if total(short, "least") < room * 0.72 { (list, least) = (short, total(short, "least")) }
  list.map(e => (e.least + (e.most - e.least) * ((room - least) / (most - least))) / 1pt * 1fr)
}

// With `below`, that column's cell takes a line of its own under the rest of its row.
#let grid-of(data, places, shares, fit, palette, below: none) = {
  let words = words-in(palette.accent, tallest: 6em)
  set text(font: sans, size: fit.size, style: "normal")
  set par(leading: 0.15em)
  let is-breakable = data.columns.any(column => column.most_letters > 400)
  set table.cell(breakable: is-breakable)
  // Only a cell that spans both of a row's lines keeps them in one column, so they get a blank one.
  let is-tied = below != none and not is-breakable
  let shown = places + if below != none { (below,) }
  let headings = for place in shown {
    let heading = title-words(data.columns.at(place).heading)
    (text(weight: "bold", size: 0.95em, fill: palette.on-head, heading),)
  }
  let line-of(cells, ..look) = {
    cells.slice(0, places.len()).map(table.cell.with(..look))
    if is-tied { (table.cell(rowspan: 2, inset: 0pt)[],) }
    if below != none {
      let inset = sided(top: 0pt, left: (fit.inset + 0.8) * 1em)
      (table.cell(..look, colspan: places.len(), inset: inset, cells.last()),)
    }
  }
  let lines = if below == none { 1 } else { 2 }
  let is-centred = places.map(place => place > 0 and data.columns.at(place).numeric)
  table(
    columns: shares + if is-tied { (0pt,) },
    inset: (x: fit.inset * 1em, y: 0.3em),
    align: is-centred.map(centred => top + if centred { center } else { start }),
    stroke: if plain-ink {
      (_, y) => if y > 0 and calc.rem(y, lines) == 0 {
        (top: if y == lines { 1pt + black } else { 0.3pt + luma(153) })
      }
    },
    table.header(..line-of(headings, align: bottom, fill: if not plain-ink { palette.head })),
    ..for (position, row) in data.rows.enumerate() {
      let cells = for place in shown {
        let (text: nodes, marked) = row.cells.at(place)
        let body = if place == 0 { text(weight: "bold", words(nodes)) } else { words(nodes) }
        (if marked { text(fill: colour.blue, style: "italic", body) } else { body },)
      }
      line-of(cells, fill: if calc.odd(position) and not plain-ink { palette.stripe })
    },
    table.hline(stroke: 0.8pt + palette.foot),
  )
}

// The columns, in runs that each fit beside the first.
#let runs(list, room) = {
  let count = calc.ceil(
    (total(list, "least") - list.first().least) / calc.max(room - list.first().most, room / 2),
  )
  let even = calc.ceil((list.len() - 1) / count)
  let found = ((0,),)
  for place in range(1, list.len()) {
    let run = found.last()
    let is-full = run.len() > even or total((..run, place).map(n => list.at(n)), "least") > room
    if run.len() > 1 and is-full { found.push((0, place)) } else { found.last().push(place) }
  }
  found
}

// The table in this much room, under its title. Needs context.
#let fitted(data, room, palette: palettes.rule, number: none, shares: auto, cramped: true) = {
  if data.heading != () {
    let title = text(
      font: display,
      weight: "bold",
      size: size(0.92),
      fill: palette.accent,
      title-words(data.heading),
    )
    let cited = if number != none { spring + small(fill: colour.quiet, number) }
    block(sticky: true, above: size(0.9), below: size(0.3), width: 100%, title + cited)
  }
  let list = extents(data, roomy)
  // Sentences that would get only a sliver of the width go under their rows.
  let is-sliver = (
    list.len() > 2
      and list.last().most > room * 0.7
      and room - total(list.slice(0, -1), "most") < size(10.5)
  )
  let below = if is-sliver and shares == auto { list.len() - 1 }
  let kept(list) = if below == none { list } else { list.slice(0, -1) }
  let is-tight = (
    total(kept(list), if data.columns.slice(1).all(column => column.numeric) { "most" } else {
      "least"
    })
      > room
  )
  let fit = if is-tight { snug } else { roomy }
  let list = kept(if is-tight { extents(data, snug) } else { list })
  let parts = if total(list, "least") > room and list.len() > 2 { runs(list, room) } else {
    (range(list.len()),)
  }
  let height = (
    (data.rows.len() + 2)
      * (calc.ceil(total(list, "most") / room) + if below == none { 0 } else { 4 })
      * fit.size
      * 1.6
  )
  let is-short = (
    height < text-height / 4 and data.columns.all(column => column.most_letters < 120)
  )
  for (position, places) in parts.enumerate() {
    let shares = if shares != auto and parts.len() == 1 { shares } else {
      widths(places.map(n => list.at(n)), room)
    }
    let table = grid-of(data, places, shares, fit, palette, below: if position == parts.len() - 1 {
      below
    })
    together(above: size(0.7), below: size(0.8), breakable: not is-short, cramped: cramped, table)
  }
}

// Whether a table had better go across the page than into a column. Needs context.
#let wants-page(data) = settings.columns > 1 and (data.wide or (
  data.columns.len() > 3 and total(extents(data, snug), "least") > column-width(settings.columns)
))

// Whether a table across the page is less tall than this even at the worst, which saves measuring it.
#let is-surely-under(data, height) = {
  let list = extents(data, roomy)
  if total(list, "least") > text-width { return false }
  let shares = widths(list, text-width)
  let letters = shares.map(share => share / shares.sum() * text-width / (0.6 * roomy.size))
  let lines(row) = calc.max(..row.cells.zip(letters).map(((cell, fitting)) => (
    calc.ceil(length(cell.text) / fitting)
  )))
  (data.rows.map(row => lines(row) * 1.15 + 0.6).sum(default: 0) + 8) * roomy.size < height
}

// A table in parts of at most most of a page each; none, if one row is taller than that.
#let page-parts(data, number) = {
  let whole = fitted(data, text-width, number: number, cramped: false)
  let most = text-height * 0.8
  if is-surely-under(data, most) or measure(whole, width: text-width).height < most {
    return (whole,)
  }
  if data.rows.len() < 2 { return none }
  let halves = data
    .rows
    .chunks(calc.ceil(data.rows.len() / 2))
    .map(rows => page-parts(data + (rows: rows), number))
  if none not in halves { halves.flatten() }
}
