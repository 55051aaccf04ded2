## Faults

rule-broken = 「{ $text }」というルールに反しています
rule-broken-at = { $places }が「{ $text }」というルールに反しています
rule-broken-in-area = { $first }から始まる{ $count }マスが「{ $text }」というルールに反しています
and-at = と
loop-unbroken = 線は途切れず、枝分かれも交差もしない
loop-single = 線は全体で1つの輪になる
loop-pocket = 出入り口が2つ未満の場所に輪は入れない
other-board = 解答の盤面の大きさが問題と違います
another-differs = 別解は印を付けた{ $cells }で異なります。最初の違いは{ $first }です。

## Boards

no-cells = 盤面にマスがありません
board-too-large = 盤面が{ $width } × { $height }です。上限は{ $most } × { $most }です
board-not-square = 盤面が{ $width } × { $height }です。正方形にしてください
other-fields = この盤面の項目は{ $kind }のものではありません
not-a-clue = "{ $key }"に{ $found }は書けません。書けるのは{ $expected }です
a-number-between = { $least }から{ $most }までの数
a-number-or-sign = { $number }または{ $sign }
one-of-signs = { $signs }のいずれか
a-word-such-as = { $examples }のようなヒント
needs-values = "{ $key }"には値が{ $count }個必要です
in-no-region = { $cell }がどの領域にも属していません
region-in-pieces = { $cell }は{ $first }と同じ領域ですが、つながっていません
not-a-pair = "{ $key }"の組は2マスです。{ $found }マスではありません
path-too-short = "{ $key }"の線には2マス以上が必要です
off-the-board = { $cell }は盤面の外です
pair-apart = "{ $key }"の{ $one }と{ $other }が辺で接していません
path-apart = "{ $key }"の{ $one }と{ $other }が接していません

## Records and the text form

a-list = リスト
a-list-of-rows = 行のリスト
a-list-of-paths = 0から数えた[行, 列, 行, 列]のようなリストのリスト
a-side-or-size = 数または[幅, 高さ]
wrong-rows = 盤面は{ $height }行ですが、"{ $key }"は{ $found }行です
wrong-row = 盤面の幅は{ $width }マスですが、"{ $key }"の{ $row }行目は{ $found }マスです
wrong-count = "{ $key }"の値が{ $found }個あります。{ $count }個にしてください
problem-in-cell = { $cell }：{ $problem }
not-a-region = { $found }は領域の番号ではありません
no-entry-for-region = "{ $key }"に領域{ $number }の値がありません。値は{ $found }個で、領域は0から数えます
no-region-for-entry = "{ $key }"に領域{ $number }の値がありますが、その領域は"{ $rooms }"にありません
differs-from-url = "{ $key }"が"url"と一致しません
not-a-cell = { $found }はr1c2のようなマスの名前ではありません
clue-outside-regions = このヒントのマスは"{ $rooms }"のどれにも属していません
second-clue-in-region = この領域にはすでに"{ $key }"のヒントがあります
not-yes-or-no = "{ $key }"はyesかnoで指定します
unknown-label = { $kind }に{ $found }はありません。使えるのは{ $known }です
field-twice = "{ $key }"が2回指定されています
missing-field = 問題に"{ $key }"がありません
no-size = 盤面の大きさがわかりません。先頭に"{ $kind } 6x6"のような行を書いてください

## Answers

answer-not-json = 解答がJSONとして読めません：{ $cause }
not-an-answer = { $cell }の{ $found }は{ $expected }ではありません
a-sign-or-dot = { $sign }、ピリオド、そのマスのヒントのいずれか
a-piece-of-line = 線の形（すべて┌のような罫線か、すべて16進数の1桁）
a-list-of-bridges = 行と列を0から数えた[行, 列, 行, 列, 橋の本数]のリスト
not-a-bridge = 橋はr1c1 r1c4 2のように、2つのマスと本数で書きます
lines-stay = 線は盤面の外に出ない
lines-meet = マスから出た線は隣のマスに続く
regions-cover = すべてのマスがどれかの領域に入る
regions-connect = 領域はひとつながりになる
bridges-join = 橋は2つの島を結ぶ
bridges-straight = 橋は縦か横にまっすぐかける
bridges-stop = 橋は島を飛び越えない

## Progress

