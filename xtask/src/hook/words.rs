//! Gives the build its words: the catalogue that the page fetches, and the `{{message-id}}`s in the static files.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::{parser, serializer};
use futoshiki_messages::{Catalogue, Message};
use xshell::Shell;

use super::staging::Staging;

const LANGUAGE: &str = "en";
/// The app uses no message in these files, and its board need not wait for them.
const NOT_FETCHED: [&str; 2] = ["command-line.ftl", "page.ftl"];

/// Returns the catalogue, for the rest of the hook to use.
pub fn fill_in(sh: &Shell, staging: &Staging) -> Result<Catalogue> {
    staging.write(&format!("{LANGUAGE}.ftl"), source_without_comments(sh, &NOT_FETCHED)?)?;
    let catalogue = Catalogue::new(LANGUAGE, source_without_comments(sh, &[])?)?;
    for (name, escape) in [
        ("index.html", escape_html as fn(&str) -> String),
        ("licences.html", escape_html),
        ("manifest.webmanifest", escape_json),
    ] {
        let text = with_words(&staging.read_text(name)?, &catalogue, escape).with_context(|| format!("in {name}"))?;
        staging.write(name, text)?;
    }
    Ok(catalogue)
}

/// The language's files as one.
fn source_without_comments(sh: &Shell, left_out: &[&str]) -> Result<String> {
    let mut source = String::new();
    for file in sh.read_dir(format!("locales/{LANGUAGE}"))? {
        if file.extension().is_some_and(|extension| extension == "ftl")
            && !left_out.iter().any(|name| file.ends_with(name))
        {
            let text = sh.read_file(&file)?;
            // The runtime parser is the one that skips comments.
            let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
                let line = text[..errors[0].pos.start.min(text.len())].matches('\n').count() + 1;
                anyhow!("{}:{line}: {}", file.display(), errors[0])
            })?;
            source += &serializer::serialize(&resource);
        }
    }
    Ok(source)
}

fn with_words(template: &str, catalogue: &Catalogue, escape: fn(&str) -> String) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (id, rest) = piece.split_once("}}").context("a `{{` is never closed")?;
        // Trunk's server fills in placeholders of its own, which look like ours.
        if id.starts_with("__TRUNK") {
            text += &["{{", piece].concat();
            continue;
        }
        let words = catalogue.format(&Message::new(id.to_owned()));
        ensure!(words != id, "`{id}` is not in locales/{LANGUAGE}");
        text += &(escape(&words) + rest);
    }
    Ok(text)
}

/// The result is safe both between tags and in an attribute's double quotes.
pub fn escape_html(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}

/// The result goes between the quotes that the template already has.
fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(template: &str, escape: fn(&str) -> String) -> Result<String> {
        with_words(template, &Catalogue::new("en", r#"signs = "<" & ">""#.to_owned())?, escape)
    }

    #[test]
    fn words_are_escaped_for_the_file_that_they_go_into() {
        assert_eq!(filled("<p>{{signs}}</p>", escape_html).unwrap(), "<p>&quot;&lt;&quot; &amp; &quot;&gt;&quot;</p>");
        assert_eq!(filled(r#"["{{signs}}"]"#, escape_json).unwrap(), r#"["\"<\" & \">\""]"#);
    }

    #[test]
    fn a_missing_message_stops_the_build() {
        assert_eq!(filled("{{absent}}", escape_html).unwrap_err().to_string(), "`absent` is not in locales/en");
    }

    #[test]
    fn trunk_s_own_placeholders_are_left_alone() {
        assert_eq!(filled("'{{__TRUNK_ADDRESS__}}';", escape_html).unwrap(), "'{{__TRUNK_ADDRESS__}}';");
    }
}
