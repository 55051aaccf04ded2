title = 数独
how-to-play =
    空いているマスに数字を1つずつ入れます。
    どの行、どの列、どのブロックにも、各数字が1つずつ入ります。

## The grid and its rules

row = { $number }行目
column = { $number }列目
box = ブロック{ $number }
no-such-boxes = { $width } × { $height }のブロックはありません。2 × 2 以上、25マス以下にしてください
no-such-side = { $side } × { $side }の数独はありません。一辺は4から25までの素数でない数です
wrong-cell-count = { $side } × { $side }には{ $needed }マス必要ですが、{ $found }マスあります
cell-too-high = { $cell }が{ $digit }ですが、数字は{ $side }までです
marks-too-high = { $cell }のメモに{ $side }より大きい数字があります
progress-changes-given = 途中経過が{ $cell }の問題の数字を書き換えています
repeat = { $house }の{ $first }と{ $second }がどちらも{ $digit }です
given-changed = { $cell }の問題の数字は{ $digit }です
cell-empty = { $cell }が空いています
not-a-candidate = { $digit }は{ $cell }の候補にありません
no-candidate = { $cell }に候補がありません
candidates-lack-given = { $cell }の候補に問題の数字がありません
givens-clash = 問題の数字のうち、{ $repeat }
another-differs = 別の解は網掛けのマスで異なります：{ $other }

## Reading and writing

option-box-read = 入力に指定がないときの、数独のブロックの幅と高さ［既定：できるだけ正方形に近い形］
no-cell-sign = { $sign } は数字でも '.' でもありません
digit-too-high = { $digit }は { $side } × { $side }の数独では使えません。数字は1から{ $highest }までです
word-length = この盤面は{ $found }マスですが、{ $side } × { $side }には{ $needed }マス必要です
row-length = この行は{ $found }マスですが、盤面は{ $side }列です
too-few-rows = この盤面は{ $side }列ですが、{ $found }行しかありません
state-size = 途中経過の大きさが問題と違います
marks-unreadable = { $line }行目のメモは読み取れないため、無視します
a-list-of-marks = 各マスの数字を並べた文字列のリスト
boxes-unstated = { $format } ではこのブロックの形を表せません。jsonl を使ってください
expected-one-grid = { $side } × { $side }の盤面が1つ必要です
not-xml = 整形式の XML ではありません：{ $cause }
game-without-data = この game には data がありません
link-not-square = 数独の盤面は正方形です
link-number-too-high = { $number }は一辺{ $side }の盤面には大きすぎます
option-zero = 数独の 0 の意味。空きマスか、0 から F の盤面のような数字か［既定：盤面から判断］
zero-is-digit = 0 を数字として読み、以後は { $highest } と書きます。空きマスとして読むには --zero blank を指定してください
    .flagless = 0 を数字として読み、以後は { $highest } と書きます
zero-is-blank = 空きマスの記号がほかにもありますが、0 も空きマスとして読みます。数字として読むには --zero digit を指定してください
    .flagless = 空きマスの記号がほかにもありますが、0 も空きマスとして読みます
zero-unstated = この盤面の 0 は数字のようです。"zero" に "digit" か "blank" を指定してください
not-candidates = { $word } は、この盤面の数字を小さい順に並べたものではありません
candidate-misplaced = 候補{ $digit }の位置に { $found } があります
size-line-misfit = この行は { $first } × { $second }ですが、盤面は { $side } × { $side }です
boxes-assumed = ブロックを幅{ $width }、高さ{ $height }として読みます。変えるには --box を指定してください
    .flagless = ブロックを幅{ $width }、高さ{ $height }として読みます
hodoku-deleted = { $word } は消した候補（数字、行、列）ではありません
hodoku-emptied = { $cell }の候補がすべて消されているため、メモのないマスとして読みます
hodoku-size = HoDoKu の盤面は 9 × 9だけです
variant = これは変種の { $name } で、Tokeru はそのルールに対応していません
solo-seed = これは Solo の乱数シードです。コロンを含むゲーム ID を使ってください
solo-unreadable = Solo の ID は、大きさ、コロン、マスの順に書きます
solo-stray = { $rest } は Solo の ID のマスとして読めません
packed-cell = { $code } は SudokuWiki の圧縮形式のマスではありません
packed-otherwise = SudokuWiki の圧縮形式は S9B で始まるものだけ読めます。81マスの形式で書き出してください
pzprv3-no-size = pzprv3 ファイルの3行目には盤面の一辺を書きます
unknown-given = この問題の数字は「?」で、Tokeru の数独では扱えません
game-version = OpenSudoku のゲームはバージョン1から4まで読めますが、これは { $version } です
game-cell = この game の{ $cell }のデータは読み取れません
link-other-side = puzz.link には、このブロックの { $side } × { $side }の数独がありません。sdk か jsonl を使ってください
link-other-boxes = この大きさでは puzz.link のブロックは別の形ですが、幅{ $width }、高さ{ $height }として読みます
only-candidates = この問題のヒントは候補だけですが、{ $format } では候補を表せません。sukaku、pencilmarks、jsonl のいずれかを使ってください
empty-list-unstated = { $format } では候補のないマスを表せません。jsonl を使ってください
lost-candidates = 各マスの候補の制限
lost-candidates-as-rules = メモではなく制限としての候補
lost-single-candidates = 問題の数字と、候補が1つのマスとの区別
lost-progress = 途中まで書き込んだ数字とメモ

