// From pieces to pages. A face is (ground, body): a body at its trimmed size, whose edge has the
// ground's colour, so that the ground can run on as bleed.
#import "base.typ": *

#let (sheet-width, sheet-height) = if game.paper == "letter" { (8.5in, 11in) } else {
  (210mm, 297mm)
}
#let sheet = page.with(width: sheet-width, height: sheet-height, margin: 0mm)
#let mark = 0.2mm + black
#let home-bleed = 1.5mm

#let shop-page(width, height, bleed, face) = page(
  width: width,
  height: height,
  bleed: bleed,
  margin: 0mm,
  fill: face.ground,
  at(0mm, 0mm, panel(width, height, face.body)),
)

// Marks outside the box from (x0, y0) to (x1, y1), for cuts at `xs` and `ys`.
#let crop-marks(x0, y0, x1, y1, xs, ys, length: 3mm) = {
  for x in xs.dedup() {
    for y in (y0 - length, y1) { at(x, y, line(angle: 90deg, length: length, stroke: mark)) }
  }
  for y in ys.dedup() {
    for x in (x0 - length, x1) { at(x, y, line(length: length, stroke: mark)) }
  }
}

// The grid is centred and a back sheet is mirrored, so that backs meet fronts on the long edge.
#let card-sheet(width, height, columns, rows, gap, faces, is-back) = sheet({
  let (step-x, step-y) = (width + gap, height + gap)
  let x0 = (sheet-width - columns * step-x + gap) / 2
  let y0 = (sheet-height - rows * step-y + gap) / 2
  let spots = range(faces.len()).map(index => {
    let column = calc.rem(index, columns)
    let column = if is-back { columns - 1 - column } else { column }
    (x0 + column * step-x, y0 + calc.quo(index, columns) * step-y)
  })
  for ((x, y), face) in spots.zip(faces) {
    let ground = panel(width + 2 * home-bleed, height + 2 * home-bleed, none, fill: face.ground)
    at(x - home-bleed, y - home-bleed, ground)
  }
  for ((x, y), face) in spots.zip(faces) { at(x, y, panel(width, height, face.body)) }
  let xs = spots.map(((x, _)) => (x, x + width)).flatten()
  let ys = spots.map(((_, y)) => (y, y + height)).flatten()
  let clear = home-bleed + 0.3mm
  let (left, right) = (calc.min(..xs) - clear, calc.max(..xs) + clear)
  crop-marks(left, y0 - clear, right, calc.max(..ys) + clear, xs, ys)
})

// Cards with the same ground share their cuts. The grid must fit both A4 and Letter.
#let cards(width, height, columns, rows, fronts, backs: ()) = {
  if for-shop {
    for (index, front) in fronts.enumerate() {
      shop-page(width, height, 3mm, front)
      if backs != () { shop-page(width, height, 3mm, backs.at(index)) }
    }
    return
  }
  let is-even = (fronts, backs).all(faces => faces.map(face => face.ground).dedup().len() <= 1)
  let side = card-sheet.with(width, height, columns, rows, if is-even { 0mm } else {
    2 * home-bleed
  })
  for (index, faces) in fronts.chunks(columns * rows).enumerate() {
    side(faces, false)
    if backs != () { side(backs.chunks(columns * rows).at(index), true) }
  }
}

#let target(x, y) = {
  at(x - 1.5mm, y - 1.5mm, circle(radius: 1.5mm, stroke: mark, fill: white))
  at(x - 2.2mm, y, line(length: 4.4mm, stroke: mark))
  at(x, y - 2.2mm, line(angle: 90deg, length: 4.4mm, stroke: mark))
}

#let tile-label(columns, rows, column, row) = {
  set text(size: 7.5pt)
  let cell(index) = rect(
    width: 3mm,
    height: 3mm,
    stroke: mark,
    fill: if index == row * columns + column { ink },
  )
  let ruler = rect(width: 50mm, height: 1.5mm, stroke: (top: none, rest: mark))
  grid(
    columns: 4,
    gutter: 4mm,
    align: horizon,
    grid(columns: columns, ..range(columns * rows).map(cell)),
    strong(part.title + " " + "ABC".at(row) + str(column + 1)),
    t(
      [Cut off the left margin, and glue onto the grey strip so that \ the targets meet. Then join the rows in the same way.],
      [Skjær bort venstre marg, og lim på den grå stripa så siktene \ møtes. Skjøt så radene på samme måte.],
    ),
    stack(spacing: 1mm, align(center, "50 mm"), ruler),
  )
}

// A square piece too large for a sheet. Where a neighbour will lie, a tile runs on for a little
// and then has a strip for glue.
#let poster(side, columns, rows, face) = {
  let (width, height) = (side / columns, side / rows)
  let whole = panel(side, side, face.body, fill: face.ground)
  let (overlap, strip) = (1.5mm, 6mm)
  let (x0, y0) = ((sheet-width - width) / 2 - 2mm, (sheet-height - height) / 2 - 2mm)
  let (x1, y1) = (x0 + width, y0 + height)
  for row in range(rows) {
    for column in range(columns) {
      let (right, below) = (int(column < columns - 1), int(row < rows - 1))
      let (before, above) = (overlap * int(column > 0), overlap * int(row > 0))
      sheet({
        at(x0, y0, panel(width + strip * right, height + strip * below, none, fill: luma(225)))
        at(x0 - before, y0 - above, panel(
          before + width + overlap * right,
          above + height + overlap * below,
          at(before - column * width, above - row * height, whole),
          clip: true,
        ))
        let (far-x, far-y) = (x1 + 2mm + 4mm * right, y1 + 2mm + 4mm * below)
        crop-marks(x0 - 2mm, y0 - 2mm, far-x, far-y, (x0, x1), (y0, y1))
        // Each end of a seam has a target. The cut halves it, and the neighbour makes it whole.
        for (x, is-seam) in ((x0, column > 0), (x1, right == 1)) {
          if is-seam { for y in (y0 - 4mm, far-y + 2mm) { target(x, y) } }
        }
        for (y, is-seam) in ((y0, row > 0), (y1, below == 1)) {
          if is-seam { for x in (x0 - 4mm, far-x + 2mm) { target(x, y) } }
        }
        let label = tile-label(columns, rows, column, row)
        if y0 > x0 { at(x0 + 3mm, y0 - 14mm, label) } else {
          at(x0 - 13.5mm, y0 + 48mm, rotate(-90deg, reflow: true, label))
        }
      })
    }
  }
}
