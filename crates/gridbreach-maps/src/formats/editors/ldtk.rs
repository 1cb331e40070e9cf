//! LDtk projects and level files: the IntGrid layers of one level, and its entities.

use std::collections::HashMap;

use gridbreach::internal::fallible;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::canvas::{Canvas, Point, rectangle};
use super::links::{Link, Links};
use super::traits::{Matcher, Traits, text_of};
use super::{document, json, names};
use crate::Fault;
use crate::message::hint::Hint;
use crate::message::wording::quoted;
use crate::parse::cells::Cells;
use crate::parse::legend::{Legend, Meaning};
use crate::parse::lines::Lines;
use crate::parse::settings::Settings;
use crate::parse::source::Source;

/// A project, a world or a level. A file may be a project or a level, and they differ only in
/// which of these fields they have.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node {
    identifier: String,
    defs: Definitions,
    worlds: Vec<Node>,
    levels: Vec<Node>,
    layer_instances: Option<Vec<Layer>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
    entities: Vec<EntityDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityDefinition {
    identifier: String,
    field_defs: Vec<FieldDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FieldDefinition {
    identifier: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    identifier: String,
    int_grid_values: Vec<ValueName>,
}

#[derive(Deserialize)]
struct ValueName {
    value: Option<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    cols: u32,
    #[serde(rename = "__cHei")]
    rows: u32,
    #[serde(rename = "__gridSize")]
    cell_size: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    left: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    top: f64,
    #[serde(rename = "intGridCsv")]
    values: Option<Box<RawValue>>,
    #[serde(rename = "entityInstances", default)]
    entities: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    /// The x and y of its cell in its own layer.
    #[serde(rename = "__grid")]
    cell: Point,
    /// Where `px` lies in its rectangle, from 0 to 1.
    #[serde(rename = "__pivot")]
    pivot: Point,
    px: Point,
    width: f64,
    height: f64,
    #[serde(rename = "fieldInstances")]
    fields: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value", default)]
    value: Value,
}

pub(crate) fn is_ldtk(source: &Source) -> bool {
    let text = document::text(source);
    ["layerInstances", "jsonVersion"].iter().any(|key| json::has_keys(text, &[key]))
}

pub(crate) fn read(
    mut source: Source,
    settings: &Settings,
    links: &mut Links,
) -> Result<Cells, Fault> {
    document::skip_titles(&mut source);
    let mut project: Node = json::parse(&source.lines)?;
    let definitions = std::mem::take(&mut project.defs);
    let level = choose_level(project, settings)?;
    let layers = match (level.layer_instances, level.external_rel_path) {
        (None, Some(path)) => {
            let parse = |it: &Lines| json::parse_linked::<Node>(it, &["layerInstances"]);
            links.read(Link::LEVEL, &path, parse)?.layer_instances
        }
        (layers, _) => layers,
    };
    let layers = layers.unwrap_or_default();
    let grids = choose_layers(&layers, settings)?;

    let (first, legend) = (grids[0], &settings.legend);
    let mut canvas = Canvas::new(first.rows.into(), first.cols.into())?;
    let mut matcher = Matcher::new(legend);
    let mut is_empty = fallible::filled(true, canvas.len())?;
    // A name that the project defines is no misspelling, even if this level does not use it.
    for EntityDefinition { identifier: class, field_defs } in definitions.entities {
        let properties = field_defs.into_iter().map(|it| (it.identifier, String::new())).collect();
        matcher.matches(&Traits { class, properties, ..Traits::default() });
    }
    let mut unknown = None;
    for layer in grids {
        let definition = definitions.layers.iter().find(|it| it.identifier == layer.name);
        let mut named = HashMap::new();
        for name in definition.iter().flat_map(|it| &it.int_grid_values) {
            let class = name.identifier.clone().unwrap_or_default();
            let matches = matcher.matches(&Traits { class, ..Traits::default() });
            named.extend(name.value.zip(matches.meaning(legend)?));
        }
        unknown = paint_values(layer, &named, legend, &mut canvas, &mut is_empty)
            .map_err(|fault| names::in_layer(fault, &layer.name))?;
    }
    let may_be_floor = unknown.filter(|_| settings.layers.is_empty() && !canvas.has_open_cells());
    canvas.paint_empty(&is_empty, legend.given_number(0))?;
    for layer in &layers {
        let painted = layer.entities.iter().try_for_each(|entity| {
            let meaning = matcher.matches(&entity.traits()).meaning(legend)?;
            meaning.map_or(Ok(()), |meaning| entity.paint(layer, first, meaning, &mut canvas))
        });
        painted.map_err(|fault| names::in_layer(fault, &layer.name))?;
    }
    matcher.check_names()?;
    match may_be_floor {
        Some(value) => Err(names::no_open_cell(&first.name, value.into(), "open")),
        None => Ok(canvas.finish()),
    }
}

fn choose_level(mut file: Node, settings: &Settings) -> Result<Node, Fault> {
    let mut levels = Vec::new();
    let outside_worlds = Node { levels: std::mem::take(&mut file.levels), ..Node::default() };
    for world in std::mem::take(&mut file.worlds).into_iter().chain([outside_worlds]) {
        for level in world.levels {
            levels.push((names::path_in(&world.identifier, &level.identifier)?, level));
        }
    }
    if file.layer_instances.is_some() {
        levels.push((file.identifier.clone(), file));
    }
    let mut paths: Vec<&str> = levels.iter().map(|(path, _)| &**path).collect();
    let mut is_meant = names::select("level", &paths, settings.level.as_slice())?;
    is_meant.iter_mut().for_each(|is_meant| *is_meant |= settings.level.is_none());
    let mut flags = is_meant.iter();
    paths.retain(|_| flags.next() == Some(&true));
    match is_meant.iter().position(|&is_meant| is_meant) {
        Some(index) if paths.len() == 1 => Ok(levels.swap_remove(index).1),
        _ => Err(names::choose("level", &paths, Hint::Level)),
    }
}

/// At least one IntGrid layer, all on the same grid.
fn choose_layers<'a>(layers: &'a [Layer], settings: &Settings) -> Result<Vec<&'a Layer>, Fault> {
    const NOUN: &str = "IntGrid layer";
    let grids: Vec<&Layer> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    let paths: Vec<&str> = grids.iter().map(|layer| &*layer.name).collect();
    if settings.layers.is_empty() {
        return if grids.len() == 1 {
            Ok(grids)
        } else {
            Err(names::choose(NOUN, &paths, Hint::Layer))
        };
    }
    let is_meant = names::select(NOUN, &paths, &settings.layers)?;
    let chosen: Vec<&Layer> =
        grids.into_iter().zip(is_meant).filter(|it| it.1).map(|it| it.0).collect();
    let grid_of = |it: &Layer| (it.rows, it.cols, it.cell_size, it.left, it.top);
    if let Some(other) = chosen.iter().find(|layer| grid_of(layer) != grid_of(chosen[0])) {
        let [first, other] = [chosen[0], other].map(|layer| quoted(&layer.name));
        return Err(Fault::new(format!(
            "the layers {first} and {other} differ in grid size or offset"
        )));
    }
    Ok(chosen)
}

