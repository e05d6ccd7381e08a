//! Every command, flag, JSON field and exit code of the first release, commit 6da48dd. Scripts written against it must
//! still work, so mend the command rather than this file. Fields may be added, and hints may be better chosen.

mod support;

use std::collections::BTreeSet;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use support::{objects, run};

const PROPER: &str = "3:0,0L,0L,2,0,0,0,0,0,";
const OPEN: &str = "3:0,0L,0L,0,0,0,0,0,0,";
/// The last sign has no part in the clash.
const CLASHING: &str = "3:0,0L,0L,1,0,0,0,0,0L,";
const LEVELS: [(&str, &str); 4] = [
    ("easy", "5:0,0,0R,0,2,0,0RD,0U,0,0,0,1,0,0,0,0,0R,0,0,0UL,0,0U,0,0,4L,"),
    ("medium", "5:0,0,0RD,0R,0,0,0U,0,0,0,0,0R,0,0,0,0,0U,0,0U,0,4R,0,0R,0,2,"),
    ("hard", "5:0,0,0RL,0,5,0,0R,0,0,0,0U,0L,0R,3,0,0,0,0,0,0D,0,2,0,0,0,"),
    ("expert", "5:0,0L,0,0,0,0,0R,0,0,0,0,0R,4,0,0U,0,0,0,0R,0,0,0L,0,0R,0,"),
];

fn object(arguments: &str, input: &str) -> Value {
    let [object] = objects(arguments, input).try_into().expect("one object");
    object
}

/// A missing field is not taken for a null one.
fn field<T: DeserializeOwned>(object: &Value, name: &str) -> T {
    T::deserialize(object.get(name).unwrap_or_else(|| panic!("no {name} in {object}"))).unwrap()
}

