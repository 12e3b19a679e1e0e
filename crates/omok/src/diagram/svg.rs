use std::fmt::{self, Write};

use super::Diagram;
use crate::{Color, Language, Line, Point};

/// The distance between lines. The outer lines are `MARGIN` from the picture's edge.
const STEP: u32 = 40;
const MARGIN: u32 = 60;
const INK: &str = "#3b2a12";
/// Red is kept for fouls, and a win is green.
const RED: &str = "#c81e1e";
const GREEN: &str = "#17803d";

const PAINTS: &str = r##"<defs>
<linearGradient id="omok-wood" x2="1" y2="1"><stop stop-color="#ecc683"/><stop offset=".55" stop-color="#e0b267"/><stop offset="1" stop-color="#d3a055"/></linearGradient>
<pattern id="omok-grain" width="97" height="400" patternUnits="userSpaceOnUse"><path d="M7 0q6 100 0 200t0 200M19 0q3 100 0 200t0 200M43 0q-7 100 0 200t0 200M52 0q-4 100 0 200t0 200M78 0q8 100 0 200t0 200" fill="none" stroke="#8a5a1c" stroke-opacity=".07" stroke-width="2.5"/></pattern>
<radialGradient id="omok-black" cx=".35" cy=".3" r=".75"><stop stop-color="#686868"/><stop offset=".45" stop-color="#222"/><stop offset="1" stop-color="#050505"/></radialGradient>
<radialGradient id="omok-white" cx=".35" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".6" stop-color="#f0eee8"/><stop offset="1" stop-color="#c4c1b8"/></radialGradient>
</defs>
"##;

fn at(index: u8) -> u32 {
    MARGIN + STEP * u32::from(index)
}

fn centre(point: Point) -> (u32, u32) {
    (at(point.col), at(point.row))
}

impl Diagram {
    /// A picture of a wooden board. The outer lines are one and a half cells from its edges.
    pub fn svg(&self) -> String {
        self.svg_in(Language::English)
    }

    /// The same picture, with its title, which is the verdict, in this language.
    pub fn svg_in(&self, language: Language) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, language).expect("writing to a string cannot fail");
        svg
    }

    fn write_svg(&self, svg: &mut String, language: Language) -> fmt::Result {
        let side = at(self.board.size - 1) + MARGIN;
        let shown = side * 3 / 4;
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{shown}" height="{shown}" role="img" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )?;
        writeln!(svg, "<title>{}</title>", self.explain(language)[0])?;
        svg.push_str(PAINTS);
        for paint in ["wood", "grain"] {
            writeln!(
                svg,
                r#"<rect width="{side}" height="{side}" rx="12" fill="url(#omok-{paint})"/>"#
            )?;
        }
        self.write_grid(svg)?;
        for &five in &self.fives {
            band(svg, five, &format!(r#"stroke="{GREEN}" stroke-width="47""#))?;
        }
        for &miss in &self.misses {
            band(svg, miss, r##"stroke="#3f7fd0" stroke-width="47""##)?;
        }
        self.write_stones(svg)?;
        for &miss in self.misses.iter().filter(|_| self.numbers.is_empty()) {
            band(svg, miss, r##"stroke="#3f7fd0" stroke-width="6""##)?;
        }
        for forbidden in &self.forbidden {
            let (x, y) = centre(forbidden.point);
            writeln!(
                svg,
                r#"<path d="M{x} {y}m-9-9l18 18m0-18l-18 18" stroke="{RED}" stroke-width="5" stroke-linecap="round"/>"#
            )?;
        }
        if let Some(foul) = &self.lost_by {
            ring(svg, foul.point, RED)?;
        }
        if let Some(&(_, point)) = self.asked.first() {
            ring(svg, point, INK)?;
        }
        svg.write_str("</svg>\n")
    }

    fn write_grid(&self, svg: &mut String) -> fmt::Result {
        let size = self.board.size;
        let span = at(size - 1) - MARGIN;
        write!(
            svg,
            r#"<g fill="{INK}" font-size="16"><path stroke="{INK}" stroke-width="1.2" d=""#
        )?;
        for line in (0..size).map(at) {
            write!(svg, "M{MARGIN} {line}h{span}M{line} {MARGIN}v{span}")?;
        }
        writeln!(
            svg,
            r#""/><path d="M{MARGIN} {MARGIN}h{span}v{span}h-{span}z" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
        )?;
        for index in 0..size {
            let (line, column, row) = (at(index), self.column_label(index), self.row_label(index));
            writeln!(
                svg,
                r#"<text x="{line}" y="28">{column}</text><text x="22" y="{}">{row}</text>"#,
                line + 6
            )?;
        }
        for (x, y) in self.board.points().filter(|&point| is_star(point, size)).map(centre) {
            writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="4.5"/>"#)?;
        }
        svg.write_str("</g>\n")
    }

    fn write_stones(&self, svg: &mut String) -> fmt::Result {
        for color in Color::ALL {
            for point in self.board.stones(color) {
                let (x, y) = centre(point);
                write!(svg, r#"<circle cx="{}" cy="{}" r="18.5" opacity=".28"/>"#, x + 1, y + 2)?;
                writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="18.5" fill="url(#omok-{color})"/>"#)?;
                if let Some(number) = self.number(point) {
                    let (ink, size) = (!color, if number < 100 { 18 } else { 15 });
                    writeln!(
                        svg,
                        r#"<text x="{x}" y="{}" font-size="{size}" fill="{ink}">{number}</text>"#,
                        y + 6
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn ring(svg: &mut String, point: Point, ink: &str) -> fmt::Result {
    let (x, y) = centre(point);
    writeln!(
        svg,
        r#"<circle cx="{x}" cy="{y}" r="20" fill="none" stroke="{ink}" stroke-width="6"/>"#
    )
}

fn band(svg: &mut String, line: Line, style: &str) -> fmt::Result {
    let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to()));
    writeln!(svg, r#"<path d="M{x1} {y1}L{x2} {y2}" stroke-linecap="round" {style}/>"#)
}

/// The centre, the four corner stars from 9×9, and the side stars from 19×19.
fn is_star(point: Point, size: u8) -> bool {
    let inset = if size < 13 { 2 } else { 3 };
    let corner = |at: u8| size >= 9 && (at == inset || at == size - 1 - inset);
    let middle = |at: u8| 2 * at + 1 == size;
    let Point { row, col } = point;
    corner(row) && corner(col)
        || middle(row) && middle(col)
        || size >= 19 && (corner(row) && middle(col) || middle(row) && corner(col))
}
