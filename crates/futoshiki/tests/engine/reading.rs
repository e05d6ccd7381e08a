use futoshiki::Puzzle;
use futoshiki::text::{MOST_BYTES, draw, read, read_bytes};

const DOCS: &str = include_str!("../../../../docs/layouts.md");
const SAMPLE: &str = "4:0,0DL,0,3,0,0,0R,0,0U,2,0,0,0,0,0,0,";

#[test]
fn every_layout_in_the_docs_is_the_same_puzzle() {
    let layouts: Vec<&str> =
        DOCS.split("```").skip(1).step_by(2).map(|block| block.strip_prefix("text\n").unwrap()).collect();
    assert!(layouts.len() >= 10);
    for layout in layouts {
        assert_eq!(read(layout).map(|puzzle| puzzle.to_string()).as_deref(), Ok(SAMPLE), "{layout}");
    }
}

#[test]
fn a_grid_survives_source_code_tight_prefixes_and_html() {
    let lines = [".<. . 3", "  v", ". . .>.", "^", ". 2 . .", "", ". . . ."];
    let each = |wrap: fn(&str) -> String| lines.map(wrap).join("\n");
    for text in [
        each(|line| format!("    \"{line}\",")),
        each(|line| format!("#{line}")),
        each(|line| {
            format!("{line:7}").chars().flat_map(|mark| [mark, ',']).filter(|mark| !". ".contains(*mark)).collect()
        }),
        each(|line| format!(">{line}")),
        each(|line| format!(" * {line}")),
        each(|line| line.replace('<', "&lt;").replace('>', "&gt;").replace(' ', "&nbsp;")),
        "( )<( ) ( ) (3)\n     \\/\n( ) ( ) ( )>( )\n /\\\n( ) (2) ( ) ( )\n( ) ( ) ( ) ( )".to_owned(),
    ] {
        assert_eq!(read(&text).map(|puzzle| puzzle.to_string()).as_deref(), Ok(SAMPLE), "{text}");
    }
}

#[test]
fn the_sample_in_a_refusal_can_be_read() {
    let sample = read("0 1 0\n0 -1 0\n0 0 0").unwrap_err().sample.unwrap();
    assert_eq!(sample.parse::<Puzzle>().unwrap().to_string(), SAMPLE);
}

#[test]
fn a_solution_below_is_left_out() {
    let puzzle = read(".<.<.\n2 . .\n. . .").unwrap();
    for below in [
        "\n\n1<2<3\n2 3 1\n3 1 2",
        "\nSolution:\n1 2 3\n2 3 1\n3 1 2",
        "\n\n# 1<2<3\n#     v\n# 2 3 1\n# 3 1 2",
        "\n\n-- 1<2<3\n--     v\n-- 2 3 1\n-- 3 1 2",
    ] {
        assert_eq!(read(&format!(".<.<.\n2 . .\n. . .{below}")).as_ref(), Ok(&puzzle), "{below}");
    }
}

#[test]
fn a_refusal_names_its_place_and_cause() {
    for (text, expected) in [
        ("", "Line 1: there is no puzzle here"),
        ("Dear diary", "Line 1: there is no grid or game id"),
        (".<. .\n. q .\n. . .", "Line 2, column 3: \"q\" is not a digit"),
        (".<. . .\n. . . .\n. . .\n. . . .", "Line 3, column 5: this row has 3 cells, but the others have 4"),
        (".<. . .\n. . . .\n. . . .", "Line 3: the grid has 3 rows of 4 cells"),
        (".<. .\n. 7 .\n. . .", "Line 2, column 3: a 3×3 puzzle uses 1 to 3"),
        (".<. .\n. . .<\n. . .", "Line 2, column 6: this sign is not between two cells"),
        (".<. .\n   ^\n. . .\n. . .", "Line 2, column 4: this sign does not line up"),
        (".<. .\n. . .\n. . .\n  v", "Line 4, column 3: this sign is outside the grid"),
        (".<.\n. .", "Line 1: size 2 is not supported"),
        (&". . . . . . . . . .\n".repeat(10), "Line 1: size 10 is not supported"),
        ("12:0,0,0,0", "size 12 is not supported"),
        ("3a:0R,0L,0,0,0,0,0,0,0,", "Adjacent mode"),
        ("3:0U,0,0,0,0,0,0,0,0", "Line 1, column 4: row 1, column 1 has a sign that points off the grid"),
        ("3:0R,0L,0,0,0,0,0,0,0", "points both ways"),
        ("3:0,0,0,0,0,0,0,0,0,0,", "has 9 cells, but this one has more"),
        ("3:0,0,0,0,0,0,0,0,0,\n3:1,0,0,0,0,0,0,0,0,", "Line 2, column 3: a second puzzle"),
        (".<. .\n. . .\n. . .\n\n.>. .\n. . .\n. . .", "Line 5: a second puzzle"),
        ("{\"size\":3,\n\"givens\":\"4........\",\"less\":[]}", "cannot hold 4"),
        ("0 0 0\n0 2 0\n0 0 0\n1 1 1 2", "Line 4: signs given as pairs of coordinates"),
        ("0 0 0\n0 2 0\n0 0 0\nA1 < A2", "Line 4: signs given as pairs of coordinates"),
        ("0 1 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n0 0 0 0 0\n0 0 0 0 0", "1 and -1"),
        ("000\n020\n000\n\n<.\n..\n..\n\n.>\n..\n..", "Line 9: these signs may be listed by column"),
        (
            ". < . . .\n^ v\n. . . .\nv\n. . > . .\n. . . .",
            "Line 2: the spaces in these lines of signs seem to have been squeezed out",
        ),
        ("12 < 23  123\n123  2   13\n13   13  2", "Line 1: cells with several digits are pencil marks"),
        (&" ".repeat(MOST_BYTES + 1), "over 64 KiB"),
    ] {
        let message = read(text).map_or_else(|error| error.to_string(), |puzzle| format!("read as {puzzle}"));
        assert!(message.contains(expected), "{text}\n{message}");
    }
    assert_eq!(read_bytes(b". . .\n\xff").unwrap_err().to_string(), "Line 2: this is not UTF-8 or UTF-16 text.");
}

#[test]
fn our_drawing_of_a_grid_with_a_sign_in_every_gap_across_is_read_back() {
    for id in ["3:0R,0R,0,0UR,0R,0,0UR,0R,0,", "3:0RD,0RD,0D,0RD,0R,0,0R,0R,0,"] {
        let puzzle: Puzzle = id.parse().unwrap();
        assert_eq!(read(&draw(&puzzle, |_| None)), Ok(puzzle));
    }
}
