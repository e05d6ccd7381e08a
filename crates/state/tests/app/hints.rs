//! The ladder of a hint, and "Why not?", which are the same on Solve and in a game.

use futoshiki::{
    Cell, Conclusion, Digits, Idea, Ideas, Level, NoteRole, Position, Puzzle, RuledOutBy, Size, StruckNote, Technique,
};
use futoshiki_state::board::{BoardLook, CellLook, GapState, Ink, Shade};
use futoshiki_state::hint::{Heading, HelpAction, MoveMade, Offer, Onward};
use futoshiki_state::play::{Advice, GameAction, GameNotice};
use futoshiki_state::solve::{Direction, Edit, Mode, SolveAction, SolveNotice};

use crate::browser::{Browser, Tab};
use crate::support::{EXAMPLE, cell};

fn example() -> Puzzle {
    EXAMPLE.trim_start_matches("#/play/").parse().unwrap()
}

/// The puzzle on Solve, and in a game.
fn on_both_pages(puzzle: &Puzzle) -> [Tab; 2] {
    ["solve", "play"].map(|page| Browser::new().open(&format!("#/{page}/{puzzle}")))
}

/// Takes hints up to the first idea that passes the test, and returns that idea.
fn reach(tab: &mut Tab, is_wanted: impl Fn(&Idea) -> bool) -> Idea {
    for idea in Ideas::new(&Position::new(tab.state.puzzle().unwrap().clone())) {
        if is_wanted(&idea) {
            return idea;
        }
        tab.take_hint();
    }
    panic!("the puzzle has no such idea");
}

fn first_loss(idea: &Idea) -> (Cell, Digits) {
    let Conclusion::RuleOut(losses) = &idea.conclusion else { panic!("a placement") };
    losses[0]
}

#[test]
fn a_guess_or_a_first_note_is_not_the_move_of_a_hint_that_crosses_out() {
    for jots in [false, true] {
        let [_, mut tab] = on_both_pages(&example());
        let leaves_a_choice = |idea: &Idea| matches!(idea.conclusion, Conclusion::RuleOut(_));
        let (cell, digits) = first_loss(&reach(&mut tab, leaves_a_choice));
        let left = tab.page().open.game().unwrap().noted_position().options(cell) - digits;
        assert!(left.len() > 1);
        let digit = left.iter().next().unwrap();
        tab.send(GameAction::Hint);
        tab.send(GameAction::Select(cell));
        tab.send(if jots { GameAction::Note(digit) } else { GameAction::Digit(digit) });
        let advice = tab.page().advice();
        assert!(!matches!(advice, Advice::Notice(GameNotice::MoveMade(_))), "{advice:?}");
    }
}

#[test]
fn on_solve_a_struck_note_goes_with_undo_or_with_the_numbers_that_it_rested_on() {
    let [mut tab, _] = on_both_pages(&example());
    let (struck, digits) = first_loss(&reach(&mut tab, |idea| idea.place().is_none()));
    tab.take_hint();
    let struck_now = |tab: &Tab| tab.state.solve.board().cell(struck).writing.struck_earlier;
    assert!(struck_now(&tab).meets(digits));
    let numbers = tab.state.solve.position().clone();
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    assert!(!struck_now(&tab).meets(digits));
    assert_eq!(tab.state.solve.position(), &numbers);
    tab.take_hint();
    tab.send(SolveAction::Select(numbers.entries().next().unwrap().0));
    tab.send(SolveAction::Edit(Edit::Erase));
    assert!(!struck_now(&tab).meets(digits));
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    assert!(struck_now(&tab).meets(digits));
}

#[test]
fn on_solve_undo_takes_back_later_edits_before_a_crossing_out() {
    let [mut tab, _] = on_both_pages(&example());
    let (struck, digits) = first_loss(&reach(&mut tab, |idea| idea.place().is_none()));
    tab.take_hint();
    tab.send(SolveAction::Select(struck));
    tab.send(SolveAction::Edit(Edit::Digit(1)));
    tab.send(SolveAction::Edit(Edit::Erase));
    let shown = [(); 3].map(|()| {
        tab.send(SolveAction::UndoOrRedo(Direction::Undo));
        let writing = tab.state.solve.board().cell(struck).writing;
        (writing.digit, writing.struck_earlier.meets(digits))
    });
    assert_eq!(shown, [(Some(1), false), (None, true), (None, false)]);
}

