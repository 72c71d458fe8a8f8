// How each file is to be printed, and before that a request for a quote, if one is wanted.
#import "publisher.typ": *
#import "sheets.typ": *
#show: styled
#set text(size: 9.5pt)
#set par(leading: 0.6em)

#let room = sheet-width - 36mm
#let colours = if game.paper == "press" {
  (
    t("PDF/X-4 in CMYK, with this output intent: ", "PDF/X-4 i CMYK, med denne utdataprofilen: ")
      + part.colours
      + t(". Total ink is at most ", ". Samlet fargedekning er høyst ")
      + str(part.ink_limit)
      + t("%. Small text is black ink alone.", "\u{a0}%. Liten tekst er i ren svart."),
    t("The lid and the bottom have lines in the spot colour “", "Lokket og bunnen har linjer i spotfargen «")
      + part.spot
      + t(
        "”, which overprints and must not be printed: whole lines are cut, and dashed ones folded.",
        "», som har overtrykk og ikke skal trykkes: Hele linjer skjæres, og stiplede brettes.",
      ),
  )
} else {
  (
    t("Colour space: ", "Fargerom: ")
      + part.colours
      + t(
        ", with the profile embedded. Please convert to your press's CMYK profile.",
        ", med profilen innebygd. Konverter til trykkeriets CMYK-profil.",
      ),
  )
}
#let advice = if for-shop {
  (
    ..colours,
    t(
      "Every page has a trim box and a bleed box, and no crop marks. All fonts are embedded.",
      "Hver side har TrimBox og BleedBox, og ingen skjæremerker. Alle skrifter er innebygd.",
    ),
  )
} else {
  (
    t(
      "Print at actual size (100 %), never “fit to page”. The ruler beside the board is then 50 mm.",
      "Skriv ut i faktisk størrelse (100 %), aldri «tilpass til siden». Da er linjalen ved brettet 50 mm.",
    ),
    t(
      "Two-sided files are turned on the long edge. Try one sheet first, and hold it up to the light.",
      "Tosidige filer vendes på langsiden. Prøv ett ark først, og hold det opp mot lyset.",
    ),
  )
}

#let row(file) = (
  stack(spacing: 1.5mm, fit(file.title, 30mm, 7mm, 9.5pt, side: left, weight: 700), text(
    size: 8.5pt,
    fill: soft,
    file.file,
  )),
  ..if for-shop { (str(file.width) + " × " + str(file.height) + " mm", str(file.bleed) + " mm") },
  str(file.pages),
  if file.is_duplex { t("Two-sided", "Tosidig") } else { t("One-sided", "Ensidig") },
  file.advice,
)
#let headings = (
  t("Part", "Del"),
  ..if for-shop { (t("Trimmed", "Ferdig format"), t("Bleed", "Utfall")) },
  t("Pages", "Sider"),
  t("Print", "Trykk"),
  "",
)

// Three hinges and one slit let the board fold to a quarter of its size.
#let folds = {
  let (side, dashed) = (30mm, (thickness: 0.35mm, dash: "dashed"))
  grid(
    columns: (side, 1fr),
    gutter: 6mm,
    align: horizon,
    panel(side, side, fill: sand, stroke: 0.25mm, {
      at(side / 2, 0mm, line(angle: 90deg, length: side, stroke: dashed))
      at(0mm, side / 2, line(length: side / 2, stroke: dashed))
      at(side / 2, side / 2, line(length: side / 2, stroke: 0.9mm))
    }),
    stack(
      spacing: 4mm,
      par(strong(t("The board's folds. ", "Slik brettes brettet. ")) + t(
        "It is hinged along the dashed lines and slit along the whole one, and folds to 250\u{a0}×\u{a0}250\u{a0}mm.",
        "Det hengsles langs de stiplede linjene og splittes langs den hele, og blir 250\u{a0}×\u{a0}250\u{a0}mm.",
      )),
      par(strong(t("Safety marking. ", "Sikkerhetsmerking. ")) + t(
        "No conformity mark is printed. Testing, warnings and marking under the rules for toys are the publisher's own duty.",
        "Det trykkes ikke noe samsvarsmerke. Testing, advarsler og merking etter reglene for leketøy er utgiverens eget ansvar.",
      )),
    ),
  )
}

#let listing(headings, wide, rows) = table(
  columns: range(headings.len()).map(index => if index == wide { 1fr } else { auto }),
  inset: (x: 2mm, y: 2mm),
  align: horizon,
  stroke: (bottom: 0.2mm + hairline, rest: none),
  ..headings.map(words => text(weight: 700, size: 8.5pt, words)),
  ..rows.flatten(),
)

#let headed(title, ..parts) = sheet(margin: 18mm, stack(
  spacing: 5mm,
  capitals(title, room, 9pt, ink),
  game-name(room, 14mm, 28pt, side: left),
  all-bands(room, 4mm),
  ..parts,
))

#if part.quote != none {
  let from = if has("name") or has("lines") { (address(room, 24mm),) } else { () }
  headed(
    t("Request for a quote", "Forespørsel om pris"),
    ..from,
    par(text(size: 12pt, {
      t("Please quote a price and a delivery time for ", "Vi ber om pris og leveringstid på ")
      strong(str(part.boxes) + if part.boxes == 1 { t(" box", " eske") } else { t(" boxes", " esker") })
      t(
        ", collated and shrink-wrapped. The stock is what we suggest; tell us if you would choose another.",
        ", ferdig pakket og plastet. Materialene er vårt forslag; si fra om dere ville valgt noe annet.",
      )
    })),
    listing(
      (
        t("Part", "Del"),
        t("Size, mm", "Format, mm"),
        t("Stock", "Materiale"),
        t("Colours", "Farger"),
        t("In a box", "Per eske"),
        t("In all", "I alt"),
      ),
      2,
      part.quote.map(one => (
        fit(one.title, 26mm, 10mm, 10pt, side: left, weight: 700),
        one.size,
        one.stock,
        one.colours,
        align(right, str(one.each)),
        align(right, one.all),
      )),
    ),
    par(t(
      "4+0 is four colours on one side, and 4+4 on both. The files are described on the next page.",
      "4+0 er fire farger på én side, og 4+4 på begge. Filene er beskrevet på neste side.",
    )),
  )
}
#headed(
  part.title,
  ..advice.map(par),
  listing(headings, headings.len() - 1, part.files.map(row)),
  folds,
)