## Generating

option-size = 盤面の幅と高さ（同じ数）［既定：9x9］
option-box = ブロックの幅と高さ［既定：できるだけ正方形に近い形］
not-square = 数独の盤面は正方形です。{ $width } × { $height }にはできません
boxes-misfit = { $width } × { $height }のブロックでは { $side } × { $side }の盤面になりません
too-many-clues = { $cells }マスに{ $clues }個のヒントは入りません
layout-signs = '#'（ヒント）、数字（固定のヒント）、'.'（空き）のいずれか
layout-not-square = 配置が { $width } × { $height }で、正方形ではありません
no-layout = このテキストには配置がありません
needs-seventeen = 9 × 9の問題にはヒントが17個以上必要です（McGuire、Tugemann、Civario が証明）
digits-can-swap = ヒントが{ $least }個未満だと、現れない数字が2つあり、入れ替えられます
lines-can-swap = { $first }と{ $second }はヒントがなく、同じブロックを通るので、入れ替えられます
no-symmetric-pattern = この対称性をもつヒント{ $clues }個の配置はありません
fixed-unsolvable = 固定のヒントに解がありません
fixed-other-level = 固定のヒントから作れる問題は1つだけで、難易度が異なります
fixed-ambiguous = ヒントがすべて固定されていて、解が複数あります
try-again = { $has_level ->
    [true] 難易度かシード
   *[false] シード
}を変えるか、{ $change }を試してください
other-clues = 別のヒント数
other-size = 別の大きさ
other-layout = ヒントがもっと多い配置や、偏りの少ない配置

## Grades and hints

grid-full = 盤面は埋まっています
grid-complete = すべてのマスが正しく埋まっています
no-technique = どの手筋でも数字が決まりません。この盤面には解が複数あります。
wrong-digit = { $cell }は{ $digit }ではありません

## The reasons for steps

named-idea = 「{ $name }」の手筋です。{ $idea }
last-digit = { $house }の空きマスは1つだけなので、足りない数字がそこに入ります。
hidden-single = { $house }には{ $digit }が必要ですが、{ $cells }の{ $digit }があるため、{
    "" }入るマスは1つだけです。
hidden-by-marks = { $house }には{ $digit }が必要で、その候補が残っているマスは1つだけです。
hidden-by-both = { $house }には{ $digit }が必要です。{ $cells }の{ $digit }と、{
    "" }すでに消した候補を考えると、入るマスは1つだけです。
naked-single = このマスの行・列・ブロックにはもう{ $digits }があるので、残る数字は1つだけです。
naked-by-marks = 同じ行・列・ブロックの数字と、すでに消した候補を除くと、{
    "" }このマスに残る数字は1つだけです。
locked = { $house }で{ $digit }が入るマスはすべて{ $cover }にあるので、{
    "" }{ $cover }のほかのマスには入りません。
locked-direct = { $house }で{ $digit }が入るマスはすべて{ $cover }にあるので、{
    "" }{ $cover }のほかのマスには入りません。すると{ $next }での場所が1つに決まります。
naked-subset = { $cells }の{ $size }マスには{ $digits }しか入りません。{
    "" }これらの数字を使い切るので、{ $house }のほかのマスには入りません。
hidden-subset = { $house }で{ $digits }が入るのは{ $cells }の{ $size }マスだけなので、{
    "" }そこにほかの数字は入りません。
hidden-subset-direct = { $house }で{ $digits }が入るのは{ $cells }だけなので、{
    "" }これらのマスは埋まります。すると{ $digit }の場所が1つに決まります。
fish = { $bases }で{ $digit }が入るのは{ $covers }だけです。それぞれに1つずつ必要なので、{
    "" }{ $covers }の{ $digit }はそこで使い切られます。