the-progress = 途中までの書き込み
some-marks = 書き込みの行をもつオブジェクトか、"solution" と同じ形のリスト
a-list-of-strings = 1行ごとの文字列のリスト
no-such-progress = { $kind } の途中経過に { $found } はありません。使えるのは { $known } です
progress-shape = 途中経過の "{ $key }" は横{ $width }、縦{ $height }にしてください
progress-ill-drawn = 途中経過を読めません：{ $fault }
not-a-mark = { $cell }の書き込み { $found } は{ $expected }ではありません
not-a-mark-between = { $one }と{ $other }の間の書き込み { $found } は{ $expected }ではありません

## Playing

button-tool = { $tool ->
   *[shade] 黒マス
    [lamp] 照明
    [star] 星
    [tent] テント
    [dot] 点
    [number] 数字
    [line] 線
    [bridge] 橋
    [cross] ×印
    [rectangle] 長方形
    [border] 境界線
    [no-border] 境界なし
}
button-pencil = メモ
press = { $device ->
    [touch] タップ
   *[mouse] クリック
}
second-press = { $device ->
    [touch] 長押し
   *[mouse] 右クリック
}
help-shade = { press }かドラッグでマスを塗ります。{ second-press }で、塗らないマスに印を付けます。
help-object = マスを{ press }して{ $tool ->
   *[lamp] 照明
    [star] 星
    [tent] テント
}を置きます。{ second-press }で、何も置かないマスに印を付けます。
help-dot = { press }かドラッグで、空けておくマスに印を付けます。
help-digits = { $device ->
    [touch] マス、数字の順にタップ
   *[mouse] マスを選んで数字を入力
}します。メモに切り替えると候補を書き込めます。
help-sizes = マスを選んでブロックの大きさを入力します。数字からドラッグすると、同じ数字が入ります。
help-line = マスからマスへドラッグするか、マスの間を{ press }して線を引きます。{ second-press }で×印を付けます。
help-bridge = 島から島へドラッグするか、島の間を{ press }するたびに、橋が1本、2本、なしと変わります。
help-cross = マスの間を{ press }して、線が通らない所に×印を付けます。
help-rectangle = 長方形の角のマスから対角のマスまでドラッグするか、その2マスを順に{ press }します。
help-border = マスの辺を{ press }するかなぞって境界線を引きます。{ second-press }で×印を付けます。
help-no-border = マスの間の辺を{ press }して、境界線にならない所に×印を付けます。
clue-is-fixed = このヒントのあるマスには書き込めません。
number-out-of-range = 入力できる数は1から{ $most }までです。
bridge-in-the-way = ほかの橋と交差してしまいます。
full-but-wrong = すべてのマスが埋まりましたが、誤りがあります：{ $fault }。
clash = { $fault }。

## Setting

field-name = { $key ->
    [all_black_dots] 黒丸はすべて表示
    [all_white_dots] 白丸はすべて表示
    [anti_king] アンチキング
    [anti_knight] アンチナイト
    [areas] 面積
    [arrows] 矢印
    [black_dots] 黒丸
    [box] ブロックの縦と横
    [cages] ケージ
    [clues] ヒント
    [diagonal_down] 対角線 ╲
    [diagonal_up] 対角線 ╱
    [fill] 全マスを使う
    [givens] 問題の数字
    [islands] 島
    [less] 不等号
    [numbers] 数字
    [pearls] 白丸と黒丸
    [regions] 領域
    [rooms] 部屋
    [stars] 星の数
    [sums] 合計
    [thermometers] 温度計
    [walls] 黒マス
    [white_dots] 白丸
   *[other] { $key }
}
button-clues = ヒント
button-clear = すべて消す
button-unset = 指定なし
help-numbers = { $device ->
    [touch] マス、数字の順にタップ
   *[mouse] マスを選んで数字を入力
}します。
help-numbers-or-blank = マスを選んで数字を入力します。数字のないヒントは { $sign } です。
help-signs = マスを{ press }するたびにヒントが変わります。{ second-press }で消します。
help-words = マスを選んでヒントを入力します（例：{ $examples }）。
help-margins = 盤面の外のヒントも、場所を選んで入力します。
help-regions = ドラッグしたマスが1つの領域になります。{ $device ->
    [touch] 長押ししてから
   *[mouse] 右ボタンで
}ドラッグすると、始めのマスの領域が広がります。
help-region-borders = マスの辺を{ press }するかなぞって、境界線を引いたり消したりします。領域を分けていない線は灰色です。
help-cages = 空いたマスからドラッグするとケージができ、ケージからドラッグすると広がります。{ second-press }でマスを外します。
help-pairs = マスの間を{ press }するたびに、記号を置く、向きを変える、消すと切り替わります。
help-paths = 丸い端からマスをなぞって引きます。{ second-press }で線を消します。
help-values = ボタンで値を増減します。値を押すと元に戻ります。
choose-a-place = 先にヒントの場所を選んでください。
draw-a-cage-first = このマスはケージに入っていません。先にケージを描いてください。
place-takes = ここに入力できるのは{ $expected }です。
typed-so-far = 入力中：{ $text }。続きを入力してください。
draft-unique = 解はちょうど1つです。盤面に表示しています。
draft-ambiguous = 解が複数あります。そのうち2つは印を付けた{ $cells }で異なり、最初は{ $first }です。

