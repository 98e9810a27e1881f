// Drawings. They are written as SVG, in millimetres, and centred on the origin.
#import "style.typ": *
#import "/typst/icons.typ": icon

// An SVG element. Colours and numbers are written as SVG wants them.
#let tag(name, ..parts) = {
  let attributes = for (key, value) in parts.named() {
    if type(value) == color { value = value.to-hex() }
    " " + key + "=\"" + if type(value) == str { value } else { repr(value) } + "\""
  }
  "<" + name + attributes + ">" + parts.pos().flatten().join() + "</" + name + ">"
}

// Path data or a transform, from words and numbers.
#let data(..parts) = for part in parts.pos().flatten() {
  (if type(part) == str { part } else { repr(calc.round(part, digits: 3)) },)
}.join(" ")

// A drawing `width` by `height` units, at `unit` to each.
#let drawing(width, height, unit, ..shapes) = pdf.artifact(image(
  bytes(tag(
    "svg",
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: data(-width / 2, -height / 2, width, height),
    shapes.pos(),
  )),
  format: "svg",
  width: width * unit,
  height: height * unit,
))

#let diamond(x, y, radius, fill) = tag("path", fill: fill, d: data(
  "M",
  x - radius,
  y,
  "l",
  radius,
  -radius,
  radius,
  radius,
  -radius,
  radius,
  "z",
))

#let scrolls(fill, start) = (1, -1).map(side => tag(
  "g",
  transform: data("scale(", side, "1) translate(", start, "0)"),
  tag(
    "path",
    fill: "none",
    stroke: fill,
    stroke-width: 0.3,
    stroke-linecap: "round",
    d: "M0 0C4 0 5.5-2.9 9-2.9C11.4-2.9 11.7-.7 10.1-.7C9-.7 9-1.9 9.8-1.9M0 0C4 0 5.5 2.9 9 2.9C11.4 2.9 11.7 .7 10.1 .7C9 .7 9 1.9 9.8 1.9",
  ),
  tag(
    "path",
    fill: fill,
    d: "M4 0L14-.35L41 0L14 .35zM12.5 0Q14.5-2.2 18.5-1.7Q16-.9 14.5 0Q16 .9 18.5 1.7Q14.5 2.2 12.5 0z",
  ),
))

#let flourish(width) = if not is-plain-look { drawing(90, 7, width / 90, scrolls(colour.gold, 3), diamond(
  0,
  0,
  1.9,
  colour.gold,
)) }

// One thing over the middle of another.
#let layered(below, above) = box(below + place(center + horizon, above))

// A studded ring round an icon, or else round a few letters or a star.
#let medallion(
  name,
  diameter,
  letters: "",
  ground: colour.deep,
  line: colour.gold,
  figure: colour.bright,
) = {
  let unit = diameter / 32.6
  let turned(turn, fill, ..path) = tag("path", d: data(..path), fill: fill, transform: data(
    "rotate(",
    turn,
    ")",
  ))
  let turns = range(0, 360, step: 45)
  layered(
    drawing(
      32.6,
      32.6,
      unit,
      turns.map(turn => turned(turn, line, "M-2.6-13.2L0-16.2L2.6-13.2z")),
      tag("circle", r: 13.6, fill: ground, stroke: line, stroke-width: 0.9),
      tag("circle", r: 11.1, fill: "none", stroke: line, stroke-width: 0.25),
      tag(
        "circle",
        r: 12.2,
        fill: "none",
        stroke: line,
        stroke-width: 0.7,
        stroke-linecap: "round",
        stroke-dasharray: ".01 2.385",
      ),
      if name == "" and letters == "" {
        turns.map(turn => turned(
          turn,
          figure,
          "M0 0L1.6-2.6L0",
          if calc.rem(turn, 90) == 0 { -9.5 } else { -6 },
          "L-1.6-2.6z",
        ))
      } else { () },
    ),
    if name != "" { icon(name, figure, 15.5 * unit) } else {
      pdf.artifact(text(
        font: display,
        weight: "bold",
        size: 11 * unit,
        fill: figure,
        top-edge: "cap-height",
        bottom-edge: "baseline",
        letters,
      ))
    },
  )
}

// For the blank at the end of a division: the largest ornament that it has room for.
#let tailpiece(name, room) = if room > 75mm * shrink and not plain-ink {
  let pale = rgb("#cdb274")
  layered(
    drawing(120, 34, 1.1mm * shrink, scrolls(pale, 17.5)),
    medallion(name, 38mm * shrink, ground: colour.parchment, line: pale, figure: rgb("#b8954a")),
  )
} else if room > 24mm * shrink {
  layered(
    drawing(104, 12, 0.75mm * shrink, scrolls(colour.gold, 8), if name == "" {
      diamond(0, 0, 3, colour.gold)
    } else { () }),
    if name != "" { icon(name, colour.gold, 8.5mm * shrink) },
  )
}
