//! The text reader, on examples of each layout, warning and refusal.

use futoshiki::text::{
    Ambiguity, MOST_BYTES, SAMPLE, TextFault, decode_bytes, draw, parse, parse_without_guessing, read, read_bytes,
    read_with_warnings,
};
use futoshiki::{Puzzle, PuzzleError};

const DOCS: &str = include_str!("../../../../docs/layouts.md");
const SAMPLE_ID: &str = "4:0,0DL,0,3,0,0,0R,0,0U,2,0,0,0,0,0,0,";

#[track_caller]
fn assert_clean(text: &str, id: &str) {
    let reading = read_with_warnings(text).map(|reading| (reading.puzzle.to_string(), reading.warnings));
    assert_eq!(reading, Ok((id.to_owned(), Vec::new())), "{text}");
}

#[test]
fn every_layout_in_the_docs_is_the_same_puzzle() {
    // A checkout may have either kind of line end.
    for newline in ["\n", "\r\n"] {
        let docs = DOCS.lines().collect::<Vec<_>>().join(newline);
        let blocks: Vec<&str> = docs.split("```").skip(1).step_by(2).collect();
        assert!(blocks.len() >= 10);
        for block in blocks {
            let (_language, layout) = block.split_once(newline).unwrap();
            assert_clean(layout, SAMPLE_ID);
        }
    }
}

#[test]
fn a_grid_survives_source_code_tight_prefixes_and_html() {
    let each = |wrap: fn(&str) -> String| SAMPLE.lines().map(wrap).collect::<Vec<_>>().join("\n");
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
        assert_eq!(read(&text).map(|puzzle| puzzle.to_string()).as_deref(), Ok(SAMPLE_ID), "{text}");
    }
}

#[test]
fn tables_frames_labels_and_short_ids_are_read_without_a_warning() {
    let csv = ",<,,,,,3\n,,v,,,,\n,,,,,>,\n^,,,,,,\n,,2,,,,\n,,,,,,\n,,,,,,";
    let markdown = csv.lines().map(|line| format!("|{}|\n", line.replace(',', "|"))).collect::<String>();
    let rule = "|-|-|-|-|-|-|-|\n";
    for text in [
        &format!("| | | | | | | |\n{rule}{markdown}"),
        &markdown.replacen('\n', &format!("\n{rule}"), 1),
        &csv.replacen('\n', "\n\n", 1),
        &csv.replacen('\n', "\n   \n", 1),
        &csv.replace('3', "3.0").replace('2', "2.00"),
        "  1 2 3 4\nA .<. . 3\n    v\nB . . .>.\n  ^\nC . 2 . .\n\nD . . . .",
        "4:a0DL,a3,b0R,a0U,2,f",
    ] {
        assert_clean(text, SAMPLE_ID);
    }
    assert_clean("3\t\t\t\t\n\t\tv\t\t\n\t\t\t<\t\n\t\t\t\t\n\t\t\t\t", "3:3,0D,0,0,0,0L,0,0,0,");
    // The dots would make a grid too, but one that does not line up.
    assert_clean(
        "0,.,0,>,3,.,1\n.,.,.,.,.,.,.\n0,.,2,<,0,.,3\n^,.,.,.,.,.,.\n2,.,0,.,0,.,0\n^,.,.,.,.,.,.\n0,.,4,.,0,.,0",
        "4:0,0R,3,1,0,2,0L,3,2U,0,0,0,0U,4,0,0,",
    );
}

#[test]
fn a_doubtful_text_gets_its_likeliest_reading_and_a_warning() {
    for (text, id, expected) in [
        (". . .\nv\n. . .\n. . 2", "3:0D,0,0,0,0,0,0,0,2,", "Line 2: spaces may have been lost"),
        (".<. .  <--\n  v\n. . .\n. . 2", "3:0,0DL,0,0,0,0,0,0,2,", "Line 1: \"<--\" looks like a remark"),
        (
            "1 2 3\n.<. .\n  v\n. . .\n      # hm\n. . 2",
            "3:0,0DL,0,0,0,0,0,0,2,",
            "Line 5: \"# hm\" looks like a remark",
        ),
        ("0 0 0\n0 2 0\n0 0 0", "3:0,0,0,0,2,0,0,0,0,", "Line 1: this grid has no signs"),
        (".<. .\n. . .\n. . 2\nRow 2 starts with a 1.", "3:0,0L,0,0,0,0,0,0,2,", "Line 4: this line is not part"),
        (".<. .\n. . .\n. . 2\n\nU . .\n. . D", "3:0,0L,0,0,0,0,0,0,2,", "Line 5: this line is not part"),
        (". < .   .\n\tv\n.   .   .\n.   .   2", "3:0,0DL,0,0,0,0,0,0,2,", "the width of a tab"),
    ] {
        let reading = read_with_warnings(text).unwrap();
        assert_eq!(reading.puzzle.to_string(), id, "{text}");
        assert!(reading.warnings.iter().any(|warning| warning.contains(expected)), "{text}\n{:?}", reading.warnings);
    }
}

