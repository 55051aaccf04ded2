## Errors and warnings

error-label = エラー
error = { error-label }：{ $problem }
warning = 警告：{ $problem }
about = { $subject }：{ $problem }
semicolon = 。
interrupted = 中断しました。ここまでの結果は有効です
wait-interrupted = 中断されました

## Values of flags

expected-selection = 「3,10-12,Lantern」のように番号・範囲・題名を指定してください
expected-command = run: の後にコマンドを書き、引用符は閉じてください
expected-bot = { $error }。ほかのプログラムは run:COMMAND で指定します
too-many-bot-nodes = ボットが1手に使えるのは{ $most }ノードまでです
no-such-engine = { $name } というエンジンはありません。{ $known }
no-such-format = { $name } という形式はありません。{ $known }
kind-has = { $kind } では { $known } が使えます

## Inputs and files

standard-input = 標準入力
given-text = 指定されたテキスト
no-such-file = そのようなファイルはなく、問題を表すリンクや ID でもありません
cannot-read = 読み込めません：{ $cause }
cannot-write = 書き込めません：{ $cause }
cannot-write-output = 出力を書き込めません：{ $cause }
cannot-make-folder = フォルダーを作成できません：{ $cause }
not-a-file = 通常のファイルではありません
file-exists = ファイルがすでにあります。置き換えるには --force を付けてください
file-too-large = ファイルが { $most } MiB を超えています
both-from-standard-input = 問題と解答の両方を標準入力から読むことはできません
nothing-selected = 該当する問題がありません
check-takes-one = { $source } には問題が複数ありますが、ANSWER と一緒に check に渡せるのは1問だけです。--select で選べます
option-takes-one = { $source } には問題が複数ありますが、--{ $key } に渡せるのは1問だけです
not-written = { $path } は書き出していません
not-written-for-bad-input = 入力に誤りがあるため、書き出していません
pages-written = { $folder } に{ $count }ページを書き出しました

## Headings and new puzzles

heading = { $name }（{ $kind }、{ $size }）
puzzle-of = { $source } の{ $number }問目
by-author = { $name }　作：{ $author }
partial = { $what }（一部のみ）
generated = { $level }、シード { $seed }
shortfall = { $wanted }問のうち{ $made }問を作りました。{ $error }
of-layout = { $layout }番目の配置：{ $why }

## Progress. In Japanese, each noun is the counter that follows a number.

noun-puzzles = 問
noun-units = 単位
noun-games = 試合
noun-runs = 回
bar-with-total = { $done }/{ $total }{ $noun }、残り { $left }
bar-without-total = { $done }{ $noun }、経過 { $time }
working-with-news = 実行中、経過 { $time }。{ $news }
working = 実行中、経過 { $time }
or = { " や " }
advice-to-limit = { $flags } で制限できます。Ctrl-C で中断します。
advice-to-stop = Ctrl-C で中断します。
advice-for-tables = 表の作成は初回だけで、--time-limit の対象外です。Ctrl-C で中断します。
building = { $name } を作成中
progress = { $done }{ $noun }が完了、毎秒{ $rate }{ $noun }
progress-of = { $total }{ $noun }中{ $done }{ $noun }が完了、毎秒{ $rate }{ $noun }
progress-with-time = { $line }、残り{ $left }
seconds = { $count }秒
minutes = { $count }分
hours = { $count }時間
days = { $count }日

## Long jobs

resuming = { $path } から再開します（結果は{ $count }件あります）
damaged-lines = { $count }行が壊れているため、その作業単位は未完了として扱います
other-version = Tokeru { $version } で始めたジョブです。エンジンが使うノード数は今と異なる場合があります
input-read-once = 長時間ジョブは入力を読み直します。入力をファイルに保存してください
unreadable-job = このチェックポイントのジョブ情報を読み取れません
unreadable-unit = 保存された作業単位を読み取れません
ranks-differ = ランクによって Tokeru のバージョンが異なります
other-job = 別のジョブのチェックポイントなので、変更せずに終了します：{ $why }
other-command = `tokeru { $command }` のものです
other-flag = 指定が「{ $wanted }」ではなく「{ $found }」です
no-flag = --{ $flag } なし
no-arguments = 引数なし
file-changed = { $path } が変更されたか、見つかりません
other-shard = シャード { $wanted } ではなく { $found } です
other-split = シャード { $shard } であり、{ $of }分割のものではありません
foreign-shard = { $path } は { $model } とは別のジョブのものです：{ $why }
doubled-shard = シャード { $shard } が { $twin } と { $path } で重複しています
missing-shard = シャード { $shard } がありません
missing-shards = 全部で{ $missing }個のシャードがありません
unfinished-shard = シャード { $shard } が未完了のため、結果は一部のみです。そのコマンドをもう一度実行してください
cannot-merge = このジョブはここでは結合できません：{ $why }
command-has-no-shards = シャードに分けられないコマンドです
counted = { $found }があります。
counted-in-part = 途中結果：{ $total }単位中{ $done }単位で、少なくとも{ $found }があります。
counted-in-part-with-limit = 途中結果：{ $total }単位中{ $done }単位で、少なくとも{ $found }があります。一部は{ limit-name }の上限で打ち切られました。
limit-name = { $limit ->
    [time] 時間
    [memory] メモリ
   *[nodes] ノード数
}

## The studio

