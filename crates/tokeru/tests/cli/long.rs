//! Checkpoints, shards and MPI. The MPI tests need the feature `mpi`, and keep to shared memory.

use crate::{Ran, command, run};
use serde_json::Value;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use tokeru::Rng;

const QUEENS: &str = "count queens:16";
const SURVEY: &str = "survey klondike --draw 1,3 --deals 400 --seed 1 --node-limit 3000";
const OTHERS: [&str; 6] = [
    "solve examples/sudoku/four.sdm examples/slitherlink/book.jsonl queens:3 no:such \
     --node-limit 1e6",
    "generate queens --size 7 --count 12 --seed 1",
    "puyo match easy harasser:50 --games 4 --seed 1",
    "puyo solo easy --games 3 --moves 10",
    "survey klondike --exact --black 1 --red 1 --piles 2 --ranks 3",
    "survey sliding --size 3x2 --samples 200 --seed 1",
];

/// The records without their timings.
fn result(ran: &Ran) -> Vec<Value> {
    let mut records = ran.records();
    records
        .iter_mut()
        .for_each(|record| record["seconds"] = Value::Null);
    assert!(!records.is_empty(), "{}", ran.err);
    records
}

fn plain(job: &str) -> Vec<Value> {
    result(&run(&format!("{job} --json --jobs 1 --shard 1/1"), ""))
}

fn lines(file: &Path) -> usize {
    std::fs::read(file).map_or(0, |bytes| {
        bytes.iter().filter(|&&byte| byte == b'\n').count()
    })
}

/// Starts a process, and returns once `file` has so many lines or the process has ended.
fn started(mut command: std::process::Command, file: &Path, least: usize) -> Child {
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let start = Instant::now();
    while lines(file) < least
        && child.try_wait().unwrap().is_none()
        && start.elapsed().as_secs() < 60
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    child
}

