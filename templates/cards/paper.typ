// Finished faces on sheets of paper. Lengths in the data are millimetres from the top left corner.
#import "/typst/script.typ": reading-direction
#import "/typst/look.typ": fonts

#let strokes(lines, stroke) = place(curve(
  stroke: stroke,
  ..lines
    .map(((x, y, x2, y2)) => (curve.move((x * 1mm, y * 1mm)), curve.line((x2 * 1mm, y2 * 1mm))))
    .flatten(),
))

// To catch a printer that scales the page.
#let ruler(data) = place(dx: data.x * 1mm, dy: data.y * 1mm, block(
  width: data.width * 1mm,
  height: data.height * 1mm,
  {
    let start = (data.width - data.length) / 2
    let depth(n) = if calc.rem(n, 10) == 0 { 1.45 } else if calc.rem(n, 5) == 0 { 1.1 } else { 0.7 }
    let ticks = range(data.length + 1).map(n => (start + n, 0, start + n, depth(n)))
    strokes(((start, 0.06, start + data.length, 0.06), ..ticks), 0.13mm + black)
    set text(font: fonts.sans, size: 5.5pt, number-type: "lining")
    place(center + bottom, dy: -0.45mm, text(dir: reading-direction, data.words))
  },
))

#let paper(data) = {
  set document(title: data.title)
  set text(dir: ltr)
  show heading: none // they are only bookmarks
  let size = (width: data.cell.width * 1mm, height: data.cell.height * 1mm)
  for side in data.sides {
    page(width: data.page.width * 1mm, height: data.page.height * 1mm, margin: 0mm, {
      for title in side.at("bookmarks", default: ()) { heading(title) }
      let (right, down) = side.at("offset", default: (0, 0))
      for face in side.faces {
        let file = "/faces-" + str(face.file) + ".pdf"
        let picture = image(file, page: face.page, fit: "stretch", ..size)
        if side.at("turned", default: false) { picture = rotate(180deg, picture) }
        place(dx: (face.x + right) * 1mm, dy: (face.y + down) * 1mm, picture)
      }
      if "marks" in side {
        // White under black shows on a card of any colour.
        strokes(side.marks.crosses, 0.4mm + white)
        strokes(side.marks.ticks + side.marks.crosses, 0.13mm + black)
        ruler(data.ruler)
      }
    })
  }
}