## Links and ids

code-cut-short = コードが途中で終わっています
code-ends-after = コードが{ $count }か所のうち{ $read }か所で終わっています
code-too-long = コードが盤面の終わりを越えて続いています
code-stray-sign = { $sign }はここでは意味を持ちません
code-number-too-long = この数は桁が多すぎます
border-within-region = { $one }と{ $other }の間の境界線は、両側が同じ領域です
link-is-variant = このリンクには変種の印（v:）がありますが、そのルールは書かれていません
link-has-flags = フラグ{ $flags }が示す変種にTokeruは対応していません
link-cannot-hold = この問題のヒントはpuzz.linkのURLでは表せません
the-field = "{ $key }"
unknown-link = このリンクは{ $kind }として読めません
pzprv3-file = { $kind }のpzprv3ファイルは読めません。問題のURLを出力して使ってください
tatham-seed = これは乱数の種で、元のプログラムでしか問題に戻せません。ゲームIDをコピーしてください
tatham-other-genre = パラメーター{ $params }は{ $kind }のものではありません

## Hints

look-at-cell = { $cell }に注目してください。
look-around = { $cell }のまわりに注目してください。
look-at-pair = { $one }と{ $other }に注目してください。
look-at-row = { $row }行目に注目してください。
look-at-column = { $column }列目に注目してください。
look-at-group = { $first }から始まる{ $count }マスのかたまりに注目してください。
look-at-cells = { $first }から{ $last }までの{ $count }マスに注目してください。
idea-rule = 「{ $rules }」を使います。
idea-rules = 「{ $rules }」を合わせて考えます。
idea-last-digit = ここまでの数字と候補から、このマスに入る数字は1つしか残っていません。
idea-last-place = 「{ $rules }」ので、ここに必要な{ $digit }の入る場所は1つしか残っていません。
idea-marks = すでに書き込んだ印から、1通りに決まります。
naked-pair = 同じ2つの数字しか入らないマスが2つあれば、その数字は同じ並びのほかのマスには入らない
hidden-pair = 2つの数字が同じ2マスにしか入らなければ、その2マスにほかの数字は入らない
naked-triple = 3つのマスの候補が合わせて3つだけなら、その数字は同じ並びのほかのマスには入らない
hidden-triple = 3つの数字が同じ3マスにしか入らなければ、その3マスにほかの数字は入らない
idea-suppose = 「{ $supposed }」と仮定して、どのルールに反するかを調べます。
idea-search = 短い理由では決まりません。ほかの置き方はどれも、仮定を重ねた末に行き詰まります。
between-rules = 」と「
between-places = 、
between-facts = 」、「
between-sentences = { "" }
between = { $one }と{ $other }の間
fact = { $thing ->
   *[number] { $place }は{ $value }
    [not-number] { $place }は{ $value }ではない
    [shaded] { $place }は黒マス
    [unshaded] { $place }は黒マスではない
    [lamp] { $place }に照明がある
    [no-lamp] { $place }に照明はない
    [star] { $place }に星がある
    [no-star] { $place }に星はない
    [tent] { $place }にテントがある
    [no-tent] { $place }にテントはない
    [line] { $place }を線が通る
    [no-line] { $place }を線は通らない
    [border] { $place }に境界線がある
    [no-border] { $place }に境界線はない
    [bridge] { $place }に橋がある
    [no-bridge] { $place }に橋はない
    [bridges] { $place }に橋が2本ある
    [not-bridges] { $place }に2本目の橋はない
}
move = { $thing ->
   *[number] { $places }に{ $value }を書きます。
    [shaded] { $places }を黒く塗ります。
    [unshaded] { $places }に、黒マスではない印を付けます。
    [lamp] { $places }に照明を置きます。
    [no-lamp] { $places }に、照明を置かない印を付けます。
    [star] { $places }に星を置きます。
    [no-star] { $places }に、星を置かない印を付けます。
    [tent] { $places }にテントを置きます。
    [no-tent] { $places }に、テントを置かない印を付けます。
    [line] { $places }に線を引きます。
    [no-line] { $places }に、線を引かない印を付けます。
    [border] { $places }に境界線を引きます。
    [no-border] { $places }に、境界線を引かない印を付けます。
    [bridge] { $places }に橋を1本以上かけます。
    [no-bridge] { $places }に、橋をかけない印を付けます。
    [bridges] { $places }に橋を2本かけます。
}
move-notes = { $cells }の候補を{ $digits }だけにします。
chain-because = 「{ $rule }」ので、「{ $facts }」となります。
chain-last-digit = 残る数字が1つなので、「{ $facts }」となります。
chain-then = すると「{ $facts }」となります。
chain-no-digit = しかしこれでは、{ $cell }に入る数字がなくなります。
chain-broken = しかしこれは、{ $cell }のあたりで「{ $rule }」に反します。
chain-impossible = しかしこれは、すでに書き込んだ印と矛盾します。
mistake-at = { $cell }の書き込みからは解にたどり着けません
mistake-between = { $one }と{ $other }の間の書き込みからは解にたどり着けません
all-rules-hold = すべてのルールを満たしています
nothing-forced = これ以上は決まりません。ここから先の解が複数あります。

