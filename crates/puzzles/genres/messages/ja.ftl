## Shared by several genres

latin-filled = どのマスにも1から盤面の大きさまでの数字が入る
latin-kept = 初めからある数字は変えない
latin-row = どの行にも各数字が1つずつ入る
latin-column = どの列にも各数字が1つずつ入る
latin-layout-of-clues = このパズルに領域はありません。配置は、ヒントのマスを #、それ以外を . で書いてください
latin-layout-of-cages = このパズルの配置は # と . ではなく、各マスに枠の名前を書いてください
shaded-apart = 黒マスは縦横に隣り合わない
unshaded-connected = 白マスはひとつながりになる
needs-a-larger-board = 難易度「{ $level }」には{ $least }×{ $least }以上の盤面が必要です。それより小さい盤面では、その難しさの手筋が現れません
too-many-edges = ケージの辺の数が盤面より多くなっています

## Akari

akari = 美術館
akari-how-to-play =
    白マスに照明を置いて、すべての白マスを照らします。光は黒マスに当たるまで縦横に届きます。
    照明どうしが照らし合ってはいけません。
    数字は、その上下左右にある照明の数です。
akari-empty = 照明は白マスにだけ置く
akari-number = 数字は上下左右に隣り合う照明の数を表す
akari-apart = 照明どうしは照らし合わない
akari-lit = すべての白マスを照らす
akari-corner = 数字の斜め隣の照明は数字の2辺を照らすので、その数字の照明は残りの2辺にしか置けない
akari-diagonal = 斜めに並ぶ2つの数字は2マスを共有するので、数字の差は残りのマスの照明の数の差になる
akari-glare = 暗いマスを照らせる場所が残り2つなら、その両方を照らすマスには照明を置けない
akari-layout = 美術館の配置は、部屋ではなく、黒マスを #、白マスを . で表してください

## Fillomino

fillomino = フィルオミノ
fillomino-how-to-play =
    盤面をブロックに分け、どのマスにもそのブロックのマス数を入れます。
    同じ大きさのブロックは、辺で接してはいけません。
    最初からある数字を複数含むブロックも、1つも含まないブロックも作れます。
fillomino-given = 最初からある数字は変えない
fillomino-size = 各マスの数字はそのブロックのマスの数を表す
fillomino-apart = 同じ大きさのブロックは辺で接しない
fillomino-alike = 同じブロックのマスには同じ数字が入る
fillomino-corner = 境界線はブロックの中で途切れない
fillomino-room = ブロックには数字の分だけ広がる余地が必要になる
fillomino-single = 四方を境界線で囲まれたマスは1で、1のマスは四方を囲まれる
fillomino-full = ブロックは数字より大きくならない
fillomino-way-out = 未完成のブロックには出口が必要で、出口が1つならそこへ伸びる
fillomino-neighbour = 1以外の数字の隣には必ず同じ数字がある
fillomino-shapes = ブロックがどの形になっても使うマスは、そのブロックに入る
fillomino-pocket = 囲まれた小さな空き地は、ブロックでちょうど埋めなければならない
fillomino-layout = フィルオミノの配置は、部屋ではなく、数字のあるマスを #、空きマスを . で表してください
fillomino-given-borders = このリンクには数字のほかに境界線も指定されていますが、境界線つきの問題には対応していません

## Futoshiki

futoshiki = 不等式
futoshiki-how-to-play =
    どの行、どの列にも、1から盤面の大きさまでの数字を1つずつ入れます。
    マスの間の不等号は、両側の数字の大小を表します。
futoshiki-sign = 不等号は両側の数字の大小を表す
futoshiki-two-signs = { $one }と{ $other }の間に不等号が2つあります
futoshiki-adjacent = これはUnequalのAdjacentモードで、Tokeruにはそのルールがありません

## Hashi

hashi = 橋をかけろ
hashi-how-to-play =
    縦か横にまっすぐ橋をかけて、すべての島をひとつながりにします。
    数字は、その島にかかる橋の本数です。
    2つの島の間の橋は2本までです。橋は、ほかの橋や島を横切れません。
