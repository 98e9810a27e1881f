// Ending a division well: with level columns, which Typst doesn't do itself, and not with a few
// lines alone on a page. Typst breaks the pages; this only looks at where its first pass put things.
#import "style.typ": *

#let mark(name, key, value: none) = [#metadata(value)#label(name + " " + key)]
#let places(name, key) = query(label(name + " " + key)).map(found => found.location().position())

// A block that stays in one column, unless `breakable`. Typst would squash a plain unbreakable block
// into a column that floats have made too short for it; a grid's cell waits for one that is not.
// That lays it out twice, so it is only for where a column may be `cramped`.
#let together(body, breakable: false, cramped: true, above: auto, below: auto, ..look) = {
  let spaced = block.with(above: above, below: below, width: 100%)
  if breakable or not cramped { return spaced(breakable: breakable, ..look, body) }
  spaced(grid(columns: 1fr, grid.cell(breakable: false, block(width: 100%, ..look, body))))
}

// Content across all the columns, at the head or foot of a page. `owner` is its block's index.
#let across(key, side, body, owner: none) = place(
  side,
  scope: "parent",
  float: true,
  clearance: size(1.4),
  block(
    width: 100%,
    align(start, mark("float", key, value: owner) + body + mark("float", key)),
  ),
)

#let last-few = 60 // blocks that may be on a last page
#let most-gain = 0.085 // the share of its length that a division can lose by closer lines
#let as-it-falls = (breaks: (), blank: none, squeeze: 0, raised: (), raised-to: none)
#let column(at, count) = {
  let across = (at.x - calc.min(sheet.inner, sheet.outer) + 1pt) / column-width(count)
  let from-left = calc.min(calc.floor(across), count - 1)
  if is-rtl { count - 1 - from-left } else { from-left }
}

// Each float's page, its upper and lower edge, and the block that it belongs to.
#let floats(key) = (
  query(label("float " + key))
    .chunks(2)
    .map(((first, last)) => (
      page: first.location().page(),
      top: first.location().position().y,
      foot: last.location().position().y + size(1.4),
      owner: first.value,
    ))
)

// From where the blocks fell at first: the blocks to start columns with, and where the text will end.
// Typst finds no room for a float beside level columns, so those of the last page are raised to its head.
// One that had fallen beyond it is drawn back if it fits.
#let first-plan(key, count, draws-back: true) = {
  let end = places("end", key).first()
  let pages = end.page - places("start", key).first().page
  let beyond = floats(key).filter(float => float.page > end.page)
  let late = floats(key).filter(float => float.page == end.page) + if draws-back { beyond }
  let is-above(float) = float.page == end.page and float.top < end.y
  let top = calc.max(sheet.top, ..late.filter(is-above).map(float => float.foot))
  let below = late.filter(float => not is-above(float))
  let foot = calc.min(
    sheet.top + text-height,
    ..below.filter(float => float.page == end.page).map(float => float.top),
  )
  let depth(at) = column(at, count) * (foot - top) + at.y - top
  let starts = ()
  for found in query(label("block " + key)).rev() { // it asks few, as Typst remembers every answer
    let at = found.location().position()
    if at.page < end.page { break }
    if at.page == end.page { starts.insert(0, (found.value, at)) }
  }
  let first = if pages == 0 { 0 } else { starts.at(0, default: (none,)).first() }
  let is-raised(float) = first != none and float.owner != none and float.owner >= first
  let height(floats) = floats.map(float => float.foot - float.top).sum(default: 0pt)
  let new-top = top + height(below.filter(is-raised))
  let new-foot = sheet.top + text-height - height(below.filter(float => not is-raised(float)))
  let depths = () + for (index, at) in starts {
    let found = depth(at)
    if found > size(1) { ((index, found),) }
  }
  let (breaks, done, tallest) = ((), 0pt, 0pt)
  for left in range(count, 1, step: -1) {
    let aim = done + (depth(end) - done) / left
    let able = depths.filter(((_, at)) => done < at and at - done < (new-foot - new-top) * 0.95)
    // A first column that is a little longer looks better than one that is shorter.
    let miss((_, at)) = calc.max(at - aim, (aim - at) * 1.5)
    if able == () { break }
    let (index, at) = able.sorted(key: miss).first()
    breaks.push(index)
    (done, tallest) = (at, calc.max(tallest, at - done))
  }
  tallest = calc.max(tallest, depth(end) - done)
  let is-stranded(float) = float.page > end.page and not is-raised(float)
  if tallest > (new-foot - new-top) * 0.93 or late.any(is-stranded) {
    return if draws-back and beyond != () { first-plan(key, count, draws-back: false) } else {
      as-it-falls
    }
  }
  let spare = depth(end) + count * (text-height - (new-foot - new-top))
  let need = spare / (calc.max(pages, 0.01) * count * text-height) / most-gain
  (
    breaks: breaks,
    blank: if draws-back { new-foot - new-top - tallest },
    pages: pages,
    squeeze: if need < 1 and draws-back and not settings.long { calc.min(need + 0.4, 1) } else { 0 },
    raised: late.filter(is-raised).map(float => float.owner).dedup(),
    raised-to: first,
  )
}

