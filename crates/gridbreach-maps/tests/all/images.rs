use gridbreach_maps::{Format, Reader};
use png::{BitDepth, ColorType};

use crate::*;

type Setup = fn(&mut png::Encoder<&mut Vec<u8>>);

fn encode(
    size: (u32, u32),
    colour: ColorType,
    depth: BitDepth,
    data: &[u8],
    setup: Setup,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    setup(&mut encoder);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

fn grey(width: u32, pixels: &[u8]) -> Vec<u8> {
    let size = (width, pixels.len() as u32 / width);
    encode(size, ColorType::Grayscale, BitDepth::Eight, pixels, |_| ())
}

/// An 8-bit grey PNG with whatever header and scanlines are given, stored without compression.
fn handmade(size: (u32, u32), interlaced: bool, scanlines: &[u8]) -> Vec<u8> {
    let (mut low, mut high) = (1u32, 0);
    for &byte in scanlines {
        low = (low + u32::from(byte)) % 65521;
        high = (high + low) % 65521;
    }
    let length = scanlines.len() as u16;
    let (length, complement) = (length.to_le_bytes(), (!length).to_le_bytes());
    let adler = (high << 16 | low).to_be_bytes();
    let zlib = [&[0x78, 1, 1][..], &length, &complement, scanlines, &adler].concat();
    let mut info = png::Info::with_size(size.0, size.1);
    info.interlaced = interlaced;
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &zlib).unwrap();
    drop(writer);
    file
}

#[test]
fn every_colour_type_and_depth_is_read() {
    use {BitDepth::*, ColorType::*};
    let plain: Setup = |_| ();
    let palette: Setup = |encoder| encoder.set_palette(&[0, 0, 90, 255, 255, 0][..]);
    let clear_palette: Setup = |encoder| {
        encoder.set_palette(&[0; 6][..]);
        encoder.set_trns(&[255, 0][..]);
    };
    let clear_grey: Setup = |encoder| encoder.set_trns(&[0, 9][..]);
    // Each is a dark pixel and then a light or transparent one.
    let images: [(_, _, &[u8], _); 17] = [
        (Grayscale, One, &[0b0100_0000], plain),
        (Grayscale, Two, &[0b0110_0000], plain),
        (Grayscale, Four, &[0x78], plain),
        (Grayscale, Eight, &[127, 128], plain),
        (Grayscale, Eight, &[0, 9], clear_grey),
        (Grayscale, Sixteen, &[127, 255, 128, 0], plain),
        (GrayscaleAlpha, Eight, &[0, 128, 0, 127], plain),
        (GrayscaleAlpha, Sixteen, &[0, 0, 255, 255, 0, 0, 0, 0], plain),
        (Indexed, One, &[0b0100_0000], palette),
        (Indexed, Two, &[0b0001_0000], palette),
        (Indexed, Four, &[0x01], palette),
        (Indexed, Eight, &[0, 1], palette),
        (Indexed, Eight, &[0, 1], clear_palette),
        (Rgb, Eight, &[255, 0, 0, 0, 255, 0], plain),
        (Rgb, Sixteen, &[0, 0, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0], plain),
        (Rgba, Eight, &[0, 0, 0, 255, 0, 0, 0, 0], plain),
        (Rgba, Sixteen, &[0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0], plain),
    ];
    for (colour, depth, data, setup) in images {
        let map = Reader::new().read(encode((2, 1), colour, depth, data, setup)).unwrap();
        assert_eq!(rows(&map), [[1, 0]], "{colour:?} {depth:?}");
    }
}

#[test]
fn an_interlaced_image_reads_like_a_plain_one() {
    /// The pass to which each pixel of an 8 by 8 tile belongs.
    const TILE: [&[u8; 8]; 8] = [
        b"16462646",
        b"77777777",
        b"56565656",
        b"77777777",
        b"36463646",
        b"77777777",
        b"56565656",
        b"77777777",
    ];
    let shade = |x: usize, y: usize| if (x * x + 3 * y + x * y) % 5 < 2 { 0 } else { 255 };
    for (width, height) in (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height))) {
        let mut scanlines = Vec::new();
        for (pass, y) in (b'1'..=b'7').flat_map(|pass| (0..height).map(move |y| (pass, y))) {
            let row: Vec<u8> =
                (0..width).filter(|x| TILE[y % 8][x % 8] == pass).map(|x| shade(x, y)).collect();
            if !row.is_empty() {
                scanlines.push(0);
                scanlines.extend(row);
            }
        }
        let interlaced = handmade((width as u32, height as u32), true, &scanlines);
        let pixels: Vec<u8> = (0..width * height).map(|i| shade(i % width, i / width)).collect();
        let plain = grey(width as u32, &pixels);
        let reader = with_legend(&["rgb:000000=wall"]).cell_size(1);
        assert_eq!(reader.read(interlaced).unwrap(), reader.read(plain).unwrap());
    }
}

