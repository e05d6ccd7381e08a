//! The English catalogue: every word of every hint, lesson and diagnosis.
//!
//! Each function takes data and gives whole sentences. Only `grammar` deals in smaller pieces,
//! which never leave this folder. Another language is another folder with the same functions.

mod drills;
mod grammar;
mod lessons;
mod patterns;
mod signs;
mod singles;
mod what_ifs;

pub use self::drills::*;
pub use self::grammar::capitalise;
pub use self::lessons::LESSONS;
pub use self::patterns::pattern;
pub use self::signs::*;
pub use self::singles::*;
pub use self::what_ifs::*;
use crate::Technique;

pub fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlyNumber => "Only number",
        Technique::OnlyPlace => "Only place",
        Technique::Sign => "Sign",
        Technique::Chain => "Chain of signs",
        Technique::Peak => "Peak or valley",
        Technique::LockedDigit => "Locked number",
        Technique::NakedSet => "Naked set",
        Technique::HiddenSet => "Hidden set",
        Technique::WidePeak => "Wide peak or valley",
        Technique::TrappedDigit => "Trapped number",
        Technique::Squeeze => "Squeeze",
        Technique::Fork => "Fork",
        Technique::Fish => "Fish",
        Technique::Wing => "Wing",
        Technique::WhatIf => "What if",
        Technique::Reveal => "Reveal",
    }
}
