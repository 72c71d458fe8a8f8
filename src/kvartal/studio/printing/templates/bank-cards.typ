#import "faces/bank-card.typ": *
#import "sheets.typ": *
#show: styled

#let faces(draw) = range(game.players).map(seat => (ground: piece-colour(seat), body: draw(seat)))
#cards(width, height, 2, 4, faces(front), backs: faces(back))
