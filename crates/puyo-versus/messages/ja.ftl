title = ぷよぷよ対戦の記録

## Bots and hints

unknown-bot = ボット { $name } はありません。使えるのは { $known } です
unknown-timing = タイミング { $name } は puyoai でも paper でもありません
needs-tsu = ボットは通のフィールドでしか打てません
illegal-progress = { $number }手目は { $placement } に置けません
no-pair-left = 置く組ぷよが残っていません
no-placement-left = 置ける場所がありません
about-to-pop = このフィールドには消える直前のぷよがあります（`puyo fire` で消えたあとを見られます）
    .flagless = このフィールドには消える直前のぷよがあります
game-over = 3列目が埋まったので、ゲームオーバーです。
leads-to-chain = ボットの見込みでは、約{ $points }点の連鎖につながります。
best-moves = 有力な手（列, 回転）とその評価値:
placed-out-of-reach = 届かない場所 { $placement } に組ぷよを置きました

## Weights

weights-version = この重みのバージョンは { $found } ですが、この Tokeru が読めるのはバージョン { $known } です
unknown-weight = { $name } という重みはありません
a-weight = -{ $most } から { $most } の整数

## The duel protocol

not-a-number = { $key } の値 { $word } は、範囲内の数ではありません
no-id = メッセージ { $text } に ID がありません
not-digits = { $key } の値が { $digits } です。0、1、4 から 7 の数字を{ $most }個まで書いてください

## Replays

replay-is-json = リプレイは JSON のレコードです
move-out-of-reach = プレイヤー{ $player }の{ $number }手目 { $placement } は届かない場所です
two-lists-of-moves = [列, 回転, 遅延, 評価値] のリスト2つ
a-small-number = 2³² 未満の整数
a-text-of-pairs = "RG BB" のような組ぷよの並び
two-names = 名前2つ
a-winner = 1、2、null のどれか
example = 「ふつう」のボットが「やさしい」のボットに勝つ

## Pictures

moment = { $seconds }秒：{ $what }
moment-chain = { $name } の{ $links }連鎖、{ $score }点
moment-nuisance = { $name } におじゃま{ $count }個
moment-left-wins = 左の { $name } の勝ち
moment-right-wins = 右の { $name } の勝ち
moment-draw = 引き分け
waiting = 予告 { $count }
next = ネクスト
nuisance = おじゃま { $count }
link = { $number }連鎖
plot = 見込み得点の推移

## Watching a replay

watch-help = { $device ->
    [touch] ボタンで進めるか、各ボットが見込む連鎖の得点のグラフを指でなぞります。
   *[mouse] 矢印キーで進めるか、各ボットが見込む連鎖の得点のグラフをドラッグします。
}
watch-button = { $id ->
    [first] 最初
    [back] 前へ
    [last] 最後
    [back-chain] 前の連鎖
    [next-chain] 次の連鎖
   *[next] 次へ
}
begins = 対戦開始。
places = { $name } が{ $number }手目を置きました。
pops = { $name } の{ $number }連鎖目。
is-buried = { $name } におじゃまぷよが{ $count }個降りました。
wins = { $name } の勝ちです。
is-draw = 引き分けです。

## Playing against a bot

you = あなた
bot = { $level ->
    [easy] やさしい
    [medium] ふつう
    [hard] むずかしい
   *[best] 最強
}
a-level = easy、medium、hard、best のどれか
a-list-of-keys = { $known } のうち{ $most }個まで
moves-do-not-fit = この手順は対戦と合いません：{ $why }
out-of-reach = 届かない場所に置く手があります
too-many-moves = 経過したフレーム数に対して手が多すぎます
