## Reading

unknown-kind = { $name } という種類はありません。種類は { $known } です
foreign-type = Tokeru の { $kind } の型ではありません
not-recognised = パズルとして認識できません。--kind（{ $known }）を指定すると、その種類として読んで誤りの場所を示します
    .flagless = パズルとして認識できません。種類を選ぶと、その種類として読んで誤りの場所を示します
unknown-genre = これは { $name } の問題ですが、Tokeru はこのパズルに対応していません
other-reading = { $taken } として読みました。{ $other } として読むには --kind { $other } を指定してください
    .flagless = 「{ $taken_title }」として読みました。「{ $other_title }」として読むには、その種類を選んでください
link-is-joined = リンクの下の語をリンクの続きとして読みました。続きでなければ、あいだに空行を入れてください
link-is-not-joined = リンクの下の数字はリンクの末尾として読みません。末尾であれば、行をつなげてください
not-a-whole-line = 完結した問題で始まったパイプでは、各行がレコード・リンク・ID・式のいずれかである必要があります。上の問題は、この行なしで読まれました。目標や基数は問題の上に書き、複数行の問題の前には空行を入れてください
left-out = { $format } 形式には{ $part }を書けません。jsonl なら書けます
malformed-answer = 解答を読めません：{ $error }
cannot-read = 読み込めません：{ $cause }
piece-too-large = ひとかたまりで{ $most } MiB を超えています。JSON Lines なら長さに制限はありません
no-puzzle = この入力には問題がありません
expected-one = 問題は1つのはずですが、{ $found }問あります

## Verbs that a kind lacks

no-such-verb = { $kind } では `{ $name }` は使えません
endlessly-many = { no-such-verb }。手を戻せるので、解が1つあれば無限にあります
not-deduced = { no-such-verb }。推論ではなく探索で解くパズルです。手順は `solve` で表示されます
unknown-engine = { $kind } にエンジン「{ $name }」はありません。あるのは { $known } です
nothing-to-shorten = { $kind } の解は短くできません
no-such-measure = { $kind } の解は{ metric }では測れません
no-solution-to-shorten = 短くする解がありません。手順をレコードの "solution" か盤面の下に書いてください
no-optimum = { $kind } では `--optimal { $metric }` は使えません
    .flagless = { $kind } では { $metric } の最適解は求められません
cannot-be-played = { $kind } は手では遊べません
no-editor = { $kind } にはエディタがありません

## Results

solved = 解けました。
solved-unique = 解けました。解は唯一です。
solved-ambiguous = 解けましたが、解が複数あります。
solved-optimal = 最少の{ metric }で解けました。
solved-unproved = 解けましたが、このエンジンでは最適かどうかを証明できません。
solved-before-optimum = 解けましたが、最適であることを証明する前に{ $limit }。
solved-before-uniqueness = 解けましたが、唯一解かどうかが決まる前に{ $limit }。
engine-cannot-settle = 不明：このエンジンでは決着がつきません。
lower-bound = { metric }は少なくとも{ $bound }必要です。
metric = { $metric ->
    [pushes] 押し回数
   *[moves] 手数
}
listed-all = 全部で{ $found }があります。
listed-some = { $found }を見つけたところで{ $limit }。
counted = { $found }があります。
counted-some = 少なくとも{ $found }があります。
no-grade = 難易度は判定できません：{ $why }。
no-steps = 手順は示せません：{ $limit }。
steps = 全{ $count }ステップ：
shortfall = { $wanted }問のうち{ $made }問を作りました。{ $cause }
of-layout = 配置{ $layout }：{ $shortfall }
move-notation = { $kind ->
    [sokoban] u は上、d は下、l は左、r は右へ1歩進みます。大文字は箱を押す手です。
    [sliding] 文字は空きマスが動く向きです。U は上、D は下、L は左、R は右を表します。
   *[klondike] 各手は、カード、移動元、移動先の順に書いてあります。@ は山札をめくるか、捨て札を山札に戻す手です。
}
no-level-printed = 難易度は印刷しません。{ $why }
a-stage = 1、2、3のいずれか
draft-unique = 解はちょうど1つです。
draft-ambiguous = 解が複数あります。
draft-solvable = 解けます。

## Comparing engines

engine-column = { $column ->
    [engine] エンジン
    [result] 結果
    [nodes] ノード数
    [seconds] 秒
    [bytes] バイト
   *[length] 長さ
}
engine-result = { $result ->
    [optimal] 最適
    [solved] 解あり
    [unsolvable] 解なし
   *[unknown] 不明
}
engine-stopped = 不明（{ $limit ->
    [time] 時間
    [memory] メモリ
    [nodes] ノード数
   *[cancelled] 中断
}）

## Requests

request-not-json = リクエストが JSON ではありません：{ $line }行目、{ $column }バイト目：{ $cause }
request-not-an-object = リクエストは JSON のオブジェクトにしてください
request-has-several = 問題は1つにしてください。問題集の一覧は /api/open で得られます
unknown-language = 言語は en か ja です
too-large-for-the-studio = この問題はスタジオには大きすぎます。コマンドラインを使ってください
too-many-gestures = 操作が多すぎます：{ $limit }
nothing-ordered = 作る問題が指定されていません
in-base64 = Base64 の文字列
a-sitting = "record" を持つオブジェクト
a-device = "mouse" か "touch"
some-gestures = タップ・ドラッグ・ボタンのリスト

## Limits on reading