hashi-straight = 橋は島から島へまっすぐにかける
hashi-double = 2つの島の間の橋は2本までにする
hashi-crossing = 橋どうしは交差しない
hashi-number = 数字はその島にかかる橋の本数を表す
hashi-all = かけられる橋の数が数字ちょうどの島には、そのすべてをかける
hashi-each = 行き先が2つの3、3つの5、4つの7は、どの行き先にも橋がかかる
hashi-rest = ほかの行き先にかけきれない分の橋は、残る行き先にかける
hashi-joined = すべての島を橋でひとつながりにする
hashi-last = 行き先が1つだけ残った島は、足りない橋をそこへかける
hashi-room = 島にかけられるのは、数字に足りない分の橋だけになる
hashi-cut-off = いくつかの島どうしで橋を使い切ると、ほかの島から孤立する
hashi-cut-off-pair = 1どうしや2どうしで橋を使い切ると、ほかの島から孤立する
hashi-layout = 橋をかけろの配置では、島を #、海を . で書き、島を2つ以上置いてください
hashi-layout-lonely = 配置の{ $cell }の島は、同じ行にも列にもほかの島がないため、橋をかけられません
hashi-no-loops = パラメーター L は橋の輪を禁じる変種ルールで、Tokeru は対応していません
hashi-other-most = パラメーター m{ $most } は橋の上限を2本から変える変種ルールで、Tokeru は対応していません

## Heyawake

heyawake = へやわけ
heyawake-how-to-play =
    いくつかのマスを黒く塗ります。数字は、その部屋にある黒マスの数です。
    黒マスは縦横に隣り合わず、白マスはすべてひとつながりになります。
    まっすぐ続く白マスが、部屋の境界を2回またいではいけません。
heyawake-number = 数字はその部屋の黒マスの数を表す
heyawake-span = 白マスはまっすぐ3つ以上の部屋にまたがらない
heyawake-crowded = 数字の大きい部屋では、黒マスを離して置く方法が限られる
heyawake-full = 黒マスがこれほど多い部屋では、白マスを分断せずに離して置く方法が2通りまでしかない
heyawake-layout-rooms = へやわけの配置には、数字の位置（# と .）ではなく、マスごとのラベルで部屋を指定してください

## Hitori

hitori = ひとりにしてくれ
hitori-how-to-play =
    どの行、どの列にも同じ数字が残らないように、マスを黒く塗ります。
    黒マスは縦横に隣り合わず、白マスはすべてひとつながりになります。
hitori-once = 同じ行や列の白マスに同じ数字は残らない
hitori-sandwich = 同じ数字にはさまれたマスは、どちらかが黒になるので白になる
hitori-pair = 隣り合う同じ数字の片方は白なので、その列のほかの同じ数字は黒になる

## Jigsaw Sudoku

jigsaw-sudoku = ジグソー数独
jigsaw-sudoku-how-to-play =
    どの行、どの列にも、1から盤面の大きさまでの数字を1つずつ入れます。
    太線で囲まれたどの領域にも、各数字が1つずつ入ります。

## Kakuro

kakuro = カックロ
kakuro-how-to-play =
    すべての白マスに、1から9の数字を入れます。
    ヒントの数は、その右または下に続く白マスの合計です。
    ひと続きの白マスに、同じ数字は入りません。
kakuro-filled = 白マスにだけ、1から9の数字が1つずつ入る
kakuro-different = ひと続きの白マスに同じ数字は入らない
kakuro-sum = ひと続きの白マスには違う数字が入り、合計が書かれた数になる
kakuro-one-way = この合計になる数字の組み合わせは1通りしかない
kakuro-no-run = { $cell }の合計{ $sum }の先に白マスがありません
kakuro-layout-black = 配置に白マスがありません。白マスを .、黒マスを # で書いてください
kakuro-layout-run = ひと続きの白マスは2〜9マスですが、配置の{ $cell }からは{ $length }マスです

