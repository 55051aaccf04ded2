title = スライドパズル
how-to-play =
    タイルを滑らせて、完成形の順に並べます。
    タイルは、隣の空きマスにだけ動かせます。

## Boards

goal = { $goal ->
    [blank-first] 空きが先頭
    [spiral] 渦巻き
   *[blank-last] 空きが最後
}
goal-note = 完成形：{ $goal }
goal-heading = 完成形：
option-read-goal = スライドパズルの完成形（入力に指定がない場合）。blank-last、blank-first、{""
    }spiral、または "1 2 3/8 0 4/7 6 5" のような盤面［既定：blank-last］
no-goal-of-its-own = 他の配置には完成形がありますが、この配置にはないため blank-last とします。{""
    }--goal で変えられます
    .flagless = 他の配置には完成形がありますが、この配置にはないため、空きマスが最後に来る形とします
last-goal-is-taken = この配置には完成形が複数あるため、{ $line }行目のものを使います
the-progress = 途中までの手順

## Input errors

unknown-layout = 完成形 { $found } は blank-last でも blank-first でもありません
unknown-goal = 完成形 { $found } は blank-last、blank-first、spiral、盤面のどれでもありません
in-goal = 完成形で、{ $problem }
goal-of-other-size = 完成形は { $goal } ですが、盤面は { $board } です
goal-without-position = この完成形に対応する配置がありません
two-goals = この配置には完成形が2つあります
not-of-stated-size = { $size } の盤面に対して、タイルが{ $tiles }枚あります
link-without-tiles = この Fifteen のリンクにはタイルがありません。{""
    }「by game ID」のリンクを使ってください
counts-leave-board = 繰り返しの回数が多すぎて、盤の中に収まりません
no-cells = 盤面にマスがありません
board-too-large = 盤面が { $size } ですが、上限は { $most } × { $most } です
unfilled-rows = タイル{ $tiles }枚は、1行{ $width }枚ずつでは割り切れません
tile = { $tile ->
    [0] 空き（0）
   *[other] タイル{ $tile }
}
tile-past-last = { $cell }の{ $tile }は最後の番号{ $last }を超えており、{ $missing }がありません
tile-twice = { $cell }の{ $tile }が重複しており、{ $missing }がありません
no-tiles = タイルがありません
ragged-row = この行は{ $cells }ですが、最初の行は{ $width }マスです
ragged-record = { $row }行目のタイルは{ $tiles }枚ですが、1行目は{ $width }枚です
not-a-tile = { $found } はタイルではありません。番号を書き、空きは0にしてください
not-a-square = 1行に並んだ{ $tiles }枚のタイルは正方形になりません。行を / で区切ってください
not-beside-blank = { $found } は空きの隣のタイルではありません
not-a-direction = { $found } は U、D、L、R のどれでもありません
count-too-large = 繰り返しの回数は{ $most }までです
too-many-moves = 手数が{ $most }を超えています
a-list-of-rows = 数を並べた行のリスト
one-row-as-text = 1行の盤面は正方形として読まれてしまいます。jsonl で書き出してください
slidy-goal = slidy で表せる完成形は blank-last だけです。text で書き出してください
no-tables = 表があるのは、2 × 2 から{ $most }マスまでの盤面だけです
census-too-large = 全数調査はすべての状態を保持するため{ $most }マスまでですが、{""
    }{ $size } は{ $cells }マスです
survey-size = 調査はすべての配置を解くため、盤面は 2 × 2 から{ $most }マスまでです

## Solving and checking

single-line = 1行または1列の盤では、タイルの順序を変えられません
parity-of-goal = 完成形「{ $own }」とは偶奇が合いませんが、完成形「{ $other }」なら解けます
parity = どちらの完成形とも偶奇が合いません。どれか2枚を入れ替えれば解けます
parity-of-spiral = { $parity }。完成形を spiral にしても解けます
parity-of-own-goal = この完成形とは偶奇が合いません。どれか2枚を入れ替えれば解けます
no-moves = 空きの移動0手。
moves-of-blank = 空きの移動{ $moves }：
off-the-board = { $number }手目で空きが盤の外に出ます
expected-one-move = U のように1手だけ指定してください（{ $found }手あります）
wrong-solution = レコードの解（solution）に誤りがあります：{ $fault }
misplaced = 最後の手のあと、{ $tiles }枚のタイルが正しい位置にありません
opposite-directions = { $fault }。タイルの向きではなく、空きの向きで書いてください

## Hints and grades

look-at-tile = { $home }に入るタイル{ $tile }に注目してください。
look-at-blank = 空きのまわりのタイルに注目してください。
lesson-aim = { $finishes_row ->
    [true] 次に定位置に収まるのはタイル{ $tile }で、{ $moves }かかり、これで{ $row }行目がそろいます
   *[false] 次に定位置に収まるのはタイル{ $tile }で、{ $moves }かかります
}
lesson-shortest = { $total }の最短解では、{ $aim }。{ $is_nearer ->
    [true] 次の一手は、タイルを定位置に近づけます。
   *[false] 次の一手は、場所を空けるためにタイルを定位置から遠ざけます。
}
lesson-by-lines = 1列ずつそろえて、そろえた列はもう動かしません。{ $aim }。
lesson-prepares = 1列ずつそろえます。次の{ $moves }で、最後の空きの移動で定位置に入る場所へタイルを運びます。
slide = タイル{ $tile }を{ $letter ->
    [U] 下
    [D] 上
    [L] 右
   *[R] 左
}へ動かします。
slide-on = { $first }続けて{ $listed }{ $is_whole ->
    [true] の順に
   *[false] などの順に
}動かします。
all-at-home = すべてのタイルが正しい位置にあります
grounds = 最短{ $is_proved ->
    [true] { $moves }
   *[false] は推定{ $moves }
}、マンハッタン距離は{ $manhattan }

## Generating

option-size = 盤面の幅と高さ［既定：4x4］
option-goal = 完成形。blank-last、blank-first、spiral、{""
    }または "1 2 3/8 0 4/7 6 5" のような盤面［既定：blank-last］
option-length = 最短解の手数
length-too-large = 手数は{ $most }までです
past-diameter = { $size } には{ $most }手より多くかかる配置はありません
try-drawing = { $most }マスを超えると walk では時間がかかりすぎます。draw を使ってください
    .flagless = { $most }マスを超えると、完成形から逆にたどるには時間がかかりすぎます。「無作為に作る」を選んでください
try-walking = draw で作る配置はほとんどが hard か expert です。walk を使ってください
    .flagless = 無作為に作る配置は、ほとんどが「むずかしい」か「達人」です。「完成形から逆にたどる」を選んでください
try-fewer-moves = 難易度を変えるか、手数を減らしてください

## Playing and editing

example-six-moves = 6手で完成
example-hardest = 最も難しい8パズル
example-stirred = 少し崩した15パズル
example-shuffled = よく混ぜた15パズル
help-play = { $device ->
    [touch] タイルを順に並べます。空きと同じ行か列のタイルをタップするか、滑らせます。色つきのタイルは正しい位置にあります。
   *[mouse] タイルを順に並べます。空きと同じ行か列のタイルをクリックかドラッグ、または矢印キーで動かします。色つきのタイルは正しい位置にあります。
    }
help-edit = { $device ->
    [touch] 2枚のタイルをタップするか、一方をもう一方へドラッグすると入れ替わります。
   *[mouse] 2枚のタイルをクリックするか、一方をもう一方へドラッグすると入れ替わります。
    }
not-in-line = そのタイルは空きと同じ行にも列にもありません。
cannot-slide = その向きに動かせるタイルはありません。
