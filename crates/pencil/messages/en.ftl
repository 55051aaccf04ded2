## Faults

rule-broken = the rule that { $text } is broken
rule-broken-at = the rule that { $text } is broken at { $places }
rule-broken-in-area = the rule that { $text } is broken by { $count } cells, the first at { $first }
and-at = { " and at " }
