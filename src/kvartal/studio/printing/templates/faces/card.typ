// The two sides of a card in a deck.
#import "../art.typ": *

#let (width, height, edge) = (87mm, 56mm, 3.5mm)

#let prices(card, room, high) = {
  let most = int(high / 2.3mm)
  let across = calc.div-euclid(card.prices.len() - 1, most) + 1
  let (cell, rows) = ((room - 2.5mm * (across - 1)) / across, calc.ceil(card.prices.len() / across))
  let step = calc.min(high / rows, 3.8mm)
  let size = calc.min(calc.max(step * 0.75, smallest), 8pt)
  let row(new) = grid(
    columns: (size * 1.1, 1fr, auto),
    rows: step,
    align: left + horizon,
    circle(radius: size * 0.36, fill: rgb(new.colour)),
    layout(free => line-of(new.name, calc.max(free.width - 1mm, 2mm), size, may-be-cut: true)),
    text(size: size, weight: 700, new.price),
  )
  grid(
    columns: (cell,) * across,
    column-gutter: 2.5mm,
    ..card.prices.chunks(rows).map(some => stack(..some.map(row))),
  )
}

#let front(deck, card) = {
  let colour = tint(deck.kind)
  // A long list of prices needs the room of the spine.
  let spine = if card.prices.len() > 9 { 2mm } else { 13mm }
  let (x, room) = (edge + spine + 3mm, width - 2 * edge - spine - 3.5mm)
  if spine == 2mm { at(edge, edge, panel(spine, height - 2 * edge, none, fill: colour, radius: 1mm)) } else {
    at(edge, edge, knit(spine, height - 2 * edge, colour, step: spine / 2, radius: 2mm))
    at(edge + 1.5mm, edge + 1.5mm, panel(10mm, 10mm, fill: paper, radius: 5mm, {
      place(center + horizon, icon(deck.kind, 7mm, deep(colour)))
    }))
  }
  at(x, edge + 1mm, capitals(deck.name, room, 7pt, ink))
  let foot = if card.sponsor == none { 0mm } else { 10mm }
  let effect-top = height - edge - foot - 7mm
  let free = effect-top - edge - 6mm
  let has-prices = card.prices != ()
  let told = if has-prices { calc.min(free * 0.25, 7mm) } else { free - 1mm }
  let words = fit.with(card.text, room, told, side: left, weight: 600, leading: 0.5em)
  at(x, edge + 5mm, panel(room, free, align(horizon, if has-prices {
    stack(spacing: 1.5mm, words(9pt), prices(card, room, free - told - 1.5mm))
  } else { words(13.5pt) })))
  at(x, effect-top, panel(room, 7mm, fill: blend(colour, 16%, paper), radius: 1.6mm, {
    place(center + horizon, fit(card.effect, room - 3mm, 5.2mm, 8pt, weight: 700))
  }))
  if card.sponsor != none {
    at(x, height - edge - 8.5mm, centred(room, 8.5mm, credit(card.sponsor, room, 8.5mm, 8pt)))
  }
}

#let back(deck) = at(edge, edge, panel(width - 2 * edge, height - 2 * edge, {
  deck-back(deck, width - 2 * edge, height - 2 * edge)
}))
