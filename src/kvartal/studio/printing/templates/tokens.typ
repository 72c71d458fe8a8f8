// Tokens to fold, dice, houses and hotels, in rows on as many sheets as they need.
#import "art.typ": *
#import "sheets.typ": *
#show: styled

#let (width, height, edge) = (186mm, 256mm, 5mm)
#let room = width - 2 * edge
#let cut = 0.2mm + soft
#let fold = (thickness: 0.2mm, paint: soft, dash: "dashed")

// Two faces and two feet, folded into a tent with one foot glued on the other.
#let token(seat) = {
  let (wide, high, foot, colour) = (20mm, 27mm, 13mm, piece-colour(seat))
  let face = panel(wide, high, fill: colour, place(center + horizon, column(
    1.5mm,
    if game.has_trains { icon("train", 13mm, snow) },
    white-piece(seat, if game.has_trains { 8mm } else { 16mm }),
  )))
  let foot-panel = panel(wide, foot, fill: blend(colour, 25%, white), {
    place(center + horizon, text(weight: 700, fill: colour, str(seat + 1)))
  })
  block(stroke: cut, {
    stack(foot-panel, rotate(180deg, face), face, foot-panel)
    for y in (foot, foot + high, foot + 2 * high) {
      at(0mm, y, line(length: wide, stroke: fold + (paint: snow)))
    }
  })
}

// A cube's net, with a flap on each of the seven edges that must be glued.
#let die-net(side: 17mm, flap: 5mm) = panel(4 * side + flap, 3 * side + 2 * flap, {
  let faces = ((0, 1, 1), (1, 1, 2), (2, 1, 6), (3, 1, 5), (1, 0, 3), (1, 2, 4))
  let flaps = ((0, 1, 0), (2, 1, 0), (3, 1, 0), (0, 1, 2), (2, 1, 2), (3, 1, 2), (3, 1, 1))
  let corners = ((0mm, 0mm), (flap, -flap), (side - flap, -flap), (side, 0mm))
  for (x, y, turns) in flaps {
    let drawn = panel(side, side, place(curve(
      fill: luma(230),
      stroke: cut,
      curve.move(corners.first()),
      ..corners.slice(1).map(curve.line),
    )))
    at(x * side, y * side, rotate(turns * 90deg, drawn))
  }
  for (x, y, pips) in faces {
    at(x * side, y * side, panel(side, side, fill: theme, die(pips, side, fill: theme)))
  }
  for (x, y, _) in faces {
    at(x * side, y * side, panel(side, side, none, stroke: fold + (paint: on(theme))))
  }
})

#let chits(count, wide, path, colour) = {
  let chit = panel(wide, 10mm, fill: colour, stroke: 0.2mm + snow, {
    place(center + horizon, shape(path, 9mm, snow, edge: colour))
  })
  range(count)
    .chunks(int(room / wide + 0.01))
    .map(row => (10mm, stack(dir: ltr, ..row.map(_ => chit))))
}

#let section(title, rows) = if rows != () {
  let (high, first) = rows.first()
  let heading = panel(room, 12mm, place(bottom, dy: -3mm, capitals(title, room, 8pt, deep(theme))))
  ((high + 12mm, stack(heading, first)), ..rows.slice(1))
} else { () }

#let rows = (
  section(
    if game.has_trains { t("Trains", "Tog") } else { t("Tokens", "Spillebrikker") },
    ((80mm, stack(dir: ltr, spacing: 2mm, ..range(game.players).map(token))),),
  )
    + section(t("Dice", "Terninger"), (
      (51mm, stack(dir: ltr, spacing: 12mm, die-net(), die-net())),
    ))
    + section(t("Houses", "Hus"), chits(part.houses, 11mm, art.house, rgb(art.colours.green)))
    + section(t("Hotels", "Hoteller"), chits(part.hotels, 14.5mm, art.hotel, rgb(art.colours.red)))
)

#let sheets = {
  let (sheets, y) = ((), height)
  for (high, row) in rows {
    if y + high > height - edge {
      sheets.push(at(edge, edge, line-of(game.name, room, 16pt, weight: 700, may-be-cut: true)))
      y = edge + 7mm
    }
    sheets.at(-1) += at(edge, y, row)
    y += high
  }
  sheets
}
#cards(width, height, 1, 1, sheets.map(body => (ground: white, body: body)))
