// The two sides of a bank card.
#import "../art.typ": *

#let (width, height, edge) = (86mm, 54mm, 5mm)
#let room = width - 2 * edge

#let front(seat) = {
  let colour = piece-colour(seat)
  at(40mm, 7mm, rose(42mm, blend(snow, 13%, colour)))
  at(edge, edge, panel(room - 16mm, 11mm, game-name(
    room - 16mm,
    11mm,
    19pt,
    side: left,
    fill: snow,
  )))
  at(width - edge - 13mm, edge - 1mm, white-piece(seat, 14mm))
  at(edge, 21mm, panel(12mm, 9mm, fill: gold, radius: 1.6mm, place(center + horizon, rose(
    7mm,
    deep(gold),
  ))))
  place(bottom + left, dx: edge, dy: -edge, capitals(t("Bank card", "Bankkort"), 40mm, 9pt, snow))
  place(bottom + right, dx: -edge, dy: -edge, text(size: 26pt, weight: 700, fill: snow, str(
    seat + 1,
  )))
}

#let back(seat) = {
  at(edge, edge, panel(room, 9mm, none, fill: ink, radius: 1.2mm))
  at(edge, 17mm, panel(room, 12mm, fill: paper, radius: 1.2mm, inset: 1.5mm, {
    text(size: 6.5pt, fill: soft, t("Name", "Navn"))
  }))
  let opening = t("Opening balance: ", "Saldo ved start: ") + game.cash
  at(edge, 32mm, line-of(opening, room, 8pt, weight: 600, fill: snow))
  place(bottom + left, dx: edge, dy: -edge, if game.bank == none { brand(5.5mm, snow) } else {
    credit(game.bank, room, 11mm, 10pt, fill: snow)
  })
}
