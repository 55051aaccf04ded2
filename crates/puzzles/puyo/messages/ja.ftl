title = ぷよぷよ
how-to-play =
    決められた組ぷよを順に落として、「3連鎖」などの目標を達成します。
    同じ色のぷよは4個以上つながると消え、隣のおじゃまぷよも一緒に消えます。
    上のぷよが落ちてまた消えると、連鎖になります。

## Fields, pairs and goals

row = { $row }行目
this-row = この行
row-does-not-fit = { $row }は6列13段の通のフィールドに収まりません。盤面は "unbounded" ではありませんか
not-a-tsu-puyo = { $row }の{ $column }列目に { $sign } があります。使えるのは RGBYP、O、'.' で、{ $most }列目までです
not-a-puyo = { $row }の{ $column }列目に { $sign } があります。使えるのは色、O、'.' で、{ $most }列目までです
field-too-large = フィールドが { $width } × { $height } あります。上限は{ $most }マスです
not-a-pair = { $text } は色2つの組ぷよではありません
too-many-pairs = 組ぷよは{ $most }組までです
width-out-of-range = 幅は 1 から { $most } までです
goal-names-no-colour = 目標にある { $sign } は、この盤面の色ではありません
no-goal = このフィールドには目標がありません（`hint`、`puyo fire`、`puyo longest` は目標なしで使えます）
    .flagless = このフィールドには目標がありません
no-width = 無制限の盤面では余った組ぷよをどこにでも置けるので、"width" が必要です
no-width-without-lemmas = 無制限の盤面では組ぷよをどこにでも置けるので、補題を使わない証明には "width" が必要です
unknown-measure = { $name } は { $known } のどれでもありません
empty-goal = 目標には、消す色か、数える対象とその数が必要です
not-a-goal = { $word } は chain=5、chain>=5、clear:R のような目標になっていません

## Records and text

unknown-goal-key = 目標にキー { $key } はありません。使えるのは { $known } です
measure-and-number = "measure" と "n" の両方を持つか、どちらも持たない形
a-list-of-placements = [列, 回転] のリスト（回転は 0 から 3）
width-of-tsu = 幅を指定できるのは無制限の盤面だけです
unknown-board = 盤面 { $name } は "tsu" でも "unbounded" でもありません
not-a-placement = 3,1 のように、列と 0 から 3 の回転を書いてください
line-twice = この行は2回目です。問題の間には空行を入れてください
not-a-width = { $text } は幅として読めません
text-loses-colours = これらの色の記号はテキスト形式では書けません。英字か jsonl を使ってください

## Links

link-needs-tsu = リンクにできるのは通のフィールドだけです
not-a-link = これはぷよぷよのリンクではありません
link-joined = リンクの下の語をリンクの続きとして読みました。違う場合は間に空行を入れてください
digit-below-link = リンクの下の数字はリンクの末尾として読んでいません。末尾であれば行をつなげてください
unmodelled = このリンクには、Tokeru が扱わないもの（{ $what }）があります
feature = { $feature ->
    [hard] 固ぷよ
    [point] 得点ぷよ
    [sun] 太陽ぷよ
    [iron] 鉄ぷよ
    [block] ブロック
    [hard-or-block] 固ぷよかブロック
    [hard-iron-or-block] 固ぷよ、鉄ぷよ、ブロックのどれか
    [special] 特殊なぷよかブロック
    [nuisance] おじゃまぷよの落下
    [nuisance-or-piece] おじゃまぷよの落下か、2個組でないツモ
    [size] 6 × 12 と隠れた1段という大きさ以外のフィールド
    [rule] 大回転か水中のルール
    [goal-colour] ほかの色についての目標
   *[goal] ほかの種類の目標
}
stray-sign = { $part ->
    [pairs] このリンクの組ぷよにある { $sign } は読めません
    [steps] このリンクの手順にある { $sign } は読めません
    [goal] このリンクの目標にある { $sign } は読めません
   *[field] このリンクのフィールドにある { $sign } は読めません
}
pair-cut-short = リンクが組ぷよの途中で終わっています。途中で切れていませんか
goal-cut-short = 目標は3文字のはずです。リンクが途中で切れていませんか
database-link = これはデータベースのリンクで、フィールドを含みません。サイトの長いリンクを使ってください
link-without-field = この { $site } のリンクにはフィールドがありません
not-a-pon2-goal = このリンクの目標は KIND_COLOUR_N_OP_CLEAR の形ではありません
too-many-cells = このリンクには、フィールドの{ $cells }マスより多くのマスがあります
too-few-cells = このリンクには、フィールドの{ $cells }マスのうち{ $found }マスしかありません。途中で切れていませんか
placements-after-gap = 置かれていない組ぷよより後の手は読み込みません
the-goal = 目標 { $goal }
the-pairs = 組ぷよ
the-placements = { $first }手目以降の置き方
site-lacks-goal = { $site } には目標 { $goal } がありません

