//! Worksheets.

use futoshiki::Level::{Easy, Hard, Medium};
use futoshiki::{Level, PuzzleKind, Size};
use futoshiki_state::Action;
use futoshiki_state::dialog::{Dialog, DialogKind};
use futoshiki_state::print::{Caption, PrintAction, PrintStage, Sheet};

use crate::browser::{Browser, Tab};
use crate::support::digits_of;

fn kind(side: usize, level: Level) -> PuzzleKind {
    PuzzleKind { size: Size::new(side).unwrap(), level }
}

fn stage(tab: &mut Tab, actions: impl IntoIterator<Item = PrintAction>) -> PrintStage {
    tab.send(Action::Open(DialogKind::Print));
    actions.into_iter().for_each(|action| tab.send(action));
    let Some(Dialog::Print(setup)) = &tab.state.dialog else { panic!("no dialog") };
    setup.stage.clone()
}

fn sheets(tab: &mut Tab, actions: impl IntoIterator<Item = PrintAction>) -> Vec<Sheet> {
    let PrintStage::Preview(sheets) = stage(tab, actions) else { panic!("no preview") };
    sheets.to_vec()
}

#[test]
fn a_set_ramps_and_its_code_is_on_every_page_and_prints_it_again() {
    let choices = [
        PrintAction::SetFirst(kind(4, Easy)),
        PrintAction::SetLast(kind(5, Hard)),
        PrintAction::SetToAPage(2),
        PrintAction::SetPages(3),
        PrintAction::Preview,
    ];
    let printed = sheets(&mut Browser::new().open(""), choices);
    let captions: Vec<_> = printed[..3].iter().flat_map(|sheet| &sheet.boards).map(|&(caption, _)| caption).collect();
    let kinds = [(4, Easy), (4, Easy), (4, Medium), (5, Medium), (5, Hard), (5, Hard)];
    let expected = (1..).zip(kinds).map(|(number, (side, level))| Caption::Numbered(number, kind(side, level)));
    assert_eq!(captions, expected.collect::<Vec<_>>());
    let sides = |sheet: &Sheet| sheet.sizes().iter().map(|size| size.get()).collect::<Vec<_>>();
    assert_eq!((sides(&printed[0]), sides(&printed[1])), (vec![4], vec![4, 5]));

    let code = printed[0].footer.unwrap().set.to_string();
    assert!(printed[3].footer.unwrap().set.to_string() == code && printed[3].holds_answers);
    let mut elsewhere = Browser::seeded(7).open("");
    assert_eq!(sheets(&mut elsewhere, [PrintAction::Reprint(code.to_lowercase().replace('-', " "))]), printed);
    for typo in [code.replacen('4', "6", 1), code[1..].to_owned(), "éé".to_owned()] {
        assert_eq!(stage(&mut elsewhere, [PrintAction::Reprint(typo)]), PrintStage::BadCode);
    }
}

#[test]
fn a_mistyped_code_previews_nothing_until_it_is_mended_or_cleared() {
    let mut tab = Browser::new().open("");
    let typed = |code: &str| PrintAction::Reprint(code.to_owned());
    let mistyped = [typed("4E4E-101-00007-41"), PrintAction::SetAnswers(false), PrintAction::Preview];
    assert_eq!(stage(&mut tab, mistyped.clone()), PrintStage::BadCode);
    assert_eq!(sheets(&mut tab, mistyped.into_iter().chain([typed(""), PrintAction::Preview])).len(), 1);
    let with_words = sheets(&mut tab, [typed("Set 4E4E-101-00007-40 · page 1")]);
    assert_eq!(with_words[0].footer.unwrap().set.to_string(), "4E4E-101-00007-40");
}

#[test]
fn after_change_the_puzzles_are_fresh() {
    let mut tab = Browser::new().open("");
    let reprint = PrintAction::Reprint("4E4E-101-00007-40".to_owned());
    let first = sheets(&mut tab, [reprint.clone()]);
    assert_ne!(
        sheets(&mut tab, [reprint, PrintAction::BackToChoices, PrintAction::Preview])[0].boards,
        first[0].boards
    );
}

#[test]
fn a_set_never_falls_in_size_or_level() {
    use PrintAction::{Preview, SetFirst, SetLast};
    let mut tab = Browser::new().open("");
    let mut ends =
        |choices: Vec<PrintAction>| sheets(&mut tab, choices)[0].footer.map(|it| (it.set.first, it.set.last));
    let lowered = vec![SetFirst(kind(5, Easy)), SetLast(kind(4, Medium)), Preview];
    assert_eq!(ends(lowered), Some((kind(4, Easy), kind(4, Medium))));
    let raised = vec![SetFirst(kind(4, Easy)), SetLast(kind(5, Easy)), SetFirst(kind(4, Medium)), Preview];
    assert_eq!(ends(raised), Some((kind(4, Medium), kind(5, Medium))));
}

#[test]
fn what_a_code_gives_never_changes() {
    let printed = sheets(&mut Browser::new().open(""), [PrintAction::Reprint("4E4E-101-00007-40".to_owned())]);
    assert_eq!(digits_of(&printed[1].boards[0].1), "1342412324313214");
}

#[test]
fn a_daily_has_its_date_and_an_improper_puzzle_says_why_it_has_no_answer() {
    let caption = |link| sheets(&mut Browser::new().open(link), [PrintAction::Preview])[0].boards[0].0;
    assert_eq!(caption("#/daily"), Caption::Daily("2026-12-21".parse().unwrap(), kind(4, Easy)));
    assert_eq!(caption("#/solve/3:1,0,0,0,0,0,0,0,0"), Caption::Improper(Size::MIN));
}
