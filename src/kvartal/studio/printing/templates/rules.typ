// The booklet: A5 for a print shop, and whole sheets with two columns at home.
#import "art.typ": *
#import "sheets.typ": *
#show: styled

#let (width, height) = if for-shop { (148mm, 210mm) } else { (sheet-width, sheet-height) }
#let margin = if for-shop { 13mm } else { 17mm }
#let room = width - 2 * margin
#let accent = deep(theme)

#set page(
  width: width,
  height: height,
  bleed: if for-shop { 3mm } else { 0mm },
  margin: (x: margin, top: margin, bottom: margin + 5mm),
  footer: context grid(
    columns: (1fr, auto),
    line-of(game.name, room - 15mm, 7.5pt, fill: soft),
    text(size: 7.5pt, fill: soft, counter(page).display()),
  ),
)
#show heading: it => block(above: 7mm, below: 3.5mm, sticky: true, grid(
  columns: 2,
  gutter: 2mm,
  align: horizon,
  rose(4.4mm, accent), text(size: 15pt, weight: 700, it.body),
))

// Running text, in which a word too long for the column may break anywhere.
#let prose(words, ..style) = {
  show regex("\\S{36,}"): word => word.text.clusters().chunks(12).map(array.join).join("\u{200b}")
  set text(size: 10.5pt, ..style)
  par(leading: 0.58em, words.replace(regex("\\p{Cc}"), " "))
}

#page(
  margin: 0mm,
  footer: none,
  fill: if for-shop { paper },
  {
    let high = room * 0.95
    at(margin, margin, panel(room, high + 6mm, radius: 4mm, clip: true, {
      at(0mm, 0mm, backdrop(room, high))
      at(room * 0.07, high * 0.07, title(
        room * 0.86,
        high * if has-photo or has-emblem { 0.25 } else { 0.33 },
      ))
      at(0mm, high * 0.34, centred(room, high * 0.17, emblem(room * 0.5, high * 0.17)))
      at(0mm, high, all-bands(room, 6mm))
    }))
    at(margin, margin + high + 14mm, block(width: room, stack(
      spacing: 5mm,
      grid(
        columns: (1fr, auto),
        align: horizon,
        text(size: room * 0.07, weight: 700, t("Rules", "Spilleregler")), original-label(7.5pt),
      ),
      prose(part.goal, size: if for-shop { 12pt } else { 15pt }),
    )))
    place(bottom + left, dx: margin, dy: -margin, text(weight: 600, fill: soft, players))
    place(bottom + right, dx: -margin, dy: -margin + 1.5mm, brand(5.5mm, accent))
  },
)

#let square-rule(square) = block(below: 3mm, breakable: false, grid(
  columns: (10mm, 1fr),
  gutter: 3mm,
  panel(10mm, 10mm, fill: blend(colour-of(square), 16%, paper), radius: 2mm, {
    place(center + horizon, icon(square.icon, 6.5mm, deep(colour-of(square))))
  }),
  pad(top: 0.8mm, stack(spacing: 2mm, prose(square.name, weight: 700), prose(square.rule))),
))

#let price-list(group) = block(below: 4mm, breakable: false, grid(
  columns: (2.5mm, 1fr, auto),
  align: (left, left, right),
  column-gutter: 2.5mm,
  row-gutter: 2.2mm,
  grid.cell(rowspan: group.squares.len() + 1, fill: colour-of(group.squares.first()), none),
  grid.cell(colspan: 2, prose(group.name, weight: 700)),
  ..group.squares.map(square => (prose(square.name), text(size: 10.5pt, square.price))).flatten(),
))

#columns(
  if for-shop { 1 } else { 2 },
  gutter: 9mm,
  {
    heading(t("In the box", "I esken"))
    block(fill: sand, radius: 2.5mm, inset: 3.5mm, grid(
      columns: (1fr, 1fr),
      gutter: 2.4mm,
      ..part.contents.map(words => layout(cell => fit(
        words,
        cell.width,
        12mm,
        10.5pt,
        side: left,
      ))),
    ))
    for (index, section) in part.sections.enumerate() {
      heading(section.title)
      for rule in section.rules { block(below: 4mm, breakable: false, prose(rule)) }
      if index == 1 {
        heading(t("The squares", "Feltene"))
        part.squares.map(square-rule).join()
      }
    }
    heading(t("For sale", "Til salgs"))
    part.for_sale.map(price-list).join()
  },
)

#if part.sponsors != () {
  pagebreak(weak: true)
  heading(t("Thanks to our sponsors", "Takk til sponsorene våre"))
  let across = if for-shop { 3 } else { 4 }
  let cell = (room - 3mm * (across - 1)) / across
  let card(sponsor) = panel(cell, 21.5mm, radius: 2mm, stroke: 0.2mm + hairline, {
    let has-logo = sponsor.logo != none
    place(center + horizon, column(
      1.5mm,
      if has-logo { centred(cell - 4mm, 11.5mm, logo(sponsor, cell - 4mm, 11.5mm, pad: 0mm)) },
      fit(
        sponsor.name,
        cell - 4mm,
        if has-logo { 5.5mm } else { 16mm },
        if has-logo { 7.5pt } else { 10pt },
        weight: 600,
      ),
    ))
  })
  grid(columns: across, gutter: 3mm, ..part.sponsors.map(card))
}

#let accounts = {
  heading(t("Accounts", "Regnskap"))
  block(below: 3mm, prose(t(
    "Copy this page, and write the new balance after each payment.",
    "Kopier denne siden, og skriv ny saldo etter hver betaling.",
  )))
  grid(
    columns: (1fr,) * game.players,
    rows: (10mm,) + (7mm,) * int((height - 2 * margin - 32mm) / 7mm),
    align: center + horizon,
    stroke: 0.2mm + hairline,
    ..range(game.players).map(seat => piece(seat, 8mm)),
  )
}
#if part.has_accounts {
  pagebreak(weak: true)
  accounts
}
#place([#metadata(none)<end>])

// A stitched booklet has a multiple of four pages: some for notes if need be, and the back.
#if for-shop {
  context for _ in range(calc.rem-euclid(-locate(<end>).page() - 1, 4)) {
    page({
      heading(t("Notes", "Notater"))
      grid(columns: 1fr, rows: (8mm,) * 20, stroke: (bottom: 0.2mm + hairline))
    })
  }
  page(margin: margin, footer: none, fill: theme, {
    place(knit(room, height - 2 * margin, theme, step: room / 7))
    place(center + horizon, block(fill: paper, radius: 4mm, inset: 9mm, brand(12mm, accent)))
  })
}
