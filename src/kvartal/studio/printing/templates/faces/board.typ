// The board, and each of its squares.
#import "../art.typ": *

#let (size, rim) = (500mm, 6mm)
#let count = game.squares.len()
#let depth = if count <= 20 { 96mm } else if count < 32 { 80mm } else { 68mm }
#let inner = size - 2 * rim - 2 * depth
#let is-narrow = count > 56
#let outline = 0.35mm + rgb("#b9aa8c")

#let mark-of(square, width, height) = if square.logo != none { logo(square, width, height) } else {
  let side = calc.min(width, height)
  let colour = colour-of(square)
  if square.icon != none { icon(square.icon, side * 0.9, deep(colour)) } else {
    rose(side * 0.7, blend(colour, 45%, paper))
  }
}

// What the square does, and its price.
#let foot(square, width, zoom) = column(
  1.7mm * zoom,
  ..square.caption.map(line => fit(line, width, 7mm * zoom, 9.5pt * zoom, weight: 600, fill: soft)),
  if square.price != none { line-of(square.price, width, 12pt * zoom, weight: 700) },
)

// Names stand at one level along a side, whatever is above them.
#let upright(square, width, height, zoom) = context {
  let room = width - 4mm
  let foot = foot(square, room, zoom)
  let below = calc.max(measure(foot).height + 5mm * zoom, 8mm * zoom)
  let named = calc.min(17mm * zoom, (height - below) * 0.42)
  let above = height - below - named - 3.5mm
  let mark = calc.min(above, if square.logo == none { 24mm } else { 26mm } * zoom)
  at(2mm, 2.5mm, centred(room, above, mark-of(square, room, mark)))
  let name = fit(square.name, room, named - 3mm, 14pt * zoom, weight: 600)
  at(2mm, height - below - named, centred(room, named, name))
  place(bottom + center, dy: -4mm * zoom, foot)
}

// On a narrow square the name runs along it, like the title on a book's spine.
#let lying(square, width, height) = context {
  let mark = if square.logo == none { 11mm } else { 19mm }
  let (room, high) = (height - mark - 6mm, width - 3mm)
  let foot = foot(square, room, 0.8)
  let name = fit(square.name, room, high - measure(foot).height - 2mm, 11pt, weight: 600)
  place(center + horizon, rotate(-90deg, reflow: true, panel(height, width, {
    at(2mm, 1.5mm, centred(mark, high, mark-of(square, mark, high)))
    at(mark + 4mm, 1.5mm, centred(room, high, column(1.8mm, name, foot)))
  })))
}

#let bars(width, height) = panel(width, height, fill: tint("jail"), {
  let bars = int(width / 5mm)
  for bar in range(1, bars) {
    at(width * bar / bars - 0.4mm, 0mm, panel(
      0.8mm,
      height,
      none,
      fill: deep(tint("jail")).darken(25%),
    ))
  }
  let label = capitals(t("In jail", "I fengsel"), width - 6mm, 8pt, ink)
  place(center + horizon, block(fill: paper, radius: 1mm, inset: 1.6mm, label))
})

#let way-on(width, height) = panel(width, height, fill: tint("start"), place(
  center + horizon,
  stack(
    dir: ltr,
    ..(icon("arrow", height * 0.9, snow),) * 3,
  ),
))

// When a sponsor's logo has taken the icon's place, the icon moves up here.
#let signed(square, width, height) = panel(width, height, fill: colour-of(square), {
  place(center + horizon, icon(square.icon, height * 0.72, on(colour-of(square))))
})

// The height and the drawing of the strip that faces the middle.
#let head-of(square) = {
  if square.series != none { return (depth * 0.19, band.with(square.series)) }
  if square.kind == "jail" { return (depth * 0.3, bars) }
  if square.kind == "start" { return (depth * 0.15, way-on) }
  if square.logo != none { return (depth * 0.15, signed.with(square)) }
  (0mm, none)
}

// A square as its nearest player sees it, with the middle of the board above it.
#let square-face(square, width, is-corner) = {
  let ground = if square.series != none { paper } else { blend(colour-of(square), 14%, paper) }
  let zoom = calc.max(0.85, calc.min(width / 39mm, depth / 54mm))
  let (head, drawn) = head-of(square)
  panel(width, depth, fill: ground, {
    if drawn != none { at(0mm, 0mm, drawn(width, head)) }
    at(0mm, head, panel(width, depth - head, if is-narrow and not is-corner {
      lying(square, width, depth - head)
    } else { upright(square, width, depth - head, zoom) }))
    at(0mm, 0mm, panel(width, depth, none, stroke: outline))
  })
}

// The sides have as many squares as in the app. Each begins with a corner.
#let lengths = (0, 2, 1, 3).map(turn => calc.quo(count, 4) + int(turn < calc.rem(count, 4)))
#let faces = {
  let first = 0
  for length in lengths {
    let faces = game.squares.slice(first, count: length).enumerate().map(((along, square)) => {
      square-face(square, if along == 0 { depth } else { inner / (length - 1) }, along == 0)
    })
    (faces,)
    first += length
  }
}
#let sides = for (side, row) in faces.enumerate() {
  let row = at(rim + depth, size - rim - depth, stack(dir: rtl, ..row))
  at(0mm, 0mm, rotate(side * 90deg, panel(size, size, row)))
}

#let middle = panel(inner, inner, {
  at(0mm, 0mm, backdrop(inner, inner))
  at(inner * 0.1, inner * 0.05, title(inner * 0.8, inner * if has-photo { 0.19 } else { 0.24 }))
  let level = inner * if has-photo { 0.84 } else { 0.415 }
  for (index, deck) in game.decks.enumerate() {
    let place-for = panel(91mm, 60mm, fill: tint(deck.kind), radius: 4mm, inset: 2mm, deck-back(
      deck,
      87mm,
      56mm,
    ))
    at((14mm, inner - 105mm).at(index), level - 30mm, place-for)
  }
  let room = inner - 222mm
  place(top + center, dy: level - 30mm, centred(room, 60mm, emblem(room, 60mm)))
  place(bottom + left, dx: 5mm, dy: -4mm, original-label(8pt))
})

#let face = (
  ground: frame,
  body: {
    at(rim + depth, rim + depth, middle)
    sides
    at(rim + depth, rim + depth, panel(inner, inner, none, stroke: 0.8mm + frame))
  },
)
