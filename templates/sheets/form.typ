// Framed panels side by side, each `span` columns wide, for a sheet that is written on.
#import "base.typ": *
#import "parts.typ": pieces, sized

#let gutter = 3mm
#let padding = (x: 3.6mm, y: 3mm)

#let rows-of(data) = {
  let rows = ()
  for panel in data.boxes {
    let taken = if rows == () { data.columns } else { rows.last().map(other => other.span).sum() }
    if taken + panel.span > data.columns { rows.push((panel,)) } else { rows.last().push(panel) }
  }
  rows
}

// The panels of a row are equally tall, unless they run on to another page.
#let row(panels, data, s, size) = context {
  let widths = panels.map(panel => (s.width + gutter) * panel.span / data.columns - gutter)
  let insides = panels.zip(widths).map(((panel, width)) => {
    let inner = width - 2 * padding.x
    block(width: inner, wrapping(inner, size, pieces(panel, sized(s, inner, size)).join()))
  })
  let height = calc.max(..insides.map(inside => measure(inside).height)) + 2 * padding.y
  let is-tall = height > s.height / 2
  let outline = block.with(width: 100%, stroke: 0.3mm + s.rule)
  let (outer, inner) = if is-tall { (auto, auto) } else { (height, 100%) }
  let frame(inside) = outline(radius: 2mm, inset: 0.6mm, height: outer, {
    let inset = (x: padding.x - 0.6mm, y: padding.y - 0.6mm)
    outline(radius: 1.5mm, inset: inset, height: inner, inside)
  })
  let frames = grid(columns: widths, gutter: gutter, ..insides.map(frame))
  block(breakable: is-tall, spacing: gutter, frames)
}

#let sheet(data) = {
  let s = style(data)
  let body(size) = for panels in rows-of(data) { row(panels, data, s, size) }
  show: framed-page.with(data)
  let height(size) = measure(body(size), width: s.width).height
  once("size", () => fitting-size(data, data.pages * s.height, height, power: 1), body)
}