strong-links = { $houses }のそれぞれで、{ $digit }の場所は2つに分かれています。これらをつなぐと、{
    "" }両端のどちらかに必ず{ $digit }が入ります。
small-wing = { $pivot }の候補は{ $digits }だけです。そこから見える{ $tips }は候補が2つずつで、{
    "" }{ $digit }が共通です。最初のマスの候補を順に試します。
wing = { $body }の{ $size }マスの候補は{ $digits }だけで、余る数字は1つです。{
    "" }{ $tip }の候補は{ $pair }だけで、これらのマスの{ $linked }がすべて見えています。
deadly-loop = これらのマスが{ $digits }だけだと、2つの数字を入れ替えられます
deadly-grave = どの空きマスも候補が2つで、どの候補も各行・列・ブロックに2回ずつだと、{
    "" }すべてを入れ替えられます
or = か
option = { $cell }が{ $digits }
between-options = 、または
guarded = { $pattern }。解は1つだけなので、{ $options }です。
guarded-extra = { $guarded }そのすべてが見えるマスに{ $digit }は入りません。
guarded-locked = { $guarded }さらに2マスの一方は{ $house }の{ $digit }なので、{
    "" }どちらにもそれ以外の数字は入りません。
guarded-subset = { $guarded }{ $cells }と合わせると、{ $house }の{ $digits }を使い切ります。
contradiction = 「{ $start }」と仮定し、矛盾が出るまで順にたどります。
cycle = 「{ $start }」と仮定して順にたどると、出発点に戻ります。{
    "" }この輪の埋め方は2通りしかありません。
cell-cases = このマスの候補は{ $digits }だけです。それぞれをたどると、どれも同じ結果になります。
house-cases = ここで{ $digit }が入るのは{ $cells }だけです。それぞれをたどると、{
    "" }どれも同じ結果になります。
hasty-trial = 短い理屈は見つかりません。探索すると、{
    "" }このマスでは1つの数字を除いてすべて行き詰まります。
trial = { $is_cut_short ->
    [true] チェーンでは決まりません。このマスを{ $digit }とすると必ず行き詰まりますが、{
    "" }確かめるには{ $suppositions }回以上の仮定が必要です。
   *[false] チェーンでは決まりません。このマスを{ $digit }とすると、{
    "" }{ $suppositions }回の仮定による探索ですべて行き詰まります。
}

## Where to look, and the move

cells-of-row = { $count ->
    [1] { $row }行{ $columns }
   *[other] { $row }行の{ $columns }
}
cells-of-column = { $column }列の{ $rows }
row-number = { $number }行
column-number = { $number }列
between-places = 、
places-and = { $first }、{ $last }
between-sentences = { "" }
look-at = { $what }に注目してください。
look-at-both = { $one }と{ $other }に注目してください。
look-for-digit-in = { $houses }で{ $digit }が入るマスに注目してください。
write = { $cell }に{ $digit }を書きます。
rule-out = { $cells }の候補から{ $digits }を消します。
next-step = { $look }{ $idea }

## The links of a chain

fact = { $is_true ->
    [true] { $cell }は{ $digit }である
   *[false] { $cell }は{ $digit }ではない
}
link-suppose = { $fact }と仮定します。
link-case = 場合{ $number }：{ $fact }と仮定します。
link-cell-taken = { $cell }は{ $own }なので、{ $digit }ではありません。
link-digit-taken = { $house }にはもう{ $digit }があるので、{ $cell }は{ $digit }ではありません。
link-last-in-cell = すると{ $cell }に残るのは{ $digit }だけです。
link-last-in-house = すると{ $house }の{ $digit }は{ $cell }に決まります。
link-locked = { $others }から{ $digit }が消えると残りの場所が一列に並ぶので、{
    "" }{ $cell }は{ $digit }ではありません。
link-pair = { $others }の候補が減ってペアができるので、{ $cell }は{ $digit }ではありません。
link-clash = これでは{ $cell }が{ $digit }であり、{ $digit }でもないことになるので、仮定は誤りです。
link-every-case = どの場合も、{ $fact }とわかります。
link-cycle = 輪が閉じました。このとおりか、すべて逆のどちらかが成り立ちます。{
    "" }打ち消し合う2つの候補は必ず一方が正しいので、その両方とぶつかる候補は消せます。
link-first-end = { $near }に{ $digit }が入らないとします。
link-next-end = すると{ $near }に{ $digit }は入りません。
link-far-end = { $is_group ->
    [true] { $house }の{ $digit }は{ $far }のどれかに入ります。
   *[false] { $house }の{ $digit }は{ $far }に決まります。
}
link-one-of = いずれにしても{ $cells }のどれかが{ $digit }なので、{
    "" }そのすべてが見えるマスに{ $digit }は入りません。
