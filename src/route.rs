//! The address after the `#`.

use std::fmt;

use futoshiki::{Date, Puzzle};

/// A page, and the text after its name. Each page reads, and reports on, its own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Solve,
    Play,
    Daily,
    Learn,
    Unknown,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Play, Self::Daily, Self::Learn];

    pub fn title(self) -> &'static str {
        ["Solve", "Play", "Daily", "Learn", "Not found"][self as usize]
    }

    pub fn link(self) -> String {
        format!("#/{}", self.title().to_ascii_lowercase())
    }

    pub fn link_to(self, detail: &dyn fmt::Display) -> String {
        format!("{}/{detail}", self.link())
    }
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let path = hash.trim_start_matches(['#', '/']);
        let (name, detail) = path.split_once('/').unwrap_or((path, ""));
        let named = Page::ALL.into_iter().find(|page| page.title().eq_ignore_ascii_case(name));
        let page = named.unwrap_or(if name.is_empty() { Page::Solve } else { Page::Unknown });
        Self { page, detail: Some(detail.trim_end_matches('/')).filter(|detail| !detail.is_empty()).map(str::to_owned) }
    }

    /// The linked puzzle, or what is wrong with the link.
    pub fn puzzle(&self) -> Option<Result<Puzzle, String>> {
        let read = futoshiki::text::read(self.detail.as_ref()?);
        Some(read.map_err(|error| format!("This link is damaged: {}.", error.cause)))
    }

    pub fn date(&self) -> Option<Result<Date, String>> {
        Some(self.detail.as_ref()?.parse().map_err(|error| format!("There is no daily for this link: {error}.")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_opens_on_solve() {
        for hash in ["", "#", "#/", "#/solve", "#/solve/"] {
            assert_eq!(Route::parse(hash), Route { page: Page::Solve, detail: None });
        }
        assert_eq!(Route::parse("#/nowhere").page, Page::Unknown);
    }

    #[test]
    fn a_link_survives_encoding_and_a_lost_comma() {
        let puzzle = Route::parse("#/play/3%3A0%2C0L%2C0L%2C2%2C0%2C0%2C0%2C0%2C0").puzzle().unwrap().unwrap();
        assert_eq!(Page::Play.link_to(&puzzle), "#/play/3:0,0L,0L,2,0,0,0,0,0,");
        assert!(Route::parse("#/play/3:0,0L,0L,2").puzzle().unwrap().unwrap_err().contains("only 4"));
    }
}