## KenKen

kenken = 賢くなるパズル
kenken-how-to-play =
    どの行、どの列にも、1から盤面の大きさまでの数字を1つずつ入れます。
    太線の枠の数字を、示された記号で計算すると、枠の数になります。
    1つの枠に同じ数字が入ってもかまいません。
kenken-cage = ケージの数字をその演算で計算すると、書かれた数になる
kenken-single = 1マスだけのケージには、書かれた数がそのまま入る
kenken-one-way = このケージに入る数字の組み合わせは1通りしかない
kenken-needed = ケージの中のある列に必ず入る数字は、その列のケージの外には入らない
kenken-no-operation = { $cell }のケージは2マス以上あるので、+、-、*、/ のどれかが必要です
kenken-not-two-cells = { $cell }のケージは引き算か割り算なので、2マスでなければなりません
kenken-too-large = この計算結果は大きすぎます

## Killer Sudoku

killer-sudoku = キラー数独
killer-sudoku-how-to-play =
    どの行、どの列、どのブロックにも、各数字を1つずつ入れます。
    点線の枠の数字の合計は、その枠の数になります。1つの枠に同じ数字は入りません。
killer-cage-too-large = 配置の{ $cell }の枠は{ $side }マスより大きいので、同じ数字が入ってしまいます

## LITS

lits = LITS
lits-how-to-play =
    どの領域でも、つながった4マスを L、I、T、S のどれかの形に塗ります。
    黒マスはすべてひとつながりになり、2 × 2 のかたまりを作りません。
    回転や裏返しで重なる形どうしは、辺で接してはいけません。
lits-tetromino = どの部屋にもひとつながりの黒マスが4つ入る
lits-no-block = 黒マスは2×2のかたまりにならない
lits-unlike = 辺で接するブロックは、回転や裏返しをしても違う形になる
lits-connected = 黒マスはひとつながりになる
lits-no-block-made = 2×2のかたまりができる位置には、その部屋のブロックを置けない
lits-touching = どのブロックも、ほかの部屋のブロックと辺で接する

## Masyu

masyu = ましゅ
masyu-how-to-play =
    マスの中心を通り、すべての丸を通る輪を1つ作ります。線は枝分かれも交差もしません。
    白丸では直進し、その両隣の少なくとも一方で曲がります。
    黒丸では曲がり、その両隣では直進します。
masyu-layout = ましゅの配置では、丸を #、ほかのマスを . で書き、丸を1つ以上置いてください
masyu-passed = 線はすべての丸を通る
masyu-straight = 線は白丸を直進する
masyu-beside = 線は白丸の両隣の少なくとも一方で曲がる
masyu-turn = 線は黒丸で曲がる
masyu-legs = 線は黒丸の両隣のマスを直進する
masyu-black-by-edge = 外周の近くの黒丸は外へ線を伸ばせないので、内側へ2マス伸びる
masyu-white-on-edge = 外周に接する白丸では、線は外周に沿って進む
masyu-black-pair = 隣り合う黒丸の線は互いに反対側へ伸びる
masyu-white-row = 並んだ2つの白丸を貫く線は両端で曲がるので、3つは貫けない
masyu-flanked = 黒丸の同じ側の斜め2か所に白丸があれば、線はその反対側へ伸びる

## Numberlink

numberlink = ナンバーリンク
numberlink-how-to-play =
    同じ数字どうしを、マスの中心を通る線で結びます。
    線は枝分かれも交差もせず、1つのマスを通る線は1本だけです。
    すべてのマスを使うことが条件の問題もあります。
