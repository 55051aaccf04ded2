unknown-file-type = ファイル名の末尾は .svg、.png、.pdf のいずれかにしてください
missing-font = 文字 { $sample } を含むフォントがありません。{ $japanese ->
    [true] Noto Sans CJK JP や IPAexゴシックなどの日本語フォント
   *[false] これらの文字を含むフォント
}をインストールするか、--font でそのファイルを指定してください
    .flagless = 文字 { $sample } を含むフォントがありません
not-a-font = TrueType や OpenType のフォントではありません
not-drawn = 図を描けませんでした：{ $reason }
no-size = 大きさがありません
wrong-page-count = この種類のファイルに{ $pages }ページは収められません
not-a-length = 長さは 12mm のように、mm、cm、in、pt のいずれかの単位で 200in 以下を指定してください
not-a-paper = a4、a5、b5、b6、letter か、6x9in や 150x200mm のような寸法を指定してください
no-room = { $page }ページ目に盤面が収まりません。用紙を大きくするか、余白か1ページあたりの数を減らしてください

## Books

book-contents = 目次
book-hints = 最初のヒント
book-solutions = 解答
book-puzzles = { $count ->
    [1] 第{ $first }問
   *[other] 第{ $first }問〜第{ $last }問
}
book-rules = ルール
book-rules-of = { $kind }のルール
book-and-so-on = 同じように進めると、答えにたどり着きます。
book-example = 例題
book-puzzle = 問題
book-solution = 答え
book-page = { $page }ページ
book-solution-on-page = 解答は{ $page }ページ
puzzle-numbered = 第{ $number }問
solution-numbered = 第{ $number }問の解答
the-example = 例題
clues-too-small = 文字が { $size } pt になり、下限の { $least } pt を下回ります
cells-too-small = マスが { $size } mm になり、下限の { $least } mm を下回ります
board-too-large = { $board }は1ページ全体を使っても収まりません。{ $why }。用紙を大きくする、余白か問題を小さくする、least_cell と least_clue を下げる、のいずれかを試してください
board-cramped = 印刷が小さすぎます。{ $why }。用紙を大きくするか、余白か1ページあたりの数を減らしてください。
