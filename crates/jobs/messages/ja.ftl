## Units

unit-panicked = 作業単位 { $index } で Tokeru の不具合が起きました
bad-shard = 1/7 のように I/N の形で指定してください（I は 1 以上 N 以下）

## Checkpoints

in-file = { $path }: { $reason }
not-a-file = 通常のファイルではありません
in-use = このチェックポイントは別のプロセスが使用中です
cannot-lock = チェックポイントをロックできません：{ $error }
not-a-checkpoint = Tokeru のチェックポイントではありません。ファイルは変更していません
other-version = このチェックポイントのバージョンは { $found } ですが、この Tokeru が読めるのはバージョン { $known } です
cannot-write = チェックポイントに書き込めません：{ $error }。記録済みの作業単位は残っています。同じコマンドを実行すると再開できます

## MPI

mpi-failed = MPI を起動できません
mpi-missing = この Tokeru は MPI なしでビルドされています。Open MPI（Debian では libopenmpi-dev openmpi-bin libclang-dev）をインストールしてから、`cargo install --path crates/tokeru --features mpi` を実行してください。--shard には MPI は要りません
garbled = ランク { $rank } からのメッセージを読めません。すべてのランクで同じ Tokeru を実行してください
# Another rank sends its sentence in both languages.
relayed = { $japanese }
