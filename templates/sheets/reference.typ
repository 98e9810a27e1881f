// Panels that run down one column and on into the next.
#import "base.typ": *
#import "parts.typ": pieces, sized

#let gutter = 5mm

// `opening` stands across the top of the first page. With `balanced`, a sheet that doesn't fill
// its page has columns of about the same length.
#let sheet(data, opening: none, balanced: false) = {
  let s = style(data)
  let width = (s.width + gutter) / data.columns - gutter
  let all(size) = data.boxes.map(panel => pieces(panel, sized(s, width, size))).flatten()
  let height(size, parts) = measure(wrapping(width, size, parts.join()), width: width).height

  // The size of the type, and the pieces that start a column.
  let plan() = {
    let top = if opening == none { 0pt } else { measure(opening, width: s.width).height + 3.5mm }
    let room = (data.pages * s.height - top) * data.columns
    let size = fitting-size(data, room, size => height(size, all(size)))
    let (parts, starts, done) = (all(size), (), 0pt)
    let total = if balanced and data.pages == 1 { height(size, parts) }
    for (n, part) in if total != none and total < 0.85 * room { parts.enumerate() } else { () } {
      let column = starts.len() + 1
      if done >= total * column / data.columns and column < data.columns { starts.push(n) }
      done += height(size, (part,)) + 0.5 * size
    }
    (size, starts)
  }

  show: framed-page.with(data)
  once("plan", plan, ((size, starts)) => {
    let parts = for (n, part) in all(size).enumerate() { if n in starts { colbreak(weak: true) }; part }
    if opening != none { block(below: 3.5mm, opening) }
    columns(data.columns, gutter: gutter, wrapping(width, size, parts))
  })
}
