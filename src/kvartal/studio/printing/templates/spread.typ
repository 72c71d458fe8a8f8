// The board and the parts on a table. It is drawn as a picture, whose text is not there to be read.
#import "art.typ": *
#import "faces/bank-card.typ"
#import "faces/board.typ"
#import "faces/bottom.typ": has-sponsors, picture-height, picture-width
#import "faces/card.typ"
#import "faces/deed.typ"
#import "faces/note.typ"
#show: styled

#let (wide, high) = (picture-width, picture-height)
#let table = blend(theme, 30%, snow)
#set page(width: wide, height: high, margin: 0mm, fill: table)

// With its middle at the parts `x` and `y` of the picture.
#let laid(x, y, turn, zoom, width, height, ground, body, radius: 3mm) = {
  let shade = panel(width, height, none, fill: black.transparentize(82%), radius: radius)
  let piece = panel(width, height, {
    at(0.5mm / zoom, 0.7mm / zoom, shade)
    at(0mm, 0mm, panel(width, height, body, fill: ground, radius: radius, clip: true))
  })
  let small = panel(width * zoom, height * zoom, at(0mm, 0mm, scale(zoom * 100%, origin: top + left, piece)))
  at(x * wide - width * zoom / 2, y * high - height * zoom / 2, rotate(turn, small))
}

#let spread-over(all, count) = range(calc.min(count, all.len())).map(index => {
  all.at(calc.quo(index * all.len(), calc.min(count, all.len())))
})

#let (board-at, zoom, deeds-at, cards-at, money-at, dice-at) = if has-sponsors {
  ((0.3, 0.5, 0.9 * high), 0.4, (0.79, 0.27), (0.71, 0.66), (0.87, 0.83), (0.63, 0.9))
} else { ((0.5, 0.38, 0.68 * high), 0.47, (0.24, 0.82), (0.58, 0.85), (0.85, 0.82), (0.91, 0.58)) }

#{
  let (x, y, across) = board-at
  laid(x, y, -3deg, across / board.size, board.size, board.size, frame, board.face.body, radius: 0mm)
  for (index, one) in spread-over(part.deeds, 4).enumerate() {
    let (x, y) = deeds-at
    let off = index - 1.5
    laid(x + off * 0.075, y + off * off * 0.012, off * 8deg, zoom, deed.width, deed.height, paper, {
      deed.front(one)
    })
  }
  let money = if part.notes == () {
    range(2).map(seat => (bank-card.width, bank-card.height, piece-colour(seat), bank-card.front(seat)))
  } else { spread-over(part.notes, 3).map(one => (note.width, note.height, white, note.front(one))) }
  for (index, one) in money.enumerate() {
    let (x, y) = money-at
    laid(x - index * 0.01, y + (index - 1) * 0.04, (index - 1) * 9deg, zoom * 0.85, ..one, radius: 1mm)
  }
  for (index, deck) in part.decks.enumerate() {
    let (x, y) = cards-at
    let (ground, body) = if index + 1 < part.decks.len() { (tint(deck.kind), card.back(deck)) } else {
      (paper, card.front(deck, deck.cards.last()))
    }
    laid(x + index * 0.02, y + index * 0.04, index * 11deg - 8deg, zoom * 0.9, card.width, card.height, ground, body)
  }
  for (index, pips) in (5, 3).enumerate() {
    let (x, y) = dice-at
    laid(x + index * 0.055, y + index * 0.02, 18deg - index * 40deg, zoom, 16mm, 16mm, snow, {
      die(pips, 16mm, fill: snow)
    })
  }
}
