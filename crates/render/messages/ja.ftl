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