fn signal(name: &str, id: impl ToString) {
    assert!(
        std::process::Command::new("sh")
            .args(["-c", "kill -s $0 $1", name, &id.to_string()])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn threads_and_merged_shards_give_the_same_result() {
    for (job, shards) in [(QUEENS, 7), (SURVEY, 7)]
        .into_iter()
        .chain(OTHERS.map(|job| (job, 2)))
    {
        let folder = tempfile::tempdir().unwrap();
        let expected = plain(job);
        let files = Vec::from_iter(
            (1..=shards).map(|number| folder.path().join(number.to_string()).display().to_string()),
        );
        for (file, number) in files.iter().zip(1..) {
            run(
                &format!("{job} --shard {number}/{shards} --checkpoint {file}"),
                "",
            );
        }
        assert_eq!(
            result(&run(&format!("merge {} --json", files.join(" ")), "")),
            expected,
            "{job}"
        );
        if !job.contains("solo") && !job.contains("exact") {
            assert_eq!(
                result(&run(&format!("{job} --json --jobs 2"), "")),
                expected,
                "{job}"
            );
        }
    }
}

#[test]
fn a_run_that_is_killed_twenty_times_gives_the_same_result() {
    for (job, units) in [(QUEENS, 1500), (SURVEY, 50)] {
        let folder = tempfile::tempdir().unwrap();
        let mut rng = Rng::new(1, 0);
        let file = folder.path().join("checkpoint");
        let arguments = format!("{job} --json --jobs 2 --checkpoint {}", file.display());
        for _ in 0..20 {
            let mut child = started(
                command(&arguments),
                &file,
                lines(&file) + rng.below(units / 16),
            );
            std::thread::sleep(Duration::from_micros(rng.below(2000) as u64));
            child.kill().and_then(|()| child.wait()).unwrap();
            // A power cut may also tear the last line.
            let length = file
                .metadata()
                .map_or(0, |found| found.len())
                .saturating_sub(rng.below(2) as u64 * 9);
            std::fs::File::options()
                .write(true)
                .open(&file)
                .into_iter()
                .for_each(|open| open.set_len(length).unwrap());
        }
        assert!(lines(&file) > 3);
        assert_eq!(result(&run(&arguments, "")), plain(job));
    }
}

#[test]
fn a_second_pass_redoes_only_what_is_undecided_or_new() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("checkpoint");
    let job =
        |deals, nodes| format!("survey klondike --seed 1 --deals {deals} --node-limit {nodes}");
    let resumed = |job: String| {
        result(&run(
            &format!("{job} --json --checkpoint {}", file.display()),
            "",
        ))
    };
    assert_ne!(resumed(job(100, 200))[0]["undecided"], 0);
    assert_eq!(resumed(job(100, 5000)), plain(&job(100, 5000)));
    let before = lines(&file);
    assert_eq!(resumed(job(120, 5000)), plain(&job(120, 5000)));
    assert_eq!(
        lines(&file),
        before + 3,
        "the settings, the unit that grew, and a new one"
    );
}

#[test]
fn other_files_are_refused_and_left_intact() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let shard = |job: &str, shard: &str, name: &str| {
        run(
            &format!("{job} --shard {shard} --checkpoint {}", path(name)),
            "",
        )
    };
    for (job, part, name) in [
        ("count queens:12", "1/3", "a"),
        ("count queens:12", "1/3", "b"),
        ("count queens:11", "2/3", "c"),
    ] {
        assert_eq!(shard(job, part, name).status, 0);
    }
    std::fs::write(path("notes"), "my notes").unwrap();
    std::fs::write(
        path("newer"),
        "{\"format\":\"tokeru-checkpoint\",\"version\":2}\n",
    )
    .unwrap();
    for (name, why) in [
        ("c", "it has queens:11, not queens:12"),
        ("a", "shard 1/3, not 2/3"),
        ("notes", "not a Tokeru"),
        ("newer", "version 2"),
    ] {
        let before = std::fs::read(path(name)).unwrap();
        let refused = shard("count queens:12", "2/3", name);
        assert!(
            refused.status == 2 && refused.err.contains(why),
            "{}",
            refused.err
        );
        assert_eq!(std::fs::read(path(name)).unwrap(), before);
    }
    let merged = run(
        &format!("merge {} {} {}", path("a"), path("b"), path("c")),
        "",
    );
    assert!(
        [
            "1/3 is doubled",
            "another job",
            "2/3 is missing",
            "3/3 is missing"
        ]
        .iter()
        .all(|words| merged.err.contains(words))
    );

    std::fs::write(path("input"), "queens:5").unwrap();
    shard(&format!("count {}", path("input")), "1/1", "d");
    std::fs::write(path("input"), "queens:6").unwrap();
    assert!(
        shard(&format!("count {}", path("input")), "1/1", "d")
            .err
            .contains("has changed")
    );
}

#[cfg(unix)]
#[test]
fn a_running_job_is_locked_and_ends_partial_on_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("checkpoint");
    let arguments = format!(
        "count queens:19 --json --jobs 1 --checkpoint {}",
        file.display()
    );
    let child = started(command(&arguments), &file, 5);
    let second = run(&arguments, "");
    signal("INT", child.id());
    let output = child.wait_with_output().unwrap();
    let record: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(second.status == 2 && second.err.contains("another process"));
    assert!(
        output.status.code() == Some(3)
            && record["partial"] == true
            && record["at_least"].as_u64() > Some(0)
    );
    let merged = run(&format!("merge {} --json", file.display()), "");
    assert!(
        merged.status == 3
            && merged.err.contains("unfinished")
            && merged.records()[0]["partial"] == true
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_finished() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("checkpoint");
    let arguments = format!("count queens:13 --json --checkpoint {}", file.display());
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {arguments}");
    let full = std::process::Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_tokeru")])
        .output()
        .unwrap();
    assert!(
        full.status.code() == Some(2)
            && String::from_utf8_lossy(&full.stderr).contains("cannot write the checkpoint")
    );
    let kept = std::fs::read(&file).unwrap();
    assert_eq!(run(&arguments, "").records()[0]["count"], 73_712);
    assert!(kept.len() > 3000 && std::fs::read(&file).unwrap().starts_with(&kept));
}