## Solutions, answers, hints and grades

size = { $pairs }手
too-many-solutions = 解が多すぎて数えられません（2^128 − 1 個以上）
size-unbounded = { size }、無制限の盤面
placements = 列と回転（子ぷよが 0 上、1 右、2 下、3 左）：{ $solution }
another-solution = 別解：{ $solution }
solution-group = { $number }手目が { $placement }：{ $solutions }
unreachable = { $number }手目はそこに置けません
expected-one-move = [3,0] のように1手だけ指定してください（{ $found }手あります）
too-wide-for-moves = 手を列挙できるのは{ $most }列までのフィールドです
too-many-placements = 手数が組ぷよの数を超えています
goal-not-met = 最後の手のあとも目標は未達成です
losing-move = { $number }手目（{ $placement }）で解がなくなりました
correct = 正解：目標を達成しました。
solved = 目標を達成しました
puyo-colour = { $letter ->
    [R] 赤
    [G] 緑
    [B] 青
    [Y] 黄
    [P] 紫
   *[O] おじゃま
}
look-at-pairs = これから来るぷよの色に注目してください。
look-at-columns = { $count ->
   *[other] { $columns }列目のぷよに注目してください。
}
pops-in-link = この手の{ $colour }は、{ $pairs ->
    [0] すぐに起こる連鎖の{ $link }連鎖目で消えます。
   *[other] { $pairs }手後に起こる連鎖の{ $link }連鎖目の仕込みになります。
}
never-pops = この手の{ $colour }は最後まで消えないので、邪魔にならない所に置くか、高さを合わせるのに使います。
joins-group = この手の{ $colour }は、{ $count ->
    [0] 新しいかたまりの始まりになります。
   *[other] 同じ色の{ $count }個につながります。
}
between-sentences = { "" }
leads-to-goal = { $pairs ->
    [0] これで目標を達成できます。
   *[other] あと{ $pairs }手で目標を達成できます。
}
place = { $pivot }を{ $column }列目に、{ $other }をその{ $rotation ->
    [1] 右
    [2] 下
    [3] 左
   *[0] 上
}に置きます。
grounds = 解は 10^{ $rarity } 通りに1つで、同色に触れない手が{ $quiet }回、途中の消去が{ $early }回

## Firing, the longest chain and repairs

links = { $links }連鎖
fired = { links }、{ $score }点。
fired-by-move = 最高の連鎖は{ $moves }手中の{ $number }手目です。{ $fired }
group = { $colour } { $size }個
link = { $number }連鎖目：{ $groups }、{ $score }点
link-with-nuisance = { $number }連鎖目：{ $groups }、おじゃま { $nuisance }個、{ $score }点
longest = 最長の連鎖は{ links }です
longest-so-far = ここまでの最長は{ links }です（{ $limit }）
no-intended = 作意の解を --intended か、問題の手順として与えてください
    .flagless = 作意の解を、問題の手順として与えてください
intended-is-wrong = 作意の手順では解けないか、手順の途中で解けてしまいます
already-unique = すでに作意の解が唯一の解です。
repaired = 次のどの修正でも作意の解だけが残ります（図は最初のものです）:
no-repair = 3か所までの変更では修正が見つかりませんでした。
then = 、次に
ask-exactly = ちょうどその数を目標にする
insert-puyo = { $column }列目の{ $row }段目に { $colour } を入れる
change-puyo = { $column }列目の{ $row }段目を { $colour } に変える
remove-puyo = { $column }列目の{ $row }段目を取り除く
change-pair = { $pair }手目の{ $half }個目のぷよを { $colour } に変える

