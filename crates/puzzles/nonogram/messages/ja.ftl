title = お絵かきロジック
how-to-play =
    マスを塗って絵を完成させます。
    行や列の数字は、続けて塗るマスの数を順に表します。
    同じ色のかたまりの間は、1マス以上空けます。

## Lines and colours

row = { $row }行目
column = { $column }列目
empty = 空白
filled = 塗るマス
colour = 色{ $sign }

## Input errors

no-cells = お絵かきロジックには行と列が1つ以上必要です
too-many-lines = お絵かきロジックの大きさは{ $most }行{ $most }列までです
zero-in-run = かたまりの長さと色の番号は1以上です
clue-too-large = 1つのヒントに書けるのは、{ $most }マス以下のかたまり{ $most }個までです
too-many-colours = お絵かきロジックの色は、背景のほかに{ $most }色までです
not-a-colour = { $found } は ff8800 のような色の指定ではありません
run-too-long = かたまりの長さは{ $most }マスまでですが、{ $found } とあります
not-a-length = { $found } はかたまりの長さではありません
zero-between-runs = このヒントは、かたまりの間に0があります
clues = { $count }個のヒント
too-few-clues = { $heading } の下には{ clues }が必要ですが、{ $found }個しかありません
too-many-clues = { $heading } の下には{ clues }が必要ですが、ここに余分なものがあります。{""
    }空行は空のヒントとして数えます
undeclared-colour = { $name } という色は宣言されていません
background-run = かたまりに背景色 { $name } は使えません
colour-twice = 色 { $name } が2回宣言されています
wrong-goal = 完成図（goal）はヒントに合わないため無視します
expected-size = お絵かきロジックの幅と高さが必要です
expected-number = $ と問題の番号が必要です
missing-line = この問題には "{ $key }" の行がありません
not-a-side = { $found } は{ $key ->
    [width] 幅
   *[height] 高さ
}として読めません
expected-colour = 名前と、ff8800 のような色と、必要なら文字を1つ書いてください
clues-on-next-line = ヒントは次の行から書いてください
name-after-runs = 色の名前はかたまりの前に書いてください
not-xml = XML の形式が正しくありません（{ $cause }）
expected-element = <{ $name }> が必要です
other-type = この問題の type は { $found } ですが、Tokeru が読めるのは "grid" です
blotted-clue = count が0のヒントは長さを隠す別のルールのもので、対応していません
expected-sides = type には "rows" と "columns" が1回ずつ必要です
no-clues = 行と列のヒントか、完成図（goal）が必要です
ragged-goal = 完成図（goal）が、色の文字を並べた長方形になっていません
link-without-colours = puzzlink には色を書けません。non、xml、jsonl なら書けます
link-without-room = { $line }はかたまりが多すぎて、puzzlink に書けません
not-a-run = かたまりは長さか [長さ, "英字"] で書きますが、{ $found } とあります
a-list-of-clues = かたまりのリストのリスト
a-palette = オブジェクト（例：{ $example }）
in-clue = "{ $key }" の{ $number }番目のヒント：{ $problem }
other-height = { $height }行必要ですが、{ $found }行あります
other-width = { $row }行目は{ $width }マスのはずですが、{ $cells }あります
unknown-sign = { $found } はこの問題の記号ではありません。使えるのは { $known } です

## Other programs' files

option-clue-order = 数字だけのお絵かきロジックで、行と列のどちらのヒントが先か {""
    }[既定：rows-first]
rows-taken-first = 行のヒントが先の{ $size }の問題として読みました。{""
    }列が先なら --clue-order columns-first を、行が先なら rows-first を指定してください
    .flagless = 行のヒントが先の{ $size }の問題として読みました
other-size-adds-up = { $size }の盤面ならヒントの合計が合います。{""
    }大きさの2つの数が逆ではありませんか
doubtful-title = この問題の上にある題名や作者は、この問題のものとして読みました。{""
    }前の問題のものであれば、問題のあいだに ==== の行を入れてください
blank-is-empty-clue = ヒントのあいだの空行は空のヒントとして読みました。{""
    }そうでなければ width と height を書いてください
saved-game = 保存された途中経過は読みません
the-progress = 途中までの書き込み
columns-twice = "columns" と "cols" はどちらか一方だけを書いてください
expected-olsak-colour = a:X #ff8800 のような色の宣言が必要です
expected-two-colons = ヒントの上に ": rows" と ": columns" がある問題が1つだけ必要です
triddler = これはマスが三角形の問題ですが、Tokeru が読めるのは正方形のマスです
second-array = "{ $key }" が2回あります。データファイルに書ける問題は1つです
not-an-array = 各行にヒントが1つずつある完全な配列が必要です
not-toml = nonogrid の TOML として読めません（{ $cause }）
not-a-pattern-id = これは Pattern のゲーム ID ではありません。{""
    }乱数の種ではなく、':' のある ID をコピーしてください