#[test]
fn colours_take_meanings() {
    let file = encode(
        (3, 1),
        ColorType::Rgb,
        BitDepth::Eight,
        &[255, 0, 0, 0, 0, 0, 255, 255, 255],
        |_| (),
    );
    let reader = with_legend(&["rgb:FF0000=goal", "rgb:000000=solid", "rgb:00ff00=start"]);
    let map = reader.read(file).unwrap();
    assert_eq!((rows(&map), map.goals()), (vec![vec![0, 255, 0]], &*positions(&[(0, 0)])));
    assert_eq!(map.warnings(), ["no pixel has the legend's colour rgb:00ff00"]);
    assert_fails(with_legend(&["rgb:000000=solid"]).read(grey(2, &[3, 255])), &["rgb:030303"]);
    assert_fails(with_legend(&["#=solid"]).read(grey(2, &[0, 255])), &["a symbol in --legend"]);
}

#[test]
fn a_square_of_pixels_is_a_cell() {
    let pixel = |i: usize| if i % 12 / 4 == i / 48 { 0 } else { 255 };
    let file = grey(12, &(0..96).map(pixel).collect::<Vec<_>>());
    let with_size = |size| Reader::new().cell_size(size).read(&file);
    assert_eq!(rows(&with_size(4).unwrap()), [[1, 0, 0], [0, 1, 0]]);
    assert!(with_size(4).unwrap().warnings().is_empty());
    assert_fails(Reader::new().read(&file), &["--cell-size 4", "--cell-size 1"]);
    assert_eq!(with_size(1).unwrap().grid().cols(), 12);
    assert_fails(with_size(5), &["does not divide", "--cell-size 4"]);

    let mixed = grey(2, &[0, 255, 255, 255]);
    assert_fails(Reader::new().cell_size(2).read(mixed), &["(0, 0) is not of one colour"]);
    let dot = grey(2, &[255, 255, 255, 90]);
    assert_eq!(
        with_legend(&["rgb:5a5a5a=start"]).cell_size(2).read(dot).unwrap().starts().len(),
        1
    );
}

#[test]
fn a_broken_or_huge_image_is_refused() {
    let read = |file: &[u8]| Reader::new().format(Format::Png).read(file);
    assert_fails(read(&handmade((20_000, 20_000), false, &[0])), &["past the limit"]);
    assert_fails(read(&handmade((16_000, 16_000), false, &[0])), &["cut short"]);
    assert_fails(read(b"..#"), &["not a PNG"]);
    let file = grey(4, &[0, 255, 0, 0, 255, 255, 0, 255]);
    let end_chunk = 12;
    for length in 4..file.len() - end_chunk {
        assert_fails(read(&file[..length]), &["cut short"]);
    }
    for place in 4..file.len() - end_chunk {
        let mut damaged = file.clone();
        damaged[place] ^= 0x10;
        assert!(read(&damaged).is_err(), "byte {place}");
    }
}

#[test]
fn a_shade_in_doubt_is_refused_until_the_legend_names_it() {
    for (pixels, entry, cells) in [
        ([0, 1, 0, 0], "rgb:000000=open", [0, 1, 0, 0]),
        ([255, 250, 255, 255], "rgb:fafafa=wall", [0, 1, 0, 0]),
        ([0, 205, 205, 254], "rgb:cdcdcd=wall", [1, 1, 1, 0]),
        ([0, 255, 90, 255], "rgb:5a5a5a=open", [1, 0, 0, 0]),
    ] {
        assert_fails(Reader::new().read(grey(4, &pixels)), &[entry]);
        assert_eq!(rows(&with_legend(&[entry]).read(grey(4, &pixels)).unwrap()), [cells]);
        let marked = grey(5, &[&pixels[..], &[150]].concat());
        assert_fails(with_legend(&["rgb:969696=start"]).read(marked), &[entry]);
    }
    let clear =
        encode((2, 1), ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 0, 0], |_| ());
    assert_fails(Reader::new().read(&clear), &["white or transparent", "rgb:ffffff=open"]);
    assert_eq!(rows(&with_legend(&["rgb:ffffff=open"]).read(clear).unwrap()), [[0, 0]]);
}

#[test]
fn smoothed_edges_and_noise_are_no_third_shade() {
    // How much of a pixel the stretch from 2.25 to 6.75 covers.
    let cover = |at: usize| (6.75f64.min(at as f64 + 1.0) - 2.25f64.max(at as f64)).max(0.0);
    let smooth = (0..81).map(|i| (255.0 * (1.0 - cover(i / 9) * cover(i % 9))) as u8);
    let map = Reader::new().read(grey(9, &smooth.collect::<Vec<_>>())).unwrap();
    assert_eq!(rows(&map)[4], [0, 0, 1, 1, 1, 1, 1, 0, 0]);
    let noisy = Reader::new().read(grey(5, &[255, 3, 247, 0, 251])).unwrap();
    assert_eq!(rows(&noisy), [[0, 1, 0, 1, 0]]);
    assert_eq!(rows(&Reader::new().read(grey(2, &[255, 255])).unwrap()), [[0, 0]]);
}