#[test]
fn the_sample_in_a_refusal_can_be_read() {
    let sample = read("0 1 0\n0 -1 0\n0 0 0").unwrap_err().sample.unwrap();
    assert_eq!(sample.parse::<Puzzle>().unwrap().to_string(), SAMPLE_ID);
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
        ("5de#123", "a random seed for Unequal"),
        ("https://example.org/unequal.html#5de%23123", "a random seed for Unequal"),
        ("0,<,0,,about 3,,0\n0,,0,,0,,0\n0,,0,,0,,0\n0,,0,,0,,0", "Line 1, column 8: \"a\" is not a digit"),
        ("> .<. .\n> . . .\n> . . .\n>   v", "Line 4, column 5: this sign is outside the grid"),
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
        ("(1,1) < (2,2)\n(1,3) > (1,4)\n(3,1) < (4,1)\n(4,4) > (4,3)", "Line 1: signs given as pairs of coordinates"),
        ("((1,3), (2,3)),\n((2,1), (2,2)),\n((3,4), (4,4)),\n((4,1), (4,2)),", "pairs of coordinates"),
        ("1,3 < 1,4\n3,1 > 3,2\n\n2,2 < 3,2\n3,4 < 4,4", "pairs of coordinates"),
        ("0 -2 0\n-3 -3 -3\n0 -3 2", "Line 1: signs written as numbers"),
        ("0 0 0\n0 2 0\n0 0 0\n0 1 R", "Line 4: this line is not part of the grid"),
        ("4:0,o,0L,0,0,0,0,2,0,0,0,0,0,0,0,0,", "Line 1, column 5: a cell of a game id is one digit"),
        ("3:0, 0, 0, 0, 0, 0, 0, 0, 0, 0L, 0,", "has 9 cells, but this one has more"),
        (".(._.^____._._._____._._2.)._.v____._._._____._._.", "a second puzzle"),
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
}

