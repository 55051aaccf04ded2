title = 数独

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
zero-is-blank = 空きマスの記号がほかにもありますが、0 も空きマスとして読みます。数字として読むには --zero digit を指定してください
zero-unstated = この盤面の 0 は数字のようです。"zero" に "digit" か "blank" を指定してください
not-candidates = { $word } は、この盤面の数字を小さい順に並べたものではありません
candidate-misplaced = 候補{ $digit }の位置に { $found } があります
size-line-misfit = この行は { $first } × { $second }ですが、盤面は { $side } × { $side }です
boxes-assumed = ブロックを幅{ $width }、高さ{ $height }として読みます。変えるには --box を指定してください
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
wrong-marks = { $cell }のメモに正しい数字がありません
step = { $facts }［{ $technique } { $rating }：{ $reason }］
first-step = 次の一手：{ $step }
later-step = 続いて：{ $step }

## The reasons for steps

last-digit = { $house }に足りないのは{ $digit }だけです
hidden-single = { $house }で{ $digit }が入る場所はここだけです
naked-single = { $cell }の候補はほかにありません
locked = { $house }では{ $digit }が{ $cover }にしか入りません
locked-direct = { $house }では{ $digit }が{ $cover }にしか入らないので、{ $next }での場所が1つに決まります
naked-subset = { $house }では{ $cells }が{ $digits }を使い切ります
hidden-subset = { $house }では{ $digits }が{ $cells }にしか入りません
hidden-subset-direct = { $house }では{ $digits }が{ $cells }にしか入らないので、{ $digit }の場所が1つに決まります
fish = { $bases }では{ $digit }が{ $covers }にしか入りません
strong-link = { $near }になければ{ $far }（{ $house }）
between-links = 、すると
strong-links = { $digit }は{ $links }。よって{ $ends }のどれかに入ります
small-wing = { $pivot }がどの数字でも、{ $cells }のどれかが{ $digit }です
wing = { $body }の候補は{ $digits }だけで、{ $tip }が{ $linked }なら残りがすべて必要です。よってこれらのマスのどれかが{ $needed }です
double-wing = { $body }の候補は{ $digits }だけで、{ $tip }がどちらの数字でも残りがすべて必要です。よってこれらのマスにすべての数字が入ります
deadly-loop = { $cells }の候補が{ $digits }だけ
deadly-grave = どのマスも候補が2つで、どの候補も各行・列・ブロックに2回ずつ
or = または
guarded = { $pattern }だと別解ができるので、{ $options }です
guarded-locked = { $guarded }。また{ $house }では2マスの一方が{ $digit }です
guarded-subset = { $guarded }。{ $cells }と合わせて{ $digits }を使い切ります
contradiction = { $start }と仮定すると矛盾します：
cycle = このサイクルは、このとおりか、すべて逆のどちらかで成り立ちます：
cell-cases = { $cell }のどの候補からも{ $result }になります：
house-cases = { $house }で{ $digit }をどこに置いても{ $result }になります：
hasty-trial = 探索すると、{ $cell }がほかの数字では解がありません
trial = { $cell }={ $digit }とすると、{ $is_cut_short ->
    [true] { $suppositions }回以上
   *[false] { $suppositions }回
}の仮定による探索ですべて行き詰まります

## Playing by hand

example-first = はじめての盤面
example-easy = 初級 { $side } × { $side }
example-medium = 中級 9 × 9
example-hard = 上級 9 × 9
help-play = マスを選んで数字を入力します。どの行・列・ブロックにも各数字が1つずつ入ります。
help-edit = マスを選び、問題の数字を入力します。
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