## Grades

effort = { $effort ->
   *[glance] ひと目で分かるルール
    [reckoning] 少し考えるルール
    [insight] 定石
    [together] ルールの組み合わせ
    [short-supposition] 短い仮定
    [long-supposition] 長い仮定
    [search] 探索
}
nothing-to-deduce = 考えるところが残っていません

## Assisting a setter

assist-unique = この下書きの解は1つだけです。
assist-ambiguous = この下書きには解が複数あります。図はすべての解に共通する部分です。
assist-unsolvable = この下書きには解がありません。
assist-redundant = { $count ->
    [0] どのヒントも必要です。
   *[other] 不要なヒントが{ $count }個あります。同時に消せるとは限りませんが、次のどれか1つは行えます。
}
assist-open = 解が分かれる範囲は{ $count }か所です。
assist-region = { $first }から始まる{ $cells }
assist-conflict = 次のルールは同時には満たせません。
assist-rule-at = { $rule }({ $first })
assist-repair = 次の{ $changes }で解が1つになります。
assist-no-repair = 小さな修正は見つかりませんでした。ないとは限りません。
button-repair = 修正する
button-spare = 不要なヒント
spare-needs-unique = 不要なヒントを調べられるのは、解が1つの問題だけです。
repaired = 次の変更で解が1つになりました：{ $changes }。
draft-open = 解が複数あります。すべての解に共通する部分を表示し、解が分かれる{ $cells }に印を付けています。
beside-row = 「{ $key }」の{ $row }行目
beside-column = 「{ $key }」の{ $column }列目
in-region = { $first }の部屋
in-cell = { $first }
edit-write = { $place }に{ $new }を書く
edit-erase = { $place }の{ $old }を消す
edit-change = { $place }の{ $old }を{ $new }に変える
edit-move = { $first }のヒントを{ $last }へ動かす
edit-add-pair = 「{ $key }」に{ $first }から{ $last }への組を加える
edit-erase-path = 「{ $key }」から{ $first }から{ $last }へのヒントを消す
edit-annex = { $first }を{ $last }の部屋に移す

## Making

option-size = 盤面の幅と高さ [既定: 10x10など、そのパズルの標準の大きさ]
option-symmetry = ヒントや部屋の対称性 [既定: それが慣例のパズルではrotate180]
option-layout = ヒントの位置（ヒントは #、なしは .）、または各マスに記号を書いた部屋の形
level-out-of-reach = { $size }では難易度「{ $level }」の問題ができませんでした。大きさか難易度を変えてください
layout-out-of-reach = この配置では難易度「{ $level }」の唯一解の問題ができませんでした。配置か難易度を変えてください
layout-empty = 配置に行がありません
layout-ragged = 配置のこの行は{ $found }マスですが、最初の行は{ $width }マスです
layout-mixed = 配置の{ $cell }で、ヒント用の # や . と部屋の記号が混ざっています
layout-split-region = 配置の{ $cell }の部屋が2つ以上に分かれています
