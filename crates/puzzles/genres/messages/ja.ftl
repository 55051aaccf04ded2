## Akari

akari = 美術館
akari-empty = 照明は白マスにだけ置く
akari-number = 数字は上下左右に隣り合う照明の数を表す
akari-apart = 照明どうしは照らし合わない
akari-lit = すべての白マスを照らす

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

