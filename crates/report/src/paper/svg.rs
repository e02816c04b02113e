//! Pages as one SVG, each below the last.

use hexx::Vec2;
use svg::{
    Document, Node,
    node::element::{Group, Path, Polygon, Rectangle, Text, Title},
};

use super::{
    font::Face,
    page::{Ink, LIVERY, PIXELS_A_MILLIMETER, Page, Stroke},
    style::{Align, Gray, Style, writable},
};
use crate::drawing::Drawing;

const CLASS: &str = "ironwake-sheet";

/// Whether a file starts as a sheet does, or as one used to. No drawing of somebody's own would.
pub fn is_svg_sheet(text: &str) -> bool {
    text.starts_with(&format!(r#"<svg class="{CLASS}" "#))
        || text.starts_with(r#"<svg height="297mm" viewBox="0 0 794 "#)
}

pub(crate) fn write_svg(title: &str, pages: &[Page]) -> String {
    let mut all = Group::new().set("font-family", "Inter, Helvetica, Arial, sans-serif");
    let mut size = Vec2::ZERO;
    for page in pages {
        let mut group = Group::new().set("transform", format!("translate(0 {})", short(size.y)));
        for mark in &page.marks {
            match mark {
                Ink::Text { at, style, text } => group.append(line_of_text(*at, *style, text)),
                Ink::Path { lines, fill, stroke } => group.append(path(lines, *fill, *stroke)),
                Ink::Picture { drawing, center, scale } => {
                    group.append(picture(drawing, *center, *scale));
                }
            }
        }
        all.append(group);
        size = Vec2::new(size.x.max(page.size.x), size.y + page.size.y);
    }
    let millimeters = |length| format!("{}mm", short(length / PIXELS_A_MILLIMETER));
    let document = (Document::new().set("class", CLASS))
        .set("width", millimeters(size.x))
        .set("height", millimeters(size.y))
        .set("viewBox", (0.0, 0.0, short(size.x), short(size.y)));
    let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white");
    document.add(Title::new(writable(title))).add(paper).add(all).to_string() + "\n"
}

fn line_of_text(at: Vec2, style: Style, text: &str) -> Text {
    let mut text = Text::new(text).set("x", short(at.x)).set("y", short(at.y));
    match style.face {
        Face::Sans => {}
        Face::Bold => text.assign("font-weight", 600),
        Face::Serif => text.assign("font-family", "'EB Garamond', 'Times New Roman', serif"),
    }
    match style.align {
        Align::Left => {}
        Align::Center => text.assign("text-anchor", "middle"),
        Align::Right => text.assign("text-anchor", "end"),
    }
    text.set("font-size", style.size).set("fill", gray(style.ink))
}

fn path(lines: &[Vec<Vec2>], fill: Option<Gray>, stroke: Option<Stroke>) -> Path {
    let outline = |line: &Vec<Vec2>| {
        format!("M{}{}", points(line.iter().copied()), if line.len() > 2 { "Z" } else { "" })
    };
    let mut path = Path::new().set("d", lines.iter().map(outline).collect::<String>());
    if let Some(Stroke { width, ink, dash }) = stroke {
        path = path.set("stroke", gray(ink)).set("stroke-width", width);
        dash.into_iter().for_each(|dash| path.assign("stroke-dasharray", dash));
    }
    path.set("fill", fill.map_or("none".into(), gray))
}

fn picture(drawing: &Drawing, center: Vec2, scale: f32) -> Group {
    let place = |&[ahead, port]: &[f32; 2]| center + Vec2::new(ahead, -port) * scale;
    drawing.shapes.iter().fold(Group::new(), |group, shape| {
        let [red, green, blue, alpha] = shape.paint.rgba(LIVERY);
        let polygon = (Polygon::new().set("points", points(shape.points.iter().map(place))))
            .set("fill", format!("#{red:02x}{green:02x}{blue:02x}"))
            .set("fill-opacity", short(f32::from(alpha) / 255.0));
        group.add(polygon)
    })
}

fn points(points: impl Iterator<Item = Vec2>) -> String {
    points.map(|it| format!("{},{}", short(it.x), short(it.y))).collect::<Vec<_>>().join(" ")
}

fn gray(Gray(level): Gray) -> String {
    format!("#{level:02x}{level:02x}{level:02x}")
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
