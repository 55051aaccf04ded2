## Bytes

utf-32 = このファイルは UTF-32 です。UTF-8 で保存してください
binary-file = テキストではなくバイナリファイルです
damaged-bytes = このバイト列は正しい { $encoding } ではありません
xml-entity = ここでは実体を宣言できません
xml-too-deep = 要素の入れ子は{ $most }段までです

## Links

link-without-size = リンクが大きさの手前で終わっています
link-is-variant = リンクに変種の印（v:）がありますが、ほかのルールが書かれていないので標準のルールで読みます
not-a-row-count = { $found } は行数ではありません
link-too-short = リンクが全{ $count }マスのうち{ $read }マスで終わっています
link-too-long = リンクのマスが{ $count }マスより多くなっています
not-hexadecimal = { $found } は16進数ではありません
link-has-unknown-clue = 値が不明なヒントは、ここでは読めません
link-has-stray-sign = { $sign } はこのリンクでは意味を持ちません
link-to-other-puzzle = これは { $found } の問題で、「{ $wanted }」としては読めません
link-has-unknown-flag = 不明なフラグ { $flags }

## Grids

no-cells = 盤面にマスがありません
board-too-large = 盤面が { $width } × { $height } ですが、上限は { $max } × { $max } です
stray-in-key = "{ $key }" の{ $row }行{ $column }列に { $sign } があります。{ $expected }を書いてください
uneven-key = "{ $key }" の{ $row }行目は{ $cells }ですが、1行目は{ $width }マスです
no-grid = この行のあとに盤面がありません
wrong-size-line = この行には{ $rows }行{ $columns }列とありますが、盤面は{ $height }行{ $width }列です
maybe-one-grid = { $line }行目から別の問題として読みます。続きであれば、その上の空行を消してください
maybe-other-size = { $line }行目の盤面を { $width } × { $height } として読みます。表計算ソフトは空の行や列を増減することがあるので、その上に「{ $width }x{ $height }」のように大きさを書いてください
not-a-cell = { $found } は{ $expected }ではありません
uneven-row = この行は{ $cells }ですが、盤面の幅は{ $width }です{ $has_spaces ->
    [true] （ここでは空白が空きマスになります。「.」のほうが確実です）
   *[false] { "" }
}