numberlink-end = どの数字からも線がちょうど1本出る
numberlink-onward = 線は枝分かれも交差もせず、数字以外のマスでは途切れない
numberlink-match = どの線も同じ数字どうしを結ぶ
numberlink-filled = すべてのマスを使う問題では、どのマスにも線が通る
numberlink-apart = 違う数字の線は同じマスを通らない
numberlink-way = どの数字にも相手までの通り道を残す
numberlink-odd-layout = 線の端は2つで1組なので、配置の端の数は{ $ends }ではなく正の偶数にしてください
numberlink-option-fill = Flow Free のように、すべてのマスに線を通すルールを加える
numberlink-fill = すべてのマスに線を通します。
numberlink-alone = { $cell }の数字 { $number } には相手がありません
numberlink-third = { $cell }に3つ目の数字 { $number } があります

## Nurikabe

nurikabe = ぬりかべ
nurikabe-how-to-play =
    マスを黒く塗って、白マスの島に分けます。
    どの島にも数字が1つ入り、それが島のマス数になります。島どうしは辺で接しません。
    黒マスはすべてひとつながりになり、2 × 2 のかたまりを作りません。
nurikabe-unshaded = 数字のマスは黒くぬらない
nurikabe-numbered = 白マスのシマには必ず数字が入る
nurikabe-apart = 1つのシマに数字は2つ以上入らない
nurikabe-size = 数字はそのシマのマスの数を表す
nurikabe-sea = 黒マスはすべてタテヨコにつながる
nurikabe-pool = 黒マスは2×2のかたまりにならない
nurikabe-exits = 未完成のシマのどの出口にも接するマスは、ほかのシマには入らない
nurikabe-reach = シマには数字の分の広さが必要で、その数で届く範囲までしか伸びない
nurikabe-layout-clues = ぬりかべの配置では、数字のマス（1つ以上）を #、ほかのマスを . で指定してください
nurikabe-layout-crowded = ぬりかべの配置では、数字どうしを縦横に隣り合わせたり、数字でほかのマスを分断したりできません

## Shikaku

shikaku = 四角に切れ
shikaku-how-to-play =
    盤面を長方形に切り分けます。
    どの長方形にも数字が1つ入り、それが長方形のマス数になります。
shikaku-shape = どの領域も長方形か正方形にする
shikaku-one-clue = どのマスも数字がちょうど1つある領域に入る
shikaku-area = 数字はその四角のマスの数を表す
shikaku-border = 境界線は四角と四角の間にだけ引く
shikaku-total = 四角の面積の合計は盤面の面積に等しい
shikaku-fits = 数字の四角はその数のマスからなり、中にほかの数字や境界線を含まない
shikaku-common = 数字に合う四角のすべてに共通する部分は確定する
shikaku-reach = 1つの数字からしか届かないマスは、その数字の四角に入る
shikaku-layout-empty = 四角に切れの配置には、数字の位置を表す # が1つ以上必要です
shikaku-layout-shape = 配置の{ $cell }の領域が長方形ではありません

## Skyscrapers

skyscrapers = ビルディングパズル
skyscrapers-how-to-play =
    どの行、どの列にも、1から盤面の大きさまでの数字を1つずつ入れます。
    数字はビルの高さです。高いビルの後ろにある低いビルは見えません。
    盤面の外の数字は、そこから見えるビルの数です。
skyscrapers-seen = 外の数字はそこから見えるビルの数を表し、高いビルの後ろの低いビルは見えない
skyscrapers-tall = 数字の近くに高いビルがあると、見えるビルが足りなくなる
skyscrapers-one = 1のすぐ前には一番高いビルが建つ
skyscrapers-orders = この列のビルの並べ方は、外の数字に合うものに限られる

## Star Battle

star-battle = スターバトル
star-battle-how-to-play =
    どの行、どの列、どの領域にも、決められた数の星を置きます。
    星どうしは、縦横にも斜めにも隣り合いません。
