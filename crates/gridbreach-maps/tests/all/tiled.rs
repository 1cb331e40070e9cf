use std::io::{ErrorKind, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use gridbreach_maps::{Error, Format, Map, Reader};
use serde_json::{Value, json};

use crate::*;

/// Tile 0 is plain, 1 has a hardness, 2 a class, 3 a true property and 4 a false one.
const TILES: &str = r#"
    <tile id="1"><properties><property name="hardness" type="int" value="5"/></properties></tile>
    <tile id="2" class="Door"/>
    <tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="4"><properties><property name="collides" type="bool" value="false"/></properties></tile>"#;

/// A map of 3 by 2 tiles of 10 by 20 pixels.
fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="20">
{content}</map>"#
    )
}

fn layer(name: &str, csv: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{csv}</data></layer>"#
    )
}

fn with_tiles(content: &str) -> String {
    tmx(&format!(r#"<tileset firstgid="1">{TILES}</tileset>{content}"#))
}

/// A JSON map of the tiles 1, 2 and 1, with these `tiles` and these `properties` of its layer.
fn tmj(tiles: Value, properties: Value) -> String {
    let layer = json!({"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 1], "properties": properties});
    let tilesets = json!([{"firstgid": 1, "tiles": tiles}]);
    json!({"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": tilesets, "layers": [layer]})
        .to_string()
}

/// The cells of a map that must be read without a warning.
#[track_caller]
fn cells_of(legend: &[&str], file: &str) -> Vec<u8> {
    let map = read_with(&with_legend(legend), file);
    assert_eq!(map.warnings(), [""; 0]);
    rows(&map).concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn packed_layer(compression: &str, bytes: &[u8]) -> String {
    let data = STANDARD.encode(bytes);
    format!(
        r#"<layer width="3" height="2"><data encoding="base64" compression="{compression}">
        {data}
        </data></layer>"#
    )
}

fn read_linked(reader: &Reader, map: &str, files: &[(&str, &str)]) -> Result<Map, Error> {
    reader.read_with(map.as_bytes(), |path| {
        let file = files.iter().find(|(name, _)| *name == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or(ErrorKind::NotFound.into())
    })
}

#[test]
fn every_encoding_gives_the_same_map_and_flips_are_ignored() {
    let ids: [u32; 6] = [0, 7, 0xf000_0007, 0x1000_0009, 0, 0];
    let bytes = ids.map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed =
        [("zlib", zlib(&bytes)), ("gzip", gzip.finish().unwrap()), ("zstd", zstd), ("", bytes)];

    let tmj = |data, compression| {
        let layer = json!({"type": "tilelayer", "name": "", "width": 3, "height": 2, "data": data, "compression": compression});
        let map =
            json!({"width": 3, "height": 2, "tilewidth": 1, "tileheight": 1, "layers": [layer]});
        map.to_string().replace('/', "\\/")
    };
    let tags =
        ids.map(|id| if id == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{id}"/>"#) });
    let mut files = vec![
        tmx(&layer("", &ids.map(|id| id.to_string()).join(",\n"))),
        tmx(&format!(r#"<layer width="3" height="2"><data>{}</data></layer>"#, tags.concat())),
        tmj(json!(ids), ""),
    ];
    for (compression, bytes) in packed {
        files.push(tmx(&packed_layer(compression, &bytes)));
        files.push(tmj(json!(STANDARD.encode(bytes)), compression));
    }
    for file in files {
        assert_eq!(rows(&read(&file)), [[0, 1, 1], [1, 0, 0]], "{file}");
        assert_eq!(rows(&read_with(&with_legend(&["7=4"]), &file)), [[0, 4, 4], [0, 0, 0]]);
    }
}

#[test]
fn meanings_come_from_numbers_classes_and_properties() {
    let file = with_tiles(&layer("all", "1,2,3,4,5,0"));
    let cells = |reader: Reader| rows(&read_with(&reader, &file)).concat();
    let by_hardness = with_legend(&["property:hardness=wall"]);
    assert_eq!(cells(by_hardness), [0, 5, 0, 0, 0, 0]);
    assert_eq!(cells(Reader::new().layer("all")), [1, 5, 1, 1, 1, 0]);
    assert_eq!(cells(with_legend(&["class:Door=2", "property:collides=3"])), [0, 5, 2, 3, 0, 0]);
    assert_eq!(cells(with_legend(&["2=open", "0=solid"]).layer("all")), [1, 0, 1, 1, 1, 255]);
    let misspelt = with_tiles(&layer("all", "0,2,0,0,0,0")).replace("hardness", "Hardness ");
    assert_eq!(cells_of(&[], &misspelt), [0, 5, 0, 0, 0, 0]);
    let typo = with_legend(&["class:door=2"]).read(file.as_bytes());
    assert_fails(typo, &["nothing has the class \"door\"; the map has \"Door\"", "--legend"]);
    assert_refused(&file.replace("\"5\"", "\"300\""), &["tile 2", "hardness is \"300\""]);
    let unused = with_tiles(&layer("all", "1,0,0,0,0,0")).replace("\"5\"", "\"1.5\"");
    assert_eq!(cells_of(&[], &unused), [1, 0, 0, 0, 0, 0]);
}

#[test]
fn tiles_that_could_be_walls_or_open_are_refused_until_a_setting_says_which() {
    let file = with_tiles(&(layer("floor", "9,9,9,9,9,9") + &layer("walls", "1,2,0,0,0,0")));
    let cause = "tiles in \"floor\", \"walls\" have no meaning, such as 1,";
    assert_refused(&file, &[cause, "--layer walls", "--legend property:hardness=wall"]);
    assert_eq!(rows(&read_with(&Reader::new().layer("walls"), &file))[0], [1, 5, 0]);
    for legend in [&["property:hardness=wall"][..], &["1=open", "9=open"]] {
        assert_eq!(cells_of(legend, &file), [0, 5, 0, 0, 0, 0]);
    }
    let marked = tmx(&layer("a", "7,8,0,0,0,0"));
    for legend in [&["7=start"][..], &["7=start", "88=wall"]] {
        assert_fails(with_legend(legend).read(marked.as_bytes()), &["--layer a", "8=open"]);
    }
}

#[test]
fn a_layer_that_fills_every_cell_may_be_the_floor() {
    let file = tmx(&layer("a", "3,7,3,3,3,3"));
    assert_refused(&file, &["fills every cell", "--legend 3=wall", "--layer a"]);
    assert_eq!(cells_of(&["7=wall"], &file), [0, 1, 0, 0, 0, 0]);
    assert_eq!(rows(&read_with(&Reader::new().layer("a"), &file)), [[1; 3]; 2]);
}

#[test]
fn collision_shapes_are_the_walls_unless_the_user_names_others() {
    let tiles = r#"<tileset firstgid="1"><tile id="0"><objectgroup/></tile>
        <tile id="1"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>"#;
    let tree = r#"<objectgroup><object gid="2" x="20" y="40"/></objectgroup>"#;
    let file = tmx(&format!("{tiles}{}{tree}", layer("a", "1,2,3,1,1,1")));
    assert_eq!(cells_of(&[], &file), [0, 1, 0, 0, 0, 1]);
    assert_eq!(cells_of(&["3=start"], &file), [0, 1, 0, 0, 0, 1]);
    assert_eq!(cells_of(&["3=4"], &file), [0, 0, 4, 0, 0, 0]);
    let tiles = json!([{"id": 0, "objectgroup": {"objects": []}}, {"id": 1, "objectgroup": {"objects": [{}]}}]);
    assert_eq!(cells_of(&[], &tmj(tiles, json!([]))), [0, 1, 0]);
}

#[test]
fn a_layers_properties_count_for_what_it_holds() {
    let property = |name, value| {
        format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
    };
    let walls = |own: &str| layer("a", "1,2,4,5,0,0").replace("<data", &format!("{own}<data"));
    let hard = with_tiles(&walls(&property("hardness", "9")));
    assert_eq!(cells_of(&[], &hard), [9, 5, 9, 9, 0, 0]);
    assert_eq!(cells_of(&["property:collides=3"], &hard), [9, 5, 3, 9, 0, 0]);
    let objects = r#"<objectgroup><object x="25" y="25"/></objectgroup>"#;
    let grouped = |own: &str| {
        with_tiles(&format!(
            "<group>{}{}{objects}</group>",
            property("collides", "true"),
            walls(own)
        ))
    };
    assert_eq!(cells_of(&["property:collides=3"], &grouped("")), [3, 5, 3, 0, 0, 3]);
    let overridden = grouped(&property("collides", "false"));
    assert_eq!(cells_of(&["property:collides=3"], &overridden), [0, 5, 3, 0, 0, 3]);
    assert_eq!(cells_of(&[], &tmj(json!([]), json!([{"name": "hardness", "value": 9}]))), [9; 3]);
}

#[test]
fn a_property_of_a_class_type_is_true() {
    let rock = r#"<tileset firstgid="1"><tile id="1"><properties>
        <property name="Rock" type="class" propertytype="R"/></properties></tile></tileset>"#;
    let file = tmx(&(rock.to_owned() + &layer("a", "1,2,1,0,0,0")));
    assert_eq!(cells_of(&["property:Rock=4"], &file)[..3], [0, 4, 0]);
    let tiles = json!([{"id": 1, "properties": [{"name": "Rock", "type": "class", "value": {}}]}]);
    assert_eq!(cells_of(&["property:Rock=4"], &tmj(tiles, json!([]))), [0, 4, 0]);
}

#[test]
fn an_object_overrides_its_template_and_that_its_tile() {
    let template = |class| {
        format!(
            r#"<template><tileset firstgid="1" source="../t.tsx"/><object gid="3" type="{class}"/></template>"#
        )
    };
    let tileset = format!("<tileset>{TILES}</tileset>");
    let (plain, gate) = (template(""), template("Gate"));
    let files = [("t.tsx", &*tileset), ("in/plain.tx", &plain), ("in/gate.tx", &gate)];
    let cell = |entry, attributes| {
        let file = tmx(&format!(
            r#"<tileset firstgid="11" source="t.tsx"/><objectgroup><object y="20" {attributes}/>
            <object name="P" x="25"/></objectgroup>"#
        ));
        rows(&read_linked(&with_legend(&[entry, "class:P=start"]), &file, &files).unwrap())[0][0]
    };
    assert_eq!(cell("class:Door=2", r#"gid="13""#), 2);
    assert_eq!(cell("class:Door=2", r#"gid="13" name="Front""#), 2);
    assert_eq!(cell("class:Door=2", r#"gid="13" type="Decor""#), 0);
    assert_eq!(cell("class:Door=2", r#"template="in/plain.tx""#), 2);
    assert_eq!(cell("class:Door=2", r#"template="in/gate.tx""#), 0);
    assert_eq!(cell("class:Gate=3", r#"template="in/gate.tx""#), 3);
    assert_eq!(cell("class:Gate=3", r#"template="in/gate.tx" class="Decor""#), 0);
    // The legend's numbers are the map's, not the template's.
    assert_eq!(cell("13=4", r#"template="in/plain.tx""#), 4);
    assert_eq!(cell("3=4", r#"template="in/plain.tx""#), 0);
    assert_eq!(cell("13=4", r#"template="in/plain.tx" gid="11""#), 0);
}

#[test]
fn an_offset_moves_tiles_to_the_nearest_cells_or_is_refused() {
    let moved = |offset| tmx(&format!("<group {offset}>{}</group>", layer("a", "0,1,0,0,0,0")));
    assert_eq!(cells_of(&[], &moved(r#"offsetx="4" offsety="-9""#)), [0, 1, 0, 0, 0, 0]);
    assert_eq!(cells_of(&[], &moved(r#"offsetx="-6" offsety="20""#)), [0, 0, 0, 1, 0, 0]);
    assert_refused(&moved(r#"offsetx="5""#), &["in the layer \"a\"", "halfway"]);
    assert_refused(&moved(r#"offsetx="20""#), &["off the map"]);
    assert_refused(&moved(r#"offsety="-20""#).replace("orthogonal", "isometric"), &["height"]);
    let decor = moved(r#"offsetx="5""#).replace("</map>", &(layer("b", "2,0,0,0,0,0") + "</map>"));
    assert_eq!(cells_of(&["2=wall"], &decor), [1, 0, 0, 0, 0, 0]);
}

#[test]
fn objects_lie_where_tiled_draws_them() {
    let walls = |orientation, tileset, objects| {
        let map = read(&format!(
            r#"<map orientation="{orientation}" width="4" height="4" tilewidth="32" tileheight="16">
            <tileset firstgid="1" tilewidth="32" tileheight="16" {tileset}</tileset>
            <objectgroup {objects}</objectgroup></map>"#
        ));
        let cells = rows(&map).concat();
        (0..16).filter(|&it| cells[it] == 1).map(|it| (it / 4, it % 4)).collect::<Vec<_>>()
    };
    let lowered = r#"offsety="16"><object width="16" height="16"/>"#;
    assert_eq!(walls("isometric", ">", lowered), [(1, 1)]);
    // 32 pixels to the right on the screen, turned to point down, span two cells' heights.
    let turned = r#"><object x="8" y="8" rotation="90"><polyline points="0,0 16,-16"/></object>"#;
    assert_eq!(walls("isometric", ">", turned), [(0, 0), (1, 1), (2, 2)]);
    let tile = r#"><object gid="1" x="32" y="32"/>"#;
    assert_eq!(walls("isometric", ">", tile), [(1, 1)]);
    assert_eq!(walls("isometric", r#"objectalignment="top">"#, tile), [(2, 2)]);
    let doubled = r#"><object gid="1" y="16" width="64"/>"#;
    assert_eq!(walls("orthogonal", r#"><tileoffset x="32" y="16"/>"#, doubled), [(1, 2), (1, 3)]);
}

#[test]
fn layers_are_named_by_path_and_the_hardest_wins() {
    let group = |name, content: &str| format!(r#"<group name="{name}">{content}</group>"#);
    let inner = layer("walls", "1,1,0,0,0,0") + &layer("doors", "0,3,3,0,0,0");
    let file = with_tiles(&(group("a", &inner) + &group("b", &layer("walls", "0,0,0,0,0,1"))));
    let with = |names: &[&str]| {
        let reader = names.iter().fold(with_legend(&["class:Door=2"]), |it, name| it.layer(name));
        reader.read(file.as_bytes()).map(|map| rows(&map).concat())
    };
    assert_eq!(with(&["doors", "a/walls"]).unwrap(), [1, 2, 2, 0, 0, 0]);
    assert_eq!(with(&["a"]).unwrap(), [1, 2, 2, 0, 0, 0]);
    assert_eq!(with(&["b/walls"]).unwrap(), [0, 0, 0, 0, 0, 1]);
    assert_fails(with(&["walls"]), &["several layers are called", "\"a/walls\", \"b/walls\""]);
    assert_fails(with(&["roof"]), &["no layer \"roof\"", "\"a/doors\""]);
    let listed =
        ["\"a/doors\"", "\"Door\"", "\"collides\"", "--layer a/walls", "--legend class:Door=wall"];
    assert_refused(&file, &listed);
    assert_refused(&file.replace("\"a\"", "\"it's $x\""), &[r"--layer 'it'\''s $x/walls'"]);
}

#[test]
fn objects_lie_in_pixels() {
    let cells = |object: &str| {
        let file = with_tiles(&format!(r#"<objectgroup name="things">{object}</objectgroup>"#));
        rows(&read_with(&Reader::new().layer("things"), &file)).concat()
    };
    assert_eq!(cells(r#"<object x="10" y="0" width="20" height="20"/>"#), [0, 1, 1, 0, 0, 0]);
    assert_eq!(cells(r#"<object x="21" y="21" width="2" height="2"/>"#), [0, 0, 0, 0, 0, 1]);
    assert_eq!(
        cells(r#"<object gid="2" x="10" y="20" width="10" height="20"/>"#),
        [0, 5, 0, 0, 0, 0]
    );
    assert_eq!(
        cells(r#"<object x="10" width="40" height="10" rotation="90"/>"#),
        [1, 0, 0, 1, 0, 0]
    );
    assert_eq!(cells(r#"<object><polygon points="0,0 30,0 0,40"/></object>"#), [1, 1, 0, 1, 0, 0]);
    assert_eq!(
        cells(r#"<object x="5" y="5"><polyline points="0,0 20,0 20,20"/></object>"#),
        [1, 1, 1, 0, 0, 1]
    );
    assert_eq!(
        cells(r#"<object y="-20" width="30" height="52"><ellipse/></object>"#),
        [1, 1, 1, 0, 1, 0]
    );
}

#[test]
fn objects_give_marks_whichever_layers_are_named() {
    let objects = r#"<objectgroup offsetx="10"><object name="Player" x="2" y="25"><point/></object>
        <object type="Exit" x="10"/></objectgroup>"#;
    let file = tmx(&(layer("walls", "1,0,1,0,0,0") + objects));
    for reader in [Reader::new(), Reader::new().layer("walls")] {
        let reader =
            reader.legend("class:Player=start").unwrap().legend("class:Exit=goal").unwrap();
        let map = read_with(&reader, &file);
        assert_eq!(rows(&map), [[1, 0, 1], [0, 0, 0]]);
        assert_eq!([map.starts(), map.goals()].concat(), positions(&[(1, 1), (0, 2)]));
        assert!(map.warnings().is_empty());
        let off_map = reader.read(file.replace(r#"x="10"/>"#, r#"x="99"/>"#).into_bytes());
        assert_fails(off_map, &["the mark at (0, 10) is off the map"]);
    }
}

#[test]
fn tilesets_and_templates_come_from_other_files_in_either_language() {
    let map = json!({
        "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 11, "source": "sets/a.tsx"}, {"firstgid": 1, "source": "old.json"}],
        "layers": [
            {"type": "tilelayer", "name": "t", "width": 3, "height": 1, "data": [12, 2, 0]},
            {"type": "objectgroup", "name": "o", "objects": [{"template": "sets/door.tj", "x": 16, "y": 0}]},
        ],
    });
    let template = r#"{"tileset": {"firstgid": 1, "source": "a.tsx"}, "object": {"gid": 3, "width": 8, "height": 8}}"#;
    let files = [
        ("sets/a.tsx", &*format!(r#"<tileset objectalignment="topleft">{TILES}</tileset>"#)),
        ("old.json", r#"{"tileproperties": {"1": {"hardness": 9}}}"#),
        ("sets/door.tj", template),
    ];
    let (reader, map) = (with_legend(&["class:Door=2"]), map.to_string());
    assert_eq!(rows(&read_linked(&reader, &map, &files).unwrap()), [[5, 9, 2]]);
    assert_fails(
        read_linked(&reader, &map, &files[..2]),
        &["cannot read the template \"sets/door.tj\""],
    );
    assert_fails(reader.read(map.as_bytes()), &["cannot read the tileset \"sets/a.tsx\""]);
    let bad = [("sets/a.tsx", "<tileset>\n<tile id='x'/></tileset>")];
    assert_fails(read_linked(&reader, &map, &bad), &["in the tileset \"sets/a.tsx\", line 2"]);
}

#[test]
fn a_map_opens_only_relative_paths_with_the_usual_endings() {
    let is_opened = |link: &str| {
        let (file, mut opened) =
            (tmx(&format!(r#"<tileset firstgid="1" source="{link}"/>"#)), false);
        let read = Reader::new().read_with(file.as_bytes(), |_| {
            opened = true;
            Err(ErrorKind::NotFound.into())
        });
        assert_fails(read, &["cannot read the tileset"]);
        opened
    };
    for link in ["a.tsx", "../../sets/A.TSJ", "a.json", "a.xml"] {
        assert!(is_opened(link), "{link}");
    }
    for link in [
        "/a.tsx",
        "C:/a.tsx",
        "C:a.tsx",
        "./C:/a.tsx",
        r"\\host\a.tsx",
        "../.env",
        "a.tsx/../b",
        "",
    ] {
        assert!(!is_opened(link), "{link}");
    }
}

#[test]
fn a_linked_file_of_another_kind_is_refused_and_not_quoted() {
    let links = [
        r#"<tileset firstgid="1" source="a.json"/>"#,
        r#"<objectgroup><object template="a.json"/></objectgroup>"#,
    ];
    let files = [
        r#""s3cret""#,
        r#"["s3cret"]"#,
        r#"{"token": "s3cret"}"#,
        r#"{"object": "s3cret", "tilecount": 1, "firstgid": "s3cret"}"#,
        "s3cret",
        "<s3cret/>",
        "<a></s3cret>",
    ];
    for (link, file) in links.iter().flat_map(|link| files.map(|file| (link, file))) {
        let error = read_linked(&Reader::new(), &tmx(link), &[("a.json", file)]).unwrap_err();
        let report = format!("{} {error:?}", error.report("f"));
        assert!(report.contains("\"a.json\"") && !report.contains("s3cret"), "{report}");
    }
}

#[test]
fn a_linked_file_lies_beside_the_map_and_is_regular() {
    let folder = tempfile::tempdir().unwrap();
    let [map, tileset] = ["a.tmx", "a.tsx"].map(|name| folder.path().join(name));
    let content = format!(r#"<tileset firstgid="1" source="a.tsx"/>{}"#, layer("", "2,0,0,0,0,0"));
    std::fs::write(&map, tmx(&content)).unwrap();
    assert_fails(Reader::new().read_file(&map), &["cannot read the tileset \"a.tsx\""]);
    std::fs::create_dir(&tileset).unwrap();
    assert_fails(Reader::new().read_file(&map), &["not a regular file"]);
    std::fs::remove_dir(&tileset).unwrap();
    std::fs::write(&tileset, format!(r#"<tileset><image source="no.png"/>{TILES}</tileset>"#))
        .unwrap();
    assert_eq!(rows(&Reader::new().read_file(&map).unwrap())[0], [5, 0, 0]);
}

#[test]
fn an_infinite_map_spans_its_chunks() {
    let file = r#"<map infinite="1" width="1" height="1" tilewidth="8" tileheight="8">
        <layer name="a"><data encoding="csv">
          <chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
          <chunk x="0" y="0" width="2" height="1">0,1</chunk></data></layer>
        <layer name="empty"><data encoding="csv"/></layer>
        <objectgroup><object name="P" x="-4" y="4"/></objectgroup></map>"#;
    let map = read_with(&with_legend(&["class:P=start"]).layer("a"), file);
    assert_eq!(rows(&map), [[1, 0, 0, 0], [0, 0, 0, 1]]);
    assert_eq!(map.starts(), positions(&[(1, 1)]));
    assert!(map.warnings()[0].ends_with("row 0, column 0 is Tiled's tile x = -2, y = -1"));
    assert_refused(&file.replace("\"-2\"", "\"-2000000000\""), &["past the limit"]);

    let away = r#"<map infinite="1" tilewidth="8" tileheight="8"><layer offsety="8">
        <data encoding="csv"><chunk x="1" y="0" width="2" height="1">0,1</chunk></data></layer></map>"#;
    assert_eq!(cells_of(&[], away), [0, 0, 0, 0, 0, 1]);
}

#[test]
fn the_csv_export_is_read_on_request_and_suggested_otherwise() {
    let file = "-1,8,-1,-1\n-1,-2147483640,0,10\n";
    let as_tiled = |reader: Reader| rows(&read_with(&reader.format(Format::Tiled), file)).concat();
    assert_eq!(as_tiled(Reader::new()), [0, 1, 0, 0, 0, 1, 1, 1]);
    assert_eq!(as_tiled(with_legend(&["8=3"])), [0, 3, 0, 0, 0, 3, 0, 0]);
    assert_eq!(as_tiled(with_legend(&["8=3"]).layer("any")), [0, 3, 0, 0, 0, 3, 1, 1]);
    assert_refused(file, &["--format tiled"]);
    assert_refused("-1,8,-1,-1\n-1,9,-1,10\n-1,-1,-1,-1", &["--format tiled"]);
    assert!(read("-1,8,-1,-1\n0,0,0,10").warnings().is_empty());
    assert_fails(Reader::new().format(Format::Tiled).read(b"1,2\n3,-7"), &["line 2, column 3"]);
}

#[test]
fn a_title_may_stand_above_a_map_and_look_like_a_tag() {
    let map = read(&format!("// The cave\n{}", tmx(&layer("a", "1,0,0,0,0,0"))));
    assert_eq!((rows(&map).concat(), map.warnings().len()), (vec![1, 0, 0, 0, 0, 0], 1));
    assert_eq!(rows(&read("<map of the cave>\n.#")), [[0, 1]]);
    let export = |text: &str| Reader::new().format(Format::Tiled).read(text.as_bytes());
    assert_eq!(rows(&export("Level 1\n-1,8,-1").unwrap()), [[0, 1, 0]]);
    assert_fails(export("wall,wall,wall\nwall,-1,wall\n-1,3,-1"), &["line 1", "tiles' names"]);
    assert_fails(export("NaN,8,-1\n-1,8,-1"), &["line 1, column 1"]);
}

#[test]
fn a_bad_map_is_refused_by_name() {
    let good = tmx(&layer("a", "1,0,0,0,0,0"));
    assert_refused(&good.replace("orthogonal", "hexagonal"), &["hexagonal"]);
    assert_refused(&good.replace("orthogonal", "staggered"), &["staggered"]);
    assert_refused(&good.replace("1,0,", ""), &["in the layer \"a\"", "4 tiles, not 6"]);
    assert_refused(&good.replace("1,0,", "x,0,"), &["\"x\" is not a tile"]);
    assert_refused(&good.replacen("\"3\"", "\"2\"", 1), &["reaches past"]);
    assert_refused(&good.replace("\"10\"", "\"wide\""), &["line 2", "tilewidth cannot be"]);
    assert_refused(&good.replace("</map>", ""), &["XML"]);
    assert_refused(&tmx(&packed_layer("zlib", b"no zlib")), &["zlib data is damaged"]);
    assert_refused("<tileset name='a'/>", &["holds a \"tileset\", not a Tiled map"]);
    assert_refused("{\"tilewidth\": 8,\n\"layers\": 3}", &["line 2", "JSON"]);
}

#[test]
fn limits_hold_on_nesting_and_on_what_data_unpacks_to() {
    let nested = |open: &str, close: &str| open.repeat(200_000) + &close.repeat(200_000);
    assert_refused(&tmx(&nested("<group>", "</group>")), &["nested more than 60"]);
    let groups = nested("{\"layers\":[", "]}");
    assert_refused(&format!("{{\"tilewidth\": 8, \"layers\": [{groups}]}}"), &["recursion limit"]);
    assert_refused(&tmx(&packed_layer("zlib", &zlib(&vec![0; 1 << 22]))), &["more than 6 tiles"]);
    assert_refused(&tmx(&layer("", "0")).replace("\"3\"", "\"4000000000\""), &["past the limit"]);
    assert_refused("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", &["entity"]);
    let far = r#"<objectgroup><object><polyline points="0,0 1e30,0"/></object></objectgroup>"#;
    assert_refused(&tmx(far), &["objects cover more than"]);
}