#[test]
fn a_checkpoint_of_version_1_resumes() {
    let folder = tempfile::tempdir().unwrap();
    for (name, job) in [
        ("queens", "count queens:11"),
        (
            "klondike",
            "survey klondike --deals 40 --seed 1 --node-limit 500",
        ),
    ] {
        let file = folder.path().join(name);
        std::fs::copy(
            format!(
                "{}/tests/stored/{name}-1.checkpoint",
                env!("CARGO_MANIFEST_DIR")
            ),
            &file,
        )
        .unwrap();
        let resumed = run(&format!("{job} --json --checkpoint {}", file.display()), "");
        assert!(
            resumed.err.contains("resuming") && result(&resumed) == plain(job),
            "{name}"
        );
        // Its header still names the version that began it.
        assert!(
            std::fs::read_to_string(&file)
                .unwrap()
                .contains(r#""tokeru":"0.1.0""#)
        );
        let merged = run(&format!("merge --json {}", file.display()), "");
        assert_eq!(result(&merged), plain(job), "{name}");
    }
}

#[test]
fn quiet_lines_come_back_from_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    for verb in ["solve", "count", "grade"] {
        let job = format!("{verb} examples/sudoku/four.sdm SEND+MORE=MONEY queens:3 no:such");
        let checkpoint = format!("--checkpoint {}", folder.path().join(verb).display());
        run(&format!("{job} --json {checkpoint}"), "");
        let resumed = run(&format!("{job} --quiet {checkpoint}"), "");
        assert_eq!(resumed.out, run(&format!("{job} --quiet"), "").out);
    }
}

#[cfg(not(feature = "mpi"))]
#[test]
fn without_mpi_the_error_says_how_to_get_it() {
    assert!(
        run("count queens:8 --mpi", "")
            .err
            .contains("--features mpi")
    );
}

#[cfg(feature = "mpi")]
mod mpi {
    use super::*;

    fn mpirun(ranks: usize, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new("mpirun");
        let flags = "--allow-run-as-root --oversubscribe --bind-to none --timeout 100 \
                     --host localhost --mca pml ob1 --mca btl self,vader \
                     --mca btl_vader_single_copy_mechanism none --mca oob_tcp_if_include lo";
        command.args(flags.split_whitespace()).args([
            "-n",
            &ranks.to_string(),
            env!("CARGO_BIN_EXE_tokeru"),
        ]);
        command
            .args(arguments.split(' '))
            .args(["--mpi", "--json", "--jobs", "1"])
            .current_dir(crate::ROOT);
        command
    }

    fn finished(mut command: std::process::Command) -> Vec<Value> {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        result(&Ran {
            status: 0,
            out: text(output.stdout),
            err: text(output.stderr),
        })
    }

    #[test]
    fn four_ranks_give_the_same_result() {
        for job in [QUEENS, SURVEY, "solve queens:20000-20009"]
            .into_iter()
            .chain(OTHERS)
        {
            assert_eq!(finished(mpirun(4, job)), plain(job), "{job}");
        }
    }

    #[test]
    fn a_killed_rank_costs_only_the_unfinished_units() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("checkpoint");
        let job = "count queens:18";
        let arguments = format!("{job} --checkpoint {}", file.display());
        let mut child = started(mpirun(3, &arguments), &file, 300);
        let ranks =
            std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", child.id())).unwrap();
        signal("KILL", ranks.split_whitespace().last().unwrap());
        assert!(!child.wait().unwrap().success());
        let kept = lines(&file);
        let units = tokeru::queens::Queens::new(18).unwrap().count_units().len();
        assert_eq!(finished(mpirun(3, &arguments))[0]["count"], 666_090_624);
        assert!(
            (300..units).contains(&kept) && lines(&file) == units + 2,
            "each unit is recorded once"
        );
    }
}