#[test]
fn going_back_a_move_keeps_the_letters_of_the_later_ones_on_the_board() {
    let [mut tab, _] = on_both_pages(&example());
    let idea = reach(&mut tab, |idea| idea.why[0].letters.len() < idea.letters.len());
    (0..2 + idea.why.len()).for_each(|_| tab.send(SolveAction::Hint));
    tab.send(SolveAction::Help(HelpAction::ShowMove(0)));
    assert_eq!(cells_where(&tab.state.solve.board(), |look| look.letter.is_some()).len(), idea.letters.len());
}

#[test]
fn my_numbers_keeps_the_numbers_of_the_steps_that_were_read() {
    let [mut tab, _] = on_both_pages(&example());
    tab.send(SolveAction::NextStep);
    tab.send(SolveAction::NextStep);
    tab.send(SolveAction::SetMode(Mode::OwnNumbers));
    assert_eq!(tab.state.solve.position().entries().count(), 2);
}

#[test]
fn erase_does_nothing_while_the_keypad_asks_why_not() {
    let [_, mut tab] = on_both_pages(&example());
    tab.take_hint();
    let before = tab.page().open.game().unwrap().position();
    tab.send(GameAction::Hint);
    tab.send(GameAction::Help(HelpAction::ToggleQuestion));
    tab.send(GameAction::Select(before.entries().next().unwrap().0));
    tab.send(GameAction::Erase);
    assert_eq!(tab.page().open.game().unwrap().position(), before);
}

fn cells_where(board: &BoardLook, test: impl Fn(CellLook) -> bool) -> Vec<Cell> {
    board.size.cells().filter(|&cell| test(board.cell(cell))).collect()
}

#[test]
fn each_rung_gives_a_little_more_and_outlives_a_reload_and_its_lesson() {
    for mut tab in on_both_pages(&example()) {
        let (clues, idea) = (tab.digits(), reach(&mut tab, |_| true));
        tab.press("h");
        assert!(cells_where(&tab.board().unwrap(), |look| look.shade > Shade::InLine).is_empty());
        let mut seen = Vec::new();
        while let Some(panel) = tab.help() {
            let board = tab.board();
            tab.reload();
            tab.follow(&format!("#/learn/{}", panel.lesson.unwrap().id()));
            tab.back();
            assert_eq!((tab.help().as_ref(), tab.board()), (Some(&panel), board));
            assert!(panel.heading == Heading::Why || tab.digits() == clues);
            seen.push((panel.heading, panel.transcript.map_or(0, |transcript| transcript.moves.len())));
            tab.use_help(HelpAction::Onward);
        }
        let moves = (1..=idea.why.len()).map(|read| (Heading::Why, read));
        assert_eq!(seen, [(Heading::Where, 0), (Heading::What, 0)].into_iter().chain(moves).collect::<Vec<_>>());
        let (cell, digit) = idea.place().unwrap();
        let look = tab.board().unwrap().cell(cell);
        assert_eq!((look.writing.digit, look.ink), (Some(digit), Ink::Own));
    }
}

#[test]
fn a_hint_says_so_and_closes_when_the_person_places_its_number() {
    for mut tab in on_both_pages(&example()) {
        let (cell, digit) = reach(&mut tab, |_| true).place().unwrap();
        tab.press("h");
        tab.enter(cell, digit);
        assert_eq!((tab.help(), tab.state.puzzle()), (None, Some(&example())));
        match tab.state.game() {
            Some(game) => assert_eq!(game.advice(), &Advice::Notice(GameNotice::MoveMade(MoveMade::Placed(digit)))),
            None => assert_eq!(tab.state.solve.notice, Some(SolveNotice::MoveMade(MoveMade::Placed(digit)))),
        }
    }
}