link-pivot = { $pivot }が{ $own }なら、{ $tip }は{ $digit }になります。
link-pivot-itself = どちらでもなければ、{ $pivot }自身が{ $digit }です。
link-tip = { $tip }が{ $digit }なら、ほかのマスはその数字を使えず、{ $rest }をすべて使います。
link-tip-itself = { $tip }が{ $digit }なら、このマス自身にその数字が入ります。
link-wing = いずれにしてもこれらのマスに{ $digits }が入るので、{
    "" }その数字の候補がすべて見えるマスには入りません。
pattern = { $name ->
    [last-digit] 最後の数字
    [hidden-single] 隠れシングル
    [direct-pointing] ポインティング
    [direct-claiming] クレーミング
    [direct-hidden-pair] 隠れペア
    [naked-single] 裸のシングル
    [direct-hidden-triple] 隠れトリプル
    [pointing] ポインティング
    [claiming] クレーミング
    [naked-pair] 裸のペア
    [x-wing] Xウィング
    [hidden-pair] 隠れペア
    [naked-triple] 裸のトリプル
    [swordfish] ソードフィッシュ
    [hidden-triple] 隠れトリプル
    [turbot-fish] ターボットフィッシュ
    [skyscraper] スカイスクレイパー
    [kite] ツーストリングカイト
    [xy-wing] XYウィング
    [xyz-wing] XYZウィング
    [unique-rectangle] ユニークレクタングル
    [unique-loop] ユニークループ
    [naked-quad] 裸のクアッド
    [jellyfish] ジェリーフィッシュ
    [hidden-quad] 隠れクアッド
    [three-strong-links] 3つの強リンク
    [wxyz-wing] WXYZウィング
    [bug] BUG
    [vwxyz-wing] VWXYZウィング
    [cycle] サイクル
    [uvwxyz-wing] UVWXYZウィング
    [x-chain] Xチェーン
    [forcing-chain] フォーシングチェーン
    [nishio] ニシオ
    [cell-forcing-chains] セル・フォーシングチェーン
    [region-forcing-chains] 領域フォーシングチェーン
    [dynamic-chain] ダイナミックチェーン
    [dynamic-chain-plus] ダイナミックチェーン＋
   *[trial] 試行錯誤
}

## Playing by hand

example-first = はじめての盤面
example-easy = 初級 { $side } × { $side }
example-medium = 中級 9 × 9
example-hard = 上級 9 × 9
help-play = { $device ->
    [touch] マス、数字の順にタップ
   *[mouse] マスを選んで数字を入力
}します。どの行・列・ブロックにも各数字が1つずつ入ります。
help-edit = { $device ->
    [touch] マス、問題の数字の順にタップ
   *[mouse] マスを選び、問題の数字を入力
}します。
button-pencil = メモ
given-is-fixed = 問題の数字は変えられません。
marks-need-empty-cell = メモは空きマスにだけ書けます。
clash = 重複：{ $repeat }。

## Techniques

technique = { $name ->
    [last-digit] 最後の数字
    [hidden-single] 隠れシングル
    [direct-pointing] 直接ポインティング
    [direct-claiming] 直接クレーミング
    [direct-hidden-pair] 直接隠れペア
    [naked-single] 裸のシングル
    [direct-hidden-triple] 直接隠れトリプル
    [pointing] ポインティング
    [claiming] クレーミング
    [naked-pair] 裸のペア
    [x-wing] Xウィング
    [hidden-pair] 隠れペア
    [naked-triple] 裸のトリプル
    [swordfish] ソードフィッシュ
    [hidden-triple] 隠れトリプル
    [turbot-fish] ターボットフィッシュ
    [xy-wing] XYウィング
    [xyz-wing] XYZウィング
    [unique-rectangle] ユニークレクタングル
    [unique-loop] ユニークループ
    [naked-quad] 裸のクアッド
    [jellyfish] ジェリーフィッシュ
    [hidden-quad] 隠れクアッド
    [three-strong-links] 3つの強リンク
    [wxyz-wing] WXYZウィング
    [bug] BUG
    [vwxyz-wing] VWXYZウィング
    [cycle] サイクル
    [uvwxyz-wing] UVWXYZウィング
    [x-chain] Xチェーン
    [forcing-chain] フォーシングチェーン
    [nishio] ニシオ
    [cell-forcing-chains] セル・フォーシングチェーン
    [region-forcing-chains] 領域フォーシングチェーン
    [dynamic-chain] ダイナミックチェーン
    [dynamic-chain-plus] ダイナミックチェーン＋
   *[trial] 試行錯誤
}
