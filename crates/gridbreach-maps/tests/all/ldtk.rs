use gridbreach_maps::Reader;
use serde_json::{Value, json};

use crate::*;

fn int_grid(name: &str, values: [u32; 6]) -> Value {
    json!({
        "__identifier": name, "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 16,
        "intGridCsv": values,
    })
}

fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "layerInstances": layers})
}

fn project(levels: &[Value]) -> String {
    let values = json!([{"value": 3, "identifier": "rock"}, {"value": 1, "identifier": null}]);
    let defs = json!({"layers": [{"identifier": "Walls", "intGridValues": values}]});
    json!({"jsonVersion": "1.5.3", "defs": defs, "levels": levels, "worlds": []}).to_string()
}

#[test]
fn values_are_kinds_of_wall_with_numbers_and_names() {
    let only = level("Cave", &[int_grid("Walls", [0, 1, 2, 3, 300, 0])]);
    assert_eq!(rows(&read(&only.to_string())), [[0, 1, 1], [1, 1, 0]]);
    let file = project(&[only]);
    assert_eq!(rows(&read(&file)), [[0, 1, 1], [1, 1, 0]]);
    assert_eq!(rows(&read(&format!("// The cave\n{file}"))), [[0, 1, 1], [1, 1, 0]]);
    let reader = with_legend(&["class:rock=solid", "2=open", "0=7"]);
    assert_eq!(rows(&read_with(&reader, &file)), [[7, 1, 0], [255, 1, 7]]);
    assert_refused(&file.replace("300,", ""), &["in the layer \"Walls\"", "5 values for 6 cells"]);
}

#[test]
fn a_layer_that_fills_every_cell_may_hold_the_floor() {
    let file = project(&[level("Cave", &[int_grid("Walls", [1, 3, 1, 1, 1, 1])])]);
    assert_refused(&file, &["fills every cell", "--legend 1=open", "--layer Walls"]);
    assert_fails(with_legend(&["class:rock=solid"]).read(file.as_bytes()), &["1=open"]);
    assert_eq!(rows(&read_with(&with_legend(&["1=open"]), &file)), [[0, 1, 0], [0; 3]]);
    assert_eq!(rows(&read_with(&Reader::new().layer("Walls"), &file)), [[1; 3]; 2]);
}

#[test]
fn a_name_in_the_legend_must_be_one_that_the_project_defines() {
    let file = project(&[level("Cave", &[int_grid("Walls", [0, 3, 0, 0, 0, 0])])]);
    let gate =
        r#""defs":{"entities":[{"identifier":"Gate","fieldDefs":[{"identifier":"locked"}]}],"#;
    let file = file.replace(r#""defs":{"#, gate);
    let map = read_with(&with_legend(&["class:Gate=goal", "property:locked=2"]), &file);
    assert_eq!((&*rows(&map)[0], map.warnings().len()), (&[0, 1, 0][..], 0));
    assert_fails(with_legend(&["class:Rock=2"]).read(file.as_bytes()), &["\"Gate\", \"rock\""]);
}

#[test]
fn a_level_and_a_layer_are_needed_only_among_several() {
    let mut fine = int_grid("Fine", [0; 6]);
    fine["__gridSize"] = 8.into();
    let layers =
        [int_grid("Walls", [1, 0, 0, 0, 0, 0]), int_grid("Doors", [0, 2, 0, 0, 0, 0]), fine];
    let file = project(&[level("A", &layers[..1]), level("B", &layers)]);
    let with = |reader: Reader| reader.read(file.as_bytes());
    let in_b = || Reader::new().level("B");
    assert_fails(with(Reader::new()), &["several levels: \"A\", \"B\"", "--level A"]);
    assert_fails(with(Reader::new().level("C")), &["no level \"C\"", "\"A\", \"B\""]);
    assert_eq!(rows(&with(Reader::new().level("A")).unwrap())[0], [1, 0, 0]);
    assert_fails(with(in_b()), &["\"Walls\", \"Doors\"", "--layer Walls"]);
    assert_eq!(rows(&with(in_b().layer("Doors")).unwrap())[0], [0, 1, 0]);
    assert_eq!(rows(&with(in_b().layer("Doors").layer("Walls")).unwrap())[0], [1, 1, 0]);
    assert_fails(with(in_b().layer("Doors").layer("Fine")), &["differ in grid size"]);
}

#[test]
fn levels_may_lie_in_worlds_and_in_other_files() {
    let stub =
        json!({"identifier": "A", "layerInstances": null, "externalRelPath": "game/A.ldtkl"});
    let worlds = ["Day", "Night"].map(|name| json!({"identifier": name, "levels": [stub]}));
    let file = json!({"jsonVersion": "1.5.3", "levels": [], "worlds": worlds}).to_string();
    let reader = Reader::new().level("Night/A");
    let map = reader.read_with(file.as_bytes(), |path| {
        assert_eq!(path, "game/A.ldtkl");
        Ok(level("A", &[int_grid("Walls", [1, 1, 1, 0, 0, 0])]).to_string().into())
    });
    assert_eq!(rows(&map.unwrap()), [[1; 3], [0; 3]]);
    let other = reader.read_with(file.as_bytes(), |_| Ok(br#"{"identifier": 7}"#.into()));
    assert_fails(other, &["some other kind of file"]);
    let renamed =
        reader.read_with(file.replace(".ldtkl", ".env").into_bytes(), |_| panic!("opened"));
    assert_fails(renamed, &["does not end in .ldtkl"]);
    assert_fails(reader.read(file.as_bytes()), &["cannot read the level \"game/A.ldtkl\""]);
    assert_fails(Reader::new().level("A").read(file.as_bytes()), &["\"Day/A\", \"Night/A\""]);
}

#[test]
fn entities_are_placed_through_their_own_layers_grid_and_offset() {
    let entities = json!({
        "__identifier": "Things", "__type": "Entities", "__cWid": 6, "__cHei": 4, "__gridSize": 8,
        "__pxTotalOffsetX": 16,
        "entityInstances": [
            {"__identifier": "Player", "__grid": [3, 1], "px": [28, 16], "__pivot": [0.5, 1]},
            {
                "__identifier": "Gate", "px": [8, 32], "__pivot": [0.5, 1], "width": 16, "height": 32,
                "fieldInstances": [{"__identifier": "locked", "__value": true}],
            },
        ],
    });
    let file = project(&[level("A", &[entities, int_grid("Walls", [0; 6])])]);
    let map = read_with(&with_legend(&["class:Player=start", "property:locked=4"]), &file);
    assert_eq!(
        (rows(&map).concat(), map.starts()),
        (vec![0, 4, 0, 0, 4, 0], &*positions(&[(0, 2)]))
    );
}
