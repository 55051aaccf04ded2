title = 覆面算
how-to-play =
    計算が成り立つように、文字に数字を当てはめます。
    同じ文字には同じ数字、違う文字には違う数字が入ります。空欄にはどの数字も入ります。
    2桁以上の数の先頭は 0 になりません。

## Sizes and solutions

letters = { $count }文字
unknowns = 未知の数字{ $count }個
too-many-letters = 文字が{ $letters }種類ありますが、{ $base }進法の数字は{ $base }種類だけです
no-letter-for-zero = { $base }種類の文字のどれかは0ですが、どれも先頭にあります
two-differ = 2つの解は{ $names }が異なります。

## Reading

option-base-read = 入力に指定がないときの、覆面算の基数［既定：10］
base-range = 基数は2から36までです
too-long = 覆面算の文字と演算子は、合わせて{ $most }個までです
too-many-wildcards = 覆面算の空欄は{ $most }個までです
too-deep = 括弧、指数、マイナス記号の入れ子は{ $most }段までです
fractional-exponent = この指数は分数になることがあります。累乗根は使わず、両辺を累乗してください
powers-too-large = 累乗が大きすぎて正確に比較できません。約10万桁を超えうる累乗は、引き算や割り算を含まない形で、すべて片方の辺に足してください
unknown-sign = { $sign } は文字・数字・空欄・演算子のどれでもありません
not-a-digit = { $digit } は{ $base }進法の数字ではありません
empty-equation = 式が空です
expected-here = ここには{ $what }が必要です
expected-after = この後に{ $what }が必要です
a-word = 語
an-operator = 演算子
an-operator-or = 演算子か「{ $sign }」
word-starts-with-zero = 2桁以上の語を0で始めることはできません
stray-bracket = この閉じ括弧に対応する開き括弧がありません
one-word-a-row = この行には語を1つだけ書いてください
no-factors = 部分積の上には、掛け合わせる2つの数が必要です
partial-products = 部分積は{ $wanted }行のはずですが、{ $found }行あります。省けるのは、掛ける数の0の桁だけです
no-result = この線の下に答えが必要です
too-few-operands = この線の上に語が2つ以上必要です
stray-progress = 途中経過は問題の後に書いてください

## Reading answers

an-object-of-digits = 文字と数字を対応させたオブジェクト
no-answer-key = レコードに "solution" も "progress" もありません
unknown-name = { $name } は問題にありません
second-digit = { $name }はすでに{ $digit }です
no-digit-after = { $name } の後に数字が必要です
number-count = A=1 のような組か、{ $count }個の数からなる数字の式を書いてください

## Faults

between-names = と
between-pairs = { " かつ " }
shared-digit = { $names }に同じ数字{ $digit }は入りません
leading-zero = { $name }は先頭なので0にはできません
division-by-zero = { $side }は0で割っています
unequal = { $left }は{ $right }と等しくありません
unequal-from-column = { $left }は{ $right }と等しくありません。最初に合わないのは右から{ $column }桁目です
missing = { $names }に数字が入っていません
length = { $word }は{ $wanted }桁ですが、{ $number }は{ $found }桁です
given-changed = { $number }は{ $word }の{ $given }を書き換えています
two-digits = { $name }は{ $first }ですが、{ $number }では{ $digit }になっています
no-solution-has = { $pairs }となる解はありません

## Hints and grades

digit-range = { $first }〜{ $last }
digit-choice = { $others }か{ $last }
carry = 繰り上がり{ $digits }
open-carry = 繰り上がり（{ $digits }）
unknown-is = { $name }は{ $digits }
carry-in-is = 下からの繰り上がりは{ $digits }
carry-out-is = 上への繰り上がりは{ $digits }
between-facts = 、
by-taken = 違う文字は違う数字で、{ $holders }なので、{ $news }
by-column = 右から{ $column }桁目は { $left } = { $right } なので、{ $news }
by-column-of = { $equation }の右から{ $column }桁目は { $left } = { $right } なので、{ $news }
by-size = { $equation }の両辺は同じ大きさなので、{ $news }
by-last-digits = { $equation }の両辺は下の桁が一致するので、{ $news }
by-only-place = 残りの数字はすべて使われ、そのうち1つは他の文字に入らないので、{ $news }
by-leading = { $name }は先頭なので0ではありません
by-cases = { $name }が{ $others }だとどの場合も矛盾するので、{ $digit }です
by-choice = 解が複数残っているため確定する数字はありません。解の1つではここが{ $digit }です
all-right = すべての数字が正しく入っています
effort = 推論{ $steps }回、{ $cases ->
    [0] 場合分けなし
   *[other] 場合分け{ $cases }通り、深さ{ $depth }
}

