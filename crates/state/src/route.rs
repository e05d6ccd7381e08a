//! The address after the `#`.

use std::fmt;

/// A page, and the text after its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Solve,
    Play,
    Daily,
    Learn,
    Progress,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Solve, Self::Play, Self::Daily, Self::Learn, Self::Progress];

    pub fn title(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Play => "Play",
            Self::Daily => "Daily",
            Self::Learn => "Learn",
            Self::Progress => "Progress",
        }
    }

    pub fn route(self) -> Route {
        Route { page: self, detail: None }
    }

    pub fn at(self, detail: &dyn fmt::Display) -> Route {
        Route { page: self, detail: Some(detail.to_string()) }
    }
}

impl Route {
    /// None if there is no such page.
    pub fn parse(hash: &str) -> Option<Self> {
        let path = hash.trim_start_matches(['#', '/']);
        let (name, detail) = path.split_once('/').unwrap_or((path, ""));
        let named = Page::ALL.into_iter().find(|page| page.title().eq_ignore_ascii_case(name));
        let page = named.or(name.is_empty().then_some(Page::Solve))?;
        let detail = Some(detail.trim_end_matches('/')).filter(|detail| !detail.is_empty());
        Some(Self { page, detail: detail.map(str::to_owned) })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.page.title().to_ascii_lowercase())?;
        self.detail.as_ref().map_or(Ok(()), |detail| write!(f, "/{detail}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_opens_on_solve() {
        for hash in ["", "#", "#/", "#/solve", "#/solve/"] {
            assert_eq!(Route::parse(hash), Some(Page::Solve.route()));
        }
        assert_eq!(Route::parse("#/nowhere"), None);
    }
}
