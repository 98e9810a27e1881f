// What the book's script asks of a layout. One that is read from right to left mirrors it.
#let script = json("/script.json")
#let is-ideographic = script.is_ideographic
#let is-rtl = script.direction == "rtl"
#let reading-direction = if is-rtl { rtl } else { ltr }

// A distance in the direction of reading, for `place(dx: ..)`.
#let onward(length) = if is-rtl { -length } else { length }

// Sides for an inset, a stroke or `pad`, where `left` stands for the side on which lines start.
#let sided(..sides) = {
  let swaps = if is-rtl { (left: "right", right: "left") } else { (:) }
  sides.named().pairs().map(((side, value)) => (swaps.at(side, default: side), value)).to-dict()
}

// It pushes what follows to the end of the line. Without the marks, Latin letters before it would
// take figures after it along, in their own direction.
#let spring = if is-rtl { "\u{200f}" + h(1fr) + "\u{200f}" } else { h(1fr) }

#let is-right-hand(page) = calc.odd(page) != is-rtl
