//! A package holds only its own folder, and a Windows checkout turns a symbolic link into a file with a path in it.
//! So each packaged crate has a copy of the licence.

#[test]
fn every_copy_of_the_licence_is_current() {
    let licence = include_str!("../../../../LICENSE");
    assert_eq!(include_str!("../../LICENSE"), licence);
    assert_eq!(include_str!("../../../scan/LICENSE"), licence);
    assert_eq!(include_str!("../../../messages/LICENSE"), licence);
    assert_eq!(include_str!("../../../../locales/LICENSE"), licence);
    assert_eq!(include_str!("../../../cli/LICENSE"), licence);
}
