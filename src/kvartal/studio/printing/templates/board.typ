#import "art.typ": *
#import "sheets.typ": *
#show: styled

#let (size, rim) = (500mm, 6mm)
#let count = part.squares.len()
#let depth = if count <= 20 { 96mm } else if count < 32 { 80mm } else { 68mm }
#let inner = size - 2 * rim - 2 * depth
#let outline = 0.35mm + rgb("#b9aa8c")

#let mark-of(square, width, height) = if square.logo != none { logo(square, width, height) } else {
  let side = calc.min(width, height)
  let colour = colour-of(square)
  if square.icon != none { icon(square.icon, side * 0.9, deep(colour)) } else {
    rose(side * 0.7, blend(colour, 30%, paper))
  }
}

// What the square does, and its price.
#let foot(square, width, zoom) = column(
  1.5mm * zoom,
  ..square.caption.map(line => fit(line, width, 6mm * zoom, 8.5pt * zoom, fill: soft)),
  if square.price != none { line-of(square.price, width, 12pt * zoom, weight: 700) },
)

#let upright(square, width, height, zoom) = context {
  let room = width - 3.5mm
  let foot = foot(square, room, zoom)
  let left = height - measure(foot).height - 8mm * zoom
  let mark = calc.min(left * 0.52, if square.logo == none { 21mm } else { 26mm } * zoom)
  let name = fit(square.name, room, left - mark - 3.5mm, 13pt * zoom, weight: 600)
  let mark = centred(room, mark, mark-of(square, room, mark))
  at(0mm, 2mm * zoom, centred(width, left + 1mm, if square.series == none {
    column(3mm, mark, name)
  } else { column(2mm, mark, centred(room, left * 0.48 - 2mm, name)) }))
  place(bottom + center, dy: -3.5mm * zoom, foot)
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
    at(width * bar / bars - 0.4mm, 0mm, panel(0.8mm, height, none, fill: deep(tint("jail")).darken(25%)))
  }
  let label = capitals(t("In jail", "I fengsel"), width - 6mm, 8pt, ink)
  place(center + horizon, block(fill: paper, radius: 1mm, inset: 1.6mm, label))
})

#let way-on(width, height) = panel(width, height, fill: tint("start"), place(center + horizon, stack(
  dir: ltr,
  ..(icon("arrow", height * 0.9, snow),) * 3,
)))

// A square as its nearest player sees it, with the middle of the board above it.
#let square-face(square, width, is-corner) = {
  let ground = if square.series != none { paper } else { blend(colour-of(square), 14%, paper) }
  let zoom = calc.min(width / 39mm, depth / 68mm) * if is-corner { 1.3 } else { 1 }
  let (head, drawn) = if square.series != none { (depth * 0.19, band.with(square.series)) } else if (
    square.kind == "jail"
  ) { (depth * 0.3, bars) } else if square.kind == "start" { (depth * 0.15, way-on) } else { (0mm, none) }
  panel(width, depth, fill: ground, {
    if drawn != none { at(0mm, 0mm, drawn(width, head)) }
    at(0mm, head, panel(width, depth - head, if width < 27mm {
      lying(square, width, depth - head)
    } else { upright(square, width, depth - head, zoom) }))
    at(0mm, 0mm, panel(width, depth, none, stroke: outline))
  })
}

// The sides have as many squares as in the app. Each begins with a corner, and runs right to left.
#let sides = {
  let first = 0
  for side in range(4) {
    let between = calc.quo(count, 4) - 1 + int((0, 2, 1, 3).at(side) < calc.rem(count, 4))
    let row = stack(
      dir: rtl,
      square-face(part.squares.at(first), depth, true),
      ..part.squares.slice(first + 1, count: between).map(s => square-face(s, inner / between, false)),
    )
    at(0mm, 0mm, rotate(side * 90deg, panel(size, size, at(rim + depth, size - rim - depth, row))))
    first += between + 1
  }
}

#let middle = panel(inner, inner, {
  at(0mm, 0mm, backdrop(inner, inner))
  at(inner * 0.1, inner * 0.07, title(inner * 0.8, inner * if has-photo { 0.2 } else { 0.25 }))
  let level = inner * if has-photo { 0.84 } else { 0.44 }
  for (index, deck) in part.decks.enumerate() {
    let place-for = panel(91mm, 60mm, fill: tint(deck.kind), radius: 4mm, inset: 2mm, deck-back(deck, 87mm, 56mm))
    at((14mm, inner - 105mm).at(index), level - 30mm, place-for)
  }
  let room = inner - 222mm
  place(top + center, dy: level - 30mm, centred(room, 60mm, emblem(room, 60mm)))
  place(bottom + right, dx: -5mm, dy: -4mm, if not has-photo { brand(6mm, snow) })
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
#if for-shop { shop-page(size, size, 18mm, face) } else { poster(size, 3, 2, face) }