## The stages of a hint

look-at = { $what }に注目してください。
named-column = { $place ->
    [0] 一の位
    [1] 十の位
    [2] 百の位
   *[3] 千の位
}
numbered-column = 右から{ $number }桁目
column-of = { $equation }の{ $name }
read-as-addition = 足し算に直した{ $name }
digits-in-use = すでに使われている数字
digits-left = まだ使われていない数字
size-of = { $equation }の両辺の大きさ
last-digits-of = { $equation }の下の桁
known-term = { $name }（{ $digit }）
plus = と
a-carry-of = 繰り上がり（{ $digits }）
idea-only-carry = { $name }には足す数がないので、{
    "" }{ $target }は下からの繰り上がり（{ $carry }）そのものです。
idea-column-exact = { $name }では、{ $sum }の合計が繰り上がりなしでちょうど{ $target }になります。
idea-column-ends = { $name }では、{ $sum }の合計の末尾が{ $target }と一致します。
idea-column-carries = { $name }では、{ $sum }の合計から{ $carry }繰り上がって、{
    "" }{ $target }が残ります。
idea-and-leading = { $idea }また、{ $names }は先頭なので0ではありません。
idea-taken = 違う文字には違う数字が入ります。すでに{ $holders }と決まっています。
idea-size = { $equation }の両辺は同じ大きさです。{
    "" }ほかをどう選んでも片方が大きすぎたり小さすぎたりする数字は除けます。
idea-last-digits = { $equation }の両辺は下の桁が一致し、それは各語の下の桁だけで決まります。
idea-only-place = 使える数字は文字と同じ数しかないので、すべて使われます。そのうち1つは、{
    "" }入る文字が1つしかありません。
idea-after-others = { $idea }関係する文字や繰り上がりを先に絞ると、数字が1つ決まります。
idea-leading = 先頭に0は来ないので、{ $name }に入る数字は1つだけです。
idea-cases = 1つの推論だけでは決まりません。{ $name }は{ $digits }に限られるので、順に試します。
idea-choice = 解が複数残っているため、確定する数字はありません。どれかの解にある数字を選べます。
link = { $idea }よって{ $news }です。
link-taken = { $idea }よって、ほかの文字が{ $digits }になることはありません。
link-cases = { $name }が{ $others }だと、残りをどう埋めても矛盾します。
between-results = 、
column-carry-is = { $is_in ->
    [true] この桁への繰り上がりは{ $digits }
   *[false] この桁からの繰り上がりは{ $digits }
}
write = { $name }に{ $digit }を入れます。

## Generating

option-words = 覆面算に使う単語［既定：内蔵の英単語リスト］
option-base = 覆面算の基数［既定：10］
option-terms = 覆面算で足し合わせる語の数［既定：2］
no-words = 単語リストに、文字だけでできた語がありません
terms-range = 足し合わせる語の数は2から{ $most }までです
no-sum = これらの語{ $terms }個の和で、{ $base }進法で解がちょうど1つのものはありません
no-sum-at-level = これらの語{ $terms }個の和で、{ $base }進法で解がちょうど1つあり、難易度が「{ $level }」のものはありません
none-tried = 試した範囲では、{ $lack }。単語、難易度、基数、語の数のどれかを変えてみてください

## Playing by hand

example-missing-digits = 虫食い算
press = { $device ->
    [touch] タップ
   *[mouse] クリック
}
help = 文字か空欄を{ press }して数字を入れます。違う文字には違う数字が入り、先頭は0になりません。
edit-help = 好きな文字と + - * / ^、かっこで式を入力します。? は虫食いの数字で、; で区切ると式を増やせます。
edit-place = { $column }文字目を確認してください。
choose-first = 先に文字か空欄を選んでください。
too-many-lines = 手で解ける問題は{ $most }行までです
