use gridbreach_maps::{Error, Format, Reader};

use crate::*;

#[test]
fn symbols_take_new_meanings_and_others_keep_theirs() {
    let map =
        read_with(&with_legend(&["#=solid", "+=1", "@=start", "==9", ",=open"]), "#+@=\n.,G,");
    assert_eq!(rows(&map), [[255, 1, 0, 9], [0; 4]]);
    assert_eq!((map.starts(), map.goals()), (&*positions(&[(0, 2)]), &*positions(&[(1, 2)])));
}

#[test]
fn any_character_can_be_a_symbol() {
    let reader = with_legend(&["🧱=wall", "⬜\u{fe0f}=open", "벽=solid", "[=2"]);
    assert_eq!(
        rows(&read_with(&reader, "[[🧱⬜\u{fe0f}\n⬜벽벽.")),
        [[2, 2, 1, 0], [0, 255, 255, 0]]
    );
}

#[test]
fn tile_ids_take_meanings() {
    let reader = with_legend(&["-1=open", "1=solid", "307=wall", "2147483649=member"]);
    let map = read_with(&reader, "-1,1,307,\n2147483649,-1,4\n");
    assert_eq!(rows(&map), [[0, 255, 1], [0, 0, 4]]);
    assert_eq!(map.members(), positions(&[(1, 0)]));
}

#[test]
fn padding_means_what_a_space_means() {
    let map = read_with(&with_legend(&[" =solid"]), "..#\n. .\n.");
    assert_eq!(rows(&map), [[0, 0, 1], [0, 255, 0], [0, 255, 255]]);
}

#[test]
fn a_senseless_setting_is_refused() {
    for entry in ["x", "=wall", "x=", "x=256", "x=lava", "ab=wall", "rgb:ff00=wall", "rgb:+f0000=1"]
    {
        assert!(matches!(Reader::new().legend(entry), Err(Error::Setting(_))), "{entry}");
    }
    assert_fails(Reader::new().cell_size(0).read(b"."), &["at least 1"]);
    assert_fails("xml".parse::<Format>(), &["\"xml\" is not a format"]);
}

#[test]
fn a_setting_that_the_format_ignores_is_refused() {
    for (reader, name) in [
        (Reader::new().cell_size(2), "--cell-size"),
        (Reader::new().layer("Walls"), "--layer"),
        (with_legend(&["rgb:ff0000=goal"]), "a colour in --legend"),
    ] {
        assert_fails(reader.read(b"0,1"), &["table format", name, "--format"]);
    }
}

#[test]
fn a_format_parses_from_its_name() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().parse::<Format>().unwrap(), format);
    }
}
