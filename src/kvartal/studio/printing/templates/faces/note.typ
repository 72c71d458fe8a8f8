// A banknote.
#import "../art.typ": *

#let (width, height, edge) = (92mm, 50mm, 3mm)
#let (wide, high, spine) = (width - 2 * edge, height - 2 * edge, 24mm)

#let front(note) = {
  // Past eight values, the colours come again in a darker shade.
  let colour = piece-colour((7, 1, 2, 3, 0, 4, 5, 6).at(calc.rem(note.rank, 8)))
  let colour = blend(colour, 100% - 30% * calc.quo(note.rank, 8), ink)
  let room = wide - spine - 6mm
  at(edge, edge, panel(wide, high, radius: 2mm, clip: true, {
    at(0mm, 0mm, band(
      (colour: blend(colour, 22%, paper).to-hex(), motif: 1),
      wide,
      high,
      step: 4mm,
      strength: 45%,
    ))
    at(0mm, 0mm, knit(spine, high, colour, step: spine / 3))
    at(0mm, 0mm, centred(spine, high, panel(
      18mm,
      18mm,
      fill: colour,
      radius: 9mm,
      stroke: 0.4mm + snow,
      {
        place(center + horizon, rose(13mm, snow))
      },
    )))
    for y in (0mm, high - 8mm) {
      at(0mm, y, panel(spine, 8mm, fill: deep(colour), {
        place(center + horizon, line-of(note.figure, spine - 3mm, 12pt, weight: 700, fill: snow))
      }))
    }
    let x = spine + 3mm
    let issuer = if game.bank == none { (name: game.name, logo: none) } else { game.bank }
    at(x, 2.5mm, centred(room, 8mm, credit(issuer, room, 8mm, 9.5pt)))
    at(x, 0mm, centred(room, high - 1mm, line-of(
      note.amount,
      room,
      34pt,
      weight: 700,
      fill: deep(colour),
    )))
    at(x, high - 13mm, centred(room, 11mm, if note.sponsor != none {
      credit(note.sponsor, room, 10mm, 9pt)
    } else {
      capitals(if game.bank == none { game.kind } else { game.name }, room, 7.5pt, ink, may-be-cut: true)
    }))
  }))
  at(edge, edge, panel(wide, high, none, radius: 2mm, stroke: 0.35mm + colour))
}
