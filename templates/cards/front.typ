// A card's front. docs/printing.md lists what it is given.
#import "/typst/fitting.typ": *
#import "/typst/icons.typ": icon, inline-icon
#import "/typst/pictures.typ": contained, cropped, is-clear
#import "/typst/text.typ": plain, run-in, typesetter
#import "ornaments.typ": *
#import "plain-look.typ": rings

// The text shrinks, and the picture with it, in so many steps.
#let steps = 12
#let most-figures = 6
#let sans = text.with(font: fonts.sans, weight: "bold")

// The lengths and colours that the parts share. `u` is a millimetre on a poker card.
#let style(card, setup) = {
  let u = setup.scale * 1mm
  (
    u: u,
    width: setup.width - 5.8 * u,
    height: setup.height - 5.8 * u,
    paint: rgb(card.look.colour),
    coloured: not setup.ink-saver,
    tone: (colour, plain: black) => if setup.ink-saver { plain } else { colour },
    points: (size, floor: 5pt) => calc.max(size * setup.scale, floor),
    // One or two figures stand beside the icon, if the text needs the room.
    in-row: card.figures.len() > if card.text == () or card.image != "" { 0 } else { 2 },
  )
}

// The `draft` is for measuring. Its icons have an ink of their own, since Typst would set the card a
// second time if it had measured the very pictures that are on it.
#let rules-text(card, s, width, size, draft: true) = {
  let inked = typesetter.with(quiet: (s.tone)(sepia), tallest: 7em)
  let is-long = card.length > 280 or card.text.any(line => line.label != "" and not line.small)
  set align(if is-long { start } else { center })
  set par(spacing: 0.5em)
  show selector.or(list, enum): set align(start)
  wrapping(width, size, for line in card.text {
    let small = calc.max(size * 0.8, readable)
    set text(font: fonts.sans, size: small, fill: (s.tone)(sepia)) if line.small
    let lead = if line.lead != "" { text(weight: "bold", fill: (s.tone)(s.paint), line.lead + " ") }
    let words(ink) = run-in(inked(ink: ink), lead, line.text, bare: true)
    block(width: 100%, spacing: 0.5em, if draft { words(red) } else if is-long {
      words((s.tone)(ink))
    } else { balanced(width, words((s.tone)(ink)), draft: words(red)) })
  })
}

#let picture(card, s, art) = block(width: s.width, height: art, clip: true, {
  let size = calc.min(art - if s.in-row { 19 } else { 15.5 } * s.u, 38 * s.u, s.width - 8 * s.u)
  let (x, y) = (s.width / 2, calc.max(12.7 * s.u + size / 2, art / 2 + 3 * s.u))
  let emblem(colour) = if card.icon != "" { icon(card.icon, colour, size) } else {
    let initial = upper(card.name.clusters().at(0, default: ""))
    pdf.artifact(text(font: fonts.display, weight: "bold", size: size, fill: colour, initial))
  }
  if s.coloured and is-plain-look {
    rings(x, y, s.u, if card.image == "" { s.paint } else { mix(s.paint, white, 88%) })
  } else if s.coloured {
    let glow = if card.image == "" { 30% } else { 85% } // a drawing may be in black lines
    sunburst(x, y, 30 * s.u, s.width + art, lit(s.paint, glow), shaded(s.paint, 40%))
  }
  if card.image != "" and is-clear(card.image) {
    let room = art - if s.in-row { 18 } else { 14 } * s.u
    at(x, 12.5 * s.u + room / 2, contained(card.image, s.width - 4 * s.u, room))
  } else if card.image != "" { // from behind the banner
    place(dy: 8 * s.u, cropped(card.image, s.width, art - 8 * s.u))
  } else if size > 6 * s.u {
    if s.coloured and not is-plain-look { at(x + 0.4 * s.u, y + 0.4 * s.u, emblem(shaded(s.paint, 70%))) }
    at(x, y, emblem((s.tone)(cream)))
  }
})

