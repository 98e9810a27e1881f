// From the document's text to content. Text is an array of strings and nodes, and a node is
// (kind, children, value); cerb/document/text.py lists the kinds.
// Typst remembers each call of a function that a template defines, at over a kilobyte a call. So
// what runs for every node, cell or rule uses loops and Typst's own functions where it can.
#import "/typst/script.typ": sided
#import "look.typ": fonts
#import "icons.typ": inline-icon
#import "pictures.typ": in-text, is-symbol

#let block-kinds = (
  "paragraph", "footnote", "heading", "quote", "verbatim", "divider", "bullets", "steps", "table",
)

// The words alone.
#let plain(nodes) = "" + for n in nodes { if type(n) == str { n } else { plain(n.at(1)) } }

// A long word has places to break. As letters, they would garble text that is copied from the PDF.
#let spelt(words) = words.split("\u{200b}").map(text).join(h(0.001pt))

// Past this depth, lists and quotations are hardly set in, or a column would have no room left.
// Their lines then follow one another, as Typst takes only so many blocks within blocks.
#let nesting-kinds = ("bullets", "steps", "quote")
#let full-indents = 4
#let shallow(walk, kind, inside, value, level: 1) = {
  let items = if kind == "quote" { (inside,) } else { inside.map(item => item.at(1)) }
  let set-in = block.with(inset: sided(left: level * 0.25em), spacing: 0.45em)
  for (position, parts) in items.enumerate() {
    let run = if kind == "steps" {
      (inside.at(position).at(2) + " ",)
    } else if kind == "bullets" and value == "" { ("• ",) } else { () }
    for part in parts {
      let inner = if type(part) == str { "" } else { part.at(0) }
      if inner not in block-kinds { run.push(part); continue }
      if inner == "paragraph" { run += part.at(1) }
      if run != () { set-in(walk(run)); run = () }
      if inner in nesting-kinds { shallow(walk, ..part, level: level + 1) }
      else if inner != "paragraph" { set-in(walk((part,))) }
    }
    if run != () { set-in(walk(run)) }
  }
}

#let indented(lists) = {
  set list(indent: 0.1em, body-indent: 0.4em)
  set enum(indent: 0.1em, body-indent: 0.4em)
  lists
}

// A function that sets text. Each of `overrides` replaces the way that one kind of node is set;
// it gets (walk, children, value), where `walk` is the function itself. Each of `links` gets the
// anchor and the words of a `ref` or a `term`, and `lists` gets each list, to style it.
// No picture is taller than `tallest`.
#let typesetter(
  ink: black, quiet: gray.darken(40%), tallest: 30em, links: (:), lists: indented, ..overrides,
) = {
  let die(walk, name, icon) = box(
    stroke: 0.5pt + ink, fill: white, radius: 0.2em, inset: (x: 0.14em), outset: (y: 0.08em),
    if icon == "" { strong(walk(name)) } else { inline-icon(icon, ink, size: 0.88em, alt: plain(name)) },
  )
  let wrappers = (
    paragraph: par,
    ref: text,
    term: text,
    emphasis: emph,
    strong: strong,
    code: text.with(font: fonts.sans, ligatures: false),
    struck: strike,
    raised: super,
    was: text.with(fill: quiet),
    new: strong,
    quiet: text.with(fill: quiet, style: "italic"),
  )
  let kinds = (
    "break": (..) => linebreak(),
    link: (walk, inside, address) => link(address, walk(inside)),
    face: (walk, inside, icon) => {
      if icon != "" { inline-icon(icon, ink) + sym.space.nobreak }
      walk(inside)
    },
    roll: (walk, dice, _) => dice.filter(d => type(d) != str).map(d => walk((d,))).join(h(0.18em, weak: true)),
    die: die,
    icon: (_, alt, name) => context inline-icon(
      name, if type(text.fill) == color { text.fill } else { ink }, alt: plain(alt),
    ),
    image: (_, alt, name) => in-text(name, plain(alt).replace("\u{200b}", ""), tallest),
    footnote: (walk, inside, _) => text(size: 0.85em, par(walk(inside))),
    heading: (walk, inside, _) => block(sticky: true, strong(walk(inside))),
    quote: (walk, inside, _) => pad(..sided(left: 1em), emph(walk(inside))),
    verbatim: (walk, inside, _) => text(font: fonts.sans, par(walk(inside))),
    divider: (..) => line(length: 100%, stroke: 0.5pt + quiet),
    bullets: (walk, items, unmarked) => lists(list(
      ..if unmarked != "" { (marker: none, body-indent: 0pt) },
      ..for item in items { (walk(item.at(1)),) },
    )),
    steps: (walk, items, _) => lists(enum(
      numbering: n => items.at(n - 1).at(2), ..for item in items { (walk(item.at(1)),) },
    )),
    table: (walk, _, data) => table(
      columns: data.columns.len(), stroke: 0.3pt + quiet, inset: 0.3em,
      table.header(..data.columns.map(column => strong(walk(column.heading)))),
      ..data.rows.map(row => row.cells.map(cell => walk(cell.text))).flatten(),
    ),
  ) + overrides.named()
  let walk(nodes, depth: 0) = {
    []
    for (position, node) in nodes.enumerate() {
      if type(node) == str { if "\u{200b}" in node { spelt(node) } else { node }; continue }
      let (kind, inside, value) = node
      if kind not in kinds {
        let is-plain = inside.map(type) == (str,) and "\u{200b}" not in inside.first()
        let words = if is-plain { [#inside.first()] } else { walk(inside) }
        if kind in links { links.at(kind)(value, words) } else { wrappers.at(kind)(words) }
        continue
      }
      // Or the line before the picture would be stretched, in justified text.
      if kind == "image" and position > 0 and not is-symbol(value) { linebreak() }
      if kind not in nesting-kinds { kinds.at(kind)(walk, inside, value); continue }
      let deeper = walk.with(depth: depth + 1)
      if depth < full-indents { kinds.at(kind)(deeper, inside, value) } else { shallow(deeper, ..node) }
    }
  }
  walk
}

// Text that runs on from `lead`, such as a label, in the same paragraph. If that is all of it, and
// it has a block to itself and no tags, it can go `bare`: Typst sets a measured `par` a second time.
#let run-in(walk, lead, nodes, bare: false) = {
  let first = for (position, node) in nodes.enumerate() {
    if type(node) != str and node.first() in block-kinds { position; break }
  }
  if first == none { return if bare { lead + walk(nodes) } else { par(lead + walk(nodes)) } }
  if first == 0 and nodes.first().at(0) == "paragraph" {
    par(lead + walk(nodes.first().at(1))) + walk(nodes.slice(1))
  } else {
    par(lead + walk(nodes.slice(0, first))) + walk(nodes.slice(first))
  }
}

// A diagram, as wide as it likes to be at this size of type, or else as wide as there is room for.
#let diagram(picture, size, ink: black, height: 1000mm) = layout(room => image(
  bytes(picture.svg.replace("currentColor", rgb(ink).to-hex())), format: "svg", alt: picture.alt,
  width: calc.min(picture.ems * size, room.width, height * picture.ratio),
))