reading-stopped = 残りは読み込んでいません：{ $limit }
too-many-ids = ID の範囲が全部で{ $most }問を超えています
record-has-no-answer = 判定する解答がありません。ANSWER を指定するか、レコードに "answer" キーを入れてください

## Certificates

claim = { $claim ->
    [unique] 解がちょうど1つである
    [unsolvable] 解がない
    [ambiguous] 解が2つ以上ある
    [optimal] これより短い解はない
   *[solvable] 解がある
}
certified = { $bytes }バイトの証明書が、{ claim }ことを示します。
not-certified = 判定はできましたが、証明は完成しませんでした。
verified = 検証しました。{ claim }ことは確かです。
verified-optimum = 検証しました。最少の{ metric }は{ $length }です。
by-the-rules = この証明はルールだけを使っています。
by-lemmas = この証明はルールと次の補題を使っています：{ $lemmas }。
rejected = 展開後のファイルの{ $line }行目で棄却しました：{ $reason }。
flaw = { $flaw ->
    [damaged] ファイルが途中で切れているか、壊れているか、証明書ではありません
    [missing] この問題の証明書がありません
    [other-version] この Tokeru が知らない版の形式です
    [other-kind] 別の種類のパズルの証明書です
    [no-claim] ファイルを作ったとき、この問題は判定できていませんでした
    [unknown-lemma] この問題では証明されていない補題が挙げられています
    [unlisted-lemma] 挙げられていない補題が使われています
    [wrong-solution] 解がこの問題のルールに反しているか、重複しています
    [not-implied] 節がそれまでの節から導けません
    [bad-witness] 証拠が、示すべきことを示していません
    [start-missing] 局面の集合に、この問題の初期局面がありません
    [holds-win] 局面の集合に、勝ちの局面があります
    [can-be-left] 局面の集合の外へ出る手があります
    [bound-fails] 下界が成り立たないか、低すぎます
    [other-claim] 各段階から主張が導けません
   *[malformed] 行が形式に合っていないか、この問題に合いません
}
beyond-the-verifier = 「{ $key }」のため、検証器はこの { $kind } の問題を扱えません
proof-disagrees = ソルバーの判定と証明が食い違っています。Tokeru の不具合です。証明は{ claim }ことを示しています
all-or-none = "all" または "none"

## Options and calls

expected-seconds = 10 や 0.5 のように秒数を指定してください
expected-size = 10x10 のように幅と高さを指定してください
expected-whole = 5000 や 1e6 のように0以上の整数を指定してください
expected-share = 0から1までの数を指定してください
expected-bytes = 500M や 2G のようにサイズを指定してください
solution-replaced = 付いていた解答は正しくないため、置き換えます
not-puyo = ぷよぷよのフィールドではありません
bad-option = オプション「{ $key }」：{ $problem }
unknown-call = 「{ $name }」という操作はありません。操作は { $known } です
no-such-option = `{ $name }` にオプション「{ $key }」はありません。使えるのは { $known } です
options-conflict = オプション「{ $one }」と「{ $other }」は同時に指定できません
missing-option = オプション「{ $key }」が必要です
out-of-range = { $least }から{ $most }までの数を指定してください
a-picture-format = "svg"、"png"、"pdf" のいずれか
already-finished = このパズルはもう解けているので、次の手はありません

## Surveys

expected-numbers = 「3」「1,3」「8-13」のように255以下の数を指定してください
too-many-games = この範囲では{ $total }種類のゲームになりますが、上限は{ $most }種類です
games-skipped = { $count }種類のゲームを飛ばします。最初のものの理由：{ $error }
way-exact = 厳密
way-walk = 逆行、{ $steps }手
way-draw = 抽出、{ $nodes }ノード
way-cut-short = 「{ $way }」を打ち切りました：{ $why }
solver-solves-nothing = ソルバーが1問も解けません
survey-nodes = "node_limit" は 1 から { $most } までです
no-survey = { $kind } には調査がありません。調査できるのは klondike と sliding です
losses-refuted = 負け{ $count }件の証明書が検証を通りません。Tokeru の不具合です

## Books
book-not-toml = TOML として読めません：{ $cause }
book-other-version = この構成ファイルはバージョン { $found } ですが、この Tokeru が読めるのはバージョン { $known } です
book-unknown-key = ここに "{ $key }" というキーはありません。使えるキーは { $known } です
book-not-text = "{ $key }" には引用符で囲んだ文字列を指定してください
book-not-tables = "{ $key }" には、二重の角かっこの見出しで始まるテーブルを指定してください
book-not-design = "design" は、見出し [design] で始まる1つのテーブルです
book-no-title = 本には "title" が必要です
book-no-section = 本には [[section]] が必要です
book-no-source = 問題には "kind" か "file" の指定が必要です
book-no-count = 問題を作るには "count" が必要です
book-count-twice = 問題数はすでに "level" で指定されています
book-count-too-low = 問題数が難易度の数より少なくなっています
book-level-twice = 難易度 { $level } が2回指定されています
book-inks = インクは "black" か "colour" です
book-hint-stages = true、false、1、2、3 のいずれか
book-not-given = "files" に含まれていません
book-about = { $subject }：{ $problem }
book-puzzle-of = { $file } の{ $number }問目
book-of-level = { $kind }（{ $level }）
book-unproved = 解が一つだけであることを証明できていません
book-ambiguous = 解が複数あります
book-too-few = 条件に合う問題が足りません。{ $wanted }問必要ですが、{ $found }問しかありません（重複で除いたものは{ $repeats }問）
book-repeats = この本か既刊と重複する{ $count }問を除きました（最初は { $first }）