## Generating

option-pairs = 手数 [既定：3、難易度があればそれに応じて 1 から 5]
option-colours = 色の数 [既定：4。目標を指定しないやさしい問題では 3]
option-goal = 目標。chain=5、'colours_at_once>=3'、clear など [既定：難易度に合った目標を取り混ぜます]
option-field = 組ぷよを探す対象のフィールド
generator-range = 生成できるのは 1 から 12 手、1 から 5 色の問題です
field-not-at-rest = フィールドは、まだ何も消えない通のフィールドでなければなりません
no-draft-fitted = { $drafts }個の候補のどれも条件に合いませんでした。目標、難易度、手数、色数を変えてみてください

## The reduction from 3-PARTITION

needs-whole-numbers = 3分割問題には正の整数が必要ですが、{ $word } があります
needs-triples = 3分割問題には 3s 個（s は1以上）の数が必要ですが、{ $count }個あります
needs-positive = 3分割問題には正の数が必要ですが、{ $place }番目の数が 0 です
needs-multiple = 3分割問題では合計が s·T になるはずですが、{ $sum } は s = { $parts } の倍数ではありません
number-too-small = 3分割問題ではどの数 a も T/4 < a < T/2 を満たすはずですが、{ $place }番目の { $number } は T/4 以下です（T = { $target }）
number-too-large = 3分割問題ではどの数 a も T/4 < a < T/2 を満たすはずですが、{ $place }番目の { $number } は T/2 以上です（T = { $target }）
instance-too-large = s は { $parts }、T は { $target } です。上限は s ≤ { $most_parts }、T ≤ { $most_target }、s·T ≤ { $most_sum } です
spare-number = 組{ $part }の { $value } は、残っている数の中にありません
number-in-no-part = { $number } がどの組にも入っていません
not-a-partition = 分割では、{ $numbers }個の数をそれぞれ{ $parts }組のどれかに入れます
buckets-hold = バケツの中身は3分割 { $parts } です。
reduced = T = { $target }：{ $pairs }手で、目標は{ $links }連鎖です。{ $verdict }
partition-fires = 3分割 { $parts } で{ $links }連鎖すべてが起こります。
parts-fall-short = { $parts } という分け方では届きません。最後の手で起こるのは{ $links }連鎖です。
goal-out-of-reach = これらの数に3分割はないので、どう置いても届きません。
partition-unknown = 3分割があるかどうかは不明です：{ $limit }。
reduction-title = T = { $target } の3分割問題：目標は{ $wanted }連鎖
reduction-fired = { reduction-title }、番号の順に{ $links }連鎖
rows-alike = ⋮ 同様の段が{ $rows }段
part = 組{ $number }
gadget = { $gadget ->
    [shaft] 縦穴
    [tray] 受け皿
    [relay] 中継
    [reader] 読取
    [bucket] バケツ
   *[wall] 壁
}
pairs-of-numbers = 組ぷよ：数 a ごとに、開始の RB、2a − 1 組の詰め物 GB, YR, GB …、終端の YG。
pairs-of-keys = 続いてバケツごとに鍵の RG、最後に縦穴で発火する YB。
numbers = 分ける数
bucket = バケツ{ $number }
into-bucket = バケツ{ $number }へ
fire = 発火
buckets-help = どのバケツも合計が { $target } になるように数を振り分けてから、発火します。
why-numbers = しくみ：数 a はひと続きの組ぷよとして現れます。すべてを同じバケツに入れたときだけ色の並びが合い、4a 個のぷよが積み上がります。バケツに入るのは合計 { $target }（ぷよ{ $puyos }個）と、鍵になる組ぷよ1組です。
why-chain = 最後の組ぷよが縦穴で発火します。バケツがちょうど満杯のときだけ、左隣の列が中のぷよを1個ずつ消し、連鎖を次へ渡します。つまり{ $links }連鎖がすべて起こるのは、数を合計 { $target } の3個ずつの組に分けられるときに限ります。これが NP 完全な3分割問題です。
number-in-hand = 次の数は { $number } です。
number-begun = この数はバケツ{ $bucket }に入れ始めているので、ほかのバケツには分けられません。
numbers-left = 先にすべての数をバケツに入れてください。
numbers-all-in = すべての数が入りました。「発火」で鍵を置き、連鎖を始めます。
bucket-overfull = バケツ{ $bucket }の合計が { $sum } で { $target } を超えたため、連鎖は目標に届きません。
pair-astray = { $pair }手目がバケツの色の並びに合わないため、連鎖は目標に届きません。その手まで戻してください。

