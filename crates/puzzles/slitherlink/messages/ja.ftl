title = スリザーリンク
how-to-play =
    隣り合う点を線で結び、枝分かれも交差もしない輪を1つ作ります。
    数字は、そのマスの4辺のうち線が通る辺の数です。

## Boards

a-clue = 0〜4の数字、または空きを表す '.'
a-layout-sign = 数字を置くマスの '#'、固定する0〜4の数字、または空きを表す '.'
an-edge-sign = 線を表す '-' か '|'、×印を表す 'x'、または '.'
a-shade = 輪の内側を表す '#'、または外側を表す '.'
off-the-board = { $cell }は盤面の外です
not-a-clue = { $clue } は0〜4の数字ではありません
rows-of-layout = 「#」「?」「.」からなる{ $columns }文字の行が{ $rows }行
layout-left-out = この形式には塗った配置を書けません。レコードか配置ファイルなら書けます
no-layout = このテキストには配置がありません
expected-one-layout = 配置が1つ必要ですが、{ $found }個あります
layout-of-other-size = 配置は { $layout } ですが、下書きは { $draft } です
answer-of-other-size = 解答は { $answer } ですが、問題は { $puzzle } です

## Records, grids and answers

progress-shape = "horizontal" と "vertical" の行を持つオブジェクト
rows-of-edges = { $columns }辺ずつの{ $rows }行
edges-of-other-width = 辺は{ $width }列のはずですが、{ $found }列あります
layout-is-no-puzzle = '#' は数字ではありません。配置は `generate --layout` と `slitherlink assist` で使います
    .flagless = '#' は数字ではありません。これは、数字をまだ入れていない配置です
links-and-grid = このファイルにはリンクと盤面の両方があります。盤面は別のファイルに分けてください
not-an-answer = 解答は、'#' と '.' の盤面1つ、レコード、pzprv3 ファイル、.slk ファイルのいずれかです
the-progress = 途中までの線と×印
no-answer-key = レコードに "solution" も "progress" もありません
answer-to-other-puzzle = 別の問題の解答です。{ $cell }の数字が違います

## Links

code-too-long = コードが { $width } × { $height } の盤面の最後のマスを過ぎても続いています
code-too-short = コードが{ $all }マス中{ $filled }マスで終わっています。途中で切れていませんか
unknown-clue = '?' はどの数でもよいので、数字なしとして読みます
full-loop = フラグ 'f' はすべての点を通る輪を求める別ルールです
stray-in-link = { $sign } はスリザーリンクのリンクでは使えません
not-loopy = Loopy のゲーム ID ではありません
loopy-tiling = Loopy のタイリング t{ $tiling } は正方格子（t0）ではありません
loopy-seed = これは Loopy の乱数シードです。':' を含むゲーム ID をコピーしてください
loopy-stray = { $sign } は0〜4の数字でも英字でもありません
loopy-too-long = ID のマスが { $width } × { $height } より多くあります
penpa-cut = リンクのデータが途中で終わっています。切れていませんか
penpa-damaged = リンクのデータが壊れています
penpa-too-large = リンクを展開すると{ $most } MiB を超えます
penpa-unreadable = この Penpa+ リンクの{ $part ->
    [size] 大きさ
    [margins] 余白
   *[clues] 数字
}を読めません
penpa-not-square = この Penpa+ の格子は "square" ではなく { $grid } です
penpa-slanted = この Penpa+ の盤面は{ $angle }度回転していて、直角の倍数ではありません
penpa-other-link = この Penpa+ のリンクの中身は、対応していないサイトへのリンクです
penpa-answer = この Penpa+ のリンクに描かれた解答は読みません
penpa-not-rectangle = この Penpa+ の盤面は欠けのない長方形ではありません
penpa-other-genre = この Penpa+ の問題のタグはスリザーリンクではなく { $genre } です
penpa-outside = { $text } がマスの外にあります
penpa-not-a-clue = { $cell }の { $text } は0〜4の数字ではありません
penpa-extras = この Penpa+ の問題には線・塗り・記号がありますが、数字だけを読みます

## pzprv3 files

