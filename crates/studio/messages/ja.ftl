foreign = スタジオは、localhost か IP アドレスで開いた自身のページにだけ応答します
too-large = リクエストは{ $most } MiB までです。大きなファイルにはコマンドラインを使ってください
too-slow = リクエストが届くまでに時間がかかりすぎました
not-found = そのようなページやルートはありません
wrong-method = ページには GET、ルートには POST を使います
bad-seconds = "seconds" には 0.5 のような数を指定してください
busy = 混み合っています。少し待ってからやり直してください
bug = このリクエストで Tokeru の不具合が起きました
