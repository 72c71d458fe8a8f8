// The app's drawings, and the edition's pictures.
#import "base.typ": *

#let drawing(view, inside, ..size) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "'>" + inside + "</svg>"),
  format: "svg",
  ..size,
)
#let number(value) = repr(calc.round(float(value), digits: 2))

#let icon(name, size, colour) = image(
  bytes(read("art/icons/" + name + ".svg").replace("currentColor", colour.to-hex())),
  format: "svg",
  width: size,
)

#let rose(size, colour) = drawing(
  "-19 -19 38 38",
  "<g fill='" + colour.to-hex() + "'>" + art.rose + "</g>",
  width: size,
)

#let shape(path, size, colour, edge: snow) = drawing(
  "-13 -13 26 26",
  "<path d='"
    + path
    + "' fill='"
    + colour.to-hex()
    + "' stroke='"
    + edge.to-hex()
    + "' stroke-width='2.6' stroke-linejoin='round' paint-order='stroke' fill-rule='evenodd'/>",
  width: size,
)
#let piece(number, size) = shape(art.pieces.at(number), size, piece-colour(number))
#let white-piece(number, size) = shape(art.pieces.at(number), size, snow)

// `motif`, which is `cell` across, repeated every `step` from the middle out. It is drawn in full
// because viewers and presses show seams in a PDF's own patterns.
#let repeated(width, height, ground, step, cell, motif, style, radius: 0pt) = {
  let (across, down) = (width / step, height / step)
  let (columns, rows) = (calc.ceil(across), calc.ceil(down))
  let uses = for x in range(columns) {
    for y in range(rows) {
      "<use href='#m' x='" + str(x * cell) + "' y='" + str(y * cell) + "'/>"
    }
  }
  let view = (columns - across, rows - down, 2 * across, 2 * down).map(n => number(n * cell / 2))
  let inside = "<defs><g id='m' " + style + ">" + motif + "</g></defs>" + uses
  let drawn = drawing(view.join(" "), inside, width: width, height: height, fit: "stretch")
  panel(width, height, drawn, fill: ground, clip: true, radius: radius)
}

// A colour set's colour with its pattern.
#let band(series, width, height, step: 6mm, radius: 0pt, strength: 34%) = {
  let (colour, index) = (rgb(series.colour), calc.rem(series.motif, art.motifs.len()))
  let line = if lightness(colour) > 90% { blend(ink, strength / 2, colour) } else {
    blend(white, strength, colour)
  }
  let style = "fill='none' stroke-linecap='round' stroke='" + line.to-hex() + "' stroke-width='"
  style += if index == 2 { "3.6'" } else { "1.5'" }
  let motif = "<path d='" + art.motifs.at(index) + "'/>"
  repeated(width, height, colour, step, 12, motif, style, radius: radius)
}

#let all-bands(width, height) = stack(
  dir: ltr,
  ..game.series.map(series => band(series, width / game.series.len(), height, step: height * 0.6)),
)

// Knitted roses.
#let knit(width, height, colour, step: 10mm, radius: 0pt) = repeated(
  width,
  height,
  colour,
  step,
  48,
  "<g transform='translate(24 24)'>" + art.rose + "</g><path d='M0-4L4 0L0 4L-4 0Z'/>",
  "fill='" + blend(on(colour), 17%, colour).to-hex() + "'",
  radius: radius,
)

// The picture, scaled to fit inside the box or to cover it. `owner` names it in a warning.
#let picture(id, owner, width, height, choose: calc.min) = context {
  let file = game.pictures.at(id).file
  let natural = measure(image(file))
  let scale = choose(width / natural.width, height / natural.height)
  box({
    remark(picture: id, owner: owner, width: (natural.width * scale).mm())
    image(file, width: natural.width * scale, height: natural.height * scale)
  })
}

// A logo without its empty margins, on a plate that it can be seen against. A solid block is drawn
// smaller than thin lettering, so that the two weigh the same to the eye.
#let logo(owner, width, height, pad: 1mm, hugs: false) = context {
  let look = game.pictures.at(owner.logo)
  let natural = measure(image(look.file))
  let wide = natural.width * (look.right - look.left)
  let high = natural.height * (look.bottom - look.top)
  let is-white = rgb(look.ground) == rgb(white)
  let pad = if is-white { pad } else { calc.max(pad, 0.8mm, calc.min(width, height) * 0.09) }
  let across = calc.min(calc.max(width - 2 * pad, 0.5mm), 60mm) / wide
  let down = calc.max(height - 2 * pad, 0.5mm) / high
  let even = calc.sqrt(0.28 * across * down / calc.sqrt(calc.max(look.weight, 0.02)))
  let zoom = calc.min(across, down, even)
  let (whole-width, whole-height) = (natural.width * zoom, natural.height * zoom)
  let whole = panel(whole-width, whole-height, image(
    look.file,
    width: whole-width,
    height: whole-height,
  ))
  let plate = if hugs { wide * zoom + 2 * pad } else { width }
  let tall = if is-white { height } else { calc.min(height, high * zoom + 4 * pad) }
  box(width: plate, height: height, {
    remark(picture: owner.logo, owner: owner.name, width: whole-width.mm())
    place(center + horizon, panel(plate, tall, none, fill: rgb(look.ground), radius: 1.2mm))
    place(center + horizon, panel(wide * zoom, high * zoom, clip: true, {
      at(-look.left * whole-width, -look.top * whole-height, whole)
    }))
  })
}

