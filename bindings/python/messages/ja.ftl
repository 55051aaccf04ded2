expected-one = 問題は1つのはずですが、{ $found }問あります。すべてを読むには tokeru.read を使ってください
not-a-puzzle = 問題は Puzzle、dict、文字列のいずれかで渡してください。{ $found } は使えません
path-is-no-puzzle = パスは問題ではありません。ファイルの問題は tokeru.read_file で読めます
not-json = レコードやオプションに { $found } は入れられません
too-deep = リストや dict の入れ子が{ $most }段を超えています
unknown-language = 言語は en か ja です
