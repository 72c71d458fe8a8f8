#import "tray.typ": *
#show: styled

#let maker(width, height) = if has("name") {
  let name = (name: publisher.name, logo: publisher.logo)
  credit(name, width, height, 15pt, fill: light)
} else if has("logo") { publishers-logo(width, height, hugs: true) } else { brand(9mm, light) }

#let cover = {
  let high = side - 34mm
  at(0mm, 0mm, backdrop(side, high))
  let told = if has-emblem { 62mm } else if has-photo { 58mm } else { 88mm }
  at(18mm, if has-emblem { 8mm } else { 16mm }, title(side - 36mm, told))
  at(0mm, 74mm, centred(side, 40mm, emblem(130mm, 40mm)))
  at(0mm, high, all-bands(side, 9mm))
  at(12mm, high + 9mm, grid(
    columns: (auto, auto, auto, 1fr),
    rows: 25mm,
    column-gutter: 7mm,
    align: horizon,
    ..facts(12pt, light),
  ))
  place(bottom + right, dx: -12mm, box(height: 25mm, align(horizon, maker(90mm, 16mm))))
  place(bottom + left, dx: 12mm, dy: -39mm, original-label(11pt))
}

#let contents-wall = {
  let words = part.contents.join(" · ")
  at(14mm, 8mm, capitals(t("In the box", "I esken"), 100mm, 9pt, light))
  at(14mm, 15mm, fit(words, 185mm, 22mm, 12pt, side: left, fill: light, leading: 0.7em))
  place(right + horizon, dx: -14mm, brand(9mm, light))
}

#tray(cover, (named-wall, named-wall, contents-wall, named-wall))