#[test]
fn a_file_that_is_not_plain_text_is_told_what_to_do_instead() {
    for (file, advice) in [
        (&b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"[..], "use a screenshot"),
        (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\n", "use a screenshot"),
        (b"PK\x03\x04\x14\x00\x08\x08\xa7", "save it as CSV"),
        (b"\xb7<\xb7 \xb7\n\xb7 \xb7 \xb7\n\xb7 \xb7 2", "choose UTF-8"),
    ] {
        assert!(read_bytes(file).unwrap_err().to_string().contains(advice), "{advice}");
    }
}

#[test]
fn unequals_save_file_gives_the_saved_games_clues_without_the_moves() {
    let save = |game: &str, parameters: &str| {
        let id = "0,0L,0L,2,0,0,0,0,0,";
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :{}:{game}\n\
             PARAMS  :3:6dx\nCPARAMS :{}:{parameters}\nSEED    :3:123\nDESC    :20:{id}\n\
             NSTATES :1:2\nSTATEPOS:1:2\nMOVE    :6:R0,0,1\n",
            game.len(),
            parameters.len(),
        )
    };
    assert_clean(&save("Unequal", "3de"), "3:0,0L,0L,2,0,0,0,0,0,");
    for (text, cause) in [
        (save("Unequal", "3ade"), TextFault::UnequalAdjacentMode),
        (save("Towers", "3de"), TextFault::SaveOfOtherGame),
        (save("Unequal", "12de"), TextFault::Puzzle(PuzzleError::Size(12))),
    ] {
        assert_eq!(parse(&text).unwrap_err().cause, cause);
    }
}

#[test]
fn a_title_or_the_rules_beside_a_grid_are_not_taken_for_lost_clues() {
    for line in [
        "Fill the 4x4 grid with the numbers 1 to 4, so that each < and > holds.",
        "Use 1, 2, 3 and 4.",
        "Futoshiki 2021, level 3",
        "[11:12] Sam <sam@example.org>",
        "<pre>",
    ] {
        assert_clean(&format!("{line}\n{SAMPLE}\n{line}"), SAMPLE_ID);
    }
}

#[test]
fn our_drawing_of_a_grid_with_a_sign_in_every_gap_across_is_read_back() {
    for id in ["3:0R,0R,0,0UR,0R,0,0UR,0R,0,", "3:0RD,0RD,0D,0RD,0R,0,0R,0R,0,"] {
        let puzzle: Puzzle = id.parse().unwrap();
        assert_eq!(read(&draw(&puzzle, |_| None)), Ok(puzzle));
    }
}

#[test]
fn errors_and_warnings_are_data_that_survives_serializing() {
    let error = parse(".<. .\n. q .\n. . .").unwrap_err();
    assert_eq!((error.line, error.column, &error.cause), (2, Some(3), &TextFault::UnknownCharacter('q')));
    assert_eq!(error, serde_json::from_value(serde_json::to_value(&error).unwrap()).unwrap());

    let parsed = parse(".<. .  <--\n  v\n. . .\n. . 2").unwrap();
    assert_eq!(parsed.warnings[0].cause, Ambiguity::TrailingComment("<--".to_owned()));
    assert_eq!(parsed, serde_json::from_value(serde_json::to_value(&parsed).unwrap()).unwrap());

    assert_eq!(decode_bytes(b"\xff").unwrap_err().cause, TextFault::UnknownEncoding);
}

#[test]
fn a_guess_becomes_an_error_with_a_sample_where_guessing_is_not_allowed() {
    let text = ".<. .  <--\n  v\n. . .\n. . 2";
    let error = parse_without_guessing(text).unwrap_err();
    let cause = "\"<--\" looks like a remark, not part of the grid";
    assert_eq!(error.cause_message().in_english(), cause);
    assert_eq!(error.message().in_english(), format!("Line 1: {cause}."));
    assert_eq!(error.to_string(), format!("Line 1: {cause}. This layout works:\n\n{SAMPLE}"));
    assert_eq!(read(text).unwrap_err().to_string(), error.to_string());
}

#[test]
fn the_article_and_the_plural_suit_the_number() {
    for (text, expected) in [
        ("8:0,0,0,0", "an 8×8 game id has 64 cells, but this one has only 4"),
        ("7:0,0,0,0", "a 7×7 game id has 49 cells, but this one has only 4"),
        (".<. .\n2\n. . .", "this row has 1 cell, but the others have 3"),
        (".<. .", "the grid has 1 row of 3 cells, but it must be square"),
    ] {
        assert_eq!(parse(text).unwrap_err().cause_message().in_english(), expected);
    }
}

/// The reader checks the fields itself, so that the fault stays data.
#[test]
fn json_is_refused_for_the_same_faults_as_deserializing_finds() {
    for (size, givens, less) in [
        (2, "....", "[]"),
        (3, "........", "[]"),
        (3, "4........", "[]"),
        (3, "x........", "[]"),
        (3, ".........", "[[0,9]]"),
        (3, ".........", "[[2,3]]"),
        (3, ".........", "[[0,1],[1,0]]"),
    ] {
        let json = format!(r#"{{"size":{size},"givens":"{givens}","less":{less}}}"#);
        let TextFault::JsonPuzzle(fault) = parse(&json).unwrap_err().cause else { panic!("{json}") };
        assert!(serde_json::from_str::<Puzzle>(&json).unwrap_err().to_string().starts_with(&fault.to_string()));
    }
    let error = parse("{\n\"givens\":\"\",\n\"size\":12,\n\"less\":[]}").unwrap_err();
    assert_eq!((error.line, error.cause), (3, TextFault::JsonPuzzle(PuzzleError::Size(12))));
    assert_eq!(parse("{\"size\":3}").unwrap_err().cause, TextFault::JsonSyntax("missing field `givens`".to_owned()));
}
