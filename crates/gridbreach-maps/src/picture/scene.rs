//! A picture as a list of shapes, few enough in kind that SVG and PNG can draw them alike.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};
use unicode_width::UnicodeWidthStr;

use super::palette::Rgb;

/// Pixels to the right of and below the top left corner.
pub(super) type Point = [f32; 2];

/// Shapes on a white page, from the bottom up.
#[derive(Default)]
pub(super) struct Scene {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    /// A rectangle with rounded corners, and so also a disc.
    Tile {
        corner: Point,
        size: Point,
        radius: f32,
        colour: Rgb,
    },
    Diamond {
        centre: Point,
        reach: f32,
        colour: Rgb,
    },
    /// Open polylines with round ends and joints.
    Lines {
        lines: Vec<Vec<Point>>,
        width: f32,
        colour: Rgb,
        opacity: f32,
    },
    /// One line of text, centred vertically on `at`.
    Text {
        at: Point,
        text: String,
        font: Font,
        anchor: Anchor,
        colour: Rgb,
    },
    /// An image whose every pixel is a square of `scale` pixels.
    Cells {
        corner: Point,
        scale: usize,
        image: Image,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(super) enum Font {
    Small,
    Body,
    Title,
}

impl Font {
    pub fn raster_height(self) -> RasterHeight {
        match self {
            Font::Small => RasterHeight::Size16,
            Font::Body => RasterHeight::Size20,
            Font::Title => RasterHeight::Size24,
        }
    }

    /// The width of a character in a PNG. The SVG's fonts are narrower on average.
    pub fn advance(self) -> f32 {
        get_raster_width(FontWeight::Regular, self.raster_height()) as f32
    }

    pub fn width(self, text: &str) -> f32 {
        self.advance() * text.width() as f32
    }
}

impl Scene {
    pub fn tile(&mut self, centre: Point, size: Point, radius: f32, colour: Rgb) {
        let corner = [centre[0] - size[0] / 2.0, centre[1] - size[1] / 2.0];
        self.shapes.push(Shape::Tile { corner, size, radius, colour });
    }

    pub fn disc(&mut self, centre: Point, diameter: f32, colour: Rgb) {
        self.tile(centre, [diameter; 2], diameter / 2.0, colour);
    }

    pub fn lines(&mut self, lines: Vec<Vec<Point>>, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Lines { lines, width, colour, opacity: 1.0 });
    }

    pub fn text(
        &mut self,
        at: Point,
        text: impl Into<String>,
        font: Font,
        anchor: Anchor,
        colour: Rgb,
    ) {
        self.shapes.push(Shape::Text { at, text: text.into(), font, anchor, colour });
    }
}

/// Pixels in reading order.
pub(super) struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours compress better, and sooner, as they are than as differences.
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        encoder.set_filter(png::Filter::NoFilter);
        let bytes: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.0).collect();
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
        written.expect("an image that is not empty can be written to memory");
        file
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1.0).log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}
