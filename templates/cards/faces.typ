// Deck by deck, a page for each front, and then for each back. docs/printing.md lists what they get.
#import "/typst/fitting.typ": typography
#import "/typst/paints.typ": ink, night

#let faces(data) = {
  let setup = (
    game: data.game,
    ink-saver: data.ink_saver,
    width: data.width * 1mm,
    height: data.height * 1mm,
    bleed: data.bleed * 1mm,
    scale: data.scale,
  )
  // cerb reads from the keywords which cards hold too much.
  context {
    let reports = query(<overfull>).map(found => (found.location().page(), found.value))
    set document(keywords: json.encode(reports, pretty: false))
  }
  // Every card has the same edge, so that a cut or a printer that drifts doesn't show.
  let face(body) = page(
    width: setup.width + 2 * setup.bleed,
    height: setup.height + 2 * setup.bleed,
    margin: setup.bleed,
    fill: if not setup.ink-saver { night },
    place(block(width: setup.width, height: setup.height, breakable: false, body)),
  )
  set text(dir: ltr) // for the artwork; `fitted` and `wrapping` set words in their own direction
  show: typography.with(if setup.ink-saver { black } else { ink })
  for deck in data.decks {
    import "/" + deck.front: front
    import "/" + deck.back: back
    for card in deck.cards { face(front(card, setup)) }
    for look in deck.backs { face(back(look, setup)) }
  }
}
