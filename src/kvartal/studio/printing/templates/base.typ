// The data, the colours and the ways of setting text. A maker's text arrives as a JSON string and
// is only ever shown: nothing here evaluates it, or puts it in a path or a drawing.
#let game = json(bytes(sys.inputs.game))
#let part = json(bytes(sys.inputs.part))
#let art = json("art/art.json")

#let t(en, nb) = if game.language == "nb" { nb } else { en }
#let for-shop = game.paper in ("shop", "press")
#let players = if game.players > 2 { "2–" } + str(game.players) + t(" players", " spillere")

#let (ink, soft, paper, sand, hairline, frame, snow, gold) = (
  "ink",
  "soft",
  "paper",
  "page",
  "line",
  "frame",
  "snow",
  "gold",
).map(name => rgb(art.colours.at(name)))
#let theme = rgb(game.theme.colour)
#let piece-colour(number) = rgb(art.colours.at("piece-" + str(number)))

// Mixed here, since presses handle solid colours better than transparent ones.
#let blend(colour, share, rest) = color.mix((colour, share), (rest, 100% - share), space: rgb)
#let lightness(colour) = oklab(colour).components().first()
#let on(ground) = if lightness(ground) > 72% { ink } else { snow }
// Dark enough to be read on paper.
#let deep(colour) = blend(colour, calc.max(40%, calc.min(88%, 190% - 1.6 * lightness(colour))), ink)

#let styled(body) = {
  set document(title: game.name + ": " + part.title, author: "Kvartal", date: none)
  set text(font: "Familjen Grotesk", fill: ink, lang: game.language, size: 9pt, overhang: false)
  set text(hyphenate: false, ligatures: false)
  set par(leading: 0.45em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let panel(width, height, body, ..style) = block(
  width: width,
  height: height,
  breakable: false,
  ..style,
  body,
)
#let centred(width, height, body) = panel(width, height, place(center + horizon, body))
#let column(gap, ..parts) = stack(
  spacing: gap,
  ..parts.pos().filter(part => part != none).map(part => align(center, part)),
)
#let remark(..facts) = place([#metadata(facts.named())<remark>])

#let smallest = 6pt

// The largest size, from `largest` down to the smallest, at which `is-low(size)`. Needs a context.
#let size-that(is-low, largest) = {
  let size = calc.max(largest, smallest)
  while size > smallest and not is-low(size) { size = calc.max(size * 0.92, smallest) }
  size
}

// As much of the words as `fits`, and then an ellipsis.
#let shortened(words, fits) = {
  let letters = words.clusters()
  let start(count) = letters.slice(0, count).join(default: "").trim() + "…"
  let (low, high) = (0, letters.len())
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(start(middle)) { low = middle } else { high = middle }
  }
  start(low)
}

#let spaces = regex("[\\s\\p{Cc}--\u{a0}]+")
#let endings = regex("(?i)" + art.endings)
#let joints = regex("[-/]")
#let syllables = regex("(?i)[^aeiouyæøåáäöéü][aeiouyæøåáäöéü]")

// A word in pieces that fit. Norwegian names are compounds, best broken between their parts.
#let broken(word, fits) = {
  let letters = word.clusters()
  if letters.len() < 8 or fits(word) { return (word,) }
  let half = letters.slice(0, calc.quo(letters.len(), 2)).join().len()
  let by-nearness(places) = places.sorted(key: place => calc.abs(place - half))
  let marks = by-nearness(word.matches(joints).map(found => found.end))
  let marks = marks.filter(place => 0.2 < place / word.len() and place / word.len() < 0.8)
  let ending = if letters.len() <= 50 { word.position(endings) }
  let starts = word.matches(syllables).map(found => found.start)
  let (cut, mark) = if marks != () {
    (marks.first(), "")
  } else if ending != none and ending > 2 {
    (ending, "-")
  } else {
    (by-nearness(starts.filter(place => calc.abs(place - half) < 3)).at(0, default: half), "-")
  }
  let head = broken(word.slice(0, cut), piece => fits(piece + mark))
  head.at(-1) += mark
  head + broken(word.slice(cut), fits)
}

// Text that stays inside a box: wrapped first, then shrunk, with long words broken unless they
// must stay `whole`. What does not fit at the smallest size is cut short.
#let fit(words, width, height, size, side: center, leading: 0.42em, whole: false, ..style) = context {
  let size = calc.max(size, smallest)
  let wide(words) = measure(text(size: size, ..style, words)).width
  let least = calc.max(if whole { 0 } else { 0.76 }, smallest / size)
  let fits(word) = wide(word) * least <= width
  let pieces(words) = words.split(spaces).filter(word => word != "").map(word => broken(word, fits))
  let drawn(pieces, size) = block(width: width, {
    set text(size: size, ..style)
    set par(leading: leading)
    align(side, par(pieces.map(word => word.join(linebreak())).join(" ")))
  })
  let is-low(pieces, size) = measure(drawn(pieces, size)).height <= height
  let all = pieces(words)
  let widest = calc.max(width, ..all.flatten().map(piece => wide(piece) * 1.01))
  let fitted = size-that(is-low.with(all), size * (width / widest))
  if fitted < 7pt and size >= 9pt { remark(small: words) }
  if fitted > smallest or is-low(all, fitted) { drawn(all, fitted) } else {
    remark(cut: words)
    drawn(pieces(shortened(words, start => is-low(pieces(start), fitted))), fitted)
  }
}

// One line, shrunk if it must be. A name in a long list `may-be-cut` with no remark.
#let line-of(words, width, size, may-be-cut: false, ..style) = context {
  let line = words.replace(spaces, "\u{a0}")
  let wide(words, size) = measure(text(size: size, ..style, words)).width
  let fitted = size * calc.min(1, 0.99 * width / calc.max(wide(line, size), 1pt))
  if fitted < smallest and wide(line, smallest) > width {
    line = shortened(line, start => wide(start, smallest) <= width)
  }
  box({
    if line.ends-with("…") and not words.ends-with("…") and not may-be-cut { remark(cut: words) }
    text(size: calc.max(fitted, smallest), ..style, line)
  })
}

// The edition's name is never broken inside a word.
#let game-name(width, height, size, ..style) = fit(
  game.name,
  width,
  height,
  size,
  whole: true,
  weight: 700,
  ..style,
)

#let capitals(words, width, size, fill, ..more) = line-of(
  upper(words),
  width,
  size,
  ..more,
  fill: fill,
  weight: 700,
  tracking: 0.09em,
)
