// All that one sponsor is on, at real size, and a line to sign.
#import "art.typ": *
#import "faces/bank-card.typ"
#import "faces/board.typ"
#import "faces/bottom.typ" as underside
#import "faces/card.typ"
#import "faces/deed.typ"
#import "faces/note.typ"
#show: styled

#let (margin, room) = (11mm, 188mm)
#set page(paper: "a4", margin: (x: margin, top: 15mm, bottom: 18mm), footer: context grid(
  columns: (1fr, auto),
  line-of(game.name + " · " + part.sponsor.name, room - 20mm, 7.5pt, may-be-cut: true),
  text(size: 7.5pt, counter(page).display("1 / 1", both: true)),
))

#let framed(face, ground, body) = panel(face.width, face.height, fill: ground, stroke: 0.2mm + soft, body)
#let section(title, pieces) = if pieces != () {
  block(above: 8mm, below: 3mm, sticky: true, capitals(title, room, 8pt, ink))
  par(leading: 3mm, pieces.map(box).join(h(3mm, weak: true)))
}

#stack(
  spacing: 4mm,
  capitals(part.title + " · " + game.name, room, 9pt, ink, may-be-cut: true),
  fit(part.sponsor.name, room, 18mm, 26pt, side: left, weight: 700),
  all-bands(room, 3mm),
  grid(
    columns: (1fr, 50mm),
    gutter: 8mm,
    align: horizon,
    par(leading: 0.6em, text(size: 10pt, t(
      "Here is every place where you appear in the game, at real size when this is printed at 100 %. The name may also stand in the booklet's running text. Please check the name and the logo. Colours may differ a little on the press.",
      "Her er alle stedene dere står i spillet, i faktisk størrelse når dette skrives ut i 100 %. Navnet kan også stå i teksten i regelheftet. Se over navnet og logoen. Fargene kan bli litt annerledes på trykk.",
    ))),
    column(1mm, text(size: 7.5pt, "50 mm"), rect(width: 50mm, height: 1.5mm, stroke: (top: none, rest: 0.2mm))),
  ),
)

#section(t("On the board", "På brettet"), part.squares.map(number => board.faces.join().at(number)))
#section(
  if game.has_trains { t("On the shares", "På aksjene") } else { t("On the deed", "På skjøtekortet") },
  for one in part.deeds {
    (framed(deed, paper, deed.front(one)),)
    if one.back != none { (framed(deed, theme, deed.back(one)),) }
  }
    + (),
)
#section(
  t("On cards", "På kort"),
  for deck in part.decks {
    deck.cards.map(one => framed(card, paper, card.front(deck, one)))
    if deck.is_named { (framed(card, tint(deck.kind), card.back(deck)),) }
  }
    + (),
)
#section(t("On banknotes", "På sedler"), part.notes.map(one => framed(note, white, note.front(one))))
#if part.has_bank_card {
  section(t("On the bank cards", "På bankkortene"), (framed(bank-card, piece-colour(0), bank-card.back(0)),))
}
#if part.is_thanked {
  let in-the-booklet = sponsor-tile(part.sponsor, 39mm, 22mm)
  if underside.has-tiles {
    let title = t("Under the box, and in the booklet", "Under esken, og i regelheftet")
    section(title, (underside.tile(part.sponsor), in-the-booklet))
  } else { section(t("In the booklet", "I regelheftet"), (in-the-booklet,)) }
}

#let to-fill(words) = stack(spacing: 1.5mm, v(11mm), line(length: 100%, stroke: 0.25mm), words)
#let choice(words) = grid(columns: 2, gutter: 2mm, align: horizon, square(size: 4mm, stroke: 0.25mm), words)
#block(above: 9mm, breakable: false, fill: sand, radius: 2.5mm, inset: 5mm, {
  set text(size: 10pt)
  stack(
    dir: ltr,
    spacing: 10mm,
    choice(t("Approved as it is", "Godkjent som det er")),
    choice(t("Approved with the changes marked", "Godkjent med endringene som er merket")),
  )
  grid(
    columns: (1fr, 2fr, 2fr),
    gutter: 6mm,
    to-fill(t("Date", "Dato")), to-fill(t("Name", "Navn")), to-fill(t("Signature", "Underskrift")),
  )
})