star-battle-row = どの行にも決められた数の星が入る
star-battle-column = どの列にも決められた数の星が入る
star-battle-region = どの部屋にも決められた数の星が入る
star-battle-apart = 星は斜めも含めて隣り合わない
star-battle-room = 行や列には、星を離して置くだけの場所が要る
star-battle-two-lines = 隣り合う2列には、両方の星を離して置くだけの場所が要る
star-battle-crowd-line = 行や列に星を置く場所が足りなくなるマスには、星を置けない
star-battle-crowd-region = 部屋に星を置く場所が足りなくなるマスには、星を置けない
star-battle-needed = そのマスを使わないと部屋に星を置ききれないなら、そこには星が入る
star-battle-one-line = 部屋の星が1列に収まるときや、列の星が1部屋に収まるときは、その列と部屋のほかのマスに星は入らない
star-battle-lines = いくつかの部屋の星が同じ数の列に収まるときや、その逆のときは、それらの列と部屋のほかのマスに星は入らない
star-battle-option-stars = 各行・列・部屋の星の数 [既定: 8x8までは1、13x13までは2、それより大きければ3]
star-battle-no-stars = スターバトルには各行に1個以上の星が必要です
star-battle-too-many-stars = 各行に★{ $stars }個のスターバトルには{ $least }×{ $least }以上の盤面が必要です
star-battle-band = 列と部屋には同じ数の星が入るので、重ならない部分の星の数の差が決まる
star-battle-stars = 各行・列・部屋に★{ $stars }個
star-battle-regions = スターバトルの部屋の数は行の数と同じですが、この問題では部屋が{ $regions }個、行が{ $rows }行です

## Tents

tents = テント
tents-how-to-play =
    どの木にも、その上下左右のどこかに専用のテントを1つ張ります。
    テントどうしは、縦横にも斜めにも隣り合いません。
    数字は、その行や列にあるテントの数です。
tents-empty = テントは空きマスにだけ置く
tents-tree = どの木にも、その木のテントが縦横の隣に1つある
tents-tent = どのテントも、隣の木1本と組になる
tents-number = 数字はその行や列のテントの数を表す
tents-apart = テントは斜めも含めて隣り合わない
tents-room = 行や列には、テントを離して置くだけの場所が要る
tents-band = 隣り合う2列には、両方のテントを離して置くだけの場所が要る
tents-crowd = 木に残されたテントの候補すべてに接するマスには、テントを置けない
tents-layout = テントの配置は、部屋ではなく、木を #、ほかのマスを . で表してください
tents-past-the-end = 木の並びが最後のマスを越えています

## Variant Sudoku

variant-sudoku = 変形数独
variant-sudoku-how-to-play =
    どの行、どの列、どのブロックにも、各数字を1つずつ入れます。
    温度計の数字は、球から先へ向かって大きくなります。矢印の数字の合計は丸の数字に、点線の枠の合計は枠の数になります。
    白い点の両側は差が1、黒い点の両側は一方が他方の2倍です。
    点線の枠や線のある対角線に、同じ数字は入りません。指定があれば、ナイトやキングの動きで届くマスにも入りません。
