//! The studio's server, on loopback.

use crate::{command, run};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

struct Studio(Child, String);

impl Drop for Studio {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

impl Studio {
    fn start() -> Self {
        let mut child = command("serve --port 0 --no-open")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stderr.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        Self(child, line.split('/').nth(2).unwrap().to_owned())
    }

    fn send(&self, start: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = std::net::TcpStream::connect(&self.1).unwrap();
        let mut answer = String::new();
        let request = format!(
            "{start} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        // A refusal may come before the whole request is taken.
        let _ = (
            stream.write_all(request.as_bytes()),
            stream.read_to_string(&mut answer),
        );
        (
            answer[9..12].parse().unwrap(),
            answer.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }

    fn api(&self, route: &str, body: Value) -> Value {
        serde_json::from_str(
            &self
                .send(
                    &format!("POST /api/{route}"),
                    &format!("Host: {}", self.1),
                    &body.to_string(),
                )
                .1,
        )
        .unwrap()
    }
}

#[test]
fn only_its_own_page_is_answered_within_bounds() {
    let studio = Studio::start();
    let own = format!("Host: {}", studio.1);
    let port = studio.1.strip_prefix("127.0.0.1:").unwrap();
    let status = |start: &str, headers: &str, body: &str| studio.send(start, headers, body).0;
    assert_eq!(
        [
            status("GET /", &own, ""),
            status("GET /", &format!("Host: localhost:{port}"), "")
        ],
        [200; 2]
    );
    assert_eq!(
        status("GET /", &format!("Host: studio.invalid:{port}"), ""),
        403
    );
    assert_eq!(
        status(
            "POST /api/kinds",
            &format!("{own}\r\nOrigin: http://studio.invalid"),
            "{}"
        ),
        403
    );
    assert_eq!(
        [
            status("GET /../Cargo.toml", &own, ""),
            status("GET /api/kinds", &own, "")
        ],
        [404, 405]
    );
    assert_eq!(
        status("POST /api/open", &own, &" ".repeat((2 << 20) + 1)),
        413
    );
    assert_eq!(
        studio.api("solve", json!({"puzzle": "examples/sudoku/morning.sdk"}))["status"],
        "error"
    );
    assert_eq!(
        studio.api("solve", json!({"puzzle": "queens:1e8"}))["status"],
        "error"
    );
    assert_eq!(
        studio.api("count?seconds=0.1", json!({"puzzle": "queens:24"}))["limit"],
        "time"
    );
    let busy = run(&format!("serve --port {port} --no-open"), "");
    assert!(busy.status == 2 && busy.err.contains("is busy"));
}

#[test]
fn every_example_is_solved_by_its_steps() {
    let studio = Studio::start();
    let kinds = studio.api("kinds", json!({}))["kinds"].take();
    let solved = Vec::from_iter(
        kinds
            .as_array()
            .unwrap()
            .iter()
            .filter(|kind| kind["engines"] != json!([])),
    );
    assert!(solved.len() > 9);
    for record in solved.iter().map(|kind| &kind["examples"][0]) {
        let steps = studio.api("steps", json!({"puzzle": record}))["steps"].take();
        let gestures = Vec::from_iter(
            steps
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|step| step.as_array().unwrap()),
        );
        assert_eq!(
            studio.api(
                "act",
                json!({"sitting": {"record": record}, "gestures": gestures})
            )["view"]["finished"],
            true,
            "{record}"
        );
    }
    let made = studio.api(
        "generate",
        json!({"kind": "sudoku", "level": "easy", "seed": 1}),
    )["record"]
        .take();
    assert_eq!(
        studio.api("check", json!({"puzzle": made, "answer": made["solution"]}))["status"],
        "correct"
    );
    assert_eq!(
        studio.api("grade", json!({"puzzle": made}))["level"],
        "easy"
    );
}
