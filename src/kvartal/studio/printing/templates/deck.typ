#import "art.typ": *
#import "sheets.typ": *
#show: styled

#let (width, height, edge) = (87mm, 56mm, 3.5mm)
#let colour = tint(part.kind)
#let (spine, room) = (13mm, width - 2 * edge - 13mm - 3.5mm)
#let x = edge + spine + 3mm

#let prices(card, high) = {
  let across = if card.prices.len() > 21 { 3 } else if card.prices.len() > 6 { 2 } else { 1 }
  let cell = (room - 2mm * (across - 1)) / across
  shrunk(room, high, 8pt, card.text, size => {
    set text(size: size)
    set par(leading: 0.3em)
    let row(new) = grid(
      columns: (1.1em, 1fr, auto),
      align: left + horizon,
      circle(radius: 0.36em, fill: rgb(new.colour)),
      layout(free => line-of(new.name, calc.max(free.width - 1mm, 2mm), size)),
      text(weight: 700, new.price),
    )
    grid(columns: (cell,) * across, column-gutter: 2mm, row-gutter: 0.5em, ..card.prices.map(row))
  })
}

#let front(card) = {
  at(edge, edge, knit(spine, height - 2 * edge, colour, step: spine / 2, radius: 2mm))
  at(edge + 1.5mm, edge + 1.5mm, panel(10mm, 10mm, fill: paper, radius: 5mm, {
    place(center + horizon, icon(part.kind, 7mm, deep(colour)))
  }))
  at(x, edge + 1mm, capitals(part.name, room, 7pt, deep(colour)))
  let foot = if card.sponsor == none { 0mm } else { 10mm }
  let effect-top = height - edge - foot - 7mm
  let free = effect-top - edge - 7mm
  let has-prices = card.prices != ()
  let told = if has-prices { calc.min(free * 0.3, 7mm) } else { free }
  at(x, edge + 5mm, panel(room, free, align(horizon, stack(
    spacing: 2.5mm,
    fit(
      card.text,
      room,
      told,
      if has-prices { 9pt } else { 13.5pt },
      side: left,
      weight: 600,
      leading: 0.5em,
    ),
    ..if has-prices { (prices(card, free - told - 2.5mm),) },
  ))))
  at(x, effect-top, panel(room, 7mm, fill: blend(colour, 16%, paper), radius: 1.6mm, {
    place(center + horizon, fit(card.effect, room - 3mm, 5.2mm, 8pt, weight: 700))
  }))
  if card.sponsor != none {
    at(x, height - edge - 8.5mm, centred(room, 8.5mm, credit(card.sponsor, room, 8.5mm, 8pt)))
  }
}

#let back = at(edge, edge, panel(width - 2 * edge, height - 2 * edge, {
  deck-back(part, width - 2 * edge, height - 2 * edge)
}))

#cards(
  width,
  height,
  2,
  4,
  part.cards.map(card => (ground: paper, body: front(card))),
  backs: ((ground: colour, body: back),) * part.cards.len(),
)