pzprv3-part = { $part ->
    [type] パズルの種類
    [rows] 行数
    [columns] 列数
    [clues] 数字
    [colours] マスの色
    [vertical] 縦の辺
   *[horizontal] 横の辺
}
pzprv3-ends = ファイルが{ pzprv3-part }の前で終わっています
pzprv3-not-a-side = { $word } は{ pzprv3-part }ではありません
pzprv3-stray = { $word } は{ pzprv3-part }には使えません
pzprv3-row = { pzprv3-part }のこの行には値が{ $columns }個必要ですが、{ $found }個あります
pzprv3-colours = マスの背景色は読みません

## Solutions and faults

two-differ = 2つの解は{ $cells }（網掛け、最初は{ $first }）で異なります。一方は太線を、もう一方は破線を通ります。
correct = 正解です。1つの輪がすべての数字を満たしています。
dot = { $row }行{ $column }列の点
lines = { $lines }本
fault-clue = { $cell }の{ $clue }の周りに線が{ lines }あります
fault-branch = { $dot }で線が枝分かれしています
fault-loose-end = { $dot }で線が途切れています
fault-extra-loop = 線{ lines }の余分な輪があります
fault-extra-loop-at = 線{ lines }の余分な輪が{ $dot }を通っています
fault-no-loop = 輪が描かれていません

## Steps and hints

technique = { $name ->
    [clue] 数字
    [dot] 点
    [early-loop] 小さな輪の禁止
    [classic-pair] 定石の組
    [corner] 角
    [corner-pair] 角の伝播
    [neighbours] 隣り合うマス
    [square] 2×2のマス
    [inside-outside] 内と外
    [wall] 壁
    [look-ahead] 先読み
    [deep-look-ahead] 深い先読み
   *[cases] 場合分け
}
wrong-marks = この印を含む解はありません
loop-is-complete = 輪ができあがりました
nothing-is-forced = これ以上は確定しません。今の印に合う解が複数あります。

## Places and facts

side = { $side ->
    [top] 上
    [bottom] 下
    [left] 左
   *[right] 右
}
sides-of = { $cell }の{ $sides }
corner = { $number ->
    [0] 左上
    [1] 右上
    [2] 左下
   *[3] 右下
}
corner-of = { $cell }の{ $corner }の点
clue-at = { $cell }の{ $clue }
between-places = 、
between-sentences = { "" }
mark-at = { $is_line ->
    [true] { $side }の線
   *[false] { $side }の×印
}
fact-lines = { $sides }に線が通ります
fact-crosses = { $sides }には線が通りません
fact-colour = { $is_inside ->
    [true] { $cell }は輪の内側です
   *[false] { $cell }は輪の外側です
}
beyond-the-border = 盤の外は輪の外側です
both-facts = { $one }。また、{ $other }

## The stages of a hint

look-at = { $what }に注目してください。
look-around = { $cell }の周りに注目してください。
look-along = { $dot }から線をたどってください。
idea-has-all-lines = { $clue ->
    [0] 0の周りには線を引けません。
    [1] この1にはもう線が1本あるので、これ以上は引けません。
   *[other] この{ $clue }にはもう線が{ $clue }本あるので、これ以上は引けません。
}
idea-needs-all-sides = { $clue ->
    [1] この1には線が1本必要ですが、3つの辺がもう×です。
   *[other] この{ $clue }には線が{ $clue }本必要で、線を引ける辺も{ $clue }つだけです。
}
idea-three-beside-zero = 0の隣の3は、0と接する辺を使えないので、残りの3辺すべてが必要です。
idea-one-way-on = 線は途中で止まれません。この点に来ている線が進める方向は1つだけです。
idea-no-branch = この点ではもう2本の線がつながっていて、輪は枝分かれできません。
idea-no-way-on = この点は行き止まりです。線が入っても出ていけません。
idea-leaves-lines-out = 小さな輪の禁止です。この線の両端をつなぐと、{
    "" }ほかの線を残したまま輪が閉じてしまいます。
idea-leaves-clues-out = 小さな輪の禁止です。この線の両端をつなぐと、{
    "" }数字をすべて満たす前に輪が閉じてしまいます。
idea-pattern = 「{ $name }」の定石です。{ $argument }
idea-together = { $has_chain ->
    [true] これらの数字の周りには余裕がありません。空いている辺で線と×の両方を試すと、{
    "" }片方はすぐに行き詰まります。
   *[false] これらの数字を周りの印と合わせて考えます。{
    "" }枝分かれも行き止まりも小さな輪もない引き方をすべて挙げ、共通する部分を探します。
}
idea-sides = 内と外の考え方です。線は、輪の内側と外側の境目にだけ通ります。ここまでの印から、{
    "" }{ $colours }。