fn assert_fields(object: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

fn printed(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

#[test]
fn every_answer_has_the_puzzle_and_its_verdict_and_exits_0() {
    let cases = [
        (PROPER, json!({"size": 3, "givens": "...2.....", "less": [[0, 1], [1, 2]], "verdict": "unique"})),
        (OPEN, json!({"size": 3, "givens": ".........", "less": [[0, 1], [1, 2]], "verdict": "multiple"})),
        (CLASHING, json!({"size": 3, "givens": "...1.....", "less": [[0, 1], [1, 2], [7, 8]], "verdict": "none"})),
    ];
    for command in ["solve", "steps", "diagnose"] {
        for (puzzle, fields) in &cases {
            let line = printed(&format!("{command} - --json"), puzzle);
            assert_fields(&serde_json::from_str(&line).unwrap(), fields.clone());
            assert_ne!(printed(&format!("{command} -"), puzzle), "");
        }
    }
}

#[test]
fn solve_gives_zero_one_or_two_solutions() {
    let solutions = |puzzle| field::<BTreeSet<String>>(&object("solve -", puzzle), "solutions");
    assert!(solutions(CLASHING).is_empty());
    assert_eq!(Vec::from_iter(solutions(PROPER)), ["123231312"]);
    assert_eq!(Vec::from_iter(solutions(OPEN)), ["123231312", "123312231"]);
}

#[derive(Deserialize)]
struct StepJson {
    technique: String,
    text: String,
    // Without this, serde takes a missing field for null.
    #[serde(deserialize_with = "Option::deserialize")]
    place: Option<(usize, u8)>,
    remove: Vec<(usize, u8)>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    signs: Vec<[usize; 2]>,
}

#[test]
fn steps_give_the_level_and_lead_to_the_solution() {
    for (level, puzzle) in LEVELS {
        let answer = object("steps -", puzzle);
        assert_eq!(answer["level"], level);
        let [solution]: [String; 1] = field(&object("solve -", puzzle), "solutions");
        let less: Vec<[usize; 2]> = field(&answer, "less");
        let mut grid = field::<String>(&answer, "givens").into_bytes();
        let steps: Vec<StepJson> = field(&answer, "steps");
        for step in &steps {
            assert!(step.technique.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'));
            assert!(step.text.ends_with('.'), "{}", step.text);
            assert!(step.place.is_some() || !step.remove.is_empty(), "{}", step.text);
            assert!(step.remove.iter().all(|&(cell, digit)| solution.as_bytes()[cell] != b'0' + digit));
            assert!(step.signs.iter().all(|sign| less.contains(sign)), "{}", step.text);
            assert!(step.rows.iter().chain(&step.columns).all(|&line| line < 5));
            if let Some((cell, digit)) = step.place {
                grid[cell] = b'0' + digit;
                if step.technique == "only-place" {
                    assert!(step.rows.contains(&(cell / 5)) || step.columns.contains(&(cell % 5)), "{}", step.text);
                }
            }
        }
        assert_eq!(grid, solution.as_bytes());
        for technique in ["only-number", "only-place"] {
            assert!(steps.iter().any(|step| step.technique == technique), "no {technique} in {puzzle}");
        }
    }
}

#[test]
fn steps_have_a_null_level_and_reveal_nothing_without_one_solution() {
    assert_fields(&object("steps -", CLASHING), json!({"level": null, "steps": []}));
    let open = object("steps -", OPEN);
    assert_fields(&open, json!({"level": null}));
    let placed: BTreeSet<_> = field::<Vec<StepJson>>(&open, "steps").iter().filter_map(|step| step.place).collect();
    assert_eq!(placed, [(0, 1), (1, 2), (2, 3)].into());
}

#[test]
fn diagnose_gives_the_clash_or_the_open_cells_and_repairs_that_work() {
    assert_fields(&object("diagnose -", PROPER), json!({"open": [], "repairs": [], "complete": true}));
    let (clashing, open) = (object("diagnose -", CLASHING), object("diagnose -", OPEN));
    assert_fields(&clashing, json!({"clash": "3:0,0L,0L,1,0,0,0,0,0,", "complete": true}));
    assert_fields(&open, json!({"open": [3, 4, 5, 6, 7, 8], "complete": true}));
    assert_eq!((clashing.get("open"), open.get("clash")), (None, None));
    for (answer, repair) in [(clashing, "3:0,0L,0L,2,0,0,0,0,0L,"), (open, "3:0,0L,0,0,0U,0,0,0,0,")] {
        let repairs: Vec<String> = field(&answer, "repairs");
        assert!(repairs.iter().any(|each| each == repair), "{repairs:?}");
        for repair in repairs {
            assert_eq!(object("solve -", &repair)["verdict"], "unique");
        }
    }
}

#[test]
fn generate_gives_what_each_seed_gave() {
    for (level, puzzle) in LEVELS {
        assert_eq!(printed(&format!("generate --size 5 --level {level} --seed 1 --id"), "").trim_end(), puzzle);
    }
    let [first, second] = objects("generate --size 4 --level hard --seed 7 --count 2", "").try_into().unwrap();
    let less = [[2, 3], [10, 11], [11, 15], [13, 12]];
    assert_fields(&first, json!({"size": 4, "givens": "....2...........", "less": less, "level": "hard"}));
    assert_eq!(second, object("generate --size 4 --level hard --seed 8", ""));
}

#[test]
fn generate_defaults_to_one_easy_5x5() {
    assert_fields(&object("generate", ""), json!({"size": 5, "level": "easy"}));
}

#[test]
fn daily_gives_what_the_date_gave() {
    let less = [[1, 2], [6, 5], [7, 6], [9, 5], [13, 14]];
    let fields = json!({"size": 4, "givens": "3..............1", "less": less, "level": "easy"});
    assert_fields(&object("daily 2025-01-06", ""), fields);
    assert_eq!(printed("daily 2025-01-06 --id", ""), "4:3,0,0L,0,0,0RD,0R,0,0,0,0,0,0,0,0L,1,\n");
}

#[test]
fn a_made_puzzle_can_be_piped_on_in_any_format() {
    for command in ["generate --size 4 --level hard --seed 7", "daily 2025-01-06"] {
        let made = object(command, "");
        for format in ["", " --id", " --json"] {
            let read = object("solve -", &printed(&format!("{command}{format}"), ""));
            assert_fields(&read, json!({"givens": made["givens"], "less": made["less"], "verdict": "unique"}));
        }
    }
}

#[test]
fn a_file_is_read_like_standard_input() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("first-release.txt");
    std::fs::write(&file, PROPER).unwrap();
    for command in ["solve", "steps", "diagnose"] {
        let output = support::futoshiki().arg(command).arg(&file).output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(output.stdout, printed(&format!("{command} -"), PROPER).as_bytes());
    }
}

#[test]
fn lines_skips_comments_and_goes_on_after_a_bad_line() {
    for command in ["solve", "steps", "diagnose"] {
        let arguments = format!("{command} - --lines");
        assert_eq!(printed(&format!("{arguments} --json"), &format!("# two\n{PROPER}\n\n{OPEN}\n")).lines().count(), 2);
        assert_eq!(run(&arguments, "").code, 0);

        let batch = format!("{PROPER}\nnonsense\n{CLASHING}\n");
        let verdicts: Vec<String> = objects(&arguments, &batch).iter().map(|each| field(each, "verdict")).collect();
        assert_eq!(verdicts, ["unique", "none"]);
        let run = run(&arguments, batch);
        assert_eq!(run.code, 2);
        assert!(run.err.to_lowercase().contains("line 2"), "{}", run.err);
    }
}

#[test]
fn what_cannot_be_read_exits_2_with_a_reason_and_no_answer() {
    for (arguments, input) in [
        ("solve -", "nonsense"),
        ("steps - --json", ""),
        ("diagnose no-such-file", ""),
        ("solve", ""),
        ("generate --size 3", ""),
        ("generate --size 10", ""),
        ("generate --level beyond", ""),
        ("generate --json --id", ""),
        ("daily 2025-02-30", ""),
        ("daily 2025-01-06 --json --id", ""),
    ] {
        let run = run(arguments, input);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{arguments}");
        assert_ne!(run.err, "", "{arguments}");
    }
}

#[test]
fn help_and_version_exit_0() {
    for command in ["solve", "steps", "diagnose", "generate", "daily"] {
        for arguments in [format!("{command} --help"), format!("{command} -h"), format!("help {command}")] {
            assert!(printed(&arguments, "").contains("--json"), "{arguments}");
        }
        for arguments in ["--help", "-h", "help"] {
            assert!(printed(arguments, "").contains(command), "{arguments}");
        }
    }
    for arguments in ["--version", "-V"] {
        assert_eq!(printed(arguments, "").trim_end(), concat!("futoshiki ", env!("CARGO_PKG_VERSION")));
    }
}
