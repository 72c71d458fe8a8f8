// The underside of the box, which sells the game in a shop.
#import "faces/bottom.typ": *
#import "tray.typ": *
#show: styled

#let (x, edge) = ((side - room) / 2, 6mm)
#let heading(words, width) = capitals(words, width, 8.5pt, ink)

#let contents(width) = stack(
  spacing: 5mm,
  stack(spacing: 1.6mm, ..facts(12pt, ink)),
  line(length: width, stroke: 0.2mm + hairline),
  heading(t("In the box", "I esken"), width),
  stack(
    spacing: if has-sponsors { 2.4mm } else { 4mm },
    ..part.contents.map(words => line-of(words, width, if has-sponsors { 10pt } else { 12pt })),
  ),
)

#let small-print = grid(
  columns: (if has("logo") { 30mm } else { 0mm }, 58mm, 1fr, auto, auto, auto),
  rows: 29mm,
  align: left + horizon,
  if has("logo") { publishers-logo(26mm, 24mm) },
  if has("name") or has("lines") { address(54mm, 26mm) } else { brand(8mm, ink) },
  if has("warning") {
    layout(free => fit(publisher.warning, free.width - 4mm, 26mm, 9pt, side: left, weight: 600))
  },
  if has("qr") { pad(right: 2mm, qr-caption(30mm, 26mm, side: right)) },
  if has("qr") { qr-code(29mm) },
  if has("gtin") { pad(left: 3mm, barcode()) },
)

#let face = {
  at(edge, edge, panel(side - 2 * edge, side - 2 * edge, none, fill: paper, radius: 4mm))
  at(x, 13mm, panel(room, 14mm, align(horizon, game-name(room, 14mm, 40pt, side: left))))
  let lines = (game.description, part.goal).filter(words => words != none).join(" ")
  at(x, 31mm, fit(lines, room, 15mm, 13pt, side: left, leading: 0.6em))
  at(x, 50mm, panel(picture-width, picture-height, radius: 3mm, clip: true, {
    image("spread.jpg", width: picture-width)
  }))
  at(x + picture-width + 8mm, 50mm, contents(room - picture-width - 8mm))
  if has-sponsors {
    at(x, 143mm, heading(t("Thanks to our sponsors", "Takk til sponsorene våre"), room))
    at(x, 148mm, thanks)
  }
  at(x, 215mm, all-bands(room, 3mm))
  at(x, 223mm, block(width: room, small-print))
}

#tray(face, (named-wall,) * 4, is-bottom: true)
