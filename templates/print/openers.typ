// How a chapter starts, and how each part of the front and back matter does.
#import "style.typ": *
#import "inline.typ": plain, heading-words, title-words, titled
#import "ornaments.typ": *
#import "plain.typ": masthead
#import "rules.typ": conditions, words

#let unit = 1mm * shrink

// Stones that fade out towards the left.
#let masonry = drawing(
  90,
  23,
  unit,
  range(4).map(row => range(8).map(stone => {
    let x = 45 - stone * 12 + 6 * calc.rem(row, 2)
    let depth = (7 - stone - calc.rem(row * 2 + stone * stone, 3)) * 0.036
    if depth > 0 {
      tag("rect", x: x - 11.7, y: row * 5.75 - 11.2, width: 11.4, height: 5.15, fill-opacity: depth)
    } else { () }
  })),
)

#let walled-banner(division, kicker, title, title-size) = {
  let ground = pick(if division.warning == "" { "#7a1f1a" } else { "#231c17" }, none)
  pad(..sided(left: 12 * unit, y: 4.8 * unit), block(
    width: 100%,
    fill: ground,
    stroke: (y: 1.2pt + colour.gold),
    {
      if not plain-ink { place(end + horizon, if is-rtl { scale(x: -100%, masonry) } else { masonry }) }
      place(start + horizon, dx: onward(-12 * unit), medallion(
        division.icon,
        32.6 * unit,
        letters: division.number,
      ))
      set text(font: display, weight: "bold", hyphenate: false)
      set par(leading: 0.08em)
      pad(..sided(left: 26 * unit, right: 8 * unit, top: 5 * unit, bottom: 4.3 * unit), {
        block(below: 2 * unit, text(
          size: calc.max(9pt * shrink, 7.5pt),
          tracking: 0.22em,
          fill: colour.bright,
          kicker,
        ))
        set text(
          size: calc.max(title-size * shrink, 8pt),
          tracking: 0.02em,
          fill: colour.cream,
        )
        title
      })
    },
  ))
}

#let banner(division) = {
  let kicker = (division.label, division.warning).filter(words => words != "").join(" · ")
  // The banner can't break across pages, so a title that runs on is set smaller.
  let letters = plain(division.heading).clusters().len()
  let title-size = if letters <= 20 { 25pt } else { 22pt * calc.sqrt(60 / calc.max(letters, 60)) }
  // The number is for the bookmark; the banner has it in the line above the title.
  show heading: it => block(spacing: 0pt, title-words(division.heading))
  let title = titled(1, division.anchor, division.number + " " + division.title)
  if is-plain-look {
    let accent = if division.warning == "" { colour.red } else { colour.ink }
    masthead(title, title-size * 1.3, kicker: kicker, name: division.icon, accent: accent)
  } else { walled-banner(division, kicker, title, title-size) }
}

#let chapter-opener(division, with-intro: true) = {
  set block(spacing: 0pt)
  banner(division)
  pad(..if is-plain-look { (top: 3 * unit) } else { sided(left: 38 * unit, top: -1 * unit) }, {
    set text(style: "italic", size: size(1.17), fill: colour.red)
    set text(size: size(1.08), fill: colour.quiet) if is-plain-look
    if with-intro { words(division.intro) }
    for note in division.notes {
      if note.kind == "spoiler" {
        block(above: size(0.5), small(fill: colour.quiet, words(note.text)))
      }
    }
    set text(style: "normal", size: size(1))
    conditions(division.notes)
  })
}

#let plain-opener(division, with-intro: true) = block(
  sticky: true,
  width: 100%,
  above: 11 * unit,
  below: 5 * unit,
  if is-plain-look {
    masthead(titled(1, division.anchor, heading-words(division.heading)), 26pt)
    if with-intro and division.intro != () {
      block(above: 3 * unit, text(size: size(1.05), fill: colour.quiet, words(division.intro)))
    }
  } else {
    set align(center)
    set block(spacing: 2 * unit)
    text(
      font: display,
      size: 24pt * shrink,
      tracking: 0.04em,
      fill: colour.red,
      titled(1, division.anchor, heading-words(division.heading)),
    )
    block(flourish(90 * unit))
    if with-intro and division.intro != () {
      pad(x: 15 * unit, text(size: size(1.05), fill: colour.quiet, words(division.intro)))
    }
  },
)
