// The covers. The front is a lit doorway with the book's emblem in it, and a chapter's icon on each
// stone of its arch; or else the project's own picture.
#import "style.typ": *
#import "ornaments.typ": *
#import "plain.typ" as plain-look
#import "/typst/fitting.typ": unbroken
#import "/typst/icons.typ": icon
#import "/typst/pictures.typ": contained

// The art is drawn on a page 210 units wide, whatever the paper.
#let unit = sheet.width / 210
#let height = sheet.height / unit
#let floor = height - 62
#let spring = floor - height * 0.27 + 14 // where the arch starts
#let jamb = floor - spring
#let (stone, joint, carving) = if plain-ink { (white, black, black) } else {
  ("#3a2a22", "#120806", "#e0bb62").map(rgb)
}
#let stones = (0, 1, 2, 3, 4, 10, 9, 8, 7, 6, 5) // the keystone last

#let whole-page(..shapes) = place(top + left, drawing(210, height, unit, tag(
  "g",
  transform: data("translate(0", -height / 2, ")"),
  shapes.pos(),
)))
#let moved(x, y, ..shapes) = tag("g", transform: data("translate(", x, y, ")"), shapes.pos())
#let centred-at(x, y, body) = place(
  center + horizon,
  dx: x * unit,
  dy: (y - height / 2) * unit,
  body,
)

// Dressed stone down to `foot`. The light is rings, since some printers draw a large gradient wrongly.
#let wall(foot, light) = {
  // Each stone's kind of shade, and the move to its corner.
  let blocks = for row in range(27) {
    let y = data(foot - row * 12)
    for n in range(9) {
      let x = n * 28 - 14 * calc.rem(row, 2) - 112
      ((calc.rem(row * row * 3 + n * 5 + row * n, 7) / 2, "M " + repr(x) + " " + y),)
    }
  }
  tag("rect", x: -105, width: 210, height: height, fill: "#1a0706")
  for step in range(1, 61) {
    let glow = rgb(int(26 + step * 1.8), int(7 + step * step / 120), int(6 + step * step / 170))
    tag("circle", cy: light, r: 176 - step * 2.5, fill: glow)
  }
  for (kind, (shade, opacity)) in (("#000", 0.2), ("#000", 0.1), ("#ffb070", 0.035)).enumerate() {
    let faces = for (its-kind, corner) in blocks { if its-kind == kind { corner + "h28v-12h-28z" } }
    tag("path", fill: shade, fill-opacity: opacity, d: faces)
  }
  tag(
    "path",
    fill: "none",
    stroke: "#120403",
    stroke-opacity: 0.42,
    stroke-width: 0.55,
    d: for (_, corner) in blocks { corner + "m0-12v12h28" },
  )
}

#let paving = moved(
  0,
  floor,
  tag("rect", x: -120, width: 240, height: 70, fill: "#1c0a07"),
  range(2, 46, step: 2).map(y => tag("path", fill: "#e08f34", fill-opacity: 0.055, d: data(
    "M-43 0H43L",
    43 + y * 1.04,
    y,
    "H",
    -43 - y * 1.04,
    "z",
  ))),
  tag("path", fill: "none", stroke: "#120504", stroke-opacity: 0.75, stroke-width: 0.5, d: data(
    (0, 5, 11.5, 20, 31, 45).map(y => ("M-120", y, "H120")),
    range(-8, 9).map(n => ("M", n * 14.33, "0L", n * 31.67, 50)),
  )),
)

#let stairway = {
  let arch(radius, top, foot, ..paint) = tag(
    "path",
    d: data(
      "M",
      -radius,
      foot,
      "V",
      top,
      "A",
      radius,
      radius,
      "0 0 1",
      radius,
      top,
      "V",
      foot,
      "z",
    ),
    ..paint,
  )
  arch(65, 0, jamb, fill-opacity: 0.3)
  for (n, glow) in ("#6e2a12", "#a24d1c", "#cf7f2a", "#e9ac4a", "#f6d27c", "#fdeab0").enumerate() {
    arch(44 - n * 3.7, n * 0.8, jamb - n * 2.9, fill: glow)
  }
  for (n, tread) in ("#8f4a1b", "#b0662a", "#cf8c38", "#e6b255", "#f5d488").enumerate() {
    let step = (x: n * 3.7 - 44, y: jamb - (n + 1) * 2.9, width: 88 - n * 7.4)
    (
      tag("rect", ..step, height: 2.9, fill: tread)
        + tag("rect", ..step, height: 0.5, fill: "#fdeab0")
    )
  }
}