// A sponsor among the others, in the booklet and under the box.
#let sponsor-tile(sponsor, width, height) = panel(
  width,
  height,
  fill: white,
  radius: 1.6mm,
  stroke: 0.2mm + hairline,
  context {
    let room = width - 2mm
    let lines = par(leading: 0.42em, text(size: smallest, weight: 600, sponsor.name))
    let needed = measure(block(width: room, lines)).height + 0.1mm
    let named = calc.min(calc.max(needed, 4.2mm, height * 0.24), height * 0.55)
    let name = fit.with(sponsor.name, room, weight: 600)
    if sponsor.logo == none { centred(width, height, name(height - 2mm, 9pt)) } else {
      at(1mm, 1mm, logo(sponsor, room, height - named - 2.4mm, pad: 0.3mm))
      at(1mm, height - named - 0.8mm, centred(room, named, name(named, 7.5pt)))
    }
  },
)

// A sponsor's logo and name, side by side.
#let credit(sponsor, width, height, size, fill: ink) = context {
  let mark = if sponsor.logo != none { logo(sponsor, width * 0.48, height, pad: 0.7mm, hugs: true) }
  let taken = if mark == none { 0mm } else { measure(mark).width + 2mm }
  let name = text(size: size, weight: 600, sponsor.name)
  let room = calc.min(width - taken, measure(name).width * 1.03 + 0.1mm)
  let side = if mark == none { center } else { left }
  grid(
    columns: (taken, room),
    rows: height,
    align: left + horizon,
    mark, fit(sponsor.name, room, height, size, side: side, weight: 600, fill: fill),
  )
}

#let has-photo = game.theme.picture != none and game.pictures.at(game.theme.picture).is_photo
#let has-emblem = game.theme.picture != none and not has-photo

// The scene, cropped from the top, and the edition's photo over it.
#let backdrop(width, height, ..style) = panel(width, height, clip: true, ..style, {
  let side = calc.max(width, height)
  let scene = image("art/scenes/" + game.theme.scene + ".svg", width: side, height: side)
  at((width - side) / 2, height - side, panel(side, side, scene))
  if has-photo {
    let choose = if game.theme.crop == true { calc.max } else { calc.min }
    place(center + horizon, picture(game.theme.picture, none, width, height, choose: choose))
  }
})

#let emblem(width, height) = if has-emblem { picture(game.theme.picture, none, width, height) }

// The edition's name and description, inside the box. On a photo they get a plate to stand on.
#let title(width, height) = {
  let room = if has-photo { width - height * 0.24 } else { width }
  let words = column(
    height * 0.02,
    capitals(game.kind, room, height * 0.075, deep(theme)),
    game-name(
      room,
      height * 0.7,
      height * 0.6,
      tracking: -0.025em,
      leading: -0.08em,
      top-edge: 0.92em,
      bottom-edge: -0.2em,
    ),
    if game.description != none {
      fit(game.description, room * 0.86, height * 0.19, height * 0.082, weight: 600)
    },
  )
  centred(width, height, if has-photo {
    block(fill: paper, radius: height * 0.08, inset: height * 0.12, words)
  } else { words })
}

#let brand(size, fill) = grid(
  columns: 2,
  gutter: size * 0.3,
  align: horizon,
  rose(size, fill), text(size: size * 0.8, weight: 700, fill: fill, "Kvartal"),
)

#let original-label(size) = if game.stands_in {
  box(fill: rgb(art.colours.gold-wash), radius: size, inset: (x: size, y: size * 0.6), text(
    size: size,
    weight: 700,
    t("Original board, not the published one", "Eget brett, ikke det utgitte"),
  ))
}

#let tint(kind) = {
  let own = art.tints.at(kind)
  rgb(if own != none { own } else { art.sets.at(kind, default: art.colours.edge) })
}
#let colour-of(square) = if square.series != none { rgb(square.series.colour) } else {
  tint(square.kind)
}

// The back of a deck's cards, which also marks their place on the board.
#let deck-back(deck, width, height) = {
  let colour = tint(deck.kind)
  at(0mm, 0mm, knit(width, height, colour, step: height / 5, radius: 2.5mm))
  at(0mm, 0mm, panel(width, height, none, radius: 2.5mm, stroke: 0.4mm + snow))
  centred(width, height, block(fill: paper, radius: 3mm, inset: height * 0.09, column(
    height * 0.05,
    icon(deck.kind, height * 0.3, deep(colour)),
    fit(deck.name, width * 0.5, height * 0.2, height * 0.13, weight: 700),
  )))
}

#let die(pips, side, fill: ink) = panel(side, side, radius: side / 5, fill: fill, {
  let spots = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
  for spot in spots.at(pips - 1) {
    let (x, y) = (calc.rem(spot, 3), calc.quo(spot, 3)).map(n => side * (0.16 + n * 0.25))
    at(x, y, circle(radius: side * 0.09, fill: on(fill)))
  }
})
