title = クロンダイク
how-to-play =
    すべてのカードを、マークごとにエースから順に組札へ重ねます。
    場札には赤と黒を交互に、1つ小さいカードを重ねます。続いたカードはまとめて動かせます。空いた列に置けるのは最も大きいカードだけです。
    裏向きのカードは、上のカードがなくなると表になります。山札をめくって使うこともできます。

## Rules and sizes

rule-draw = { $cards }枚めくり
redeals = 配り直し{ $redeals }回
rule-no-worry-back = 組札から戻せない
rule-no-partial-runs = 並びの一部は動かせない
size = { $cards }枚、{ $rules }

## Positions that are not valid

bad-draw = めくる枚数は1、2、3のいずれかです。{ $draw }は指定できません
suit-without-colour = { $card } のスートに色がありません。"suits" で色を指定してください
too-many-suits = 同じ色のスートが{ $most }種類を超えています
no-pile = 場札が1列もありません
too-many-piles = 場札が{ $piles }列あります。上限は{ $most }列です
no-cards = カードがありません
not-a-deck = カードが1組になっていません。{ $faults }
cards-doubled = 重複：{ $cards }
cards-missing = 不足：{ $cards }
not-a-full-deck = 1組は52枚ですが、{ $cards }枚あります
semicolon = 。
deck-of-unknown-size = ?? を含めるとカードは{ $cards }枚です。1組の52枚ではなく、小さい組としても枚数が定まりません
unknown-card-face-up = 表向きのカードを ?? にはできません。どのカードかを書いてください
top-card-face-down = 場札{ $pile }の一番上のカードは表向きでなければなりません
broken-sequence = 場札{ $pile }で、{ $card }を{ $base }の上に表向きには置けません
out-of-range = { $what ->
    [black] 黒のスートは{ $least }〜{ $most }種類です
    [red] 赤のスートは{ $least }〜{ $most }種類です
    [ranks] ランクは{ $least }〜{ $most }種類です
   *[piles] 場札は{ $least }〜{ $most }列です
}
deck-too-small = 場札に{ $dealt }枚必要ですが、カードは{ $cards }枚です

## Reading and writing

not-a-card = { $text } はカードではありません。AS、10h、T♥ のように書きます
not-a-move = { $text } は手ではありません。8C:6>4、7H:W>F、@ のように書きます
not-a-solver-move = { $text } は、DR2、NEW、W6、5D、67-2 のような Klondike-Solver の手ではありません
impossible-move = { $text } は、このルール（{ $rules }）ではその局面で指せません
moves-left-out = { $line }行目の解答は読み込みません。{ $why }
not-a-game-number = { $text } は { $least }〜{ $most } のゲーム番号ではありません
not-a-numbered-deal = pysolfc:N、greenfelt:N、156桁の数字のいずれかが必要ですが、この行は{ $length }文字です
not-a-deck-in-digits = 配りは52枚（156桁）ですが、この行は{ $length }桁です
not-a-green-felt-deal = greenfelt.net/klondike?game=N か greenfelt.net/klondike3?game=N が必要です
expected-row = Klondike-Solver の盤面の{ $row }番の行が必要です
beside-the-board = { $line }行目からの文は盤面の一部ではないので、除きます
not-a-card-in-digits = { $text } は、ランク（01〜13）とスート（1〜4）の組ではありません
bad-value = { $expected ->
    [draw] { $text } ではなく、1、2、3のいずれかを指定してください
    [redeals] { $text } ではなく、255以下の数か "unlimited" を指定してください
    [suits] { $text } ではなく、"B=black R=red" のように指定してください
   *[switch] { $text } ではなく、yes か no を指定してください
}
second-line = { $name } の行が2つあります。配りと配りの間には空行を入れてください
pile-out-of-order = 場札{ $pile }の順番が違います。空の列は "-" と書いてください
unknown-line = { $name } は { line-names }、Moves のどれでもありません
line-names = Stock、Waste、Foundations、Draw、Redeals、Worry back、Partial runs、Suits
no-card-in-brackets = 括弧の付いたカードがないので、一番上のカードだけを表向きにします。すべて表向きにするには "Face down: none" と書いてください
format-cannot-hold = { $only ->
    [suits] この形式で書けるのは通常の4スートだけです。jsonl と text ならどの局面も書けます
    [known] この形式には ?? のカードを書けません。jsonl と text ならどの局面も書けます
    [legal] この形式には反則の手を書けません。jsonl ならどの手も書けます
    [fresh] この形式で書けるのは配った直後の局面だけです。jsonl と text ならどの局面も書けます
   *[standard] この形式で書けるのは標準のゲームだけです。jsonl と text ならどの局面も書けます
}
the-draw = { $cards }枚めくりのルール
the-redeals = { redeals }の制限
the-ban-on-worrying-back = 組札から戻せないルール
the-ban-on-partial-runs = 並びの一部を動かせないルール
the-moves-played = これまでの手順
a-string-of-cards = カードを並べた文字列
a-small-number = 255以下の整数
a-number-for-each-pile = 場札の列ごとの数を並べたリスト
an-object-of-suits = { "{" }"B": "black", "R": "red"{ "}" } のようなオブジェクト
a-list-of-piles = カードのリストを並べたリスト

## Options, generating and surveys

