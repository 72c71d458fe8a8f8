#import "faces/board.typ": *
#import "sheets.typ": *
#show: styled

#if for-shop { shop-page(size, size, 18mm, face) } else { poster(size, 3, 2, face) }
