// The book's front cover alone, which the EPUB has as a picture.
#import "style.typ": *
#import "covers.typ"

#let epub-cover(data) = {
  set page(width: sheet.width, height: sheet.height)
  set text(font: serif, size: body-size, top-edge: 0.78em, bottom-edge: -0.22em)
  set par(leading: 0.27em, spacing: 0.62em)
  covers.front(data.cover, data.icons)
}