#let banner(card, s) = {
  let (fill, fold) = ((s.tone)(cream, plain: white), (s.tone)(rgb("#c9a24d"), plain: white))
  if is-plain-look {
    let fill = (s.tone)(shaded(s.paint, 30%), plain: white)
    let (radius, stroke) = ((top: 1.85 * s.u), (s.tone)(none, plain: 0.35 * s.u + black))
    place(rect(width: s.width, height: 11.6 * s.u, radius: radius, fill: fill, stroke: stroke))
  } else {
    at(s.width / 2, 6.9 * s.u, ribbon(s.width + 3 * s.u, 11 * s.u, fill, fold, (s.tone)(ink)))
  }
  set text(fill: (s.tone)(white)) if is-plain-look
  let part = if card.part == "" { 0pt } else { 6 * s.u }
  set par(leading: 0em)
  at((s.width - part) / 2, 6.15 * s.u, text(font: fonts.display, weight: "bold", {
    fitted(card.name, s.width - 7 * s.u - part, 7 * s.u, (s.points)(if is-plain-look { 15pt } else { 13pt }, floor: 7pt))
  }))
  if card.part != "" {
    let number = fitted(card.part, part, 6 * s.u, (s.points)(9pt), wrap-below: 0%)
    at(s.width - 3 * s.u - part / 2, 6 * s.u, sans(fill: (s.tone)(either(s.paint, _ => white)), number))
  }
}

// A figure in a medallion with its middle at (x, y), and its label below.
#let medallion(figure, s, x, y, room, label-colour) = {
  let u = calc.min(s.u, room / 10.6)
  let rim = (s.tone)(if figure.changed { either("#a9c6e4", s => s.house.band) } else { either("#c9a24d", _ => white) })
  let fill = (s.tone)(if figure.changed { house-blue } else { either(ink, _ => shaded(s.paint, 45%)) }, plain: white)
  let is-double = figure.changed and not s.coloured
  let weight = if is-double { 0.25 * u } else { 0.45 * u }
  at(x, y, circle(radius: 4.9 * u, fill: fill, stroke: weight + rim))
  if is-double { at(x, y, circle(radius: 4.4 * u, stroke: 0.2 * u + rim)) }
  let has-icon = figure.icon != ""
  if has-icon { at(x, y - 2.25 * u, icon(figure.icon, (s.tone)(gold), 3.3 * u)) }
  set par(leading: -0.05em)
  let (words, body) = (plain(figure.value), typesetter(ink: (s.tone)(gold))(figure.value))
  let (across, down) = if has-icon { (6.6 * u, 4.8 * u) } else { (7.6 * u, 5.6 * u) }
  let value = fitted(words, across, down, 13.5pt * (u / 1mm), wrap-below: 45%, body: body)
  at(x, y + if has-icon { 1.65 * u } else { -0.1 * u }, sans(fill: (s.tone)(cream), value))
  let label = fitted(figure.label, room - 0.6 * u, 3.6 * s.u, (s.points)(6.6pt), wrap-below: 88%)
  at(x, y + 5.1 * u + 1.7 * s.u, sans(fill: (s.tone)(label-colour), label))
}

#let figures(card, s, art) = {
  let count = card.figures.len()
  if count > most-figures { overfull(count / most-figures) }
  for (n, figure) in card.figures.enumerate() {
    if s.in-row {
      let room = (s.width - 1.6 * s.u) / count
      medallion(figure, s, 0.8 * s.u + room * (n + 0.5), art - 0.4 * s.u, room, sepia)
    } else {
      let x = if n == count - 1 { s.width - 7 * s.u } else { 7 * s.u }
      medallion(figure, s, x, art - 9.6 * s.u, 13 * s.u, cream)
    }
  }
}

