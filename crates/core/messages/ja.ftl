## Limits and levels

limit = { $limit ->
    [time] 制限時間に達しました
    [memory] メモリの上限に達しました
    [nodes] ノード数の上限に達しました
    [unseen] 答えは、まだ見えていない ?? のカードによって変わります。ヒントなら、見えているカードだけで出せます
   *[cancelled] 探索が中断されました
}
level = { $level ->
    [easy] やさしい
    [medium] ふつう
    [hard] むずかしい
   *[expert] 達人
}
has-no-solution = 解がありません
has-several-solutions = 解が複数あります

## Results

unknown = 不明：{ $limit }。
unsolvable = 解なし：解がないことを証明しました。
unsolvable-because = 解なし：{ $reason }。
graded = { $level }、スコア { $score }：{ $grounds }
correct = 正解です。
correct-in = 正解です（{ $length }）。
wrong = 誤り：{ $fault }。
wrong-in-many-ways = 誤りが{ $faults }件あります。
first-faults-only = 誤りは最初の{ $count }個だけを示しています。
unsettled = 未完成：{ $unfinished }。まだ勝てるかどうかは不明です：{ $limit }。
step = { $action }。{ $reason }
two-sentences = { $first }{ $second }
next = 次の一手：{ $step }。
already-solved = 完成：{ $how }。

## Small phrases

cell = { $row }行{ $column }列
comma = 、
and = { $first }と{ $last }
and-more = ほか{ $more }件
moves = { $count }手
cells = { $count }マス
changes = { $count }か所の変更
solutions = { $count }個の解

## Input errors

error-at = { $line }行目、{ $column }文字目：{ $problem }
unknown-level = 難易度は easy、medium、hard、expert のいずれかです
unknown-metric = moves か pushes を指定してください
unknown-symmetry = 対称性は { $known } のいずれかです
symmetry-needs-square = この対称性には正方形の盤面が必要ですが、{ $width } × { $height } です
unknown-format = { $kind } に形式「{ $format }」はありません。書き出せるのは { $known } です
other-kind = このレコードは「{ $kind }」ではなく「{ $found }」です
other-version = このレコードはバージョン{ $found }ですが、この Tokeru が読めるのはバージョン{ $known }です
unknown-key = 不明なキー { $key } は無視します。{ $kind } のキーは { $known } です
expected-one = { $kind } の問題が1つ必要ですが、{ $found }問あります

## JSON

not-json = JSON のレコードではありません：{ $cause }
json-too-deep = 入れ子が127段を超えています
json-cut-short = 途中で終わっています
json-syntax = 構文に誤りがあります（{ $words }）
no-record = レコードがありません
second-record = レコードは1つのはずですが、ここに2つ目があります
no-answer-key = レコードに "solution" も "progress" もありません
missing-key = レコードに "{ $key }" がありません
mistyped-key = "{ $key }" には{ $expected }を指定してください
a-string = 文字列
a-whole-number = 0以上の整数
a-number = 数
true-or-false = true か false
a-size = [幅, 高さ]
an-object = オブジェクト
a-list-of-strings = 文字列のリスト

## Generating

option-symmetry = ヒントの配置の対称性［既定：rotate180］
option-clues = ヒントの個数［既定：その難易度で可能なかぎり少なく］
option-layout = ヒントの配置。# はヒント、数字は固定のヒント、. は空き
option-method = ゴールから逆にたどる（walk）か、無作為に作って解けるものを残す（draw）か
unknown-option = { $kind } にオプション「{ $key }」はありません
unknown-choice = "{ $key }" には { $known } のいずれかを指定してください
common-option = "{ $key }" は種類ごとのオプションではなく、難易度と並べて指定します
layout-fixes-all = 配置を指定すると、大きさ・対称性・ヒントの個数は配置で決まります
no-puzzle-fits = 条件に合う問題はありません：{ $reason }
no-puzzle-found = 問題が見つかりませんでした：{ $advice }
only-repeats = 直近の{ $repeats }問がすべて重複でした。新しい問題はもうないかもしれません

## Playing by hand

too-many-cells-for-the-hand = { $most }マスを超える盤面はスタジオでは扱えません
too-many-rows-for-the-hand = 手で遊べる盤面は、縦横とも1〜{ $most }マスです
choose-a-cell = 先にマスを選んでください。
not-allowed = その手はできません：{ $why }。
button-erase = 消す
button-shuffle = シャッフル
button-arrow = { $arrow ->
    [left] ← 左
    [up] ↑ 上
    [down] ↓ 下
   *[right] → 右
}
