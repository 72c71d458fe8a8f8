// The two sides of a deed or a share.
#import "../art.typ": *

#let (width, height, edge) = (56mm, 87mm, 3.5mm)
#let room = width - 2 * edge
#let digits = text.with(weight: 700, number-width: "tabular")

#let head(deed, high) = {
  let colour = colour-of(deed)
  at(edge, edge, if deed.series != none {
    band(deed.series, room, high, step: 5mm, radius: 2mm)
  } else { knit(room, high, colour, step: high / 2, radius: 2mm) })
  let words = if deed.series == none { deed.label } else { deed.label + " · " + deed.series.name }
  let label = box(fill: paper, radius: 2mm, inset: (x: 2mm, y: 1.2mm), capitals(
    words,
    room - 8mm,
    6pt,
    ink,
    may-be-cut: true,
  ))
  at(edge, edge, centred(room, high, label))
}

#let lines(deed, high) = {
  let step = calc.min(high / calc.max(deed.lines.len(), 1), 6.5mm)
  let size = calc.min(step * 0.68, 9.5pt)
  grid(
    columns: (room * 0.56, room * 0.44),
    rows: step,
    align: (left + horizon, right + horizon),
    stroke: (_, y) => (top: if y > 0 { 0.15mm + hairline }),
    ..for (words, amount) in deed.lines {
      (line-of(words, room * 0.56, size), digits(line-of(amount, room * 0.42, size)))
    },
  )
}

// The die against the number of restaurants held, with the fewer of the two across.
#let bills(deed, high) = {
  let across = calc.min(deed.bills.len(), 6)
  let cell = (room - 5mm) / across
  let widest = calc.max(..deed.bills.flatten().map(fee => fee.clusters().len()))
  let size = calc.min(7.5pt, cell / widest * 1.6)
  let rows = ((none, ..range(1, 7).map(pips => box(die(pips, 3mm)))),)
  for (held, fees) in deed.bills.enumerate(start: 1) {
    let amounts = fees.map(fee => digits(line-of(fee, cell - 0.3mm, size, weight: 600)))
    rows.push((digits(size: 7.5pt, fill: soft, str(held)), ..amounts))
  }
  if deed.bills.len() <= 6 { rows = range(7).map(index => rows.map(row => row.at(index))) }
  grid(
    columns: (5mm,) + (cell,) * across,
    rows: high / rows.len(),
    align: (x, _) => horizon + if x == 0 { left } else { right },
    stroke: (_, y) => (top: if y > 0 { 0.15mm + hairline }),
    ..rows.flatten(),
  )
}

#let facts(deed) = panel(room, 9mm, fill: blend(colour-of(deed), 15%, paper), radius: 2mm, {
  let cell = room / deed.facts.len()
  stack(dir: ltr, ..deed.facts.map(((words, amount)) => centred(cell, 9mm, column(
    1.3mm,
    line-of(words, cell - 1mm, 6.5pt, fill: soft),
    line-of(amount, cell - 1.5mm, 8pt, weight: 700),
  ))))
})

#let front(deed) = {
  let table = if "bills" in deed { 29mm } else { calc.min(deed.lines.len() * 6mm, 31mm) }
  let table-top = height - edge - 10.5mm - table
  let name-top = edge + 13mm
  let free = table-top - name-top - if deed.note == none { 1mm } else { 5mm }
  let mark = if deed.logo != none { free * 0.55 } else if deed.icon != none { free * 0.45 } else {
    0mm
  }
  head(deed, 11mm)
  at(edge, name-top, centred(room, free, column(
    2.2mm,
    if deed.logo != none { logo(deed, room - 4mm, mark) } else if deed.icon != none {
      icon(deed.icon, mark, deep(colour-of(deed)))
    } else { rose(free * 0.28, colour-of(deed)) },
    fit(deed.name, room, free - calc.max(mark, free * 0.28) - 3.5mm, 14pt, weight: 700),
  )))
  if deed.note != none { at(edge, table-top - 2.6mm, line-of(deed.note, room, 6.5pt, fill: soft)) }
  at(edge, table-top, if "bills" in deed { bills(deed, table) } else { lines(deed, table) })
  at(edge, height - edge - 9mm, facts(deed))
}

// A deed's back is shown while it is mortgaged.
#let back(deed) = {
  let inside = room - 12mm
  at(edge, edge, knit(room, height - 2 * edge, theme, step: room / 5, radius: 2.5mm))
  at(edge, edge, panel(room, height - 2 * edge, none, radius: 2.5mm, stroke: 0.4mm + on(theme)))
  let words = if deed.back == none {
    (
      capitals(t("Share", "Aksje"), inside, 7.5pt, deep(theme)),
      game-name(inside, 20mm, 22pt),
    )
  } else {
    (
      capitals(deed.back.title, inside, 8pt, deep(theme)),
      fit(deed.name, inside, 15mm, 12pt, weight: 600),
      line-of(deed.back.amount, inside, 20pt, weight: 700),
      fit(deed.back.note, inside, 14mm, 7pt, fill: soft),
    )
  }
  centred(width, height, block(fill: paper, radius: 2.5mm, inset: (x: 2.5mm, y: 5mm), column(
    3.5mm,
    ..words,
  )))
}