// The strip that names the house rules behind the card.
#let house-strip(card, s, height) = block(
  width: s.width, height: height, fill: (s.tone)(house-blue, plain: none),
  stroke: (top: (s.tone)(none, plain: 0.2 * s.u + black)),
  {
    let body = inline-icon("house", (s.tone)(cream)) + " " + card.mark
    set par(leading: 0em)
    let size = (s.points)(6.6pt)
    let words = fitted(card.mark, s.width - 3 * s.u, height, size, wrap-below: 85%, body: body)
    align(center, sans(fill: (s.tone)(cream), words))
  },
)

#let foot(card, s, height) = context {
  let size = (s.points)(7pt)
  let cited = calc.min(measure(sans(size: size, card.citation)).width + 0.1pt, s.width * 0.45)
  let part(words, width, side, colour) = sans(fill: (s.tone)(colour), {
    fitted(words, width, height - 0.6 * s.u, size, wrap-below: 80%, side: side)
  })
  set par(leading: -0.05em)
  block(width: s.width, height: height, inset: (x: 2 * s.u), {
    place(horizon, icon(card.look.icon, (s.tone)(gold), 3.2 * s.u))
    place(horizon, dx: 4.2 * s.u, part(card.kind, s.width - 9.4 * s.u - cited, left, cream))
    place(horizon + right, part(card.citation, cited, right, gold))
  })
}

#let front(card, setup) = context {
  let s = style(card, setup)
  let u = s.u
  let foot-height = calc.max(5.2 * u, 3mm)
  let strip = if card.mark == "" { 0pt } else {
    let lines = measure(sans(size: (s.points)(6.6pt), card.mark)).width * 0.85 / (s.width - 6 * u)
    calc.max(3.6 * u, 2.3mm) + calc.min(int(lines), 3) * (s.points)(6.6pt)
  }
  // A tall card shares its extra height between picture and text.
  let extra = (setup.height - 88.9 * u) * 0.4
  let roomy = extra + u * if card.text == () { 58 } else if s.in-row { 43 } else { 47 }
  let tight = u * if card.image != "" { 34 } else if s.in-row { 19 } else if card.figures == () { 14 } else { 28 }
  let (width, above) = (s.width - 5 * u, if s.in-row { 8.9 * u } else { 1.6 * u })
  let art(step) = roomy + (tight - roomy) * calc.min(step / (steps - 1), 1)
  let size(step) = {
    let largest = (s.points)(10.5pt, floor: 7.5pt)
    largest + (readable - largest) * calc.pow(step / steps, 1.3)
  }
  let room(step) = s.height - art(step) - above - 1.4 * u - strip - foot-height
  let words(step, ..how) = rules-text(card, s, width, size(step), ..how)
  let step = first-fitting(steps, n => measure(words(n), width: width).height <= room(n))
  let shown = if step == none { squeezed(width, room(steps), words(steps, draft: false)) } else {
    block(width: width, words(step, draft: false))
  }
  if step == none { step = steps }
  let art = art(step)

  framed(s.width, s.height, u, (s.tone)(either(brass, _ => shaded(s.paint, 30%))), {
    if s.coloured { place(rect(width: 100%, height: 100%, fill: shaded(s.paint, 30%))) }
    place(picture(card, s, art))
    let parchment = gradient.linear(rgb("#faf5e8"), rgb("#efe3c6"), angle: 90deg, space: rgb)
    let fill = (s.tone)(if is-plain-look { white } else { parchment }, plain: none)
    place(dy: art, rect(width: s.width, height: s.height - art - foot-height, fill: fill))
    place(dy: art + above, dx: 2.5 * u, block(height: room(step), breakable: false, {
      align(horizon, shown)
    }))
    if card.mark != "" { place(bottom, dy: -foot-height, house-strip(card, s, strip)) }
    for (y, weight) in ((art, 0.45), (s.height - foot-height, 0.3)) {
      if is-plain-look and s.coloured { break }
      place(dy: y, line(length: s.width, stroke: weight * u + (s.tone)(brass)))
    }
    figures(card, s, art)
    place(bottom, foot(card, s, foot-height))
  })
  place(dx: 2.9 * u, dy: 2.9 * u, banner(card, s))
}
