## Akari

akari = Akari
akari-empty = lamps stand only in white cells
akari-number = a number counts the lamps on its four sides
akari-apart = no two lamps see each other
akari-lit = every white cell is lit

## Fillomino


## Futoshiki


## Hashi


## Heyawake


## Hitori


## Jigsaw Sudoku


## Kakuro


## KenKen


## Killer Sudoku


## LITS


## Masyu


## Numberlink


## Nurikabe


## Shikaku


## Skyscrapers


## Star Battle


## Tents


## Variant Sudoku


## Yajilin

