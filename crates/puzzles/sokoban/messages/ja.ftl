title = 倉庫番
how-to-play =
    倉庫の中を歩いて、すべての箱をゴールまで押します。
    一度に押せる箱は1つだけで、引くことはできません。

## Counts

boxes = 箱{ $boxes }個
goals = ゴール{ $goals }個
pushes = { $pushes }プッシュ
box-changes = 箱の持ち替え{ $box_changes }回
effort = { $effort }局面
lengths = { $moves }・{ pushes }

## Levels that are not valid

too-wide = 面の大きさが { $width } × { $height } です。上限は { $most } × { $most } です
bad-symbol = { $row }行{ $column }列に { $sign } があります。使えるのは # . $ * @ + と空白です
no-player = プレイヤーがいません
second-player = { $cell }に2人目のプレイヤーがいます
open-walls = 壁が閉じていません。{ $cell }から外へ出られます
boxes-and-goals = プレイヤーが行ける範囲で、{ boxes }に対して{ goals }です
no-box = 箱がありません
too-many-boxes = 箱が{ $boxes }個あります。上限は{ $most }個です

## Reading and writing

no-level = 面が見つかりません
no-level-element = このコレクションには <Level> がありません
not-xml = XML の形式に誤りがあります（{ $words }）
not-a-step = { $sign } は l、u、r、d のどれでもありません
idle-count = 回数の後に、繰り返すものがありません
zero-count = 回数は1以上にしてください
stray-bracket = この閉じ括弧に対応する開き括弧がありません
open-bracket = 括弧が閉じていません
too-many-symbols = 展開すると{ $most }文字を超えます
out-of-proportion = 展開すると{ $symbols }文字になり、入力の大きさに対して多すぎます
moves-left-out = { $line }行目の手順は除きます：{ $problem }
other-signs = 別のプログラムの記号です。{ $signs } を @ + $ * . として読みます
the-saved-game = 途中経過
too-many-rows = 面が{ $rows }行を超えています
past-the-limit = { $problem }。上限は { $most } × { $most } です
bad-stored-solution = 保存されている解ではこの面を解けないので、その解は除きます
wrong-solution = レコードの解（solution）に誤りがあります：{ $fault }
wrong-progress = レコードの途中経過（progress）に誤りがあります：{ $fault }

## Generating

option-size = 壁を含めた面の幅と高さ［既定：10x10］
option-boxes = 箱の数［既定：4。狭い面ではそれより少なく］
out-of-range = 作れる面は 5 × 5 から { $side } × { $side } まで、箱は1〜{ $boxes }個です
no-room = { $width } × { $height } の面に置ける箱は{ $most }個までです
advice = 難しくするには面を広げるか箱を増やし、やさしくするには箱を減らしてください

## Solutions, checks, hints and grades

solution = { $lengths }：
starts-solved = すべての箱が最初からゴールにあるので、動かす必要はありません。
fault-wall = { $number }手目は壁にぶつかります
expected-one-move = u のように1手だけ指定してください（{ $found }手あります）
fault-blocked = { $number }手目は箱を壁か別の箱に押し付けています
fault-unfinished = 最後の手の後も、{ $boxes }個の箱がゴールにありません
all-on-goals = すべての箱がゴールにあります
look-at-goal = { $goal }のゴールに注目してください。
look-at-box = { $at }の箱と、その邪魔になっているものに注目してください。
fills-before = { $other }のゴールに箱を置くとここへ運べなくなるので、このゴールを先に埋めます。
fills = { $goal }には今すぐ箱を運べて、あとで動かす必要もありません。
opens-way = { $other }の箱の後ろへはまだ回れないので、先に別の箱を動かして道を開けます。
clears-path = { $other }の箱を押すのに別の箱が邪魔なので、先にそれをどけます。
heads-for = 箱を途中まで運んでおき、あとで{ $goal }のゴールに入れます。
starts-a-solution = { $why }{ $is_optimal ->
    [true] 最少の{ pushes }の解の始まりです。
   *[false] { pushes }の解の始まりです。
}
push-run = { $letter ->
    [u] 上
    [d] 下
    [l] 左
   *[r] 右
}へ{ $count }マス
between-runs = 、
take-the-box = { $from }の箱を{ $route }押して、{ $to }へ運びます。
dead = 手詰まり：{ $reason }。
semicolon = 、
deadlock = { $deadlock ->
    [dead-square] { $places }の箱はゴールに届きません
    [frozen] { $places }の箱はもう動かせません
    [no-goal-left] { $places }の箱が届くゴールは、すべて他の箱に必要です
    [corral] { $places }の箱がプレイヤーを締め出しています
   *[searched] { $count ->
        [1] { $places }の箱はゴールへ運べません
       *[other] { $places }の箱をすべてゴールへ運ぶことはできません
    }
}
grounds = { $is_optimal ->
    [true] 最少{ pushes }、{ box-changes }、探索は{ effort }
   *[false] { pushes }、{ box-changes }、探索は{ effort }
}

## Playing and editing by hand

help-play = { $device ->
    [touch] すべての箱をゴールへ押します。スワイプで1歩進み、タップしたマスまで歩きます。箱を行き先へドラッグしても運べます。
   *[mouse] すべての箱をゴールへ押します。矢印キーで1歩進み、クリックしたマスまで歩きます。箱を行き先へドラッグしても運べます。
    }
stand-beside = 箱を押すには、隣に立つか、箱をドラッグしてください。
cannot-push-there = その箱をそこへ押すことはできません。
cannot-walk = そこへは歩いて行けません。
wall-in-the-way = 壁があります。
box-cannot-move = その箱はその向きには動きません。
help-edit = { $device ->
    [touch] 道具を選び、タップかドラッグで描きます。同じものに重ねると消え、長押しでマスが空になります。
   *[mouse] 道具を選び、クリックかドラッグで描きます。同じものに重ねると消え、右クリックでマスが空になります。
    }
button-tool = { $id ->
    [wall] 壁
    [floor] 床
    [goal] ゴール
    [box] 箱
   *[player] プレイヤー
}
button-resize = { $id ->
    [wider] 列を増やす
    [narrower] 列を減らす
    [taller] 行を増やす
   *[shorter] 行を減らす
}
bad-size = 面の行数と列数は{ $least }〜{ $most }です
example-corner = 角を曲がって
example-two-boxes = 2つの箱
example-storeroom = 物置
xsb-lacks-games = xsb 形式には解やメモを書けません。sok なら書けます
record-lacks-notes = レコードに入るのは最良の解と途中経過だけで、ほかの手順やメモは入りません。sok なら書けます

## Progress

boxes-home = 最良の局面では箱{ $boxes }個のうち{ $home }個がゴールにあります
best-so-far = 最良の解は{ $pushes }プッシュ、{ $moves }手です
