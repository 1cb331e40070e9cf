//! Finds layers and levels by name.

use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::quoted;

/// A layer's path repeats the names of its groups, so it needs a limit.
const LONGEST_PATH: usize = 1024;

/// `group/name`, or the bare name outside a group.
pub(super) fn path_in(group: &str, name: &str) -> Result<String, Fault> {
    if group.len() + name.len() >= LONGEST_PATH {
        let limit = format!("the limit of {LONGEST_PATH} bytes");
        return Err(Fault::new(format!(
            "the name {}, with its groups, is past {limit}",
            quoted(name)
        )));
    }
    Ok(if group.is_empty() { name.into() } else { format!("{group}/{name}") })
}

/// Whether each of `paths` is meant by one of the `wanted` names. A name is a whole path, or else
/// a group, or else the end of a path if only one ends so.
pub(super) fn select(noun: &str, paths: &[&str], wanted: &[String]) -> Result<Vec<bool>, Fault> {
    let mut selected = vec![false; paths.len()];
    for name in wanted {
        let (as_group, as_end) = (format!("{name}/"), format!("/{name}"));
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|path| path == name, &|path| path.starts_with(&as_group), &|path| {
                path.ends_with(&as_end)
            }];
        let Some(rule) = tests.iter().position(|test| paths.iter().any(|path| test(path))) else {
            let fault = Fault::new(format!("there is no {noun} {}", quoted(name)))
                .with_choices(noun, paths.iter().copied());
            return Err(
                fault.with_help(format!("the {noun}s are {}", listed(paths.iter().copied())))
            );
        };
        let matches = || paths.iter().copied().filter(|path| tests[rule](path));
        if rule == 2 && matches().min() != matches().max() {
            let fault = Fault::new(format!("several {noun}s are called {}", quoted(name)))
                .with_choices(noun, matches());
            return Err(fault.with_help(format!("name one of {}", listed(matches()))));
        }
        selected.iter_mut().zip(paths).for_each(|(is_meant, path)| *is_meant |= tests[rule](path));
    }
    Ok(selected)
}

/// The refusal of a file in which the user must choose among `paths`.
pub(super) fn choose(noun: &str, paths: &[&str], hint: fn(Option<String>) -> Hint) -> Fault {
    let Some(&first) = paths.first() else { return Fault::new(format!("there is no {noun}")) };
    Fault::new(format!("there are several {noun}s: {}", listed(paths.iter().copied())))
        .with_choices(noun, paths.iter().copied())
        .with_help(Message::from("choose with ") + example(first, hint))
}

/// The refusal of a layer that was not named and would be all walls. `number` is one of its tiles,
/// and `meaning` the entry to suggest for it.
pub(super) fn no_open_cell(path: &str, number: i64, meaning: &str) -> Fault {
    let cause = format!("the layer {} fills every cell, so it may hold the floor", quoted(path));
    let help = Message::from("say which tiles are what, as in ")
        + Hint::Legend(Some((number.to_string(), meaning.into())))
        + "; if all are walls, pass "
        + example(path, Hint::Layer);
    Fault::new(cause).with_help(help)
}

pub(super) fn in_layer(fault: Fault, path: &str) -> Fault {
    fault.within(&format!("in the layer {}", quoted(path)))
}

/// A setting with a name from the file, if that is fit to print.
pub(super) fn example(name: &str, hint: fn(Option<String>) -> Hint) -> Hint {
    hint(is_plain(name).then(|| name.into()))
}

pub(super) fn is_plain(name: &str) -> bool {
    quoted(name) == format!("\"{name}\"")
}

/// Names in quotes, as many as make a readable line.
pub(super) fn listed<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    const LONGEST: usize = 400;
    let mut list = names.next().map_or("none".into(), quoted);
    while let Some(name) = names.next() {
        if list.len() > LONGEST {
            return format!("{list} and {} more", 1 + names.count());
        }
        list = format!("{list}, {}", quoted(name));
    }
    list
}
