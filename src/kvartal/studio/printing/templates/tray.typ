// A lid or a bottom, laid flat: its face with four walls around it.
#import "publisher.typ": *
#import "sheets.typ": *

#let (side, wall) = (part.side * 1mm, part.wall * 1mm)
#let light = on(theme)

#let named-wall = {
  at(14mm, 0mm, panel(175mm, wall, align(horizon, {
    game-name(175mm, 24mm, 64pt, side: left, fill: light, tracking: -0.02em)
  })))
  place(right + horizon, dx: -14mm, box(align(left, stack(spacing: 2mm, ..facts(12pt, light)))))
}

// A lid's walls read upright on the closed box. So do a bottom's, whose face is then underneath.
#let tray(face, walls, is-bottom: false) = {
  let size = side + 2 * wall
  let body = {
    for (turn, words) in walls.enumerate() {
      at(0mm, 0mm, rotate(turn * 90deg, panel(size, size, {
        let drawn = panel(side, wall, words, fill: theme)
        at(wall, wall + side, if is-bottom { rotate(180deg, drawn) } else { drawn })
        if not for-shop {
          let flap = ((0mm, 0mm), (-18mm, 5mm), (-18mm, wall - 5mm), (0mm, wall))
          at(wall, wall + side, polygon(fill: luma(225), stroke: mark, ..flap))
        }
      })))
    }
    at(wall, wall, panel(side, side, face, fill: theme))
    if not for-shop {
      let fold = (thickness: 0.2mm, paint: light, dash: "dashed")
      at(wall, wall, panel(side, side, none, stroke: fold))
    }
  }
  if for-shop { shop-page(size, size, 18mm, (ground: theme, body: body)) } else {
    poster(size, 2, 2, (ground: white, body: body))
  }
}
