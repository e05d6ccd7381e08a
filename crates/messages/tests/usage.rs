//! Holds the English catalogue against every place in the workspace that names a message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use futoshiki_messages::Catalogue;
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, ExprLit, Lit, Token};
use walkdir::WalkDir;

/// `t!` is the web app's short way to make a message and put it into words.
const MACROS: [&str; 2] = ["message", "t"];

/// A place where code names a message.
struct Use {
    file: PathBuf,
    id: String,
    arguments: BTreeSet<String>,
}

/// What the text of one message refers to.
#[derive(Default)]
struct References {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

#[test]
fn the_english_is_valid_fluent() {
    assert_eq!(Catalogue::new("en", futoshiki_locales::ENGLISH.to_owned()).err(), None);
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let faults = faults(futoshiki_locales::ENGLISH, &uses_in_workspace());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let catalogue = "row = Row { $row }\nfull = { row } is full.\nspare = Spare\nlinked = { nowhere }";
    let code = r#"message!("full", row); view! { {t!("full", column = 1)} }; message!("absent"); t!("linked")"#;
    assert_eq!(
        faults(catalogue, &uses_in_rust(Path::new("a.rs"), code.parse().unwrap())),
        [
            r#"a.rs gives `full` {"column"}, but its text needs {"row"}"#,
            "a.rs uses `absent`, which is not in locales/en",
            "`linked` refers to `nowhere`, which is not in locales/en",
            "`spare` is in locales/en, but nothing uses it",
        ]
    );
}

fn faults(source: &str, uses: &[Use]) -> Vec<String> {
    let catalogue = references_by_id(source);
    let (mut faults, mut used) = (Vec::new(), BTreeSet::new());
    for Use { file, id, arguments } in uses {
        let file = file.display();
        if !catalogue.contains_key(id) {
            faults.push(format!("{file} uses `{id}`, which is not in locales/en"));
            continue;
        }
        let reached = reached_from(id, &catalogue);
        let needed: BTreeSet<String> = reached.iter().flat_map(|id| catalogue[id].arguments.clone()).collect();
        if needed != *arguments {
            faults.push(format!("{file} gives `{id}` {arguments:?}, but its text needs {needed:?}"));
        }
        used.extend(reached);
    }
    for (id, references) in &catalogue {
        for other in references.messages.iter().filter(|other| !catalogue.contains_key(*other)) {
            faults.push(format!("`{id}` refers to `{other}`, which is not in locales/en"));
        }
        if !used.contains(id) {
            faults.push(format!("`{id}` is in locales/en, but nothing uses it"));
        }
    }
    faults
}

/// The message itself and those that it refers to, which share its arguments.
fn reached_from(id: &str, catalogue: &BTreeMap<String, References>) -> BTreeSet<String> {
    let Some(references) = catalogue.get(id) else { return BTreeSet::new() };
    references.messages.iter().flat_map(|other| reached_from(other, catalogue)).chain([id.to_owned()]).collect()
}

fn references_by_id(source: &str) -> BTreeMap<String, References> {
    let mut catalogue = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let references: &mut References = catalogue.entry(message.id.name.to_owned()).or_default();
            references.add_pattern(&message.value.expect("every message has a value"));
        }
    }
    catalogue
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        self.add_inline(inline);
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.to_owned()),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            _ => {}
        }
    }
}

/// Tests are left out, as a message that only a test uses is unused.
fn uses_in_workspace() -> Vec<Use> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let mut uses = Vec::new();
    for file in ["index.html", "public/licences.html", "public/manifest.webmanifest"] {
        uses.extend(uses_in_html(Path::new(file), &fs::read_to_string(root.join(file)).unwrap()));
    }
    for folder in ["src", "crates", "xtask"] {
        for entry in WalkDir::new(root.join(folder)).into_iter().filter_entry(|entry| entry.file_name() != "tests") {
            let file = entry.unwrap().into_path();
            if file.extension().is_some_and(|extension| extension == "rs") {
                let tokens = fs::read_to_string(&file).unwrap().parse().unwrap();
                uses.extend(uses_in_rust(file.strip_prefix(root).unwrap(), tokens));
            }
        }
    }
    uses
}

/// The page names a message as `{{id}}`, which the build fills in.
fn uses_in_html(file: &Path, html: &str) -> Vec<Use> {
    let ids = html.split("{{").skip(1).map(|rest| rest.split_once("}}").unwrap().0);
    ids.map(|id| Use { file: file.to_owned(), id: id.to_owned(), arguments: BTreeSet::new() }).collect()
}

/// It reads tokens and not syntax, so that it sees inside other macros, such as `view!`.
fn uses_in_rust(file: &Path, tokens: TokenStream) -> Vec<Use> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && MACROS.iter().any(|known| name == known)
            && mark.as_char() == '!'
        {
            uses.extend(use_in_call(file, group.stream()));
        }
        uses.extend(uses_in_rust(file, group.stream()));
    }
    uses
}

/// None inside the macros' own definitions, where the id is not a literal.
fn use_in_call(file: &Path, call: TokenStream) -> Option<Use> {
    let mut parts = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(call).ok()?.into_iter();
    let Expr::Lit(ExprLit { lit: Lit::Str(id), .. }) = parts.next()? else { return None };
    Some(Use { file: file.to_owned(), id: id.value(), arguments: parts.map(|part| argument_name(&part)).collect() })
}

fn argument_name(argument: &Expr) -> String {
    match argument {
        Expr::Assign(assignment) => argument_name(&assignment.left),
        Expr::Path(name) => name.path.require_ident().unwrap().to_string(),
        _ => unreachable!("the macros take only `name` and `name = value`"),
    }
}