option-draw = 1回にめくる枚数（1〜3）［既定：1］
option-redeals = 捨て札を山札に戻せる回数［既定：無制限］
option-worry-back = 組札からカードを戻せないようにする
option-partial-runs = 場札の間では並び全体しか動かせないようにする
option-size = 場札の列数とランクの数［既定：7x13］
option-black = 黒のスートの数［既定：2］
option-red = 赤のスートの数［既定：2］
none-winnable = { $deals }回配りましたが、クリアできるものはありませんでした
none-of-the-level = { $deals }回配りましたが、クリアできて難易度が「{ $level }」のものはありませんでした
too-many-deals = { $cards }枚のカードでは配り方が多すぎて、全数調査はできません

## Moves, and why one is illegal

move-draw = 山札をめくる（@）
move-card = { $card }を{ $from }から{ $to }へ（{ $notation }）
spot-waste = 捨て札
spot-foundation = 組札
spot-pile = 場札{ $pile }
nothing-to-draw = 山札も捨て札も空です
no-redeal-left = 配り直しは残っていません
not-there = そのカードはそこから取れません
no-such-target = カードは組札か別の場札にしか動かせません
no-worry-back = このルールでは組札からカードを戻せません
no-partial-runs = このルールでは並びの一部だけを動かせません
covered = 上に別のカードがあります
out-of-order = 組札には先に小さいカードが必要です
does-not-fit = { $top }に置けるのは、色違いで1つ小さいカードだけです
not-highest = 空の列には最も大きいランクしか置けません

## Solutions, checks, hints and grades

solution = { $length }。@は山札をめくる、Wは捨て札、Fは組札です：
shortest-between = 最短の勝ちは{ $least }手から{ $most }手の間です
wrong-solution = この解答では勝てません。{ $fault }
no-certificate-of-length = クロンダイクの最短手数には証明書がありません。最適解を求めれば、証明書なしで最短と確かめられます
numbered-move = { $number }手目「{ $step }」
illegal = { $step }は反則です。{ $why }
expected-one-move = @ のように1手だけ指定してください（{ $found }手あります）
losing = { $step }が敗着です。その前ならクリアできましたが、その後はできません
unwinnable = この配りは最初からクリアできません
legal-moves = 反則のない{ $count }手
won = 正解：{ $played }でクリアしました。
not-over = { $played }の後も、ゲームは終わっていません
still-winnable = { $played }の後もゲームは終わっていませんが、まだクリアできます
unfinished = 未完成：{ $state }。
look-at-pile = 場札{ $pile }に注目してください。
look-at-waste = 捨て札の一番上に注目してください。
look-at-stock = 山札に注目してください。
look-at-foundations = 組札に注目してください。
aim-turns-up = { $card }をどけると、{ $hidden }が表になります。
aim-turns-up-unseen = { $card }をどけると、その下に{ $hidden }枚ある伏せ札の1枚が表になります。
aim-empties = { $card }をどけると、その列が空きます。
aim-frees = { $card }を動かすと、それまで動かせなかった{ $freed }が動かせるようになります。
aim-home = { $card }は、その組札に次に必要なカードです。
aim-builds = { $card }を場札に出すと、その上にカードを重ねられます。
aim-sees-more = 見えているカードにはまだ良い手がないので、先のカードを見ます。
aim-after = { $moves ->
    [0] { $aim }
   *[other] { $aim }そのためには先に{ $moves }手が必要です。
}
aim-with-chance = { $aim }その後の勝率は約{ $percent }%です。
write-the-card-in = ?? のカードが一番上に来ました。どのカードかを書いてから、もう一度たずねてください。
do-draw = { $is_first ->
    [true] { "" }
   *[false] 続けて
}山札を{ $times }回めくります。
do-play = { $is_first ->
    [true] { "" }
   *[false] 続けて
}{ $card }を{ $from }から{ $to }へ動かします。
all-home = すべてのカードが組札にあります
stuck = 見えているカードでは、先へ進む手が見つかりませんでした。
grounds = クリア可能です。裏向きのカードを見ないプレイヤーは{ $tries }回中{ $wins }回勝ちました

## The table

heading-stock = 山札（{ $rules }）
heading-stock-in-order = 山札（めくる順）
heading-waste = 捨て札（最後が一番上）
heading-foundations = 組札
help-play = { $device ->
    [touch] カードをドラッグするか、タップしてから移動先をタップします。もう一度タップすると組札へ送ります。山札をタップするとめくります。
   *[mouse] カードをドラッグするか、クリックしてから移動先をクリックします。もう一度クリックするか右クリックすると組札へ送ります。山札をクリックするとめくります。
    }
help-edit = { $device ->
    [touch] 2枚のカードをタップするか、一方をもう一方へドラッグすると入れ替わります。網掛けのカードは裏向きです。
   *[mouse] 2枚のカードをクリックするか、一方をもう一方へドラッグすると入れ替わります。網掛けのカードは裏向きです。
    }
unknown-cards-in-editor = ?? のカードがある配りは、テキストで編集してください
button-draw = 山札をめくる
button-home = 組札へまとめて送る
button-draw-at-a-time = { $cards }枚めくり
redeals-left = { $moves }、配り直しは残り{ $redeals }回
example-twelve-cards = 12枚のカード
example-full-deck = 52枚・{ $draw }枚めくり
example-another-deal = 別の配り・1枚めくり
