#import "faces/card.typ": *
#import "sheets.typ": *
#show: styled

#cards(
  width,
  height,
  2,
  4,
  part.cards.map(card => (ground: paper, body: front(part, card))),
  backs: ((ground: tint(part.kind), body: back(part)),) * part.cards.len(),
)