#[test]
fn a_hint_outlasts_a_slip_in_its_own_cell_and_says_when_another_move_closes_it() {
    for mut tab in on_both_pages(&example()) {
        let (its_cell, digit) = reach(&mut tab, |_| true).place().unwrap();
        (0..3).for_each(|_| tab.press("h"));
        let slip = digit % 5 + 1;
        tab.enter(its_cell, slip);
        assert_eq!(tab.help().unwrap().heading, Heading::What);
        assert_eq!(tab.board().unwrap().cell(its_cell).writing.digit, Some(slip));
        tab.use_help(HelpAction::TakeOffer);
        assert_eq!(tab.board().unwrap().cell(its_cell).writing.digit, Some(digit));

        tab.press("h");
        tab.enter(its_cell, slip);
        match tab.state.game() {
            Some(game) => assert_eq!(game.advice(), &Advice::Notice(GameNotice::HelpClosed)),
            None => assert_eq!((tab.help(), &tab.state.solve.notice), (None, &Some(SolveNotice::HelpClosed))),
        }
    }
}

#[test]
fn no_large_number_hides_a_struck_note_that_its_move_cites() {
    let mut cited = 0;
    for seed in 0..4 {
        let puzzle = futoshiki::generate(Size::new(5).unwrap(), Level::Expert, seed).unwrap();
        let [mut tab, _] = on_both_pages(&puzzle);
        for idea in Ideas::new(&Position::new(puzzle)) {
            (0..2).for_each(|_| tab.press("h"));
            for scene in &idea.why {
                tab.press("h");
                let board = tab.board().unwrap();
                for notes in &scene.notes {
                    let is_cited =
                        |note: &&StruckNote| (note.role, note.cause) == (NoteRole::New, RuledOutBy::EarlierIdea);
                    for note in notes.struck.iter().filter(is_cited) {
                        let drawn = board.cell(notes.cell).writing.struck_earlier;
                        assert!(drawn.contains(note.digit), "seed {seed}: {scene:?}");
                        cited += 1;
                    }
                }
            }
            tab.press("h");
        }
    }
    assert!(cited > 10, "only {cited} notes were cited");
}

#[test]
fn a_hint_stays_open_while_its_notes_are_crossed_out_by_hand_and_is_not_given_again() {
    let mut tab = Browser::new().open(EXAMPLE);
    let idea = reach(&mut tab, |idea| idea.place().is_none());
    tab.send(GameAction::FillNotes);
    tab.press("h");
    let first_rung = tab.help().unwrap().sentences;
    let Conclusion::RuleOut(losses) = &idea.conclusion else { unreachable!() };
    for (cell, digit) in losses.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit))) {
        assert_eq!(tab.help().unwrap().sentences, first_rung);
        tab.send(GameAction::Select(cell));
        tab.send(GameAction::Note(digit));
    }
    assert_eq!(tab.page().advice(), &Advice::Notice(GameNotice::MoveMade(MoveMade::CrossedOut)));
    let (cell, digits) = first_loss(&idea);
    assert!(!tab.game().position().options(cell).meets(digits));
}

#[test]
fn what_a_hint_ruled_out_stays_struck_and_a_tap_on_it_tells_why_again_for_free() {
    for mut tab in on_both_pages(&example()) {
        let (cell, digits) = first_loss(&reach(&mut tab, |idea| idea.place().is_none()));
        tab.press("h");
        tab.use_help(HelpAction::Onward);
        tab.use_help(HelpAction::TakeOffer);
        tab.reload();
        assert_eq!(tab.board().unwrap().cell(cell).writing.struck_earlier & digits, digits);

        let hints = |tab: &Tab| tab.state.game().map(|_| tab.session().hints);
        let (counted, digit) = (hints(&tab), digits.iter().next().unwrap());
        tab.send(GameAction::SelectStruckNote(cell, digit));
        tab.send(SolveAction::SelectStruckNote(cell, digit));
        let panel = tab.help().unwrap();
        assert_eq!((panel.heading, panel.takes_questions, hints(&tab)), (Heading::WhyNot(cell, digit), false, counted));
        assert!(panel.transcript.is_some());
    }
}

