//! Which tiles are the walls of a map in which the user has named no layer.

use super::model::Layer;
use super::painter::{Found, Walls};
use crate::Fault;
use crate::formats::editors::names;
use crate::formats::editors::traits::{Matcher, is_hardness};
use crate::message::hint::{Hint, Message};
use crate::parse::legend::{Legend, Meaning};

/// What a first reading, of the meanings alone, has shown.
pub(super) struct Survey<'a> {
    pub layers: &'a [Layer],
    /// For each layer.
    pub found: Vec<Found>,
    pub of_empty: Option<Meaning>,
    pub has_empty_cells: bool,
    pub objects_have_meanings: bool,
}

impl Survey<'_> {
    /// The walls of each layer besides those that have a meaning, or a refusal if that is in doubt.
    pub fn walls(&self, legend: &Legend, matcher: &Matcher) -> Result<Vec<Walls>, Fault> {
        let any = |test: fn(&Found) -> bool| self.found.iter().any(test);
        let mut walls = vec![Walls::None; self.layers.len()];
        let has_walls =
            any(|it| it.has_walls) || matches!(self.of_empty, Some(Meaning::Value(1..)));
        if has_walls && legend.has_obstacles() {
            // A legend that names walls has said which tiles are none.
        } else if any(|it| it.has_shapes) {
            walls.fill(Walls::Shapes);
        } else if any(|it| it.has_meanings) {
            self.check_all_known(has_walls, matcher)?;
        } else if let Some(only) = self.only_layer(matcher)? {
            let unknown = self.found[only].unknown.first();
            if let Some(&number) = unknown.filter(|_| !self.has_empty_cells) {
                return Err(names::no_open_cell(&self.layers[only].path, number, "wall"));
            }
            walls[only] = Walls::All;
        }
        Ok(walls)
    }

    /// Beside tiles with a meaning, one without could be a wall as well as the floor.
    fn check_all_known(&self, has_walls: bool, matcher: &Matcher) -> Result<(), Fault> {
        let all = self.layers.iter().zip(&self.found);
        let doubtful = all.filter(|(_, found)| !found.unknown.is_empty());
        // The walls are likelier to lie beside the doors than in another layer.
        let Some((layer, found)) = doubtful.clone().min_by_key(|it| !it.1.has_meanings) else {
            return Ok(());
        };
        let numbers: Vec<String> = found.unknown.iter().map(i64::to_string).collect();
        let paths = names::listed(doubtful.map(|(layer, _)| &*layer.path));
        let cause = format!(
            "some tiles in {paths} have no meaning, such as {}, and could be walls or open",
            numbers.join(", ")
        );
        let hardness = matcher.properties().find(|&name| has_walls && is_hardness(name));
        let as_open = match hardness.filter(|name| names::is_plain(name)) {
            Some(name) => (format!("property:{name}"), "wall".into()),
            None => (numbers[0].clone(), "open".into()),
        };
        let help = Message::from("if they are walls, name their layers, as in ")
            + names::example(&layer.path, Hint::Layer)
            + "; if they are open, pass "
            + Hint::Legend(Some(as_open));
        Err(Fault::new(cause)
            .with_help(help)
            .with_choices("layer", self.layers.iter().map(|it| &*it.path)))
    }

    /// The layer that counts as named when no tile has a meaning.
    fn only_layer(&self, matcher: &Matcher) -> Result<Option<usize>, Fault> {
        let layers = self.layers;
        let of_tiles: Vec<usize> = (0..layers.len()).filter(|&nth| layers[nth].has_tiles).collect();
        match of_tiles[..] {
            [only] => return Ok(Some(only)),
            [] if self.objects_have_meanings => return Ok(None),
            [] if layers.len() == 1 => return Ok(Some(0)),
            _ => {}
        }
        let paths: Vec<&str> = layers.iter().map(|layer| &*layer.path).collect();
        let mut fault = names::choose("layer", &paths, Hint::Layer);
        let kinds = [
            ("class", "classes", matcher.classes().collect::<Vec<_>>()),
            ("property", "properties", matcher.properties().collect()),
        ];
        for (key, plural, found) in kinds.iter().filter(|(.., found)| !found.is_empty()) {
            let entry =
                names::is_plain(found[0]).then(|| (format!("{key}:{}", found[0]), "wall".into()));
            let list = names::listed(found.iter().copied());
            fault = fault.add_to_cause(&format!("; the {plural} are {list}"));
            fault = fault.add_help(Message::from("or pass ") + Hint::Legend(entry));
        }
        Err(fault)
    }
}
