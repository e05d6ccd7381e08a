//! Worksheets.

use futoshiki::{Level, Size};
use futoshiki_state::Action;
use futoshiki_state::dialog::{Dialog, DialogKind};
use futoshiki_state::print::{PrintAction, PrintStage, Sheet};
use futoshiki_worker::Kind;

use crate::browser::{Browser, Tab};
use crate::support::digits_of;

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
    let kind = |side, level| Kind { size: Size::new(side).unwrap(), level };
    let choices = [
        PrintAction::SetFirst(kind(4, Level::Easy)),
        PrintAction::SetLast(kind(5, Level::Hard)),
        PrintAction::SetToAPage(2),
        PrintAction::SetPages(3),
        PrintAction::Preview,
    ];
    let printed = sheets(&mut Browser::new().open(""), choices);
    let captions: Vec<_> = printed[..3].iter().flat_map(|sheet| &sheet.figures).map(|(caption, _)| caption).collect();
    assert_eq!(
        captions,
        ["1. 4×4 Easy", "2. 4×4 Easy", "3. 4×4 Medium", "4. 5×5 Medium", "5. 5×5 Hard", "6. 5×5 Hard"]
    );
    assert!(printed[0].rule.as_ref().unwrap().contains("column: 1 to 4."));
    assert!(printed[1].rule.as_ref().unwrap().contains("1 to 4 in a 4×4, 1 to 5 in a 5×5."));

    let code = printed[0].footer.split(' ').nth(1).unwrap();
    assert!(printed[3].footer.contains(code) && printed[3].rule.is_none());
    let mut elsewhere = Browser::seeded(7).open("");
    assert_eq!(sheets(&mut elsewhere, [PrintAction::Reprint(code.to_lowercase().replace('-', " "))]), printed);
    for typo in [code.replacen('4', "6", 1), code[1..].to_owned(), "éé".to_owned()] {
        assert_eq!(stage(&mut elsewhere, [PrintAction::Reprint(typo)]), PrintStage::BadCode);
    }
}

#[test]
fn what_a_code_gives_never_changes() {
    let printed = sheets(&mut Browser::new().open(""), [PrintAction::Reprint("4E4E-101-00007-40".to_owned())]);
    assert_eq!(digits_of(&printed[1].figures[0].1), "1342412324313214");
}

#[test]
fn a_daily_has_its_date_and_an_improper_puzzle_says_why_it_has_no_answer() {
    let caption = |link| sheets(&mut Browser::new().open(link), [PrintAction::Preview])[0].figures[0].0.clone();
    assert_eq!(caption("#/daily"), "Daily for 21 December 2026 · 4×4 Easy");
    assert_eq!(
        caption("#/solve/3:1,0,0,0,0,0,0,0,0"),
        "3×3. It does not have exactly one solution, so there is no answer."
    );
}