variant-box = どのブロックにも各数字が1つずつ入る
variant-region = 太線で囲まれたどの領域にも各数字が1つずつ入る
variant-cage = 点線の枠の中に同じ数字は入らない
variant-sum = 点線の枠の数字の合計は、その枠の数になる
variant-diagonal = 線のある対角線には各数字が1つずつ入る
variant-knight = アンチナイトでは、ナイトの動きで届くマスに同じ数字は入らない
variant-king = アンチキングでは、斜めに接するマスに同じ数字は入らない
variant-thermometer = 温度計の数字は、球から先へ向かって大きくなる
variant-arrow = 矢印の上の数字の合計は、丸の中の数字になる
variant-white = 白丸をはさむ数字の差は1になる
variant-black = 黒丸をはさむ数字は、一方が他方の2倍になる
variant-no-white = 白丸がすべて示されているとき、丸のない隣どうしの差は1にならない
variant-no-black = 黒丸がすべて示されているとき、丸のない隣どうしは一方が他方の2倍にならない
variant-pointing = ブロックの中で1つの列にしか入らない数字は、その列のほかのマスには入らない
variant-claiming = 列の中で1つのブロックにしか入らない数字は、そのブロックのほかのマスには入らない
variant-needed = 枠に必ず入る数字は、枠の中の候補のマスすべてと同じ列やブロックにある、ほかのマスには入らない
variant-innies = 行・列・ブロックの合計は決まっているので、枠の合計との差から、はみ出すマスの合計がわかる
variant-knight-remark = アンチナイト
variant-king-remark = アンチキング
variant-no-white-remark = 丸のない隣どうしの差は1でない
variant-no-black-remark = 丸のない隣どうしは2倍でない
variant-region-size = どの領域も{ $side }マスですが、{ $cell }の領域は{ $found }マスです
variant-box-and-regions = "regions" はブロックの代わりなので、"box" は省いてください
variant-box-size = ブロックは{ $side }マスなので、{ $rows }行{ $columns }列にはできません
variant-no-usual-box = 一辺が{ $side }の盤面には標準のブロックがありません。"regions" を指定するか、ブロックなしなら1行の "box" を指定してください
variant-cell-twice = "{ $key }" の線が{ $cell }を2回通っています
variant-two-dots = { $one }と{ $other }の間に丸が2つあります
variant-second-sum = { $cell }の枠に合計が2つあります
variant-option = 組み合わせる追加ルール (コンマ区切り): { $known } [既定: thermo]
variant-unknown = 「{ $name }」という追加ルールはありません。使えるのは { $known } です
variant-needs-boxes = 1辺が{ $side }の盤面はブロックに分けられません。6、8、9などにしてください
fpuzzles-other-link = このリンクには f-puzzles 形式の問題が入っていません。"?load=" か "fpuzzles" を含むリンクを使ってください
fpuzzles-damaged = このリンクに圧縮された問題は壊れています
fpuzzles-cut-short = リンクが問題の途中で切れています
fpuzzles-too-large = このリンクは展開すると{ $most }文字を超えます
fpuzzles-unknown-rule = この問題には{ $rule }がありますが、Tokeru はそのルールに対応していません
fpuzzles-with-value = 値が{ $value }の "{ $key }"
fpuzzles-no-region = どの領域にも属さないマス
fpuzzles-colours = 色のついたマス
fpuzzles-overlap = { $cell }で重なる枠
fpuzzles-pill = 複数のマスの丸から出る矢印
fpuzzles-bare-circle = 線のない矢印の丸
fpuzzles-misshapen = "{ $key }" が f-puzzles の形式になっていません
fpuzzles-not-a-cell = "{ $key }" の{ $found }は盤面のマスではありません
fpuzzles-grid-size = "grid" は "size" のとおり、{ $side }マスの行が{ $side }行必要です
fpuzzles-bad-cell = { $cell }の "{ $key }" は、この盤面では使えない値です
fpuzzles-ruleset = 作者によるルールの文章は読んでいません。文章だけに書かれたルールは反映されません
fpuzzles-notes = 解く人が書き込んだ数字やメモは読んでいません

## Yajilin

yajilin = ヤジリン
yajilin-how-to-play =
    いくつかのマスを黒く塗り、ヒントのない残りのマスをすべて通る輪を1つ作ります。線は枝分かれも交差もしません。
    黒マスは縦横に隣り合いません。ヒントのマスは塗れません。
    ヒントの数字は、矢印の方向にある黒マスの数です。
yajilin-clear = ヒントのマスは黒マスにならず、線も通らない
yajilin-filled = ヒントのないマスは、黒マスになるか線が通るかのどちらかになる
yajilin-apart = 黒マスは縦横に隣り合わない
yajilin-number = 数字は矢印の方向にある黒マスの数を表す
yajilin-room = 矢印の先の黒マスは、詰めても1マスおきにしか入らない
yajilin-between = 同じ向きの2つの矢印の数字の差は、その間の黒マスの数になる
yajilin-exits = 黒マスの隣のマスには、ほかに2つの出口が要る
yajilin-layout = ヤジリンの配置には領域ではなく、ヒントのマスを #、ほかのマスを . で書いてください
yajilin-no-arrow = 数字 { $number } に矢印がありません
