use crate::run;
use serde_json::json;

const SWITCH: &str = r#"{"kind": "nonogram", "rows": [[1], [1]], "columns": [[1], [1]]}"#;

#[test]
fn examples_are_solved_in_every_format() {
    for (name, formats) in [
        ("teapot", &["non", "xml", "puzzlink"][..]),
        ("sailboat", &["non", "xml"]),
    ] {
        let solved = run(&format!("solve examples/nonogram/{name}.non --json"), "");
        assert_eq!(solved.column("unique"), json!([true]));
        assert_eq!(
            run(
                &format!("check examples/nonogram/{name}.non -"),
                &solved.out
            )
            .status,
            0
        );
        for format in formats {
            let written = run(
                &format!("convert examples/nonogram/{name}.non --to {format}"),
                "",
            )
            .out;
            assert_eq!(
                run("solve - --json", written).column("solution"),
                solved.column("solution")
            );
        }
    }
}

#[test]
fn faults_are_named() {
    assert!(
        run("solve -", "3 2\n2\n1\n1\n1\n2")
            .out
            .contains("the rows fill 3 cells, but the columns fill 4")
    );
    let wrong = run("check - '#.\n#.' --json", SWITCH);
    let fault = json!({
        "rule": "clue",
        "column": 0,
        "at": [{"row": 1, "column": 1}, {"row": 2, "column": 1}],
        "message": "column 1 has 2, but its clue is 1",
    });
    assert_eq!(
        (wrong.status, &wrong.records()[0]["faults"][0]),
        (1, &fault)
    );
    assert_eq!(
        run("grade - --json", SWITCH).column("status"),
        json!(["ambiguous"])
    );
}

#[test]
fn a_hint_goes_on_from_the_marks() {
    let hint = run(
        "hint - --json",
        SWITCH.replace('}', r##", "progress": ["#?", "??"]}"##),
    );
    assert_eq!(hint.column("cells"), json!([[[0, 1, "."]]]));
}

#[test]
fn an_ambiguous_picture_is_repaired() {
    let repair = run(
        "nonogram repair examples/nonogram/kite.png --size 12x12 --json",
        "",
    )
    .records()
    .remove(0);
    assert_eq!(repair["changes"].as_array().unwrap().len(), 2);
    assert_eq!(
        run("solve - --json", repair["repaired"].to_string()).column("unique"),
        json!([true])
    );
    let made = run(
        "generate nonogram --picture examples/nonogram/kite.png --size 12x12 --colours 2 --json",
        "",
    );
    assert_eq!(
        run("solve - --json", &made.out).column("solution"),
        made.column("solution")
    );
    assert_eq!(run("generate nonogram --picture Cargo.toml", "").status, 2);
}
