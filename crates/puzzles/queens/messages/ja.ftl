title = N クイーン
how-to-play =
    どの行にもクイーンを1つずつ置きます。最初からあるクイーンは動かせません。
    同じ行、同じ列、同じ斜めの線に、クイーンを2つ置いてはいけません。

## Boards and their formats

no-rows = 盤には1行以上必要です
too-many-queens = クイーンは{ $most }個までです
square-off-the-board = [{ $row }, { $column }] は盤の外です。行と列は0から{ $last }までです
a-queen-or-a-dot = Q か .
a-seed = 0以上の整数
a-list-of-squares = [行, 列] のリスト
not-an-id = { $word } は queens:8 や queens:1-19 のような ID ではありません
range-too-long = 1つの範囲に指定できる盤は{ $most }個までです
ranges-too-long = 1つのファイルの範囲に指定できる盤は合計{ $most }個までです
board-not-square = 盤が { $width } × { $height } ですが、正方形でなければなりません
too-large-to-draw = 図にできる盤は{ $most }行までです。jsonl を使ってください
no-answer-key = レコードに "solution" も "progress" もありません
not-a-column = { $word } は列の番号ではありません
answer-of-other-size = 解答は{ $rows }行ですが、問題は{ $n }行です
expected-one-board = 盤が1つ必要ですが、{ $found }個あります
the-progress = 途中まで置いたクイーン
option-seed = 局所探索のシード（入力に指定がないとき）［既定：0］

## Solutions and faults

columns = 各行の列（0から数えて）：{ $list }
other-columns = 別解（網掛けのマス）：{ $list }
some-are-drawn = クイーンは{ $stride }個に1個だけ描いています
attack = { $one }と{ $other }のクイーンが同じ{ $line ->
    [row] 行
    [column] 列
   *[diagonal] 斜めの線上
}にあります
given-is-missing = 最初からある{ $cell }のクイーンがありません
empty-row = { $row }行目にクイーンがありません
off-the-board = { $row }行{ $column }列は盤の外です

## Hints and grades

dead-end = { $cell }のクイーンを置くと、盤を完成できません
every-row-has-its-queen = すべての行にクイーンがあります
taken-back = 平均で{ $wasted }個以上のクイーンを置き直します

## The stages of a hint

row = { $number }行目
column = { $number }列目
at-cell = { $cell }
look-at = { $line }に注目してください。
idea-one-square = 盤にはマスが1つしかありません。
idea-last-square = { $count ->
    [1] { $line }にもクイーンが必要ですが、{ $places }のクイーンの利きで、安全なマスは1つだけです。
   *[other] { $line }にもクイーンが必要ですが、{ $places }のクイーンの利きを合わせると、{
    "" }安全なマスは1つだけです。
}
idea-last-square-of-many = { $line }にもクイーンが必要ですが、{
    "" }{ $count }個のクイーンの利きを合わせると、安全なマスは1つだけです。
idea-all-others-fail = 安全なマスが1つだけの行や列はありませんが、{
    "" }{ $line }には{ $count }つしかありません。それぞれに置いたと仮定して進めると、1つを除いて行き詰まります。
idea-some-fail = 安全なマスが1つだけの行や列はありません。{
    "" }{ $line }の安全な{ $count }マスのうちいくつかは、置いたと仮定して進めると除けます。
idea-choose = 安全なマスが1つだけの行や列はなく、{ $line }には{ $count }マスあります。{
    "" }ここは試行錯誤が必要なので、解の1つにあるマスを示します。
idea-fits = 盤が大きく短い理屈では示せないので、解の1つで{ $line }に置かれるマスを示します。
link-suppose = { $cell }にクイーンを置くと仮定します。
link-forced = すると{ $line }の安全なマスは1つになり、{ $cell }に置くしかありません。
link-dead = ところが、これでは{ $line }のすべてのマスに利きがあります。
link-undecided = 残るのは{ $left }マスです。探索すると、次のマスに置く解が見つかります。
place-a-queen = { $cell }にクイーンを置きます。

## Generating

option-size = 盤の一辺（4〜100）［既定：10x10、難易度を指定すると8〜30］
size-not-square = クイーンの盤は正方形です
size-not-generated = 生成できる盤は4〜100行です
try-a-larger-board = 盤を大きくすると、より難しい問題ができます

## Playing and editing

example-four = 4クイーン
example-six = 6クイーン（1つ配置済み）
example-eight = 8クイーン
example-twelve = 12クイーン（3つ配置済み）
press = { $device ->
    [touch] タップ
   *[mouse] クリック
}
help-play = マスを{ press }してクイーンを置いたり外したりします。各行に1つずつ、同じ行・列・斜めに並ばないように置きます。
help-edit = マスを{ press }して、最初から置くクイーンを置いたり外したりします。
button-attacks = 利きのあるマスに印
given-stays = 最初からあるクイーンは動かせません。
all-are-placed = クイーンはすべて盤上にあります。先に1つ外してください。
queens-placed = 置いたクイーン：{ $n }個中{ $placed }個