pattern-with-givens = この ID はヒントのほかに最初から決まったマスがある別のルールのものです
pattern-of-other-length = この ID には{ clues }が必要ですが、{ $found }個あります
file-ends-early = 盤面の途中でファイルが終わっています
other-word-count = この行には値が{ $count }個必要ですが、{ $found }個あります
a-bit = 塗るマスの1か空白の0
a-pixel = 塗るマスの '#' か空白の '.'

## Solving and checking

clue-too-long = { $line }のヒント（{ $clue }）には{ $span }マス必要ですが、{""
    }{ $room }マスしかありません
totals-differ = 行のヒントの合計は{ $across }ですが、列の合計は{ $down }マスです
totals-of-colour-differ =
    色{ $sign }は行のヒントの合計が{ $across }ですが、列の合計は{ $down }マスです
semicolon = 。
another-solution = 別の解は丸の付いた{ $count }マスで異なります。
unfinished-line = { $line }は未完成です。今は { $found } で、ヒントは { $clue } です
wrong-line = { $line }は { $found } になっていますが、ヒントは { $clue } です

## Hints

cell-is-not = { $cell }は{ $colour }ではありません
marks-conflict = これらの印とほかの印を同時に満たす解はありません
clues-are-met = すべてのヒントを満たしています
nothing-is-forced = どの列や仮定からもマスが決まりません。今の印に合う解が複数あります。

## The stages of a hint

look-at-line = { $line }（ヒントは { $clue }）に注目してください。
look-at-cell = { $cell }に注目してください。
no-runs = ヒントが0なので、{ $line }には塗るマスがありません。
full-line = ぴったり収まる形です。{ $line }のかたまりと必要なすき間で、{ $cells }すべてを使います。
complete-line = { $line }のかたまりはもうすべてそろっているので、これ以上は塗れません。
overlap = 重なりの手筋です。ヒントは{ $room }マス中{ $span }マスを使うので、{
    "" }どのかたまりも{ $slack }マスまでしかずれません。それより長いかたまりには、必ず塗られるマスがあります。
the-run = 長さ{ $length }のかたまり
numbered-run = { $number }番目のかたまり（長さ{ $length }）
why-one-way = 今の印に合わせてかたまりを順に置く方法は、1通りしかありません。
why-pinned = 今の印から、{ $runs }の位置が決まります。
why-overlap = { $middle ->
    [1] { $run }は{ $room }マスの範囲でしか動けないので、真ん中の1マスは必ず重なります。
   *[other] { $run }は{ $room }マスの範囲でしか動けないので、中央の{ $middle }マスは必ず重なります。
}
why-capped = 位置の決まったかたまりの両隣は空白です。
why-gap = { $size ->
    [1] 1マスのすき間は、そこに来られるどのかたまりにも狭すぎます。
   *[other] { $size }マスのすき間は、そこに来られるどのかたまりにも狭すぎます。
}
why-out-of-reach = 印が許す限りかたまりを動かしても、どれも届かないマスがあります。
why-covered = どのかたまりが来るかは未定ですが、どの場合にも塗られるマスがあります。
why-parted = 塗ると、その位置ではヒントに合わないかたまりができてしまうマスがあります。
supposition = 1列だけで決まるマスはありません。ここが{ $colour }だと仮定して1列ずつ解き進めると、{
    "" }{ $line }で行き詰まります。
search = 1列ずつの推論や1回の仮定では決まりません。仮定を何重にも重ねる探索で、{
    "" }このマスが決まります。
after-crossing-lines = まず、交差する列から入らない色を除きます。{ $reason }
after-suppositions = まず、ほかの列と仮定から入らない色を除きます。{ $reason }
in-columns = { $places }
in-rows = { $places }
row-numbers = { $range }行目
column-numbers = { $range }列目
of-line = { $line }の{ $places }
or = か
between-facts = 、
between-sentences = { "" }
must-be = { $places }が{ $colour }
link-suppose = { $cell }が{ $colour }だと仮定します。
link-line = すると{ $line }（{ $clue }）では、{ $facts }になります。
link-fails = ところが、これでは{ $line }のかたまり（{ $clue }）を置けません。
fill = { $cells }を塗ります。
paint = { $cells }を{ $colour }で塗ります。
cross-out = { $cells }に×を付けます。

## Grades

