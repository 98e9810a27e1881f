// Sizing text to its room, on cards and sheets.
#import "/typst/script.typ": reading-direction
#import "look.typ": fonts

// No rule is set smaller than this while it can go on to another card or page.
#let readable = 6pt

// Lines as tall as their type, so that a box round some text holds all of it.
#let typography(colour, body) = {
  set text(
    font: fonts.serif, fill: colour, number-type: "lining", top-edge: 0.79em, bottom-edge: -0.21em,
    overhang: false,
  )
  set par(leading: 0.15em, spacing: 0.35em)
  body
}

// A line may break at any of these. Chinese and Japanese have no spaces, and need none.
#let breaking = "\\s\u{200b}\u{3000}-\u{30ff}\u{3400}-\u{9fff}\u{ff00}-\u{ffef}"
#let unbroken(words) = words.split(regex("[" + breaking + "]"))

// In a function, as Typst remembers results, and a pattern is slow to make.
#let long-words(letters) = regex("[^" + breaking + "]{" + str(letters) + ",}")
#let may-break = h(0.001pt)

// Text in which a word that is too wide for `width`, less any indent, breaks where it must.
#let wrapping(width, size, body, indent: 1.2) = {
  let width = width - indent * size + 0.1pt
  let letters = calc.max(int(width / (1.2 * size)), 2)
  show long-words(letters): word => context {
    if measure(word).width > width { word.text.clusters().join(may-break) } else { word }
  }
  show "\u{200b}": may-break // as a letter, it would garble text that is copied from the PDF
  set text(size: size, dir: reading-direction)
  body
}

// A name or label in the middle of its box: on one line while that keeps `wrap-below` of its size,
// and then wrapped, as small as it must be. `words` is a string, or else give `body` too.
#let fitted(words, width, height, size, wrap-below: 70%, body: auto, side: center) = context {
  let body = if body == auto { words } else { body }
  let across(part) = measure(text(size: size, part)).width + 0.01pt
  let share = calc.min(width / across(body), height / size, 1)
  let inside = if share * 100% >= wrap-below or size * share >= calc.min(height, size) {
    box(width: width + 0.1pt, text(size: size * share, body))
  } else {
    let widest = calc.max(1pt, ..unbroken(words).map(across))
    let size = calc.min(size * 0.9, calc.max(size * (width / widest), 4.5pt))
    let wrapped(size) = wrapping(width, size, body, indent: 0)
    while measure(wrapped(size), width: width).height > height and size > 0.3pt {
      size *= 0.95
    }
    block(width: width, wrapped(size))
  }
  set text(dir: reading-direction)
  block(width: width, height: height, align(side + horizon, inside))
}

// A paragraph narrowed until its lines are about equally long. A `draft` is measured in its place.
#let balanced(width, body, draft: auto) = context {
  let draft = if draft == auto { body } else { draft }
  let (line, height) = (measure(draft), measure(draft, width: width).height)
  let even = line.width / calc.max(calc.round(height / (1.1 * line.height + 0.01pt)), 1)
  let tries = if line.width > width { (1.07, 1.16, 1.3).map(slack => even * slack) } else { () }
  let narrow = tries.find(w => w < width and measure(draft, width: w).height <= height)
  block(width: if narrow == none { width } else { narrow }, body)
}

// The first of the steps from 0 to `last` that `fits`, or else none.
#let first-fitting(last, fits) = {
  if fits(0) { return 0 }
  let (low, high) = (0, last + 1)
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { high = middle } else { low = middle }
  }
  if high <= last { high }
}

// What `draw` makes of the result of `work`, which may measure. Typst's second pass would measure it
// all again, so the first leaves its result behind, under a `name` that is used only once.
#let once(name, work, draw) = context {
  let kept = query(label(name))
  let result = if kept == () { work() } else { kept.first().value }
  [#metadata(result)#label(name)]
  draw(result)
}

// Asks cerb to spread this card over about so many, and to set it again.
#let overfull(cards) = [#metadata(cards)<overfull>]

// The body, shrunk if it is taller than `height`, in which case the card is overfull.
#let squeezed(width, height, body) = context {
  let need = measure(body, width: width).height / height
  if need <= 1 { return block(width: width, body) }
  overfull(need)
  scale(100% / need, reflow: true, box(width: width, height: height * need, body))
}
