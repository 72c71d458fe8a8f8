// The booklet: A5 for a print shop, and whole sheets with two columns at home.
#import "publisher.typ": *
#import "sheets.typ": *
#show: styled

#let (width, height) = if for-shop { (148mm, 210mm) } else { (sheet-width, sheet-height) }
#let margin = if for-shop { 13mm } else { 17mm }
#let room = width - 2 * margin
#let accent = deep(theme)
#let size = part.size * 1pt

#set page(
  width: width,
  height: height,
  bleed: if for-shop { 3mm } else { 0mm },
  margin: (x: margin, top: margin, bottom: margin + 5mm),
  footer: context grid(
    columns: (1fr, auto),
    line-of(game.name, room - 15mm, 7.5pt, may-be-cut: true),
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
  set text(size: size, ..style)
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
    place(bottom + left, dx: margin, dy: -margin, stack(dir: ltr, spacing: 6mm, ..facts(9.5pt, ink)))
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
  ..group.squares.map(square => (prose(square.name), text(size: size, square.price))).flatten(),
))

#let table-of-contents = context {
  let lines = query(heading).slice(1).dedup(key: found => found.body).map(found => grid(
    columns: (1fr, auto),
    text(size: calc.min(size, 10pt), found.body),
    text(size: calc.min(size, 10pt), weight: 700, str(found.location().page())),
  ))
  let across = if for-shop { 2 } else { 1 }
  let parts = lines.chunks(calc.max(1, calc.ceil(lines.len() / across)))
  grid(columns: (1fr,) * across, gutter: 8mm, ..parts.map(some => stack(spacing: 2.2mm, ..some)))
}

#let rules-text(rules) = for rule in rules { block(below: size * 1.05, breakable: false, prose(rule)) }

#columns(
  if for-shop { 1 } else { 2 },
  gutter: 9mm,
  {
    heading(t("Contents", "Innhold"))
    table-of-contents
    heading(t("In the box", "I esken"))
    block(fill: sand, radius: 2.5mm, clip: true, breakable: false, {
      if game.sponsors != () or not for-shop { image("spread.jpg", width: 100%) }
      pad(3.5mm, grid(
        columns: (1fr, 1fr),
        gutter: 2.4mm,
        ..part.contents.map(words => layout(cell => fit(words, cell.width, 12mm, 10pt, side: left))),
      ))
    })
    for (index, section) in part.sections.enumerate() {
      heading(section.title)
      rules-text(section.rules)
      if index == 1 {
        heading(t("The squares", "Feltene"))
        part.squares.map(square-rule).join()
      }
    }
    if part.example != () {
      heading(t("An example", "Et eksempel"))
      rules-text(part.example)
    }
    heading(t("Terms", "Ord og uttrykk"))
    for (term, meaning) in part.terms {
      block(below: size, breakable: false, par(leading: 0.58em, text(size: size)[*#term:* #meaning]))
    }
    heading(t("For sale", "Til salgs"))
    part.for_sale.map(price-list).join()
  },
)

#if game.sponsors != () {
  heading(t("Thanks to our sponsors", "Takk til sponsorene våre"))
  let across = int((room + 2.5mm) / 41.4mm)
  let tiles = game.sponsors.map(sponsor => sponsor-tile(sponsor, 39mm, 22mm))
  grid(columns: across, gutter: 2.5mm, ..tiles)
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

// What a visit costs on each street or company, on one page.
#let at-a-glance = {
  let (labels, count) = (part.earners.first().lines.map(array.first), part.earners.len())
  let cell = calc.min(19mm, room * 0.7 / labels.len())
  let step = calc.min(8mm, (height - 2 * margin - 30mm) / count)
  let words(text, width, ..style) = line-of(text, width, calc.min(step * 0.7, 9pt), ..style)
  heading(t("What a visit costs", "Hva et besøk koster"))
  grid(
    columns: (4mm, 1fr) + (cell,) * labels.len(),
    rows: (9mm, step),
    align: (x, _) => horizon + if x < 2 { left } else { right },
    stroke: (bottom: 0.15mm + hairline),
    none, none, ..labels.map(label => fit(label, cell - 1mm, 8mm, 7.5pt, side: right, weight: 700)),
    ..for one in part.earners {
      (circle(radius: 1.2mm, fill: colour-of(one)),)
      (words(one.name, room - 5mm - cell * labels.len(), may-be-cut: true),)
      one.lines.map(((_, amount)) => words(amount, cell - 0.5mm))
    },
  )
}

// Pages that are left over in a stitched booklet are put to use.
#let has-glance = part.spare_pages > 0 and 0 < part.earners.len() and part.earners.len() <= 50
#if has-glance {
  pagebreak(weak: true)
  at-a-glance
}
#for _ in range(int(part.has_accounts) + part.spare_pages - int(has-glance)) {
  pagebreak(weak: true)
  accounts
}

#let imprint(width) = column(
  6mm,
  if has("logo") { publishers-logo(40mm, 24mm, hugs: true) },
  if has("name") or has("lines") { address(width, 28mm, side: center) },
  if has("qr") { qr-code(32mm) },
  if has("qr") { qr-caption(width, 16mm, side: center) },
  if has("warning") { fit(publisher.warning, width, 20mm, 9pt, weight: 600) },
  if has("gtin") { text(size: 7.5pt, "GTIN " + publisher.gtin) },
  brand(if publisher == none { 12mm } else { 6mm }, accent),
)

#if for-shop {
  page(margin: margin, footer: none, fill: theme, {
    place(knit(room, height - 2 * margin, theme, step: room / 7))
    let width = if publisher != none { 100mm } else { auto }
    place(center + horizon, block(width: width, fill: paper, radius: 4mm, inset: 9mm, imprint(82mm)))
  })
} else if publisher != none {
  block(above: 10mm, width: 100%, breakable: false, fill: sand, radius: 4mm, inset: 8mm, imprint(120mm))
}
