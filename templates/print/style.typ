// The book's page, colours and type. With --ink-saver there are no tints: lines tell things apart.
#import "/typst/script.typ": is-ideographic, is-right-hand, is-rtl, onward, sided, spring
#import "/typst/look.typ": fonts, is-plain-look, scheme
#let settings = json("/settings.json")
#let phrases = settings.phrases
#let plain-ink = settings.ink_saver

#let sheet = settings.page.pairs().map(((name, n)) => (name, n * 1mm)).to-dict()
#let text-width = sheet.width - sheet.inner - sheet.outer
#let text-height = sheet.height - sheet.top - sheet.bottom
#let column-width(count) = (text-width - (count - 1) * sheet.gap) / count
// Ornaments are drawn for A4, and shrink with a booklet's page.
#let shrink = calc.min(sheet.width / 210mm, 1)

#let pick(colour, saver) = if plain-ink { saver } else { rgb(colour) }
// The names are those of the dungeon's colours: `red` is the accent, and `blue` is for house rules.
#let either(dungeon, plain, saver) = pick(if is-plain-look { plain(scheme) } else { dungeon }, saver)
#let colour = (
  ink: either("#231c17", s => s.ink, black),
  red: either("#7a1f1a", s => s.accent.text, black),
  deep: either("#4a110e", s => s.accent.text, white),
  gold: either("#a9822f", s => s.accent.line, luma(85)),
  bright: either("#e9c877", s => s.page, black),
  cream: either("#f6efdf", s => s.page, black),
  blue: either("#27496d", s => s.house.text, black),
  moss: either("#3f5a30", s => s.quiet, black),
  quiet: either("#6e6050", s => s.quiet, luma(68)),
  hairline: either("#d9c9a3", s => s.hairline, luma(153)),
  paper: either("#fdfaf2", s => s.page, none),
  parchment: either("#f3ead3", s => s.accent.tint, none),
  blue-tint: either("#e8edf1", s => s.house.tint, none),
  blue-band: either("#cfdae5", s => s.house.band, none),
  blue-wash: either("#f7f9fa", s => s.house.wash, none),
  blue-line: either("#b7c5d3", s => s.house.band, luma(153)),
  badge: either("#eee0b9", s => s.accent.band, none),
  bronze: either("#76581a", s => s.accent.text, black),
)

#let (serif, sans, display) = fonts
// Cinzel's letters are all capitals, and wide: other headings are set larger, and closer.
#let display-scale = if is-plain-look { 1.16 } else { 1 }

// A size of type, as a share of the body's. Running text is never set below 9 pt in a booklet.
#let body-size = settings.type_size * 1pt
#let size(share) = share * body-size
#let reading-size(share) = if settings.booklet { calc.max(size(share), 9pt) } else { size(share) }

#let small = text.with(
  font: sans, size: size(if settings.booklet { 0.9 } else { 0.84 }), spacing: 130%,
)
#let caps(words, fill) = text(
  font: sans, weight: "bold", style: "normal", size: size(0.72), tracking: 0.07em, fill: fill,
  upper(words),
)
