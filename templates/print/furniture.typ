// What surrounds the text: running heads, page numbers, thumb tabs and tailpieces.
#import "style.typ": *
#import "ornaments.typ": drawing, layered, scrolls, tailpiece
#import "plain.typ" as plain-look
#import "/typst/icons.typ": icon

#let clipped(words, most) = {
  let letters = words.clusters()
  if letters.len() > most { letters.slice(0, most - 1).join().trim() + "…" } else { words }
}

// Typst's first pass takes every page for the first, and nothing in its margins would be kept.
#let in-margin(make) = context if here().page() > 1 { make(here().page()) }

// How many of the parts start before this page. It asks few, as Typst remembers every answer.
#let started-before(parts, page) = {
  let (low, high) = (0, parts.len())
  while low < high {
    let middle = calc.quo(low + high, 2)
    let found = query(label(parts.at(middle).first()))
    if found == () or found.first().location().page() < page { low = middle + 1 } else { high = middle }
  }
  low
}

// `titles` are the anchors and titles of the divisions on these pages; `rules`, anchors and numbers.
#let running-head(book-title, titles, rules) = in-margin(number => {
  // Of several that start on one page, the head names the first.
  let named = if titles.len() == 1 { 0 } else {
    calc.max(calc.min(started-before(titles, number), started-before(titles, number + 1) - 1), 0)
  }
  let title = clipped(titles.at(named).last(), 40)
  let found = rules.slice(started-before(rules, number), started-before(rules, number + 1))
  let range = text(
    size: 1.12em,
    tracking: 0pt,
    fill: colour.red,
    if found != () { (found.first().last(), found.last().last()).dedup().join("–") },
  )
  set text(
    font: display,
    weight: "bold",
    size: calc.max(8pt * shrink, 7pt),
    tracking: 0.1em,
    fill: colour.quiet,
  )
  set text(size: calc.max(9pt * shrink, 7.5pt), tracking: 0.02em) if is-plain-look
  let both = if title == clipped(book-title, 40) { title } else {
    clipped(book-title, if shrink < 1 { 16 } else { 30 }) + " · " + title
  }
  block(width: 100%, inset: (bottom: 1.5mm), stroke: (bottom: 0.25mm + if is-plain-look { colour.hairline } else { colour.gold }), {
    if calc.odd(number) { title + spring + range } else { range + spring + both }
  })
})

#let scrolled-folio(number) = align(center, layered(
  drawing(100, 7, 0.62mm * shrink, scrolls(colour.gold, if shrink < 1 { 10 } else { 8 })),
  text(
    font: display,
    weight: "bold",
    size: calc.max(9pt * shrink, 8pt),
    fill: colour.red,
    str(number),
  ),
))

#let folio = if is-plain-look { plain-look.folio } else { in-margin(scrolled-folio) }

// `position` counts the chapters from 0; the tabs step down the page's edge.
#let thumb-tab(chapter, position, count, is-right) = {
  let unit = 1mm * calc.min(sheet.outer / 18mm, 1)
  let step = calc.min((text-height - 13 * unit) / calc.max(count - 1, 1), 16 * unit)
  let outline = ((-1, 0), (10.5, 0), (13.5, 6.5), (10.5, 13), (-1, 13))
  let shape = polygon(
    fill: pick(if chapter.warning == "" { "#7a1f1a" } else { "#231c17" }, white),
    stroke: 0.3mm + colour.gold,
    ..outline.map(((x, y)) => (if is-right { 13.5 - x } else { x } * unit, y * unit)),
  )
  let inward = if is-plain-look { -1 } else { 0.4 } * unit
  if is-plain-look {
    let radius = if is-right { (left: 2 * unit) } else { (right: 2 * unit) }
    let fill = if plain-ink { white } else if chapter.warning == "" { colour.red } else { colour.ink }
    let size = (width: 11.5 * unit, height: 13 * unit, radius: radius)
    shape = move(dx: if is-right { 2 * unit } else { 0pt }, rect(..size, fill: fill, stroke: if plain-ink { 0.3mm }))
  }
  let emblem = if chapter.icon != "" { icon(chapter.icon, colour.cream, 6.6 * unit) } else {
    text(font: display, weight: "bold", size: 4.4 * unit, fill: colour.cream, chapter.number)
  }
  place(top + if is-right { right } else { left }, dy: sheet.top + step * position, box(
    width: 13.5 * unit,
    height: 13 * unit,
    {
      place(top + left, shape)
      place(center + horizon, dx: inward * if is-right { -1 } else { 1 }, emblem)
    },
  ))
}

// What lies behind a division's text. `tab` takes whether it is a right-hand page.
#let backdrop(tab) = if tab != none { in-margin(number => tab(is-right-hand(number))) }

// What stands in the blank at the end of a division.
#let ending(emblem, height) = if not is-plain-look {
  align(center + horizon, pdf.artifact(tailpiece(emblem, height)))
}

#let ruled-lines = for y in range(55, int((sheet.height - sheet.bottom) / shrink / 1mm), step: 9) {
  place(top + center, dy: y * 1mm * shrink, line(
    length: text-width,
    stroke: 0.2mm + colour.hairline,
  ))
}
