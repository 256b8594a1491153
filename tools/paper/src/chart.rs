//! A figure: panels of horizontal bars, as SVG and as text.

use crate::results::Origin;
use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::fmt::{self, Display};
use std::path::Path;

const PANEL_WIDTH: u32 = 320;
const NAMES_WIDTH: u32 = 120;
const ROW_HEIGHT: u32 = 22;
const LINE_HEIGHT: u32 = 30;
const FONT: (&str, u32) = ("sans-serif", 15);
/// Leaves room for the number at the end of the longest bar.
const AXIS_BEYOND_LONGEST: f64 = 1.3;

const GREY: RGBColor = RGBColor(170, 170, 170);
const BLUE: RGBColor = RGBColor(0, 114, 178);
const ORANGE: RGBColor = RGBColor(230, 159, 0);
const PART_COLOURS: [RGBColor; 4] = [BLUE, ORANGE, RGBColor(0, 158, 115), RGBColor(204, 121, 167)];

pub struct Figure {
    pub file: &'static str,
    pub title: &'static str,
    /// Names for the bars' parts, and then for what is left. With none, a bar's colour tells its origin.
    pub legend: &'static [&'static str],
    pub panels: Vec<Panel>,
}

pub struct Panel {
    pub title: &'static str,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub name: String,
    pub origin: Origin,
    pub length: f64,
    /// In the legend's order, where they are known.
    pub parts: Vec<Option<f64>>,
}

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

fn number(value: f64) -> String {
    format!("{value:.*}", if value < 10.0 { 2 } else { 1 })
}

fn text(horizontally: HPos) -> TextStyle<'static> {
    TextStyle::from(FONT).pos(Pos::new(horizontally, VPos::Center))
}

impl Figure {
    pub fn draw(&self, folder: &Path) -> Result<()> {
        let rows = self.panels.iter().map(|panel| panel.bars.len()).max().unwrap_or_default() as u32;
        let size = (PANEL_WIDTH * self.panels.len() as u32, 3 * LINE_HEIGHT + rows * ROW_HEIGHT);
        let path = folder.join(self.file);
        let page = SVGBackend::new(&path, size).into_drawing_area();
        page.fill(&WHITE)?;
        let body = page.titled(self.title, (FONT.0, 20))?;
        let (panels, legend) = body.split_vertically(body.dim_in_pixel().1 - LINE_HEIGHT);
        for (panel, area) in self.panels.iter().zip(panels.split_evenly((1, self.panels.len()))) {
            panel.draw(&area, rows)?;
        }
        self.draw_legend(&legend)?;
        Ok(page.present()?)
    }

    fn draw_legend(&self, area: &Area) -> Result<()> {
        let keys = match self.legend.split_last() {
            Some((&rest, parts)) => parts.iter().copied().zip(PART_COLOURS).chain([(rest, GREY)]).collect(),
            None => vec![("Published", GREY), ("ERTS 27, modelled", ORANGE), ("Sunbeam, modelled", BLUE)],
        };
        for ((name, colour), cell) in keys.iter().zip(area.split_evenly((1, keys.len()))) {
            cell.draw(&Rectangle::new([(20, 10), (32, 22)], colour.filled()))?;
            cell.draw_text(name, &text(HPos::Left), (38, 16))?;
        }
        Ok(())
    }
}

impl Panel {
    fn draw(&self, area: &Area, rows: u32) -> Result<()> {
        let longest = self.bars.iter().map(|bar| bar.length).fold(0.0, f64::max);
        let chart = ChartBuilder::on(area)
            .caption(self.title, (FONT.0, 17))
            .margin_left(NAMES_WIDTH)
            .build_cartesian_2d(0.0..longest * AXIS_BEYOND_LONGEST, f64::from(rows)..0.0)?;
        let plot = chart.plotting_area();
        for (row, bar) in (0..).map(f64::from).zip(&self.bars) {
            let stretch = |from, to, colour: RGBColor| {
                plot.draw(&Rectangle::new([(from, row + 0.1), (to, row + 0.9)], colour.filled()))
            };
            let colour = match bar.origin {
                Origin::Peer if bar.parts.is_empty() => ORANGE,
                Origin::Sunbeam if bar.parts.is_empty() => BLUE,
                _ => GREY,
            };
            stretch(0.0, bar.length, colour)?;
            let mut start = 0.0;
            for (part, colour) in bar.parts.iter().zip(PART_COLOURS) {
                let end = start + part.unwrap_or_default();
                stretch(start, end, colour)?;
                start = end;
            }
            for (words, x, gap, side) in
                [(bar.name.clone(), 0.0, -6, HPos::Right), (number(bar.length), bar.length, 6, HPos::Left)]
            {
                plot.draw(&(EmptyElement::at((x, row + 0.5)) + Text::new(words, (gap, 0), text(side))))?;
            }
        }
        Ok(())
    }
}

impl Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.title)?;
        for Panel { title, bars } in &self.panels {
            for bar in bars {
                write!(out, "  {title:<17}{:<16}{:>8}", bar.name, number(bar.length))?;
                for (name, part) in self.legend.iter().zip(&bar.parts) {
                    write!(out, "   {name} {:>5}", part.map_or("-".into(), number))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