/// Returns the first value that is a wall only for want of a meaning.
fn paint_values(
    layer: &Layer,
    named: &HashMap<u32, Meaning>,
    legend: &Legend,
    canvas: &mut Canvas,
    is_empty: &mut [bool],
) -> Result<Option<u32>, Fault> {
    let values = layer.values.as_ref().ok_or_else(|| {
        Fault::new("there is no intGridCsv").with_help("save the project with a newer LDtk")
    })?;
    let (mut count, mut unknown) = (0, None);
    for value in json::numbers(values.get()) {
        let value = value?;
        if value != 0 && count < canvas.len() {
            let meaning = legend.given_number(value.into()).or_else(|| named.get(&value).copied());
            canvas.paint(count, meaning.unwrap_or(Meaning::WALL))?;
            is_empty[count] = false;
            unknown = unknown.or(meaning.is_none().then_some(value));
        }
        count += 1;
    }
    if count != canvas.len() {
        return Err(Fault::new(format!("there are {count} values for {} cells", canvas.len())));
    }
    Ok(unknown)
}

impl Entity {
    fn traits(&self) -> Traits {
        let properties =
            self.fields.iter().map(|field| (field.name.clone(), text_of(&field.value)));
        Traits { class: self.name.clone(), properties: properties.collect(), ..Traits::default() }
    }

    /// Paints an entity of the layer `own` on the cells of the layer `grid`.
    fn paint(
        &self,
        own: &Layer,
        grid: &Layer,
        meaning: Meaning,
        canvas: &mut Canvas,
    ) -> Result<(), Fault> {
        let in_cells = |[x, y]: Point| {
            [x + own.left - grid.left, y + own.top - grid.top].map(|pixels| pixels / grid.cell_size)
        };
        if let Meaning::Mark(_) = meaning {
            return canvas
                .paint_at(in_cells(self.cell.map(|it| (it + 0.5) * own.cell_size)), meaning);
        }
        let size = [self.width, self.height];
        let corner = [0, 1].map(|axis| self.px[axis] - self.pivot[axis] * size[axis]);
        canvas.paint_polygon(
            &rectangle(in_cells(corner), size.map(|it| it / grid.cell_size)),
            meaning,
        )
    }
}