idea-wall = { $is_inside ->
    [true] 輪の外側はひとつながりですが、{ $cell }はそこから切り離されています。{
    "" }よって{ $colours }。線は内側と外側の境目にだけ通ります。
   *[false] 輪の内側はひとつながりですが、{ $cell }はそこから切り離されています。{
    "" }よって{ $colours }。線は内側と外側の境目にだけ通ります。
}
idea-suppose = { $is_deep ->
    [true] 定石でも1回の仮定でも決まりません。「{ $fact }」と仮定し、{
    "" }その中でさらに仮定を重ねて矛盾を探します。
   *[false] 使える定石がないので先読みします。「{ $fact }」と仮定して、どこで矛盾するかを調べます。
}
idea-cases = { $edge }は短い理屈では決まりません。仮定を何重にも重ねると、片方が行き詰まります。
draw-lines = { $sides }に線を引きます。
draw-crosses = { $sides }に×を付けます。

## Patterns

adjacent-threes = 隣り合う3
why-adjacent-threes = 2マスだけを囲む小さな輪は作れないので、線はS字に通ります。{
    "" }平行な3辺をすべて通り、真ん中の辺の両端で曲がります。
diagonal-threes = 斜めに並ぶ3
why-diagonal-threes = 共有する点に集まれる線は2本までなので、どちらの3もそこでは1本しか使えず、{
    "" }反対側の角の2辺が必要です。
one-and-one = ×や外周に接する1と1
why-one-and-one = 1と1の間に線を引くと、その端では直進できません。どちらかの1に沿って曲がり、{
    "" }2本目の線になってしまいます。
one-and-three = ×や外周に接する1と3
why-one-and-three = 3がその側の辺を使わないと、間の線が曲がって1に線が2本付いてしまいます。{
    "" }その辺の線は1の辺へ続くしかなく、1はそれで満たされます。
in-board-corner = 盤の隅の数字
diagonal-to-zero = 0の斜め隣の数字
in-closed-corner = ×でふさがれた角の数字
why-closed-corner = { $corner }の角には外から線が入れないので、その角の2辺は両方通るか、{
    "" }両方通らないかです。{ $consequence }
closed-one = 1には両方は多すぎます。
closed-two = どちらの場合も、両隣の角からは線がちょうど1本ずつ外へ出て、{
    "" }反対の角の2辺も両方通るか、両方通らないかになります。
closed-three = 3は2辺を空けることができません。
closed-three-and-on = 3には両方が必要です。3本目の線は反対の角に届き、そこから外へ出ます。
line-enters = { $clue }の角に入る線
why-enters-one = 線はその角の2辺のどちらかへ進むしかなく、1はそれで満たされます。
why-enters-three = 線が入ってくる角では、3は2辺のうち1辺しか使えません。反対側の2辺が両方必要で、{
    "" }入ってきた線は3の辺へ進みます。
line-leaves = 1の角から出る線
why-leaves-one = 1に残る2辺は同じ角に集まっています。どちらを通っても、{
    "" }その角から線がちょうど1本外へ出ます。
line-passes = 2を斜めに抜ける線
why-passes-two = 周りの印から、この2は向かい合う2つの角で1辺ずつを使います。{
    "" }片方の角から線が1本入り、もう片方から1本出ます。

## The links of a chain

link-suppose = { $is_inner ->
    [true] その中で、さらに「{ $fact }」と仮定します。
   *[false] 「{ $fact }」と仮定します。
}
link-clue = { $is_line ->
    [true] { $clues }には残りの辺がすべて必要なので、{ $facts }。
   *[false] { $clues }の線は足りているので、{ $facts }。
}
link-goes-on = { $dot }から進める方向は1つなので、{ $facts }。
link-dot = { $has_lines ->
    [true] { $dot }で2本の線がつながるので、{ $facts }。
   *[false] { $dot }は行き止まりなので、{ $facts }。
}
link-pattern = { $clues }は「{ $name }」の形なので、{ $facts }。
link-together = 周りの印に合わせて{ $clues }を満たすには、{ $facts }。
link-sides = { $one }。また、{ $other }。よって{ $facts }。
link-closed = 輪が閉じたので、{ $facts }。
link-small-loop = 小さな輪は作れないので、{ $facts }。
link-proved = よってこの仮定は誤りで、{ $fact }。
link-rest = 残りの印は、そこから基本のルールで決まります。
breach-clues = ところが、これでは{ $clues }を満たせません。
breach-dot = ところが、これでは{ $dot }で線が枝分かれするか途切れます。
breach-sides = ところが、これでは{ $cell }が輪の内側にも外側にもなります。
breach-loop = ところが、これでは輪が途中で閉じてしまいます。