studio-at = スタジオを { $link } で開いています。Ctrl-C で終了します。
no-browser = ブラウザーを起動できませんでした。上のアドレスを開いてください。
port-busy = ポート { $port } は使用中です（別のスタジオかもしれません）。--port で別の番号を選ぶか、--port 0 で空いているポートを使ってください
cannot-listen = { $host } のポート { $port } で待ち受けできません：{ $cause }

## Benchmarks

bench-heading = { $puzzles }問、{ $runs }回の中央値。比は最初の行に対する値です
column-command = コマンド
column-cpu = CPU 秒
column-ratio = 比
column-results = 結果
column-undecided = 未決
column-wrong = 誤り
column-nodes = ノード数
no-such-id = ID が { $id } の問題はコーパスにありません
no-cpu-time = bench は getrusage で CPU 時間を測りますが、このシステムにはありません
bad-command = { $command } は空であるか、引用符が閉じていません
cannot-run = { $command } を実行できません：{ $cause }
command-failed = { $command } が失敗しました（{ $status }）：{ $errors }
needs-json = 結果を検証するため、{ $command } には --json が必要です

## Nonograms and Slitherlink

not-a-nonogram = ノノグラムではありません
flags-for-pictures = --size と --colours は画像用ですが、名前が .png、.jpg、.jpeg で終わる入力がありません
not-slitherlink = スリザーリンクの問題ではありません
rules-introduction = どの定理も、2 × 2 マスより大きいループなら、回転や反転をしても成り立ちます。× は線がないことを表します。
rules-of-size = { $size }：定理{ $count }個

## Sliding tiles

sliding-board = スライドパズル、{ $size }
sliding-survey = { sliding-board }、シード { $seed }
states-in-all = 全部で{ $states }局面です。
tables-cached = テーブルは { $megabytes } MB です。キャッシュは { $folder } にあります。
tables-not-cached = テーブルは { $megabytes } MB です。キャッシュの場所が不明なので、TOKERU_CACHE を設定してください。
column-moves = 手数
column-positions = 局面数
column-way = 方法
column-mean-moves = 平均手数
column-distance = 厳密な分布との距離

## Klondike's survey

game-with-piles = { $name } 場札 { $sizes }、
column-game = ゲーム
column-deals = 配り数
column-won = 勝ち
column-lost = 負け
column-won-of-all = 勝ち/全体
column-won-of-decided = 勝ち/決着
column-interval = 区間
interval = { $low }〜{ $high }
interval-has-undecided = 区間は、未決の配りが勝ちの場合と負けの場合の両方を含みます。
losses-verified = 負け{ $lost }件のうち{ $verified }件は、証明書を作って検証しました。

## Certificates

verify-needs-two = 問題と証明書をこの順に指定してください：tokeru verify INPUT FILE
nothing-to-export = 書き出すものがありません。反駁する論理式があるのは、唯一解または解なしの穴埋めパズルだけです
not-exported = 書き出しませんでした。{ $why }
certificates-left-over = ファイルには問題より多くの証明書があります。証明書は順番どおりに問題と対応します

## Puyo

no-field-to-draw = 描ける大きさのフィールドがありません
no-games = --games には1以上を指定してください
needs-built-in-bot = 組み込みのボットを指定してください
thresholds-without-harasser = しきい値は `harasser` 用ですが、そのボットは対戦に出ていません
games = { $count }試合
series = { $players }：{ $games }、シード { $seed }
alone = { $bot } の一人プレイ
against = { $first } 対 { $second }
solo-mean = { $moves }手以内の最大連鎖は平均{ $mean }点です。
solo-shares = 8万点以上は{ $good }%、10万点以上は{ $great }%です。
tuning-round = ラウンド { $round }/{ $rounds }：1試合あたり{ $points }点
match-result = { $wins }勝{ $losses }敗{ $draws }分け：勝率{ $rate }%、95%信頼区間は{ $low }〜{ $high }%です。
short-chains = { $name } は{ $games }試合で短い連鎖を{ $fired }回撃ち、そのうち{ $wins }試合に勝ちました。構えたまま撃てなかったのは{ $in_vain }試合です。
column-nuisance = おじゃまぷよ
column-chains = 連鎖の回数
column-options-before = 選択肢（前）
column-options-after = 選択肢（後）
column-fewer-in = 減った回数

## Other programs as bots

cannot-start = { $program } を起動できません：{ $cause }
forfeit = 第{ $game }試合は { $bot } の反則負けです：{ $why }
message-too-long = メッセージの長さが{ $length }バイトとされていますが、対戦プロトコルの上限は{ $most }バイトです
bot-closed-input = 終了したか、入力を閉じました
bot-closed-output = 終了したか、出力を閉じました
bot-answered-early = フレーム { $asked } でフレーム { $answered } に応答しました
bot-not-restarted = 再起動できませんでした：{ $cause }
bot-silent = { $seconds }秒以内に応答しませんでした
bot-ended = 終了しました

## Books
noun-pages = ページ
book-not-pdf = 本は PDF で書き出します。名前の末尾を .pdf にしてください
book-replaces-input = 本の材料であるこのファイルを上書きしてしまいます。-o か --records で別の名前を指定してください
book-one-file = 本とレコードには別々のファイルが必要です
book-written = { $path } に{ $count }問、{ $pages }ページの本を書き出しました。レコードは { $records } にあります。
book-all-unique = すべての問題で、解がただ1つであることを証明しました。
book-some-solvable = 解がただ1つと証明した問題は{ $unique }問、解けることを証明した手順の問題は{ $solvable }問です。
