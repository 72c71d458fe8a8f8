// Who has published the game, and the two codes.
#import "art.typ": *

#let publisher = game.publisher
#let has(name) = publisher != none and publisher.at(name) not in (none, ())

// Rows of 0 and 1 as black on white, with `quiet` modules free on each side.
#let modules(rows, quiet, width, height) = {
  let path = for (y, row) in rows.enumerate() {
    for run in row.matches(regex("1+")) {
      let length = str(run.end - run.start)
      "M" + str(run.start + quiet.x) + " " + str(y + quiet.y) + "h" + length + "v1h-" + length + "Z"
    }
  }
  let view = "0 0 " + str(rows.first().len() + 2 * quiet.x) + " " + str(rows.len() + 2 * quiet.y)
  let inside = "<path d='" + path + "'/>"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' preserveAspectRatio='none' viewBox='" + view
  panel(width, height, fill: white, image(
    bytes(svg + "'>" + inside + "</svg>"),
    format: "svg",
    width: width,
    height: height,
    fit: "stretch",
  ))
}

#let qr-code(side) = modules(publisher.qr, (x: 4, y: 4), side, side)

#let qr-caption(width, height, side: left) = stack(
  spacing: 2mm,
  fit(
    t("The bank and the rules, on your phone", "Banken og reglene på mobilen"),
    width,
    height * 0.45,
    10pt,
    side: side,
    weight: 700,
  ),
  fit(publisher.url, width, height * 0.45, 7.5pt, side: side),
)

// EAN-13 at its nominal size: modules of 0.33 mm, bars of 22.85 mm, and guards five modules longer.
#let barcode() = panel(42mm, 29mm, fill: white, radius: 1.2mm, {
  let (module, x, y, high) = (0.33mm, 6mm, 1.6mm, 22.85mm)
  let is-guard(at) = at < 3 or (45 <= at and at < 50) or at >= 92
  let guards = publisher.bars.clusters().enumerate().map(((at, bar)) => {
    if is-guard(at) { bar } else { "0" }
  })
  at(x, y, modules((guards.join(),), (x: 0, y: 0), 95 * module, high + 5 * module))
  at(x, y, modules((publisher.bars,), (x: 0, y: 0), 95 * module, high))
  for (index, digit) in publisher.gtin.clusters().enumerate() {
    let first = if index == 0 { -8 } else if index < 7 { 7 * index - 4 } else { 7 * index + 1 }
    at(x + first * module, y + high + 0.5mm, centred(7 * module, 2.6mm, text(size: 9.5pt, digit)))
  }
})

#let publishers-logo(width, height, ..style) = logo(
  (logo: publisher.logo, name: if has("name") { publisher.name } else { t("the publisher", "utgiveren") }),
  width,
  height,
  ..style,
)

#let address(width, height, side: left) = stack(
  spacing: 2mm,
  ..if has("name") {
    (
      align(side, capitals(t("Published by", "Utgitt av"), width, 6.5pt, ink)),
      fit(publisher.name, width, height * 0.3, 11pt, side: side, weight: 700),
    )
  },
  ..publisher.lines.map(line => fit(line, width, calc.max(height * 0.45 / publisher.lines.len(), 2.5mm), 8pt, side: side)),
)

#let fact(sign, words, size, fill) = grid(
  columns: 2,
  gutter: size * 0.45,
  align: horizon,
  icon(sign, size * 1.6, fill), text(size: size, weight: 600, fill: fill, words),
)

// Who can play, and for how long.
#let facts(size, fill) = (
  fact("players", players, size, fill),
  fact("time", part.time, size, fill),
  if game.from_age != none {
    fact("age", t("From ", "Fra ") + str(game.from_age) + t(" years", " år"), size, fill)
  } else {
    fact("dice", t("For the whole family", "For hele familien"), size, fill)
  },
)