## Drafts

draft-unique = 解はちょうど1つです。
draft-ambiguous = 解が複数あります。{ $edges }本の辺のうち{ $forced }本が確定し、未確定の領域（網掛け）が{ $regions }か所残っています。
draft-ambiguous-briefly = 解が複数あります。2つの解は網掛けのマスで異なります。確定する辺は時間がかかるため省きました。
ringed-clues-conflict = 丸の付いた数字を満たす輪がありません
conflict = 次の数字が矛盾しています（どれを除いても矛盾はなくなります）：{ $cells }
open-region = { $first }から{ $cells }
candidates = まだ入る数字（* は4つ以上）：
redundant = 1つずつなら消せる数字：{ $cells }
no-cells = なし
rest-is-unknown = 残りは不明です：{ $limit }。
repaired = { $is_fewest ->
    [true] { $changes }で唯一解になります（最少）：
   *[false] { $changes }で唯一解になります（見つかった中で最少）：
}
no-repair = 修正案が見つかりません。配置のマスを増やしてみてください。
change-clue = { $cell }の{ $from }を{ $to }に変える
write-clue = { $cell }に{ $to }を書く

## Generating

option-size = 盤面の幅と高さ［既定：10x10］
clues-do-not-fit = この対称性の { $width } × { $height } の盤面には、数字をちょうど{ $clues }個は置けません
drafts-were-ambiguous = どの案にも別解がありました（最後は{ $cell }）。数字のマスを増やしてみてください
no-draft-of-level = 難易度「{ $level }」の案がありませんでした。難易度、大きさ、数字の個数を変えてみてください
no-draft-fills = 盤面全体に広がる唯一解の案がありませんでした。数字のマスを増やしてみてください
fixed-digits-conflict = { $cells }の数字を満たす輪がありません
fixed-digits-of-other-level = 数字がすべて固定されており、その難易度は「{ $level }」です
fixed-digits-ambiguous = 選べる数字がなく、このままの盤面には解が複数あります

## Playing and editing

example-first = はじめての輪
example-easy = 初級 7 × 7
example-medium = 中級 10 × 10
example-hard = 上級 15 × 15
button-line = 線
button-cross = ×印
button-inside = 内側
button-outside = 外側
button-clues = 数字
button-layout = 配置
button-fill = 配置に数字を入れる
button-repair = 修正案を出す
button-apply = 修正案を適用
press = { $device ->
    [touch] タップ
   *[mouse] クリック
}
second-press = { $device ->
    [touch] 長押し
   *[mouse] 右クリック
}
help-lines = 点の間を{ press }するか、点から点へドラッグして輪を1つ作ります。数字はそのマスの周りの線の数です。{ second-press }で×印を付けます。
help-shades = { press }かドラッグでマスを塗ります。四角は輪の内側、横棒は外側の印です。
help-layout = 数字を置くマスを{ press }かドラッグで塗り、「配置に数字を入れる」を押します。入力済みの数字は変わりません。
help-clues = { $device ->
    [touch] マス、0から4の数字の順にタップ
   *[mouse] マスを選び、0から4の数字を入力
}します。
against-the-rules = ルール違反：{ $fault }。
paint-first = 先に「配置」で数字を置くマスを塗ってください。
filled = 配置に数字を入れました。もう一度押すと別の数字になります。
fill-stopped = 数字を入れられませんでした：{ $limit }。数字のマスを増やしてみてください。
not-filled = 数字を入れられませんでした：{ $why }。
mend-conflict-first = 数字が矛盾しています。先に丸の付いた数字のどれかを変えるか消してください。
unique-already = このままで唯一解です。
repair-stopped = 修正案が見つかりません：{ $limit }。
repair-applied = 修正案を適用しました。
ask-for-repair = 先に「修正案を出す」を押してください。
