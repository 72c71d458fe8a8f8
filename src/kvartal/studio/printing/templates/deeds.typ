#import "faces/deed.typ": *
#import "sheets.typ": *
#show: styled

#cards(
  width,
  height,
  3,
  3,
  part.deeds.map(deed => (ground: paper, body: front(deed))),
  backs: part.deeds.map(deed => (ground: theme, body: back(deed))),
)
