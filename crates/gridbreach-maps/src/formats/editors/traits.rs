//! The classes and properties of tiles and objects, and the meanings that they give.

use std::collections::BTreeSet;

use serde_json::Value;

use super::names::listed;
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::quoted;
use crate::parse::legend::{Legend, Meaning};

/// What an editor says about a tile, an object or a layer. An empty text is not set.
#[derive(Clone, Default)]
pub(super) struct Traits {
    /// A Tiled object's name, which the legend takes for a class.
    pub name: String,
    pub class: String,
    /// Names and values.
    pub properties: Vec<(String, String)>,
}

/// A property's value as TMX would write it. Lists and records count as false.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => String::new(),
    }
}

/// The traits that matter under one legend. Each is `None` if it is not set, and so inherited.
#[derive(Clone, Default)]
pub(super) struct Matches {
    name: Option<Option<Meaning>>,
    class: Option<Option<Meaning>>,
    /// A bad value is an error only where it is used.
    hardness: Option<Result<Meaning, Fault>>,
    /// For each property of the legend, whether it is true.
    properties: Vec<Option<bool>>,
}

impl Matches {
    pub fn inherit(&mut self, parent: &Self) {
        self.name = self.name.or(parent.name);
        self.class = self.class.or(parent.class);
        self.hardness = self.hardness.take().or_else(|| parent.hardness.clone());
        self.properties.resize(self.properties.len().max(parent.properties.len()), None);
        for (own, &inherited) in self.properties.iter_mut().zip(&parent.properties) {
            *own = own.or(inherited);
        }
    }

    /// The most specific meaning. Among several properties a mark wins, and then the hardest.
    pub fn meaning(&self, legend: &Legend) -> Result<Option<Meaning>, Fault> {
        self.meaning_in(&Self::default(), legend)
    }

    /// As [`Matches::meaning`], or else by the properties of `layer` that are not set here.
    pub fn meaning_in(&self, layer: &Self, legend: &Legend) -> Result<Option<Meaning>, Fault> {
        let by_property = |of: &Self, is_hidden: &dyn Fn(usize) -> bool| {
            let all = legend.properties().values().zip(&of.properties).enumerate();
            let held = all.filter(|&(nth, (_, &is_true))| is_true == Some(true) && !is_hidden(nth));
            held.map(|(_, (&meaning, _))| meaning).max().map(Ok)
        };
        let is_set = |nth| self.properties.get(nth).is_some_and(Option::is_some);
        (self.name.flatten().or(self.class.flatten()).map(Ok))
            .or_else(|| self.hardness.clone())
            .or_else(|| by_property(self, &|_| false))
            .or_else(|| layer.hardness.clone())
            .or_else(|| by_property(layer, &is_set))
            .transpose()
    }
}

/// Holds traits against the legend, and remembers the names that it has met.
pub(super) struct Matcher<'a> {
    legend: &'a Legend,
    classes: BTreeSet<String>,
    properties: BTreeSet<String>,
}

impl<'a> Matcher<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self { legend, classes: BTreeSet::new(), properties: BTreeSet::new() }
    }

    pub fn matches(&mut self, traits: &Traits) -> Matches {
        let [name, class] = [&traits.name, &traits.class].map(|name| {
            (!name.is_empty()).then(|| {
                self.classes.insert(name.clone());
                self.legend.classes().get(name).copied()
            })
        });
        self.properties.extend(traits.properties.iter().map(|(name, _)| name.clone()));
        let properties = || traits.properties.iter().map(|(name, value)| (&**name, value.trim()));
        let value = |wanted: &str| properties().find(|it| it.0 == wanted).map(|it| it.1);
        let own = properties().find(|it| is_hardness(it.0));
        let is_true = |value: &str| {
            value.eq_ignore_ascii_case("true") || value.parse().is_ok_and(|it: f64| it != 0.0)
        };
        Matches {
            name,
            class,
            hardness: own.map(|it| it.1).filter(|it| !it.is_empty()).map(hardness),
            properties: self.legend.properties().keys().map(|it| value(it).map(is_true)).collect(),
        }
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.classes.iter().map(String::as_str)
    }

    pub fn properties(&self) -> impl Iterator<Item = &str> {
        self.properties.iter().map(String::as_str)
    }

    /// Refuses a name in the legend that it has not met, since a misspelt wall would be open.
    pub fn check_names(&self) -> Result<(), Fault> {
        let (classes, properties) = (self.legend.classes(), self.legend.properties());
        let kinds = [("class", classes, &self.classes), ("property", properties, &self.properties)];
        for (noun, wanted, known) in kinds {
            if let Some(name) = wanted.keys().find(|&name| !known.contains(name)) {
                let (name, known) = (quoted(name), listed(known.iter().map(String::as_str)));
                let cause = format!("nothing has the {noun} {name}; the map has {known}");
                let help = Message::from("correct that entry of ") + Hint::Legend(None);
                return Err(Fault::new(cause).with_help(help + ", or leave it out"));
            }
        }
        Ok(())
    }
}

/// A misspelt name in the legend is refused, but a misspelt `hardness` would go unnoticed.
pub(super) fn is_hardness(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("hardness")
}

fn hardness(value: &str) -> Result<Meaning, Fault> {
    let whole = value.strip_suffix(".0").unwrap_or(value);
    Meaning::of_name(whole).ok_or_else(|| {
        Fault::new(format!("the property hardness is {}", quoted(value)))
            .with_help("make it 0 for open, 1 to 254 for a wall, or -1 for solid")
    })
}