passes = 1列ずつの推論{ $count }巡
suppositions = 仮定{ $count }回
searched = { $cells }の探索

## Generating and repairing

option-size = 盤面の幅と高さ［既定：10x10、難易度 expert では 20x20］
    .flagless = 盤面の幅と高さ［既定：10x10、難易度が「達人」なら 20x20］
option-picture = 問題のもとにする PNG か JPEG のファイル。余白を除いて --size に収まるよう縮小し、解が決まらない所は画素を変えます
    .flagless = 問題のもとにする PNG か JPEG のファイル。余白を除いて指定の大きさに収まるよう縮小し、解が決まらない所は画素を変えます
option-stretch = 余白や縦横比にかかわらず、絵の全体を指定どおりの大きさにする
option-colours = 背景以外の色の数［既定：1］
option-density = 無作為な絵で塗るマスの割合（0.5 など）［既定：難易度に合わせる］
option-line-solvable = 1列ずつの推論だけで解ける問題に限る
no-colours = お絵かきロジックには背景のほかに色が1つ必要です
picture-has-level = 難易度は絵で決まるため、指定できません
picture-has-density = 塗るマスの割合は絵で決まるため、指定できません
density-out-of-range = 塗るマスの割合は0.05から0.95までです
picture-needs-size = 絵は { $size } 画素あります。縮小後の大きさを指定してください
picture-too-small = 絵は { $size } 画素で、拡大はできません
blank-picture = 絵が白紙です。すべてのマスが背景色になります
not-png = 完全な PNG ファイルではありません（{ $cause }）
not-jpeg = 完全な JPEG ファイルではありません（{ $cause }）
not-png-or-jpeg = PNG ファイルでも JPEG ファイルでもありません
stretch-needs-picture = 縦横比を変えられるのは、絵を指定したときだけです
a-list-of-losses = "detail"、"shades"、"shape" のリスト
lost-detail = { $size } マスでは絵の細部の多くがつぶれます。盤面を大きくするか、もっと単純な絵をお試しください
lost-shades = この色数では絵の濃淡を表せません。色を増やすか、明暗のはっきりした絵をお試しください
lost-shape = 唯一解にするために絵の8分の1より多くを変えました。別の大きさか、線の太い絵をお試しください
too-many-pixels = 絵は{ $most }画素までです
lines-are-easy = 1列ずつの推論で解ける問題の難易度は easy か medium です
    .flagless = 1列ずつの推論で解ける問題の難易度は「やさしい」か「ふつう」です
try-other-density = 大きくてまばらな絵ほど難しく、密な絵ほどやさしくなります
try-smaller-picture = 絵を小さくするか色を減らすと修正しやすくなります
sound = { $line_solvable ->
    [true] このままで1列ずつの推論で解けます。
   *[false] このままで唯一解です。
}
repaired = { $line_solvable ->
    [true] 1列ずつの推論では{ $cells }（1つ目の絵の丸印）が決まりません。{""
        }2つ目の絵は、次の{ $changes }で1列ずつ解けるようにしたものです：
   *[false] { $cells }（1つ目の絵の丸印）がヒントから決まらない可能性があります。{""
        }2つ目の絵は、次の{ $changes }で唯一解にしたものです：
}
repair-spoils = この修正では絵が大きく変わります。別の大きさか、線の太い絵をお試しください。
cell-becomes = { $cell }を「{ $sign }」にする
repair-unknown = 不明：{ $why }。

## Playing and editing

example-heart = ハート
example-boat = ヨット
example-tulip = チューリップ
example-cat = ねこ
button-fill = 塗る
button-colour = 色{ $sign }
button-cross = ×印
button-erase = 消す
button-repair = 絵を修正する
press = { $device ->
    [touch] タップ
   *[mouse] クリック
}
second-press = { $device ->
    [touch] 長押し
   *[mouse] 右クリック
}
help-play = ヒントの数だけ続くマスを、順番どおりに{ press }かドラッグで塗ります。{""
    }{ second-press }で×印を付けます。
help-edit = { press }かドラッグで絵を描くと、ヒントが自動で付きます。{ second-press }で消します。
unique-after = { $changes }（丸印）で唯一解になりました。
unique-but-spoilt = { $changes }（丸印）で唯一解になりましたが、絵が大きく変わっています。
no-repair = 修正案が見つかりません：{ $why }。
no-picture = このヒントに合う絵が見つかりません。描き始めるとヒントは置き換わります。
only-picture = ヒントに合う絵はこれだけです。
ambiguous-picture = 解が複数あります。{ $cells }（丸印）がヒントから決まらない可能性があります。