#[test]
fn the_list_of_steps_goes_on_from_the_hints_that_were_taken() {
    let all: Vec<Idea> = Ideas::new(&Position::new(example())).collect();
    let [mut tab, _] = on_both_pages(&example());
    let taken = all.iter().position(|idea| idea.place().is_none()).unwrap() + 1;
    (0..taken).for_each(|_| tab.take_hint());
    tab.send(SolveAction::NextStep);
    let step = tab.state.solve.steps().unwrap().known()[0].clone();
    assert_eq!(*step, all[taken..taken + step.len()]);

    // A hint then keeps the step's number, and goes on from it.
    let shown = tab.digits();
    tab.press("h");
    assert_eq!(
        (tab.digits(), tab.help().unwrap().sentences),
        (shown, all[taken + step.len()].where_to_look.sentences.clone())
    );
}

#[test]
fn why_not_asks_with_the_keypad_counts_as_a_hint_and_leads_back_to_the_same_rung() {
    for mut tab in on_both_pages(&example()) {
        let clues = tab.digits();
        tab.press("h");
        tab.use_help(HelpAction::Onward);
        tab.use_help(HelpAction::ToggleQuestion);
        tab.enter(cell(1, 1), 2);
        let panel = tab.help().unwrap();
        assert_eq!((panel.heading, panel.onward), (Heading::WhyNot(cell(1, 1), 2), Some(Onward::BackToHint)));
        assert_eq!(tab.board().unwrap().links.iter().map(|link| link.from).collect::<Vec<_>>(), [cell(1, 5)]);

        // The right number has no reason against it.
        tab.press("1");
        let panel = tab.help().unwrap();
        assert_eq!((panel.sentences.len(), panel.transcript), (1, None));
        tab.use_help(HelpAction::Onward);
        assert_eq!((tab.help().unwrap().offer, tab.digits()), (Some(Offer::Place), clues));
        assert!(tab.state.game().is_none() || tab.session().hints == 3);
    }
}

#[test]
fn why_not_on_the_answer_rests_on_no_wrong_number_and_leads_back_to_the_answer() {
    let [mut tab, _] = on_both_pages(&example());
    tab.press("n");
    tab.enter(cell(3, 3), 5);
    tab.send(SolveAction::Solve);
    let answer = tab.digits();
    tab.use_help(HelpAction::ToggleQuestion);
    tab.enter(cell(1, 1), 2);
    assert!(tab.help().unwrap().transcript.is_some());
    tab.use_help(HelpAction::Onward);
    assert_eq!((tab.help(), tab.digits()), (None, answer));
}

#[test]
fn a_what_if_numbers_what_it_supposes_and_ends_on_a_contradiction_that_shows() {
    let is_what_if = |idea: &Idea| idea.technique == Technique::WhatIf;
    let puzzles = (0..).map(|seed| futoshiki::generate(Size::new(5).unwrap(), Level::Expert, seed).unwrap());
    let puzzle = puzzles.into_iter().find(|it| Ideas::new(&Position::new(it.clone())).any(|idea| is_what_if(&idea)));
    let [mut tab, _] = on_both_pages(&puzzle.unwrap());
    reach(&mut tab, is_what_if);
    tab.press("h");
    let (mut most_supposed, mut was_contradicted) = (0, false);
    while tab.help().is_some() {
        let board = tab.board().unwrap();
        let mut orders: Vec<u8> = board.size.cells().filter_map(|cell| board.cell(cell).supposed_order).collect();
        orders.sort_unstable();
        assert!(orders.iter().copied().eq(1..=orders.len() as u8), "{orders:?}");
        most_supposed = most_supposed.max(orders.len());
        let is_broken = |look: CellLook| {
            look.is_impossible || look.is_repeated || look.gaps.iter().any(|gap| gap.state == GapState::Broken)
        };
        was_contradicted |= !cells_where(&board, is_broken).is_empty();
        tab.use_help(HelpAction::Onward);
    }
    assert!(most_supposed > 0 && was_contradicted);
}