// A long book gets no closer lines: each page saved would renumber the rest, and cost a whole pass.
// The plan is made once and then kept, since following it moves the blocks that it was made from.
// Closer lines are given up if they save no page, and breaks if they aren't on the last.
#let plan(key, count) = {
  let kept = query(label("plan " + key)).map(found => found.value).at(0, default: none)
  let end = places("end", key).at(0, default: none)
  if kept == none { return if end != none and settings.level { first-plan(key, count) } }
  if kept.squeeze > 0 {
    let pages = (
      calc.max(end.page, ..places("float", key).map(at => at.page))
        - places("start", key).first().page
    )
    return if pages < kept.pages { kept } else { kept + (squeeze: 0) }
  }
  let broken = () + for found in query(label("block " + key)) {
    if found.value in kept.breaks { (found.location().position(),) }
  }
  let holds = (
    broken.all(at => at.page == end.page and column(at, count) > 0)
      and floats(key).all(float => float.page <= end.page or float.owner not in kept.raised)
  )
  if holds { kept } else { as-it-falls }
}

// The blocks, one after another, in the page's columns. A column may start with any of them.
// A block may instead be a dictionary of `floats`, which go across the page. `make` gives the
// blocks. It is called here so that it can measure, and so that divisions are made side by side.
// Closer lines also take from the gaps between the blocks, if they are `spaced`.
// `ending` makes what fills a blank of some height, below level columns. It is placed from here,
// as a page's background that asked for the plan would have the division set once more.
#let flow(key, count, make, ending, spaced: true) = context {
  let blocks = make()
  let found = plan(key, count)
  let (breaks, blank, squeeze, raised, raised-to) = if found == none { as-it-falls } else { found }
  if squeeze > 0 { raised = () }
  let floated(index, side) = blocks.at(index).floats.map(across.with(key, side, owner: index)).join()
  set text(top-edge: (0.78 - 0.075 * squeeze) * 1em) if squeeze > 0
  mark("start", key)
  for (index, body) in blocks.enumerate() {
    if index > 0 and squeeze > 0 { if spaced { v(-size(0.24) * squeeze) } } else if index in breaks {
      colbreak(weak: true)
    }
    let is-watched = if found == none { index >= blocks.len() - last-few } else { index in breaks }
    // Not with `mark`, as Typst would remember a call for every block.
    if index > 0 and is-watched [#metadata(index)#label("block " + key)]
    if type(body) != dictionary { body }
    // After the block, since Typst would hang a float that comes before it on the previous page.
    if index == raised-to { for owner in raised { floated(owner, top) } }
    if type(body) == dictionary and index not in raised { floated(index, auto) }
  }
  block(
    above: 0pt,
    below: 0pt,
    width: 100%,
    height: 0pt,
    mark("end", key) + [#metadata(found)#label("plan " + key)],
  )
  if blank != none and squeeze == 0 {
    let back = -breaks.len() * (column-width(count) + sheet.gap)
    place(bottom + start, dx: onward(back), box(width: text-width, height: blank, ending(blank)))
  }
}

// How many of the blocks go in each of some level columns; none, if they are too long for one page.
// Needs context.
#let level-counts(blocks, count, gap) = {
  let heights = blocks.map(body => measure(body, width: column-width(count)).height + gap)
  let (counts, used, left) = ((0,), (0pt,), heights.sum(default: 0pt))
  for height in heights {
    let aim = (left + used.last()) / (count - counts.len() + 1)
    if counts.len() < count and used.last() > 0pt and used.last() + height * 0.4 > aim {
      counts.push(0)
      used.push(0pt)
    }
    counts.last() += 1
    used.last() += height
    left -= height
  }
  if calc.max(..used) < text-height - 26mm * shrink { counts }
}

// The blocks in `count` columns, with so many in each.
#let side-by-side(blocks, count, counts) = grid(
  columns: (1fr,) * count,
  column-gutter: sheet.gap,
  ..counts.enumerate().map(((n, many)) => blocks.slice(counts.slice(0, n).sum(default: 0), count: many).join()),
)
