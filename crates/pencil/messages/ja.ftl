## Faults

rule-broken = 「{ $text }」というルールに反しています
rule-broken-at = { $places }が「{ $text }」というルールに反しています
rule-broken-in-area = { $first }から始まる{ $count }マスが「{ $text }」というルールに反しています
and-at = と
