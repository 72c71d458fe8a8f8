#import "faces/note.typ": *
#import "sheets.typ": *
#show: styled

// A page for each design. At home it is then repeated, and a print shop is told how many to make.
#cards(width, height, 2, 5, for note in part.notes {
  ((ground: white, body: front(note)),) * if for-shop { 1 } else { 10 }
})