#let torch = {
  if not plain-ink {
    for radius in range(4, 26, step: 2) {
      tag("circle", cy: -6, r: radius, fill: "#ffb347", fill-opacity: 0.035)
    }
  }
  tag("path", fill: joint, d: "M-1.5 4H1.5L.7 25H-.7zM-4.4 0H4.4L2.4 5H-2.4zM-3 14H3V16.4H-3z")
  tag(
    "path",
    fill: pick("#f29a2e", white),
    stroke: if plain-ink { black } else { "none" },
    stroke-width: 0.4,
    d: "M0 0C-7-1-5.5-8-2.6-11C-2.4-9-1.6-8.4-1.2-8.2C-2-13 0-16 1.8-18.5C1.4-13 5.6-11 5.2-5.4C5-2 3-.3 0 0z",
  )
  if not plain-ink {
    tag(
      "path",
      fill: "#fff0b8",
      d: "M0-.3C-3.6-1-2.6-4.4-1.2-6C-.6-4.8 0-5 .2-9.5C1.6-7 3-5.6 2.8-3.4C2.6-1.4 1.4-.5 0-.3z",
    )
  }
}

#let doorway = {
  let dressed(n) = (
    fill: if calc.odd(n) { stone } else { pick("#45332a", white) },
    stroke-width: 0.7,
    stroke-linejoin: "round",
  )
  for side in (-1, 1) {
    for row in range(4) {
      let reach = if calc.odd(row) { 21 } else { 17 }
      tag(
        "rect",
        x: if side > 0 { 43 } else { -43 - reach },
        y: row * jamb / 4,
        width: reach,
        height: jamb / 4,
        rx: 1,
        stroke: joint,
        ..dressed(row),
      )
    }
    moved(side * 80, -2, torch)
  }
  for n in stones {
    tag(
      "path",
      transform: data("rotate(", (n - 5) * 180 / 11, ")"),
      stroke: if n == 5 { colour.gold } else { joint },
      ..dressed(n),
      d: if n == 5 { "M-6.2-40.5H6.2L10-66H-10z" } else {
        "M-6.1-42.6Q0-43.4 6.1-42.6L8.7-60.4Q0-61.6-8.7-60.4z"
      },
    )
  }
}

// A double line round the page, with a knot in each corner.
#let border = {
  let line = (fill: "none", stroke: colour.gold)
  tag("rect", x: -97, y: 8, width: 194, height: height - 16, stroke-width: 0.7, ..line)
  tag("path", stroke-width: 0.25, ..line, d: data(
    "M-89 10.2H89M-89",
    height - 10.2,
    "H89M-94.8 16V",
    height - 16,
    "M94.8 16V",
    height - 16,
  ))
  for (across, down) in ((1, 1), (-1, 1), (1, -1), (-1, -1)) {
    tag(
      "g",
      transform: data(
        "translate(",
        -105 * across,
        if down > 0 { 0 } else { height },
        ") scale(",
        across,
        down,
        ")",
      ),
      tag("path", d: "M16 10.2V19H13V13H19V16H10.2M13 22V34M22 13H34", stroke-width: 0.35, ..line),
      diamond(8, 8, 2.4, colour.gold),
      diamond(13, 35.5, 0.9, colour.gold),
      diamond(35.5, 13, 0.9, colour.gold),
    )
  }
}

// The largest size, up to `most`, at which the words fit the room without breaking one of them.
#let fitted(words, most, room) = context {
  let longest = unbroken(words).sorted(key: word => word.len()).last()
  let fits(size) = (
    measure(text(size, longest)).width < 165 * unit
      and measure(text(size, words), width: 170 * unit).height < room * unit
  )
  let sizes = range(30).map(step => most * (unit / 1mm) * calc.pow(0.93, step))
  text(sizes.find(fits), words)
}

