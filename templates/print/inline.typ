// Running text: references with their pages, and the badges of editions.
#import "style.typ": *
#import "/typst/text.typ": plain, run-in, typesetter

#let page-mark(number) = text(
  font: sans,
  size: size(0.74),
  weight: "regular",
  style: "normal",
  fill: colour.quiet,
  number-width: "tabular",
  "\u{a0}" + phrases.page.replace("{number}", number),
)

// Typst's first pass knows no anchors. In its second, closer lines save pages and so move them. So
// links wait for the third, unless many numbers may yet outgrow their room and need a pass to settle.
#let links-wait = settings.level and settings.columns > 1 and not (settings.long or settings.booklet)
#let let-links-in = if links-wait {
  [#metadata(none)<first-pass>]
  context if query(<first-pass>) != () [#metadata(none)<links>]
}
#let are-links-in() = not links-wait or query(<links>) != ()

// A link to an anchor: its words, and then what `page` makes of the number of the anchor's page.
// Until that is known, noughts keep the number's room.
#let noughts = if settings.long { "000" } else { "00" }
#let to(anchor, words, page: page-mark, ..look) = {
  let (words, target) = (text(..look, words), label(anchor))
  context {
    let found = if are-links-in() { query(target) } else { () }
    if found == () { return words + page(noughts) }
    link(found.first().location(), words + page(str(found.first().location().page())))
  }
}

// The same with no page number, so that its paragraph isn't set again when the anchor moves.
#let linked(anchor, body) = context {
  let found = if are-links-in() { query(label(anchor)) } else { () }
  if found == () { body } else { link(found.first().location(), body) }
}

// What sets text, with its references in this colour.
#let words-in(accent, ..overrides) = typesetter(
  ink: colour.ink,
  quiet: colour.quiet,
  links: (ref: to.with(fill: accent), term: linked),
  lists: body => {
    let marker = (text(fill: accent)[•], text(fill: accent)[–])
    set list(marker: marker, indent: 0.3em, body-indent: 0.45em, spacing: 0.3em)
    set enum(indent: 0.1em, body-indent: 0.4em, spacing: 0.3em)
    body
  },
  // A short id is for typing, so no line breaks at its hyphens.
  code: (walk, inside, _) => {
    let body = text(font: sans, ligatures: false, walk(inside))
    if plain(inside).len() <= 30 and " " not in plain(inside) { box(body) } else { body }
  },
  link: (walk, inside, address) => link(address, text(fill: accent, walk(inside))),
  heading: (walk, inside, _) => block(
    sticky: true,
    above: 1.2em,
    below: 0.5em,
    text(font: display, weight: "bold", size: size(1.15), fill: accent, walk(inside)),
  ),
  ..overrides,
)

// For headings, which are links' targets and bookmarks, and so hold no links themselves.
#let title-words = typesetter(ink: colour.ink, quiet: colour.quiet, tallest: 1.2em)

// A tagged PDF refuses a heading that has no words, as one of icons alone hasn't.
#let has-words(nodes) = nodes.any(node => if type(node) == str { node.trim() != "" } else {
  node.at(0) not in ("icon", "roll") and has-words(node.at(1))
})
#let heading-words(nodes) = {
  title-words(nodes)
  if not has-words(nodes) { box(width: 0pt, height: 0pt, hide(plain(nodes) + "…")) }
}

// A heading that links can lead to. It looks like the text around it, but for `look`.
#let titled(level, anchor, body, ..look) = {
  show heading: set text(..if level == 1 { (size: 1em / 1.4) }, hyphenate: false, ..look)
  show heading: set par(leading: 0.15em)
  if anchor == "" { heading(level: level, body) } else [#heading(level: level, body)#label(anchor)]
}

#let badges(list, ink: colour.bronze, ground: colour.badge) = {
  set text(
    font: sans,
    weight: "bold",
    style: "normal",
    size: size(0.64),
    tracking: 0.03em,
    fill: ink,
  )
  let stroke = if plain-ink { 0.4pt + luma(85) }
  list
    .map(badge => box(
      fill: ground,
      stroke: stroke,
      radius: 1pt,
      inset: (x: 0.38em),
      outset: (top: 0.08em, bottom: 0.04em),
      badge.label,
    ))
    .join(h(0.25em))
}

// A heading with its badges at the right, or under it if they are many. Needs context.
// A grid would do this too, but it lays each of its cells out twice.
#let badged(body, list, ..spacing) = {
  let line = block.with(sticky: true, width: 100%, ..spacing)
  if list == () { return line(body) }
  let tags = badges(list)
  let width = measure(tags).width + size(0.5)
  if width > 0.6 * column-width(settings.columns) {
    return line(body + block(above: size(0.3), width: 100%, align(end, tags)))
  }
  line(inset: sided(right: width), body + place(top + end, dx: onward(width), dy: size(0.24), tags))
}
