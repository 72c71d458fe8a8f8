// One sheet that says how each file is to be printed.
#import "art.typ": *
#import "sheets.typ": *
#show: styled
#set text(size: 10pt)
#set par(leading: 0.6em)

#let room = sheet-width - 36mm
#let advice = if for-shop {
  (
    t("Colour space: ", "Fargerom: ")
      + part.colour_space
      + t(
        ", with the profile embedded. Please convert to your press's CMYK profile.",
        ", med profilen innebygd. Konverter til trykkeriets CMYK-profil.",
      ),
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
  stack(spacing: 2mm, fit(file.title, 30mm, 10mm, 10pt, side: left, weight: 700), text(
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

#sheet(margin: 18mm, stack(
  spacing: 7mm,
  capitals(part.title, room, 9pt, deep(theme)),
  fit(game.name, room, 20mm, 32pt, side: left, weight: 700),
  all-bands(room, 5mm),
  ..advice.map(par),
  table(
    columns: (auto,) * (headings.len() - 1) + (1fr,),
    inset: (x: 2mm, y: 3mm),
    align: horizon,
    stroke: (bottom: 0.2mm + hairline, rest: none),
    ..headings.map(words => text(weight: 700, fill: soft, size: 8.5pt, words)),
    ..part.files.map(row).flatten(),
  ),
))