#let lettering(body) = block(width: 170 * unit, {
  set align(center)
  set text(font: display, weight: "bold", fill: colour.bright, hyphenate: false)
  set par(leading: 0.1em, spacing: 3 * unit)
  body
})

#let notice(cover) = place(bottom + center, dy: -16 * unit, lettering(text(
  font: serif,
  weight: "regular",
  style: "italic",
  fill: pick("#d9c9a3", black),
  fitted(cover.notice, 9.5pt / shrink, 13),
)))

#let lit-doorway(cover, icons) = {
  whole-page(
    if plain-ink {
      tag("path", d: data("M-90", floor, "H90"), stroke: black, stroke-width: 0.5)
    } else {
      wall(floor, spring + 10) + paving + moved(0, spring, stairway)
    },
    moved(0, spring, doorway),
    border,
  )
  centred-at(0, spring + 14, if cover.icon != "" {
    icon(cover.icon, pick("#2a0d08", black), 52 * unit)
  } else { medallion("", 58 * unit) })
  for n in stones {
    let (turn, radius) = ((n - 5) * 180deg / 11, if n == 5 { 54 } else { 52 })
    let carved = if icons.len() > 10 {
      icon(icons.at(n + calc.quo(icons.len() - 11, 2)), carving, 10 * unit)
    } else {
      drawing(5, 5, unit, diamond(0, 0, 2.4, carving))
    }
    centred-at(radius * calc.sin(turn), spring - radius * calc.cos(turn), carved)
  }
}

// The project's own picture, whole and framed, between the title and the group's name.
#let framed-picture(cover) = {
  whole-page(if plain-ink { () } else { wall(height + 3, spring + 10) }, border)
  let room = height * 0.71 - 60
  let picture = contained(cover.image, 164 * unit, room * unit, alt: cover.title)
  let inner = box(stroke: 0.6pt + colour.gold, fill: pick("#faf5e8", white), picture)
  centred-at(0, height * 0.29 + room / 2, box(stroke: 1.2pt + colour.gold, inset: unit, inner))
}

#let dungeon-front(cover, icons) = page(margin: 0pt, {
  if cover.image == "" { lit-doorway(cover, icons) } else { framed-picture(cover) }
  place(bottom + center, dy: -sheet.height * 0.735, lettering({
    title(text(tracking: 0.03em, fitted(cover.title, 62pt, 33)))
    block(spacing: 2 * unit, flourish(120 * unit))
    par(leading: 0.25em, text(tracking: 0.1em, fill: colour.cream, fitted(
      cover.subtitle,
      14.5pt,
      12,
    )))
  }))
  if cover.group != "" {
    let frame(body) = box(
      stroke: 0.8pt + pick("#e9c877", luma(85)),
      inset: 1.6pt,
      fill: colour.deep,
      body,
    )
    let plate = frame(frame(pad(x: 9 * unit, y: 2.4 * unit, fitted(cover.group, 18pt, 11))))
    place(top + center, dy: (height - 51) * unit, lettering(plate))
  }
  notice(cover)
})

#let dungeon-back(cover) = page(margin: 0pt, {
  whole-page(if plain-ink { () } else { wall(height + 3, height * 0.4) }, border)
  centred-at(0, height * 0.4, medallion(cover.icon, 68 * unit))
  place(top + center, dy: sheet.height * 0.56, lettering({
    par(fitted(cover.title, 24pt, 25))
    block(spacing: 2 * unit, flourish(120 * unit))
    let words = if cover.group != "" { cover.group } else { cover.subtitle }
    par(leading: 0.25em, text(tracking: 0.1em, fill: colour.cream, fitted(words, 14.5pt, 25)))
  }))
  notice(cover)
})

#let front(cover, icons) = {
  show title: set text(size: body-size)
  if is-plain-look { plain-look.front(cover) } else { dungeon-front(cover, icons) }
}
#let back = if is-plain-look { plain-look.back } else { dungeon-back }