## Pictures

caption-goal = 目標：{ $goal }
caption-link = { $number }連鎖：{ $score }
caption-after = 結果
stage-link = { $number }連鎖
stage-no-goal = 目標なし
stage-pairs-left = 残り { $pairs } 手
stage-measure = { $measure ->
    [colours_at_once] 同時に消す色数 { $bound }
    [puyos_at_once] 同時に消す個数 { $bound }
    [groups_at_once] 同時に消す箇所 { $bound }
    [group_size] 連結数 { $bound }
    [colours_total] 消す色数の合計 { $bound }
    [puyos_total] 消す個数の合計 { $bound }
   *[chain] 連鎖数 { $bound }
}
clear-everything = すべて消す
clear-every = { $colours ->
    [R] 赤 ● をすべて消す
    [G] 緑 ■ をすべて消す
    [B] 青 ◆ をすべて消す
    [Y] 黄 ▲ をすべて消す
    [P] 紫 ★ をすべて消す
    [O] おじゃま ○ をすべて消す
    [RGBYP] 色ぷよをすべて消す
   *[other] { $colours } をすべて消す
}
after-last-pair = 最後の手で判定
too-large-for-the-hand = 手で遊べる盤面は { $columns } 列、{ $rows } 段、{ $pairs } 手までです

## Playing

play-help = { $device ->
    [touch] 組ぷよをタップすると回ります。列の上で指を滑らせて狙い、離すと落とします。
   *[mouse] 組ぷよをクリックするか Z・X で回します。列をクリックするか、矢印キーで動かして落とします。
    }
play-button = { $id ->
    [left] 左へ
    [right] 右へ
    [anticlockwise] 左回転
    [clockwise] 右回転
    [witness] 3分割の解を再生
   *[drop] 落とす
}
chain-made = { $links }連鎖、{ $points }点。
goal-met = 目標を達成しました。
goal-missed = 組ぷよがなくなりましたが、目標は未達成です。
no-pair-left = 組ぷよがなくなりました。
game-over = 3列目が埋まったので、ゲームオーバーです。
cannot-get-there = そこには置けません。
no-partition = これらの数に3分割はありません。

## Editing

edit-help = { $device ->
    [touch] 色を選んでフィールドか組ぷよをタップします。長押しで消せます。
   *[mouse] 色を選んでフィールドか組ぷよをクリックします。右クリックで消せます。
    }
edit-button = { $id ->
    [R] ● 赤
    [G] ■ 緑
    [B] ◆ 青
    [Y] ▲ 黄
    [P] ★ 紫
    [O] ○ おじゃま
    [add-pair] 組ぷよを追加
    [remove-pair] 組ぷよを削除
    [measure] 目標の種類を切替
    [fewer] 目標 − 1
    [more] 目標 + 1
    [at-least] 以上も可
    [clear-all] { clear-everything }
    [clear-colour] この色をすべて消す
    [count-colour] この色を数える
    [at-end] { after-last-pair }
   *[erase] 消す
}
nuisance-in-pair = 組ぷよにおじゃまぷよは使えません。
no-room-for-pairs = これ以上は組ぷよを追加できません。
choose-a-colour = 先に色を選んでください。
counts-every-colour = この目標では色を指定できません。
too-large-to-show = 盤面が大きすぎて表示できなくなります。
pops-at-once = 丸で囲んだぷよは、最初の組ぷよを置くとすぐに消えます。

## Examples

example-first = はじめての連鎖
example-three-links = 2手で3連鎖
example-clear = 全消し
example-five-links = 3手で5連鎖
example-reduction = 2 3 2 2 3 2 の3分割問題
