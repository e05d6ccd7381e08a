//! Joins the page's style sheets into one file without comments or indents, which compresses far better than they do apart.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::staging::Staging;

const PAGE: &str = "index.html";

pub fn join(staging: &Staging) -> Result<()> {
    let mut page = staging.read_text(PAGE)?;
    let names = linked_sheets(&page, staging.names()?);
    let (first, rest) = names.split_first().context("index.html links no style sheet")?;
    let mut joined = String::new();
    for name in &names {
        let sheet = without_comments(&staging.read_text(name)?);
        joined.extend(sheet.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]));
        staging.remove(name)?;
    }
    let joined_name = format!("style-{}.css", &format!("{:x}", Sha256::digest(&joined))[..16]);
    staging.write(&joined_name, joined)?;
    for name in rest {
        page = page.replace(&link_to(name), "");
    }
    staging.write(PAGE, page.replace(&link_to(first), &link_to(&joined_name)))
}

/// The files that the page links as style sheets, in its order. One with a `media` condition has to stay apart.
fn linked_sheets(page: &str, mut names: Vec<String>) -> Vec<String> {
    names.retain(|name| page.contains(&link_to(name)));
    names.sort_by_key(|name| page.find(&link_to(name)));
    names
}

fn without_comments(sheet: &str) -> String {
    sheet.split("*/").map(|part| part.split_once("/*").map_or(part, |(rules, _)| rules)).collect()
}

/// The link as Trunk writes it.
fn link_to(name: &str) -> String {
    format!(r#"<link rel="stylesheet" href="./{name}"/>"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sheets_keep_the_page_s_order_and_a_conditional_one_is_left_out() {
        let page = link_to("z.css") + &link_to("a.css") + r#"<link rel="stylesheet" href="./dark.css" media="print"/>"#;
        let names = ["a.css", "dark.css", "photo.css", "z.css"].map(String::from);
        assert_eq!(linked_sheets(&page, names.into()), ["z.css", "a.css"]);
    }

    #[test]
    fn only_comments_are_left_out() {
        let sheet = "/* One /* two */a { width: calc(2 * 1em / 3); /* Three */}";
        assert_eq!(without_comments(sheet), "a { width: calc(2 * 1em / 3); }");
    }
}
