// How the underside of the box shares its room between the picture and the sponsors.
#import "../art.typ": *

#let room = 236mm
#let has-sponsors = game.sponsors != ()
#let (picture-width, picture-height) = if has-sponsors { (156mm, 88mm) } else { (166mm, 158mm) }

#let (thanks-height, gap) = (63mm, 1.2mm)
#let count = calc.max(game.sponsors.len(), 1)
// More than this many are named in running text.
#let has-tiles = count <= 50
#let rows = calc.clamp(calc.ceil(calc.sqrt(count / 2.2)), 2, 5)
#let across = calc.max(calc.ceil(count / rows), 4)
#let tile(sponsor) = sponsor-tile(
  sponsor,
  (room + gap) / across - gap,
  (thanks-height + gap) / rows - gap,
)

#let thanks = if has-tiles {
  let lines = game.sponsors.chunks(across).map(some => stack(dir: ltr, spacing: gap, ..some.map(tile)))
  centred(room, thanks-height, column(gap, ..lines))
} else {
  let names = game.sponsors.map(sponsor => sponsor.name).join(" · ")
  fit(names, room, thanks-height, 11pt, side: left, leading: 0.7em)
}
